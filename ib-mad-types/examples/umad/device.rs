//! The few calls of libibumad that a client needs, loaded at run time. All `unsafe` is here.

use std::ffi::{CStr, CString, c_char, c_int, c_long, c_uint};
use std::{io, ptr};

use anyhow::{Context, Result};
use ib_layout::IbLayout;
use ib_mad_types::common::{Mad, MadHeader};
use ib_mad_types::{Gid, GidPrefix, Guid, Lid, MadView, QKey, Qpn, ServiceLevel};
use libloading::Library;

const LIBRARY: &str = "libibumad.so.3";

/// Declares `Functions`, with the signatures of `<infiniband/umad.h>`.
macro_rules! functions {
    ($(fn $name:ident($($argument:ty),*) -> $result:ty;)*) => {
        struct Functions {
            $($name: unsafe extern "C" fn($($argument),*) -> $result,)*
            _library: Library,
        }

        impl Functions {
            fn load() -> Result<Self, libloading::Error> {
                // SAFETY: loading libibumad has no preconditions, the signatures are those of its
                // header, and the library stays loaded for as long as the pointers exist.
                unsafe {
                    let library = Library::new(LIBRARY)?;
                    Ok(Self { $($name: *library.get(stringify!($name).as_bytes())?,)* _library: library })
                }
            }
        }
    };
}

functions! {
    fn umad_init() -> c_int;
    fn umad_get_port(*const c_char, c_int, *mut UmadPort) -> c_int;
    fn umad_release_port(*mut UmadPort) -> c_int;
    fn umad_open_port(*const c_char, c_int) -> c_int;
    fn umad_close_port(c_int) -> c_int;
    fn umad_register(c_int, c_int, c_int, u8, *mut c_long) -> c_int;
    fn umad_size() -> usize;
    fn umad_set_addr(*mut u32, c_int, c_int, c_int, c_int) -> c_int;
    fn umad_send(c_int, c_int, *mut u32, c_int, c_int, c_int) -> c_int;
    fn umad_recv(c_int, *mut u32, *mut c_int, c_int) -> c_int;
    fn umad_status(*mut u32) -> c_int;
}

/// `umad_port_t`.
#[derive(Default)]
#[repr(C)]
struct UmadPort {
    ca_name: [c_char; 20],
    portnum: c_int,
    base_lid: c_uint,
    lmc: c_uint,
    sm_lid: c_uint,
    sm_sl: c_uint,
    state: c_uint,
    phys_state: c_uint,
    rate: c_uint,
    capmask: u32,
    gid_prefix: u64,
    port_guid: u64,
    pkeys_size: c_uint,
    pkeys: usize,
    link_layer: [c_char; 20],
}

/// What the kernel knows of a local port.
pub(crate) struct Local {
    pub(crate) gid: Gid,
    pub(crate) sm_lid: Lid,
    pub(crate) sm_sl: ServiceLevel,
}

/// Where a MAD goes.
pub(super) struct Address {
    pub(super) lid: Lid,
    pub(super) qpn: Qpn,
    pub(super) sl: ServiceLevel,
    pub(super) q_key: QKey,
}

/// The kernel's handle for one class on one port.
#[derive(Clone, Copy)]
pub(super) struct Agent(c_int);

pub(super) enum Received {
    Mad(Vec<u8>),
    /// The kernel saw no reply in time. This is our half of the request's transaction id.
    Unanswered(u32),
    Nothing,
}

/// An open port.
pub(super) struct Device {
    umad: Functions,
    descriptor: c_int,
    /// The bytes that libibumad keeps before each MAD.
    header: usize,
    pub(super) local: Local,
}

impl Device {
    /// With no `adapter`, or `port` 0, libibumad picks an active one.
    pub(super) fn open(adapter: Option<&str>, port: u8) -> Result<Self> {
        let umad = Functions::load().with_context(|| {
            format!("cannot load {LIBRARY}: install rdma-core (on Debian, libibumad3)")
        })?;
        let name = adapter.map(CString::new).transpose()?;
        let name = name.as_deref().map_or(ptr::null(), CStr::as_ptr);

        let mut info = UmadPort::default();
        // SAFETY: `name` is null or a C string, and `info` is a `umad_port_t`, released only once
        // it has been filled in.
        let found = unsafe {
            (umad.umad_init)();
            check((umad.umad_get_port)(name, port.into(), &mut info))
                .map(|_| (umad.umad_release_port)(&mut info))
        };
        found.context(match (adapter, port) {
            (None, 0) => {
                "no InfiniBand port found: is there an adapter, or a simulator (ibsim-run)?"
                    .to_owned()
            }
            (None, _) => format!("no InfiniBand adapter has a port {port}"),
            (Some(adapter), 0) => format!("no InfiniBand adapter {adapter:?} found"),
            (Some(adapter), _) => format!("no port {port} found on InfiniBand adapter {adapter:?}"),
        })?;

        // SAFETY: libibumad has left a C string in `ca_name`.
        let descriptor = check(unsafe { (umad.umad_open_port)(info.ca_name.as_ptr(), info.portnum) })
            .context("cannot open the port: that takes the ib_umad module and access to /dev/infiniband/umad*")?;
        // SAFETY: it has no preconditions. Its result is final only once a port is open.
        let header = unsafe { (umad.umad_size)() };
        let local = Local {
            gid: Gid::new(
                GidPrefix(u64::from_be(info.gid_prefix)),
                Guid(u64::from_be(info.port_guid)),
            ),
            sm_lid: Lid(info.sm_lid as u16),
            sm_sl: ServiceLevel(info.sm_sl as u8),
        };
        Ok(Self {
            umad,
            descriptor,
            header,
            local,
        })
    }

    /// Registers as a client of the class of `request`. The kernel reassembles RMPP replies.
    pub(super) fn register(&self, request: &MadView) -> io::Result<Agent> {
        let class = request.mgmt_class();
        let version = request.header().class_version();
        let (rmpp_version, no_requests) = (class.uses_rmpp().into(), ptr::null_mut());
        // SAFETY: the method mask may be null.
        check(unsafe {
            (self.umad.umad_register)(
                self.descriptor,
                class.0.into(),
                version.into(),
                rmpp_version,
                no_requests,
            )
        })
        .map(Agent)
    }

    pub(super) fn send(
        &self,
        agent: Agent,
        to: &Address,
        mad: &[u8],
        timeout_ms: u16,
    ) -> io::Result<()> {
        let mut buffer = self.buffer(mad.len());
        bytemuck::cast_slice_mut(&mut buffer)[self.header..][..mad.len()].copy_from_slice(mad);
        let (buffer, length) = (buffer.as_mut_ptr(), mad.len() as c_int);
        // SAFETY: the buffer is aligned for the header, and holds it and `length` bytes.
        let sent = unsafe {
            (self.umad.umad_set_addr)(
                buffer,
                to.lid.0.into(),
                to.qpn.0 as c_int,
                to.sl.0.into(),
                to.q_key.0 as c_int,
            );
            (self.umad.umad_send)(
                self.descriptor,
                agent.0,
                buffer,
                length,
                timeout_ms.into(),
                0,
            )
        };
        check(sent).map(drop)
    }

    /// `timeout_ms` must be positive: zero and less have other meanings.
    pub(super) fn receive(&self, timeout_ms: c_int) -> io::Result<Received> {
        let mut length = Mad::SIZE as c_int;
        loop {
            let room = length;
            let mut buffer = self.buffer(room as usize);
            // SAFETY: the buffer is aligned for the header, and holds it and `length` bytes.
            let (result, status) = unsafe {
                let result = (self.umad.umad_recv)(
                    self.descriptor,
                    buffer.as_mut_ptr(),
                    &mut length,
                    timeout_ms,
                );
                (result, (self.umad.umad_status)(buffer.as_mut_ptr()))
            };
            match check(result) {
                Ok(_) => {
                    let mad = &bytemuck::cast_slice(&buffer)[self.header..][..length as usize];
                    // Of an unanswered request, the kernel returns only the common header.
                    return Ok(match MadHeader::view(mad) {
                        Ok(header) if status != 0 => {
                            Received::Unanswered(header.transaction_id().low())
                        }
                        _ => Received::Mad(mad.to_vec()),
                    });
                }
                Err(error) if error.kind() == io::ErrorKind::TimedOut => {
                    return Ok(Received::Nothing);
                }
                // A reassembled table stays queued until there is room for it.
                Err(error) if error.kind() == io::ErrorKind::StorageFull && length > room => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn buffer(&self, mad_size: usize) -> Vec<u32> {
        vec![0; (self.header + mad_size).div_ceil(size_of::<u32>())]
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the port is open, and is not used again.
        unsafe { (self.umad.umad_close_port)(self.descriptor) };
    }
}

/// libibumad returns a negated `errno`.
fn check(result: c_int) -> io::Result<c_int> {
    if result < 0 {
        Err(io::Error::from_raw_os_error(-result))
    } else {
        Ok(result)
    }
}
