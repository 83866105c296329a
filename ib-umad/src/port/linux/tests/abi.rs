//! The declarations against the kernel's C header.

use std::fs;
use std::mem::offset_of;
use std::process::Command;

use ib_layout::IbLayout;

use super::super::abi::{Header, HeaderWire, REGISTER_AGENT2, Registration};

#[test]
#[ignore = "needs a C compiler and linux-libc-dev"]
fn the_structures_and_the_ioctl_are_those_of_the_c_header() {
    let (header, request) = ("struct ib_user_mad_hdr", "struct ib_user_mad_reg_req2");
    let mut facts = vec![
        format!("sizeof({header}) == {}", Header::SIZE),
        format!("sizeof({request}) == {}", size_of::<Registration>()),
        format!("_Alignof({request}) == {}", align_of::<Registration>()),
        format!("IB_USER_MAD_REGISTER_AGENT2 == {REGISTER_AGENT2:#x}"),
    ];
    let mut field = |structure: &str, name: &str, offset: usize, size: usize| {
        facts.push(format!("offsetof({structure}, {name}) == {offset}"));
        facts.push(format!("sizeof((({structure} *)0)->{name}) == {size}"));
    };
    macro_rules! request_fields {
        ($($name:ident)*) => {
            let Registration { $($name),* } = Registration::default();
            $(field(request, stringify!($name), offset_of!(Registration, $name), size_of_val(&$name));)*
        };
    }
    request_fields!(id qpn mgmt_class mgmt_class_version res flags method_mask oui rmpp_version reserved);
    macro_rules! header_fields {
        ($($name:ident $key:ident,)*) => {
            let Header { $($name),* } = Header::unpack(&HeaderWire::default());
            $(field(header, stringify!($name), Header::$key.byte_offset(), size_of_val(&$name));)*
        };
    }
    header_fields!(
        id ID, status STATUS, timeout_ms TIMEOUT_MS, retries RETRIES, length LENGTH, qpn QPN,
        qkey QKEY, lid LID, sl SL, path_bits PATH_BITS, grh_present GRH_PRESENT,
        gid_index GID_INDEX, hop_limit HOP_LIMIT, traffic_class TRAFFIC_CLASS, gid GID,
        flow_label FLOW_LABEL, pkey_index PKEY_INDEX,
    );

    let mut source = "#include <stddef.h>\n#include <rdma/ib_user_mad.h>\n".to_owned();
    for fact in facts {
        source += &format!("_Static_assert({fact}, \"{fact}\");\n");
    }
    let file = tempfile::NamedTempFile::with_suffix(".c").unwrap();
    fs::write(&file, source).unwrap();
    let compiled = Command::new("cc")
        .arg("-fsyntax-only")
        .arg(file.path())
        .output()
        .unwrap();
    assert!(
        compiled.status.success(),
        "{}",
        String::from_utf8_lossy(&compiled.stderr)
    );
}

/// The recordings have no P_Key index but zero, and no agent but the first.
#[test]
fn the_agent_and_the_p_key_index_are_in_the_hosts_order() {
    let header = HeaderWire::default().with_id(1).with_pkey_index(2);
    assert_eq!(
        header.0[Header::ID.byte_offset()..][..4],
        1_u32.to_ne_bytes()
    );
    assert_eq!(
        header.0[Header::PKEY_INDEX.byte_offset()..][..2],
        2_u16.to_ne_bytes()
    );
}
