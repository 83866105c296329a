//! Runs both derives on damaged declarations.

use fastrand::Rng;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::{layout, value};

const LAYOUT: &str = "
    #[ib(size = 8, wire = Raw, crate = ::ib_layout, overlay(name = head, layout = Head, at = 0))]
    #[ib(join(name = id, ty = u16, parts(high, r#type), hex))]
    pub struct Route {
        #[ib(at = 0, bits = 4, reserved_before = 1, reserved_components = 2)] high: u8,
        #[ib(reserved_after = 3, components = 2, secret)] r#type: Lid,
        #[ib(bits = 3, gap(after = 1, bits = 2), components = each)] pub lanes: [u8; 2],
        #[ib(text)] name: [u8; N],
        #[ib(nested)] pub(crate) heads: [Head; 2],
    }";

const LITTLE_ENDIAN_LAYOUT: &str = "
    #[ib(little_endian, impl(Debug), overlay(name = head, layout = Head, at = 8, when(kind = 1)))]
    struct Command {
        #[ib(read_only, default = 1)] kind: u8,
        #[ib(big_endian, fixed = [1, 2])] magic: [u16; 2],
    }";

const VALUES: [&str; 4] = [
    r#"#[ib(bits = 4, hex, impl(Debug, FromStr), display, values(A = 1 => "a", B = 2))] struct V(u8);"#,
    "#[ib(secret, crate = a::b, flags(#[doc = \"a\"] A = 1 << 0, B = Self::A.0))] struct V([u8; 2]);",
    r#"#[ib(bits = 1)] enum V { #[ib(label = "a")] A, B = 1 }"#,
    "#[ib(bits = 4, hex, impl(Debug, Display, Serialize))] #[repr(u8)] enum V { A = 1, #[ib(other)] B(u8) }",
];

const STRAYS: &str = r#"
    0 1 129 18446744073709551615 2305843009213693951 1.5 "text" b"" 'c' , = - < > : # _ () [] {} (,)
    Self Route V r#fn crate é size set_high high u8 bool i128 [u8] bits nested gap each parts values
"#;

/// Drops, repeats, replaces or wraps about one token in `rarity`.
fn damage(tokens: TokenStream, strays: &[TokenTree], rarity: u32, rng: &mut Rng) -> TokenStream {
    let mut damaged = Vec::new();
    for token in tokens {
        match (rng.u32(..4 * rarity), token) {
            (0, _) => {}
            (1, token) => damaged.extend([token.clone(), token]),
            (2, _) => damaged.extend(rng.choice(strays).cloned()),
            (3, token) => damaged.push(Group::new(Delimiter::None, token.into()).into()),
            (_, TokenTree::Group(group)) => {
                let inner = damage(group.stream(), strays, rarity, rng);
                damaged.push(Group::new(group.delimiter(), inner).into());
            }
            (_, token) => damaged.push(token),
        }
    }
    damaged.into_iter().collect()
}

fn assert_survives(derive: fn(TokenStream) -> TokenStream, declaration: &str, rarity: u32) {
    let strays: Vec<_> = STRAYS.parse::<TokenStream>().unwrap().into_iter().collect();
    let declaration: TokenStream = declaration.parse().unwrap();
    let mut rng = Rng::with_seed(1);
    let mut recovered = 0;
    for _ in 0..500 {
        let output = derive(damage(declaration.clone(), &strays, rarity, &mut rng)).to_string();
        recovered += usize::from(output.contains("compile_error") && output.contains("impl "));
    }
    // Most of the risk is in expanding what is left after an error, so that must be reached.
    assert!(recovered > 50, "{recovered}");
}

#[test]
fn damaged_layouts() {
    assert_survives(layout::derive, LAYOUT, 50);
    assert_survives(layout::derive, LITTLE_ENDIAN_LAYOUT, 30);
}

#[test]
fn damaged_values() {
    for declaration in VALUES {
        assert_survives(value::derive, declaration, 20);
    }
}
