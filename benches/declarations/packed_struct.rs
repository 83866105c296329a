use packed_struct::prelude::*;

#[derive(PackedStruct)]
#[packed_struct(bit_numbering = "msb0", endian = "msb", size_bytes = "64")]
pub struct PathRecord {
    #[packed_field(bits = "0..=63")]
    pub service_id: u64,
    #[packed_field(bits = "64..=191")]
    pub dgid: [u8; 16],
    #[packed_field(bits = "192..=319")]
    pub sgid: [u8; 16],
    #[packed_field(bits = "320..=335")]
    pub dlid: u16,
    #[packed_field(bits = "336..=351")]
    pub slid: u16,
    #[packed_field(bits = "352..=352")]
    pub raw_traffic: bool,
    #[packed_field(bits = "353..=355")]
    pub reserved1: ReservedZero<packed_bits::Bits<3>>,
    #[packed_field(bits = "356..=375")]
    pub flow_label: Integer<u32, packed_bits::Bits<20>>,
    #[packed_field(bits = "376..=383")]
    pub hop_limit: u8,
    #[packed_field(bits = "384..=391")]
    pub t_class: u8,
    #[packed_field(bits = "392..=392")]
    pub reversible: bool,
    #[packed_field(bits = "393..=399")]
    pub numb_path: Integer<u8, packed_bits::Bits<7>>,
    #[packed_field(bits = "400..=415")]
    pub p_key: u16,
    #[packed_field(bits = "416..=427")]
    pub qos_class: Integer<u16, packed_bits::Bits<12>>,
    #[packed_field(bits = "428..=431")]
    pub sl: Integer<u8, packed_bits::Bits<4>>,
    #[packed_field(bits = "432..=433")]
    pub mtu_selector: Integer<u8, packed_bits::Bits<2>>,
    #[packed_field(bits = "434..=439")]
    pub mtu: Integer<u8, packed_bits::Bits<6>>,
    #[packed_field(bits = "440..=441")]
    pub rate_selector: Integer<u8, packed_bits::Bits<2>>,
    #[packed_field(bits = "442..=447")]
    pub rate: Integer<u8, packed_bits::Bits<6>>,
    #[packed_field(bits = "448..=449")]
    pub packet_life_time_selector: Integer<u8, packed_bits::Bits<2>>,
    #[packed_field(bits = "450..=455")]
    pub packet_life_time: Integer<u8, packed_bits::Bits<6>>,
    #[packed_field(bits = "456..=463")]
    pub preference: u8,
    #[packed_field(bits = "464..=465")]
    pub reverse_path_p_key_member_bit: Integer<u8, packed_bits::Bits<2>>,
    #[packed_field(bits = "466..=511")]
    pub reserved2: ReservedZero<packed_bits::Bits<46>>,
}
