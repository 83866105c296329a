use ib_layout::IbLayout;

#[derive(IbLayout)]
#[ib(little_endian)]
struct Header {
    valid: bool,
    #[ib(reserved_after = 7)]
    source: core::net::Ipv4Addr,
}

fn main() {}
