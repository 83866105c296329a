//! The carriers of NVIDIA's registers. The input is an access, and the damage to its replies.

use ib_layout_fuzz::port::ScriptedPort;
use ib_layout_fuzz::{assert_printable, pick};
use ib_mad_types::register::{Access, Carrier, RegisterId, RegisterMethod};
use ib_mad_types::vendor::MlnxVsAccessRegisterGmp;
use ib_mad_types::{Lid, MadView, Reply};

const ID: RegisterId = RegisterId(0x5008);

/// Each set of carriers with a short register and a long one, and a status in the second reply.
pub fn seeds() -> Vec<Vec<u8>> {
    let seeds = |carriers| [4, 200].map(|words| vec![carriers, words, 0, 1, 5, 5, 0x14]);
    (0..16).flat_map(seeds).collect()
}

/// The device's register has these bytes, which tell its blocks apart.
fn content(index: usize) -> u8 {
    (index % 251) as u8
}

/// The other carriers echo the register, and so give the same.
fn answer(request: &MadView<'_>) -> Reply {
    let reply = request.reply().unwrap();
    let Ok(&(mut block)) = request.attribute::<MlnxVsAccessRegisterGmp>() else {
        return reply;
    };
    let start = usize::from(block.block()) * Carrier::VendorBlocks.block_size();
    *block.register_mut() = std::array::from_fn(|index| content(start + index));
    let mut reply = reply.with_attribute(&block).unwrap();
    reply
        .header_mut()
        .set_attribute_modifier(request.header().attribute_modifier());
    reply
}

pub fn run(input: &[u8]) {
    let Some((&[options, words, extra], script)) = input.split_first_chunk() else {
        return;
    };
    let len = usize::from(words) * if options & 16 == 0 { 4 } else { 60 } + usize::from(extra % 4);
    let whole: Vec<_> = (0..len).map(content).collect();
    let mut which = whole.clone();
    which
        .iter_mut()
        .skip(Carrier::Vendor.block_size())
        .for_each(|byte| *byte = 0);

    let is_chosen = |&(bit, _): &(u8, _)| options >> bit & 1 != 0;
    let carriers: Vec<_> = (0..)
        .zip(Carrier::ALL)
        .filter(is_chosen)
        .map(|(_, &it)| it)
        .collect();
    let method = *pick(&[RegisterMethod::QUERY, RegisterMethod::WRITE], options / 8);
    let port = ScriptedPort::new(script, |_, request| Some(answer(request)));
    let mut register = which.clone();
    let result = port
        .client(1)
        .raw_register(Lid(2), &carriers, method, ID, &mut register);
    let is_possible = |&carrier: &Carrier| Access::raw(carrier, method, ID, &which).is_ok();
    if !port.state().has_done_damage {
        assert_eq!(
            result.is_ok(),
            carriers.iter().any(is_possible),
            "{result:?}"
        );
        assert!(result.is_err() || register == whole);
    }
    if let Err(error) = result {
        assert_printable(error);
        assert_eq!(register, which);
    }
    join_in_order(&which, &whole, script);
}

/// Joins the blocks that `order` names, which works if it names each once.
fn join_in_order(which: &[u8], whole: &[u8], order: &[u8]) {
    let Ok(access) = Access::raw(Carrier::VendorBlocks, RegisterMethod::QUERY, ID, which) else {
        return;
    };
    let requests: Vec<_> = access.requests().collect();
    let mut blocks: Vec<_> = order
        .iter()
        .take(8)
        .map(|&block| usize::from(block) % requests.len())
        .collect();
    let reply = |&block: &usize| answer(&MadView::parse(&requests[block].0).unwrap());
    let (replies, mut register): (Vec<_>, _) = (blocks.iter().map(reply).collect(), which.to_vec());
    let is_joined = access.join_into(&replies, &mut register).is_ok();
    blocks.sort_unstable();
    assert_eq!(is_joined, blocks.into_iter().eq(0..requests.len()));
    assert_eq!(register, if is_joined { whole } else { which });
}
