//! Packets as Linux writes them. Nothing here uses the crate under test.

pub(crate) const DATA: u8 = 1;
pub(crate) const ACK: u8 = 2;
pub(crate) const STOP: u8 = 3;
pub(crate) const ABORT: u8 = 4;

pub(crate) const ACTIVE: u8 = 1;
pub(crate) const FIRST: u8 = 2;
pub(crate) const LAST: u8 = 4;

/// SA, device management and administration, boot information, and both ends of vendor range 2.
pub(crate) const CLASSES: [u8; 6] = [0x03, 0x06, 0x10, 0x12, 0x30, 0x4f];

pub(crate) fn header_len(packet: &[u8]) -> usize {
    match packet[1] {
        0x03 => 56,
        0x06 | 0x10 | 0x12 => 64,
        0x30..=0x4f => 40,
        class => panic!("class {class:#x} has no RMPP"),
    }
}

/// A reply with random headers and data, and an empty RMPP header.
pub(crate) fn message(class: u8, data_len: usize) -> Vec<u8> {
    let mut message = vec![0; header_len(&[1, class]) + data_len];
    fastrand::Rng::with_seed(data_len as u64).fill(&mut message);
    message[..8].copy_from_slice(&[1, class, 2, 0x92, 0, 0, 0, 0]);
    message[24..36].fill(0);
    message
}

/// The headers of `like` with these RMPP fields, padded to a whole packet.
pub(crate) fn packet(like: &[u8], kind: u8, flags: u8, status: u8, words: [u32; 2]) -> Vec<u8> {
    let mut packet = like[..header_len(like)].to_vec();
    packet[24..28].copy_from_slice(&[1, kind, like[26] & 0xf8 | flags, status]);
    packet[28..32].copy_from_slice(&words[0].to_be_bytes());
    packet[32..36].copy_from_slice(&words[1].to_be_bytes());
    packet.resize(256, 0);
    packet
}

pub(crate) fn answer(to: &[u8], kind: u8, status: u8, words: [u32; 2]) -> Vec<u8> {
    let mut answer = packet(to, kind, ACTIVE, status, words);
    answer[3] ^= 0x80;
    answer
}

pub(crate) fn ack(to: &[u8], segment: u32, window_last: u32) -> Vec<u8> {
    answer(to, ACK, 0, [segment, window_last])
}

pub(crate) fn segments(message: &[u8]) -> Vec<Vec<u8>> {
    let start = header_len(message);
    let mut pieces: Vec<&[u8]> = message[start..].chunks(256 - start).collect();
    if pieces.is_empty() {
        pieces.push(&[]);
    }
    let count = pieces.len() as u32;
    let pad = (256 - start - pieces[pieces.len() - 1].len()) as u32;
    (1..)
        .zip(pieces)
        .map(|(number, piece)| {
            let (flags, length) = match (number == 1, number == count) {
                (true, true) => (FIRST | LAST, 220 - pad),
                (true, false) => (FIRST, 220 * count - pad),
                (false, true) => (LAST, 220 - pad),
                (false, false) => (0, 0),
            };
            let mut segment = packet(message, DATA, ACTIVE | flags, 0, [number, length]);
            segment[start..][..piece.len()].copy_from_slice(piece);
            segment
        })
        .collect()
}

/// What the receiving kernel hands to a program: the first segment's headers, then the data.
pub(crate) fn joined(message: &[u8]) -> Vec<u8> {
    let start = header_len(message);
    [&segments(message)[0][..start], &message[start..]].concat()
}

pub(crate) fn with_byte(packet: &[u8], offset: usize, value: u8) -> Vec<u8> {
    let mut packet = packet.to_vec();
    packet[offset] = value;
    packet
}

pub(crate) fn with_length(packet: &[u8], length: u32) -> Vec<u8> {
    [&packet[..32], &length.to_be_bytes(), &packet[36..]].concat()
}
