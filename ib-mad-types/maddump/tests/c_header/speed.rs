//! At `-O2` no getter has more instructions than one written by hand, or a needless swap.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;
use ib_layout::schema::{Field, FieldKind, ValueKind};

use crate::catalogue::{self, HEADER};
use crate::toolchain::Project;

/// The usual idiom: load the narrowest aligned integer that holds the field, swap, shift and mask.
fn by_hand(field: &Field) -> Option<String> {
    let (offset, bits) = (field.offset(), field.bits());
    let (width, start) = [(8, 8), (16, 16), (32, 32), (64, 32)]
        .into_iter()
        .map(|(width, alignment)| (width, offset / alignment * alignment))
        .find(|(width, start)| offset + bits <= start + width)?;
    let swap = if width == 8 {
        String::new()
    } else {
        format!("be{width}toh")
    };
    let (byte, shift, mask) = (
        start / 8,
        start + width - offset - bits,
        u64::MAX >> (64 - bits),
    );
    Some(format!(
        "{swap}(AT(uint{width}_t, {byte})) >> {shift} & {mask:#x}"
    ))
}

/// Pairs for one field of each width and place in a word.
fn pairs_of_each_shape() -> String {
    let (mut code, mut shapes) = (String::new(), BTreeSet::new());
    for schema in catalogue::schemas() {
        for field in schema
            .fields()
            .iter()
            .filter(|field| field.count().is_none())
        {
            let FieldKind::Value(value) = field.kind() else {
                continue;
            };
            let (place, bits, name) = (field.offset() % 32, field.bits(), field.name());
            let Some(by_hand) = by_hand(field).filter(|_| shapes.insert((place, bits))) else {
                continue;
            };
            let ty = match value.kind() {
                ValueKind::Bool => "bool".into(),
                _ => format!("uint{}_t", bits.next_power_of_two().max(8)),
            };
            let pair = |peer: &str, owner: &str, by_hand: &str| {
                let (getter, parameter) = (
                    format!("{owner}_get_{name}"),
                    format!("const struct {owner} *p"),
                );
                format!("PAIR({peer}_{getter}, {ty}, ({parameter}), {getter}(p), {by_hand})\n")
            };
            let owner = format!("ibl_{}", schema.name().to_snake_case());
            code += &pair("shift", &owner, &by_hand);
            if place + bits <= 32 {
                let host = owner + "_host";
                let (word, shift) = (field.offset() / 32 * 4, 32 - place - bits);
                let mask = u32::MAX >> (32 - bits);
                code += &pair(
                    "shift",
                    &host,
                    &format!("AT(uint32_t, {word}) >> {shift} & {mask:#x}"),
                );
                // For s390x, GCC 12 masks some results twice unless they come from a bit-field.
                let member = pair("member", &host, &format!("p->{name}"));
                code += &format!("#ifndef __s390x__\n{member}#endif\n");
            }
        }
    }
    code
}

fn instruction_counts(assembly: &str) -> BTreeMap<&str, usize> {
    let (mut counts, mut function) = (BTreeMap::new(), "");
    for line in assembly.lines() {
        let is_word = |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic());
        if let Some((label, _)) = line.split_once(':').filter(|_| is_word(line)) {
            function = label;
        } else if is_word(line.trim_start()) {
            *counts.entry(function).or_default() += 1;
        }
    }
    counts
}

#[test]
#[ignore = "needs gcc, clang and gcc-s390x-linux-gnu"]
fn getters_are_no_longer_than_by_hand() {
    let project = Project::new(&HEADER);
    project.write(
        "pairs.c",
        include_str!("by_hand.c").to_owned() + &pairs_of_each_shape(),
    );
    let mut longer = Vec::new();
    // GCC would turn one of two equal functions into a jump to the other.
    for compiler in [
        "gcc -fno-ipa-icf",
        "clang",
        "s390x-linux-gnu-gcc -fno-ipa-icf",
    ] {
        let assembly = project.run(&format!("{compiler} -O2 -Werror -S -o - pairs.c"));
        let counts = instruction_counts(&assembly);
        let (mut pairs, mut ours, mut theirs) = (0, 0, 0);
        for (function, &generated) in &counts {
            assert!(
                !function.starts_with("ibl_"),
                "{compiler} did not inline {function}"
            );
            let Some(name) = function.strip_prefix("generated_") else {
                continue;
            };
            let by_hand = counts[&*format!("by_hand_{name}")];
            if generated > by_hand {
                longer.push(format!(
                    "{compiler}: {name} has {generated}, by hand {by_hand}"
                ));
            }
            (pairs, ours, theirs) = (pairs + 1, ours + generated, theirs + by_hand);
        }
        assert!(pairs > 50);
        println!("{compiler}: {pairs} getters have {ours} instructions, by hand {theirs}");
    }
    // Clang reads this bit-field with an unaligned load, which needs no mask. It does not do
    // that for a shift and a mask, whether the header or a person writes them.
    let known = "clang: member_ibl_mlnx_ar_info_host_get_group_top has 4, by hand 3";
    assert_eq!(longer, [known]);
}

/// For each `if` without braces, GCC's `-Wall` goes back to the source to check its indentation. In a
/// file this long, that takes more time than all the rest.
#[test]
fn accessors_have_no_if_without_braces() {
    let (_, layouts) = HEADER.split_once("/* ====").unwrap();
    let mut ifs = layouts
        .lines()
        .filter(|line| line.contains("if ("))
        .peekable();
    assert!(ifs.peek().is_some());
    assert_eq!(ifs.find(|line| !line.contains('{')), None);
}

#[test]
#[ignore = "needs gcc"]
fn only_a_field_in_the_other_order_than_the_host_is_swapped() {
    let project = Project::new(&crate::mixed_layouts::header());
    let swaps = |call: &str| {
        let main = format!("#include \"header.h\"\nvoid f(void *p, uint64_t *x) {{ {call}; }}\n");
        project.write("main.c", main);
        project.run("gcc -O2 -S -o - main.c").contains("bswap")
    };
    for call in [
        "*x = ibl_little_words_get_long(p)",
        "ibl_little_words_set_word(p, *x)",
        "*x = ibl_little_words_host_get_long(p)",
        "*x = ibl_little_in_big_get_word(p)",
        "ibl_swap_words_le(p, 1)",
    ] {
        assert!(!swaps(call), "{call}");
    }
    assert!(swaps("*x = ibl_big_in_little_get_word(p)"));
}
