//! A program that depends on `ib-layout` alone, for something that is not InfiniBand.

use std::error::Error;
use std::net::Ipv4Addr;

use ib_layout::{IbLayout, IbValue, Listing};

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(values(ICMP = 1, TCP = 6, UDP = 17))]
struct Protocol(u8);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(flags(FIN = 1, SYN = 2, RST = 4, PSH = 8, ACK = 16))]
struct TcpFlags(u8);

#[derive(IbLayout)]
#[ib(size = 20)]
struct Ipv4 {
    #[ib(bits = 4)]
    version: u8,
    #[ib(bits = 4)]
    header_words: u8,
    #[ib(bits = 6)]
    dscp: u8,
    #[ib(bits = 2)]
    ecn: u8,
    total_length: u16,
    #[ib(hex)]
    identification: u16,
    #[ib(reserved_before = 1)]
    dont_fragment: bool,
    more_fragments: bool,
    #[ib(bits = 13)]
    fragment_offset: u16,
    #[ib(at = 64)]
    ttl: u8,
    protocol: Protocol,
    #[ib(hex)]
    checksum: u16,
    source: Ipv4Addr,
    destination: Ipv4Addr,
}

#[derive(IbLayout)]
#[ib(size = 20)]
struct Tcp {
    source_port: u16,
    destination_port: u16,
    sequence: u32,
    acknowledgement: u32,
    #[ib(bits = 4, reserved_after = 4)]
    header_words: u8,
    flags: TcpFlags,
    window: u16,
    #[ib(hex)]
    checksum: u16,
    urgent_pointer: u16,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut packet = *b"\x45\x00\x00\x28\x1c\x46\x40\x00\x40\x06\x00\x00\xc0\x00\x02\x01\xc0\x00\x02\x02\
                        \xc3\x50\x00\x50\x00\x00\x00\x01\x00\x00\x00\x00\x50\x12\xfa\xf0\x00\x00\x00\x00";

    let (ip, payload) = Ipv4::view_mut_with_rest(&mut packet)?;
    assert_eq!(
        (ip.version(), ip.dont_fragment(), ip.protocol()),
        (4, true, Protocol::TCP)
    );
    assert_eq!(ip.destination(), Ipv4Addr::new(192, 0, 2, 2));
    ip.set_ttl(ip.ttl() - 1);

    let tcp = Tcp::view(payload)?;
    assert_eq!(
        (tcp.destination_port(), tcp.flags()),
        (80, TcpFlags::SYN | TcpFlags::ACK)
    );
    println!("{}", Listing::new(tcp));
    assert_eq!(packet[8], 63);
    Ok(())
}
