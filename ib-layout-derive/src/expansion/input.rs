#[derive(IbValue)]
pub struct Lid(pub u16);

// `Counters` stands for any other layout. Here it has four bytes.
#[derive(IbLayout)]
#[ib(size = 9)]
pub struct Port {
    pub lid: Lid,
    #[ib(bits = 3, reserved_after = 5)]
    pub state: u8,
    #[ib(bits = 4)]
    pub lanes: [u8; 4],
    #[ib(nested)]
    pub counters: Counters,
}
