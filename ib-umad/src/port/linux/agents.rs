//! The kernel's agents of one open device, made when they are first needed.

use ib_mad_types::MadView;
use ib_mad_types::class::ClassId;
use ib_mad_types::common::{Method, MgmtClass};
use rustix::io::Result;

use super::abi::{AgentId, Registration};

const RMPP_VERSION: u8 = 1;

/// Requests have the methods below this, and a reply's method has it added.
const REQUEST_METHODS: u8 = 128;

/// `register` in each function is the ioctl.
#[derive(Debug, Default)]
pub(super) struct Agents(Vec<(Registration, AgentId)>);

impl Agents {
    /// Asks for those requests that no agent here has yet.
    pub(super) fn serve(
        &mut self,
        class: ClassId,
        version: u8,
        methods: &[Method],
        mut register: impl FnMut(Registration) -> Result<AgentId>,
    ) -> Result<()> {
        let numbers = match class.mgmt_class() {
            number if number.is_smp() => vec![number, MgmtClass::SUBN_DIRECTED_ROUTE],
            number => vec![number],
        };
        for number in numbers {
            let unmasked = server(number, class, version);
            let mut wanted = unmasked;
            for &method in methods {
                // Replies come to the agent that asked, and have no place in the mask.
                if !method.is_response() && self.serving(unmasked, method).is_none() {
                    let (word, bit) = place_in_mask(method);
                    wanted.method_mask[word] |= bit;
                }
            }
            if wanted != unmasked {
                self.0.push((wanted, register(wanted)?));
            }
        }
        Ok(())
    }

    /// The agent through which `mad` goes out.
    pub(super) fn sender(
        &mut self,
        mad: MadView<'_>,
        is_segmented: bool,
        mut register: impl FnMut(Registration) -> Result<AgentId>,
    ) -> Result<AgentId> {
        if mad.is_response() {
            let (class, version) = (mad.class_id(), mad.header().class_version());
            // Acks carry the reply's method without its top bit, and the kernel routes them as requests.
            let acks = Method(mad.method().0 % REQUEST_METHODS);
            if is_segmented {
                self.serve(class, version, &[acks], &mut register)?;
            }
            let answered = (0..REQUEST_METHODS)
                .map(Method)
                .filter(|request| request.response() == Some(mad.method()));
            let unmasked = server(mad.mgmt_class(), class, version);
            let mut requests = [acks].into_iter().chain(answered);
            if let Some(agent) = requests.find_map(|method| self.serving(unmasked, method)) {
                return Ok(agent);
            }
        }
        let wanted = client(mad.mgmt_class());
        if let Some(&(_, agent)) = self.0.iter().find(|(made, _)| *made == wanted) {
            return Ok(agent);
        }
        let agent = register(wanted)?;
        self.0.push((wanted, agent));
        Ok(agent)
    }

    fn serving(&self, unmasked: Registration, method: Method) -> Option<AgentId> {
        let (word, bit) = place_in_mask(method);
        self.0.iter().find_map(|&(made, agent)| {
            let method_mask = made.method_mask;
            let is_of_class = made
                == Registration {
                    method_mask,
                    ..unmasked
                };
            (is_of_class && method_mask[word] & bit != 0).then_some(agent)
        })
    }
}

/// It names no class, so three agents send for all classes. A file may have only 32.
fn client(class: MgmtClass) -> Registration {
    Registration {
        qpn: class.qpn().0,
        rmpp_version: if class.uses_rmpp() { RMPP_VERSION } else { 0 },
        ..Registration::default()
    }
}

fn server(number: MgmtClass, class: ClassId, version: u8) -> Registration {
    Registration {
        mgmt_class: number.0,
        mgmt_class_version: version,
        oui: class.oui().map_or(0, |oui| oui.0),
        ..client(number)
    }
}

fn place_in_mask(request: Method) -> (usize, u64) {
    let number = u32::from(request.0);
    ((number / u64::BITS) as usize, 1 << (number % u64::BITS))
}
