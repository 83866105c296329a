//! `{:x}` and `{:X}` of identifiers.

use ib_mad_types::cm::{CommId, RequestId};
use ib_mad_types::common::{AttributeId, Method, MgmtClass, Status, TransactionId};
use ib_mad_types::{GidPrefix, Guid, Lid, Oui, PKey, Psn, QKey, Qpn, ServiceId};

#[test]
fn identifiers_take_the_flags_that_numbers_do() {
    macro_rules! check {
        ($($type:ident)*) => {$(
            let text = format!("{0:x} {0:#06X} {0:>4x}", $type(0xab));
            assert_eq!(text, "ab 0x00AB   ab", stringify!($type));
        )*};
    }
    check!(Lid Guid GidPrefix Oui ServiceId PKey QKey Qpn Psn);
    check!(AttributeId TransactionId MgmtClass Method Status CommId RequestId);
    assert_eq!(
        format!("{:016x}", Guid(0x0002_c903_00a1_b201)),
        "0002c90300a1b201"
    );
}
