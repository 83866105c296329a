//! The extended headers of each opcode, against the lengths in Linux's `rxe_opcode.c` and the XRC
//! patches proposed for it.

use ib_layout::IbLayout;
use ib_mad_types::transport::{ExtendedHeader, Feth, Opcode, Xrceth};

/// No such opcode.
const X: usize = usize::MAX;

/// The bytes between the BTH and the payload, by service and operation.
#[rustfmt::skip]
const SIZES: [&[usize]; 6] = [
    &[0, 0, 0, 4, 0, 4, 16, 0, 0, 4, 16, 20, 16, 4, 0, 4, 4, 4, 12, 28, 28, X, 4, 4, X, X, X, X, 20, 16],
    &[0, 0, 0, 4, 0, 4, 16, 0, 0, 4, 16, 20],
    &[12, 12, 12, 16, 12, 16, 28, 12, 12, 16, 28, 32, 28, 8, 4, 8, 8, 8, 16, 40, 40],
    &[X, X, X, X, 8, 12],
    &[0, 0],
    &[4, 4, 4, 8, 4, 8, 20, 4, 4, 8, 20, 24, 20, 4, 0, 4, 4, 4, 12, 32, 32, X, 8, 8],
];

#[test]
fn every_opcode_has_its_size_or_none() {
    for code in 0..=u8::MAX {
        let service = SIZES.get(usize::from(code >> 5));
        let size = service.and_then(|sizes| sizes.get(usize::from(code & 0x1f)));
        let expected = size.copied().filter(|&size| size != X);
        assert_eq!(Opcode(code).extended_headers_size(), expected, "{code:#x}");
    }
}

#[test]
fn xrc_and_flush_put_their_own_header_first() {
    use ExtendedHeader as H;
    const FLUSH: Option<&[H]> = Opcode::RC_FLUSH.extended_headers();
    assert_eq!(FLUSH.unwrap(), [H::Feth, H::Reth]);
    let write = Opcode::XRC_RDMA_WRITE_ONLY_WITH_IMMEDIATE.extended_headers();
    assert_eq!(write.unwrap(), [H::Xrceth, H::Reth, H::ImmDt]);

    assert_eq!(Xrceth::view(&[0xff, 1, 2, 3]).unwrap().xrc_srq(), 0x01_0203);
    let feth = Feth::view(&[0, 0, 0, 0xd2]).unwrap();
    assert_eq!((feth.selectivity_level(), feth.placement_type()), (1, 2));
}
