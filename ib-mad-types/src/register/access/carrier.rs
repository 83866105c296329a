use core::fmt;

use ib_layout::IbLayout;
use ib_layout::schema::Schema;

use crate::MadView;
use crate::common::Status;
use crate::register::RegisterStatus;
use crate::vendor::{MlnxAccessRegister, MlnxVsAccessRegister, MlnxVsAccessRegisterGmp};

/// A bit for each block of a register.
pub(super) type BlockSet = u64;

/// The kind of MAD that a register travels in. The [module](crate::register) compares them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Carrier {
    /// [`MlnxAccessRegister`].
    Smp,
    /// [`MlnxVsAccessRegister`].
    Vendor,
    /// [`MlnxVsAccessRegisterGmp`].
    VendorBlocks,
}

impl Carrier {
    /// All of them, smallest first, which is the order in which mstflint tries them.
    pub const ALL: &[Self] = &[Self::Smp, Self::Vendor, Self::VendorBlocks];

    /// The carrier that a MAD is, if any.
    pub fn of(mad: &MadView<'_>) -> Option<Self> {
        if mad.is::<MlnxAccessRegister>() {
            Some(Self::Smp)
        } else if mad.is::<MlnxVsAccessRegister>() {
            Some(Self::Vendor)
        } else {
            mad.is::<MlnxVsAccessRegisterGmp>()
                .then_some(Self::VendorBlocks)
        }
    }

    /// How many bytes of a register one MAD holds.
    pub const fn block_size(self) -> usize {
        self.schema().size() - self.register_offset()
    }

    /// The longest register that it can carry, in bytes. This library joins at most 64 blocks.
    pub const fn max_size(self) -> usize {
        match self {
            Self::VendorBlocks => self.block_size() * BlockSet::BITS as usize,
            _ => self.block_size(),
        }
    }

    /// The layout of its attribute.
    pub(crate) const fn schema(self) -> &'static Schema {
        match self {
            Self::Smp => MlnxAccessRegister::SCHEMA,
            Self::Vendor => MlnxVsAccessRegister::SCHEMA,
            Self::VendorBlocks => MlnxVsAccessRegisterGmp::SCHEMA,
        }
    }

    /// The byte of the attribute at which the register starts.
    pub(crate) const fn register_offset(self) -> usize {
        match self {
            Self::Smp => MlnxAccessRegister::REGISTER.byte_offset(),
            Self::Vendor => MlnxVsAccessRegister::REGISTER.byte_offset(),
            Self::VendorBlocks => MlnxVsAccessRegisterGmp::REGISTER.byte_offset(),
        }
    }

    /// What a MAD's status says about the register. Blocks have no other place for that.
    pub(crate) fn register_status(self, status: Status) -> Option<RegisterStatus> {
        const NO_SUCH_REGISTER: Status = Status(0x0014);
        match (self, status) {
            (Self::VendorBlocks, NO_SUCH_REGISTER) => Some(RegisterStatus::UNSUPPORTED_REGISTER),
            (Self::VendorBlocks, Status::INVALID_VALUE) => Some(RegisterStatus::BAD_PARAMETER),
            _ => None,
        }
    }
}

impl fmt::Display for Carrier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Smp => "an SMP",
            Self::Vendor => "one MAD of class 0x0a",
            Self::VendorBlocks => "blocks of class 0x0a",
        })
    }
}
