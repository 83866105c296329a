use ib_mad_types::{Gid, GidPrefix, Guid, Lid, MulticastScope, Oui, PKey, Psn, QKey};

#[test]
fn lids_fall_into_their_ranges() {
    let kinds = [0, 1, 0xbfff, 0xc000, 0xfffe, 0xffff]
        .map(Lid)
        .map(|lid| [lid.is_unicast(), lid.is_multicast(), lid.is_permissive()].map(u8::from));
    assert_eq!(
        kinds,
        [
            [0, 0, 0],
            [1, 0, 0],
            [1, 0, 0],
            [0, 1, 0],
            [0, 1, 0],
            [0, 0, 1]
        ]
    );
}

#[test]
fn gids_come_apart() {
    let port: Gid = "fe80::2:c903:a1:b201".parse().unwrap();
    assert_eq!(port.prefix(), GidPrefix(0xfe80_0000_0000_0000));
    assert_eq!(port.guid(), Guid(0x0002_c903_00a1_b201));
    assert_eq!(port.guid().oui(), Oui(0x02c9));
    assert_eq!(port.multicast_scope(), None);
    for text in ["::", "fe80::1", "febf::1", "fec0::1", "ff12:401b::1"] {
        let address: std::net::Ipv6Addr = text.parse().unwrap();
        let gid = Gid::from(address);
        assert_eq!(gid.is_unspecified(), address.is_unspecified());
        assert_eq!(gid.is_multicast(), address.is_multicast());
        assert_eq!(gid.is_link_local(), address.is_unicast_link_local());
    }
    let broadcast: Gid = "ff12:401b:ffff::ffff:ffff".parse().unwrap();
    assert_eq!(broadcast.multicast_scope(), Some(MulticastScope(2)));
}

#[test]
fn p_keys_match_only_with_a_full_member_of_a_valid_partition() {
    for (first, second, expected) in [
        (0xffff, 0xffff, true),
        (0x7fff, 0xffff, true),
        (0x7fff, 0x7fff, false),
        (0x8001, 0x8002, false),
        (0x8000, 0x8000, false),
    ] {
        assert_eq!(PKey(first).matches(PKey(second)), expected);
        assert_eq!(PKey(second).matches(PKey(first)), expected);
    }
    assert_eq!(PKey(0x0a10).to_full(), PKey(0x8a10));
    assert_eq!(PKey::DEFAULT_LIMITED, PKey(0x7fff));
    assert!(QKey::GSI.is_controlled() && !QKey(0x0b1b).is_controlled());
}

#[test]
fn psns_wrap_at_24_bits() {
    let mut rng = fastrand::Rng::with_seed(1);
    let edges = [-(1 << 23), -1, 0, (1 << 23) - 1];
    let distances: Vec<_> = (0..1000).map(|_| rng.i32(-(1 << 23)..1 << 23)).collect();
    for distance in distances.into_iter().chain(edges) {
        let origin = rng.i32(0..1 << 24);
        let later = Psn((origin + distance).rem_euclid(1 << 24) as u32);
        let origin = Psn(origin as u32);
        assert_eq!(later.distance_from(origin), distance);
        assert_eq!(origin.wrapping_add(distance as u32), later);
        assert_eq!(later.wrapping_sub(distance as u32), origin);
    }
}
