//! What the kernel says of adapters and ports under `/sys/class`.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fs, io};

use ib_mad_types::smp::{NodeType, PortCapabilities, PortState};

use super::LONGEST_MESSAGE;
use crate::port::{LinkLayer, LocalPort, PortError};

/// A port as sysfs names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PortName {
    pub(super) adapter: String,
    pub(super) number: u8,
}

impl Display for PortName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} port {}", self.adapter, self.number)
    }
}

/// The folder that holds `sys` and `dev`.
#[derive(Clone, Debug)]
pub(super) struct Host(pub(super) PathBuf);

impl Host {
    pub(super) fn this() -> Self {
        Self("/".into())
    }

    pub(super) fn list(&self) -> Result<Vec<LocalPort>, PortError> {
        self.ports()?.iter().map(|port| self.local(port)).collect()
    }

    /// In the order of their names and numbers.
    pub(super) fn ports(&self) -> Result<Vec<PortName>, PortError> {
        let mut ports = Vec::new();
        for adapter in entries::<String>(&self.adapters())? {
            let folder = self.adapters().join(&adapter);
            // iWARP and usNIC adapters are listed here too, and have no MADs.
            let is_foreign = read(&folder.join("node_type"))
                .is_ok_and(|kind: NodeType| kind.0 > NodeType::ROUTER.0);
            if !is_foreign {
                let numbers = entries(&folder.join("ports"))?;
                ports.extend(numbers.into_iter().map(|number| PortName {
                    adapter: adapter.clone(),
                    number,
                }));
            }
        }
        Ok(ports)
    }

    pub(super) fn local(&self, port: &PortName) -> Result<LocalPort, PortError> {
        let table = self.folder(port).join("pkeys");
        let p_keys = entries::<u16>(&table)?
            .iter()
            .map(|index| read(&table.join(index.to_string())))
            .collect::<Result<_, _>>()?;
        Ok(LocalPort {
            p_keys,
            ..self.without_p_keys(port)?
        })
    }

    /// A table of P_Keys is a hundred more files.
    pub(super) fn without_p_keys(&self, port: &PortName) -> Result<LocalPort, PortError> {
        let folder = self.folder(port);
        let link_layer = match read::<String>(&folder.join("link_layer"))?.as_str() {
            "Ethernet" => LinkLayer::Ethernet,
            _ => LinkLayer::InfiniBand,
        };
        let gid = match read(&folder.join("gids/0")) {
            // A RoCE port has no GID while its network interface is down or in another namespace.
            Err(_) if link_layer == LinkLayer::Ethernet => Default::default(),
            gid => gid?,
        };
        Ok(LocalPort {
            adapter: port.adapter.clone(),
            number: port.number,
            link_layer,
            state: self.state(port)?,
            lid: read(&folder.join("lid"))?,
            lmc: read(&folder.join("lid_mask_count"))?,
            gid,
            p_keys: Vec::new(),
            sm_lid: read(&folder.join("sm_lid"))?,
            sm_sl: read(&folder.join("sm_sl"))?,
            longest_message: Some(LONGEST_MESSAGE),
        })
    }

    pub(super) fn state(&self, port: &PortName) -> Result<PortState, PortError> {
        read(&self.folder(port).join("state"))
    }

    pub(super) fn capabilities(&self, port: &PortName) -> Result<PortCapabilities, PortError> {
        read(&self.folder(port).join("cap_mask"))
    }

    pub(super) fn has(&self, port: &PortName) -> bool {
        self.folder(port).exists()
    }

    /// The port's device of a `kind`, which is `umad` or `issm`.
    pub(super) fn device(&self, kind: &str, port: &PortName) -> Result<PathBuf, PortError> {
        let class = self.0.join("sys/class/infiniband_mad");
        if !class.exists() {
            return Err(PortError::ModuleNotLoaded);
        }
        let is_the_ports = |name: &String| {
            let folder = class.join(name);
            name.starts_with(kind)
                && read(&folder.join("ibdev")).is_ok_and(|name: String| name == port.adapter)
                && read(&folder.join("port")).is_ok_and(|number: u8| number == port.number)
        };
        match entries(&class)?.into_iter().find(is_the_ports) {
            Some(name) => Ok(self.0.join("dev/infiniband").join(name)),
            None => Err(PortError::NoDevice {
                port: port.to_string(),
            }),
        }
    }

    fn adapters(&self) -> PathBuf {
        self.0.join("sys/class/infiniband")
    }

    fn folder(&self, port: &PortName) -> PathBuf {
        let ports = self.adapters().join(&port.adapter).join("ports");
        ports.join(port.number.to_string())
    }
}

pub(super) fn file_error(path: &Path, cause: impl Into<io::Error>) -> PortError {
    PortError::File {
        path: path.into(),
        cause: cause.into(),
    }
}

fn read<T: FromStr<Err: Display>>(path: &Path) -> Result<T, PortError> {
    let text = fs::read_to_string(path).map_err(|cause| file_error(path, cause))?;
    let text = text.trim();
    text.parse().map_err(|cause| {
        let cause = format!("cannot read {text:?}: {cause}");
        file_error(path, io::Error::new(io::ErrorKind::InvalidData, cause))
    })
}

/// The names in a folder that are a `T`, sorted. A missing folder has none.
fn entries<T: FromStr + Ord>(folder: &Path) -> Result<Vec<T>, PortError> {
    let listing = match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
        listing => listing.map_err(|cause| file_error(folder, cause))?,
    };
    let mut names: Vec<T> = listing
        .iter()
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect();
    names.sort();
    Ok(names)
}
