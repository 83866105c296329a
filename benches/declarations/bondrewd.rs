use bondrewd::*;

#[derive(Bitfields)]
#[bondrewd(default_endianness = "be", enforce_bytes = 64)]
pub struct PathRecord {
    pub service_id: u64,
    pub dgid: [u8; 16],
    pub sgid: [u8; 16],
    pub dlid: u16,
    pub slid: u16,
    pub raw_traffic: bool,
    #[bondrewd(bit_length = 3, reserve)]
    pub reserved1: u8,
    #[bondrewd(bit_length = 20)]
    pub flow_label: u32,
    pub hop_limit: u8,
    pub t_class: u8,
    pub reversible: bool,
    #[bondrewd(bit_length = 7)]
    pub numb_path: u8,
    pub p_key: u16,
    #[bondrewd(bit_length = 12)]
    pub qos_class: u16,
    #[bondrewd(bit_length = 4)]
    pub sl: u8,
    #[bondrewd(bit_length = 2)]
    pub mtu_selector: u8,
    #[bondrewd(bit_length = 6)]
    pub mtu: u8,
    #[bondrewd(bit_length = 2)]
    pub rate_selector: u8,
    #[bondrewd(bit_length = 6)]
    pub rate: u8,
    #[bondrewd(bit_length = 2)]
    pub packet_life_time_selector: u8,
    #[bondrewd(bit_length = 6)]
    pub packet_life_time: u8,
    pub preference: u8,
    #[bondrewd(bit_length = 2)]
    pub reverse_path_p_key_member_bit: u8,
    #[bondrewd(bit_length = 46, reserve)]
    pub reserved2: u64,
}
