//! The requests for a register, and the joining of their replies.

mod carrier;
mod error;

use core::fmt;

use ib_layout::{IbLayout, IbWire};

use crate::class::{Class, MlnxVendor, Subn};
use crate::common::{MadWire, Method, TransactionId};
use crate::modifier::RegisterModifierWire;
use crate::register::{Register, RegisterId, RegisterMethod, RegisterStatus};
use crate::smp::DirectedPath;
use crate::vendor::{
    MlnxAccessRegister, MlnxAccessRegisterWire, MlnxOperationTlvWire, MlnxRegisterTlv,
    MlnxRegisterTlvWire, MlnxVsAccessRegister, MlnxVsAccessRegisterGmp,
    MlnxVsAccessRegisterGmpWire, MlnxVsAccessRegisterWire,
};
use crate::{MadView, ManagementKey};
use carrier::BlockSet;
pub use carrier::Carrier;
pub use error::RegisterError;

/// The bytes in the unit of a TLV's length.
pub(crate) const TLV_WORD: usize = 4;

/// One query or write of a register by one carrier. It makes the requests and joins their replies, with no I/O.
///
/// `W` is the register's wire type, or `[u8]` for one that is known only at run time. The [module](crate::register) has an example.
#[must_use = "an access does nothing until you send its requests"]
pub struct Access<'a, W: ?Sized = [u8]> {
    carrier: Carrier,
    method: RegisterMethod,
    id: RegisterId,
    register: &'a W,
    key: ManagementKey,
    first_transaction: Option<TransactionId>,
    path: Option<&'a DirectedPath>,
}

impl<'a, W: IbWire<Layout: Register>> Access<'a, W> {
    /// A query. The fields of `register` say which port, page or sensor to read.
    ///
    /// # Errors
    ///
    /// If the register is too long for the carrier.
    pub fn query(carrier: Carrier, register: &'a W) -> Result<Self, RegisterError> {
        Self::checked(carrier, RegisterMethod::QUERY, W::Layout::ID, register)
    }

    /// A write of the whole register.
    ///
    /// # Errors
    ///
    /// If the register is too long for the carrier, or that is [`Carrier::VendorBlocks`].
    pub fn write(carrier: Carrier, register: &'a W) -> Result<Self, RegisterError> {
        Self::checked(carrier, RegisterMethod::WRITE, W::Layout::ID, register)
    }

    /// The register, from one reply to each request, in any order.
    ///
    /// # Errors
    ///
    /// If a reply fails the [`check`](Self::check), or a block is missing or there twice.
    pub fn join(&self, replies: &[impl AsRef<[u8]>]) -> Result<W, RegisterError> {
        let mut register = *self.register;
        self.join_into(replies, register.as_bytes_mut())?;
        Ok(register)
    }
}

impl<'a> Access<'a> {
    /// An access to a register that has no type.
    ///
    /// # Errors
    ///
    /// If the register is too long for the carrier, or is to go in blocks and this is no query.
    pub fn raw(
        carrier: Carrier,
        method: RegisterMethod,
        id: RegisterId,
        register: &'a [u8],
    ) -> Result<Self, RegisterError> {
        Self::checked(carrier, method, id, register)
    }
}

impl<'a, W: AsRef<[u8]> + ?Sized> Access<'a, W> {
    fn checked(
        carrier: Carrier,
        method: RegisterMethod,
        id: RegisterId,
        register: &'a W,
    ) -> Result<Self, RegisterError> {
        let size = register.as_ref().len();
        if size > carrier.max_size() {
            return Err(RegisterError::TooLong { id, size, carrier });
        }
        if carrier == Carrier::VendorBlocks && method != RegisterMethod::QUERY {
            return Err(RegisterError::NotAQuery { method });
        }
        Ok(Self {
            carrier,
            method,
            id,
            register,
            key: ManagementKey(0),
            first_transaction: None,
            path: None,
        })
    }

    /// Sets the M_Key of an SMP, or the vendor key of the other carriers.
    pub fn with_key(self, key: ManagementKey) -> Self {
        Self { key, ..self }
    }

    /// Gives the first request this transaction id, and each other the next. A reply must then have the low 32 bits of its
    /// request's. Without it, pairing is up to you: a later block does not say which port or page it is of.
    pub fn with_transaction_id(self, first: TransactionId) -> Self {
        Self {
            first_transaction: Some(first),
            ..self
        }
    }

    /// Makes the request a directed-route SMP along `path`.
    ///
    /// # Errors
    ///
    /// If the carrier is not [`Carrier::Smp`].
    pub fn directed(self, path: &'a DirectedPath) -> Result<Self, RegisterError> {
        match self.carrier {
            Carrier::Smp => Ok(Self {
                path: Some(path),
                ..self
            }),
            carrier => Err(RegisterError::NotAnSmp { carrier }),
        }
    }

    /// The MADs to send: one for each block.
    pub fn requests(&self) -> impl ExactSizeIterator<Item = MadWire> {
        (0..self.blocks()).map(|block| self.request(block))
    }

    /// Checks one reply, so that the requests after a refusal need not be sent.
    ///
    /// # Errors
    ///
    /// If its own status or the register's is not success, or it answers none of the requests.
    pub fn check(&self, reply: &[u8]) -> Result<(), RegisterError> {
        self.block_in(reply).map(drop)
    }

    /// As [`join`](Self::join), into a buffer. An error leaves that as it was.
    ///
    /// # Errors
    ///
    /// As for `join`, and if the buffer's length is not the register's.
    pub fn join_into(
        &self,
        replies: &[impl AsRef<[u8]>],
        register: &mut [u8],
    ) -> Result<(), RegisterError> {
        let (size, available) = (self.register.as_ref().len(), register.len());
        if size != available {
            return Err(RegisterError::WrongBuffer { size, available });
        }
        let mut seen: BlockSet = 0;
        for reply in replies {
            let (block, _) = self.block_in(reply.as_ref())?;
            if seen & (1 << block) != 0 {
                return Err(RegisterError::UnexpectedBlock { block });
            }
            seen |= 1 << block;
        }
        let block = seen.trailing_ones() as usize;
        if block < self.blocks() {
            return Err(RegisterError::MissingBlock { block });
        }
        for reply in replies {
            let (block, bytes) = self.block_in(reply.as_ref())?;
            copy_start(bytes, &mut register[block * self.carrier.block_size()..]);
        }
        Ok(())
    }

    fn blocks(&self) -> usize {
        self.register
            .as_ref()
            .len()
            .div_ceil(self.carrier.block_size())
            .max(1)
    }

    fn transaction_id(&self, block: usize) -> Option<TransactionId> {
        self.first_transaction
            .map(|first| TransactionId(first.0.wrapping_add(block as u64)))
    }

    fn request(&self, block: usize) -> MadWire {
        let mut mad: MadWire = match self.carrier {
            Carrier::Smp => {
                let mut data = MlnxAccessRegisterWire::default();
                (*data.operation_mut(), *data.register_tlv_mut()) = self.tlvs();
                let request = Subn::set(&self.with_register(data)).with_key(self.key);
                self.path
                    .map_or(request, |path| request.directed(path))
                    .into()
            }
            Carrier::Vendor => {
                let mut data = MlnxVsAccessRegisterWire::default();
                (*data.operation_mut(), *data.register_tlv_mut()) = self.tlvs();
                MlnxVendor::set(&self.with_register(data))
                    .with_key(self.key)
                    .into()
            }
            Carrier::VendorBlocks => {
                let data = MlnxVsAccessRegisterGmpWire::default().with_block(block as u16);
                MlnxVendor::request(Method::GET, &self.with_register(data))
                    .with_modifier(RegisterModifierWire::default().with_register_id(self.id))
                    .with_key(self.key)
                    .into()
            }
        };
        if let Some(id) = self.transaction_id(block) {
            mad.mad_header_mut().set_transaction_id(id);
        }
        mad
    }

    fn tlvs(&self) -> (MlnxOperationTlvWire, MlnxRegisterTlvWire) {
        let words = (MlnxRegisterTlv::SIZE + self.register.as_ref().len()).div_ceil(TLV_WORD);
        (
            MlnxOperationTlvWire::default()
                .with_register_id(self.id)
                .with_method(self.method),
            MlnxRegisterTlvWire::default().with_length(words as u16),
        )
    }

    /// The carrier's attribute, with as much of the register's start as it holds.
    fn with_register<A: IbWire>(&self, mut attribute: A) -> A {
        let room = &mut attribute.as_bytes_mut()[self.carrier.register_offset()..];
        copy_start(self.register.as_ref(), room);
        attribute
    }

    /// The number and bytes of the block in a good reply.
    fn block_in<'r>(&self, reply: &'r [u8]) -> Result<(usize, &'r [u8]), RegisterError> {
        let reply = MadView::parse(reply)?;
        if !reply.is_response() {
            return Err(RegisterError::NotAReply);
        }
        let (expected, carrier) = (self.id, self.carrier);
        let implied_status = carrier.register_status(reply.status());
        if implied_status.is_none() {
            reply.check_status()?;
        }
        let (found, status, block, attribute) = match carrier {
            Carrier::Smp => {
                let data = reply.attribute::<MlnxAccessRegister>()?;
                (
                    data.operation().register_id(),
                    data.operation().status(),
                    0,
                    &data.0[..],
                )
            }
            Carrier::Vendor => {
                let data = reply.attribute::<MlnxVsAccessRegister>()?;
                (
                    data.operation().register_id(),
                    data.operation().status(),
                    0,
                    &data.0[..],
                )
            }
            Carrier::VendorBlocks => {
                let data = reply.attribute::<MlnxVsAccessRegisterGmp>()?;
                let id = reply.modifier::<MlnxVsAccessRegisterGmp>()?.register_id();
                (
                    id,
                    implied_status.unwrap_or(RegisterStatus::SUCCESS),
                    data.block().into(),
                    &data.0[..],
                )
            }
        };
        if found != expected {
            return Err(RegisterError::WrongRegister { expected, found });
        }
        if status != RegisterStatus::SUCCESS {
            return Err(RegisterError::Refused {
                id: expected,
                status,
            });
        }
        if block >= self.blocks() {
            return Err(RegisterError::UnexpectedBlock { block });
        }
        // Linux keeps the high 32 bits for itself.
        if self
            .transaction_id(block)
            .is_some_and(|id| id.low() != reply.transaction_id().low())
        {
            return Err(RegisterError::WrongTransaction);
        }
        Ok((block, &attribute[carrier.register_offset()..]))
    }
}

/// Copies as many bytes as both have.
fn copy_start(from: &[u8], to: &mut [u8]) {
    let len = from.len().min(to.len());
    to[..len].copy_from_slice(&from[..len]);
}

impl<W: ?Sized> Clone for Access<'_, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W: ?Sized> Copy for Access<'_, W> {}

/// Leaves out the key and the register's bytes.
impl<W: ?Sized> fmt::Debug for Access<'_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Access")
            .field("carrier", &self.carrier)
            .field("method", &self.method)
            .field("id", &self.id)
            .finish_non_exhaustive()
    }
}
