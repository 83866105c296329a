use ib_layout::IbLayout;

#[derive(IbLayout)]
struct Header {
    #[ib(little_endian)]
    source: core::net::Ipv4Addr,
}

fn main() {}
