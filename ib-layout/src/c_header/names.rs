//! The C names. Each depends on the prefix and on its own item's name alone, so that nothing that
//! is added later can change it. Two items with the same C name are an error.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use heck::ToSnakeCase;

use super::error::CHeaderError;
use super::members::Notes;
use super::syntax::{DOC_COMMENT, is_name};
use crate::schema::{Schema, ValueSchema};

/// What cannot be a member's name: the keywords of C23, C++23 and GNU C, the types that members
/// have, and macros of compilers and the C library. To add one would rename a member.
const TAKEN: &str = "\
    NULL _Alignas _Alignof _Atomic _BitInt _Bool _Complex _Decimal128 _Decimal32 _Decimal64 \
    _Generic _Imaginary _Noreturn _Pragma _Static_assert _Thread_local alignas alignof and and_eq \
    asm auto bitand bitor bool break case catch char char16_t char32_t char8_t class co_await \
    co_return co_yield compl complex concept const const_cast consteval constexpr constinit \
    continue contract_assert decltype default delete do double dynamic_cast else enum errno \
    explicit export extern false float for friend goto i386 if imaginary inline int int16_t \
    int32_t int8_t linux long mips mutable namespace new noexcept noreturn not not_eq nullptr \
    operator or or_eq private protected public register reinterpret_cast requires restrict return \
    short signed sizeof sparc static static_assert static_cast stderr stdin stdout struct sun \
    switch template this thread_local throw true try typedef typeid typename typeof typeof_unqual \
    uint16_t uint32_t uint8_t union unix unsigned using virtual void volatile wchar_t while xor \
    xor_eq";

/// The name of a field as a member of a struct.
pub(super) fn member(field: &str) -> String {
    let is_taken = TAKEN.split(' ').any(|word| word == field);
    format!("{field}{}", if is_taken { "_" } else { "" })
}

/// One of C's name spaces: the item that has each name in it.
pub(super) type NameSpace = BTreeMap<String, String>;

/// The names that layouts, value types and members were given in place of their Rust ones.
#[derive(Clone, Debug, Default)]
pub(super) struct Renames {
    pub(super) layouts: Vec<(&'static Schema, String)>,
    pub(super) value_types: Vec<(&'static ValueSchema, String)>,
    pub(super) members: Notes,
}

impl Renames {
    pub(super) fn layout(&self, schema: &Schema) -> &str {
        let renamed = self.layouts.iter().rfind(|(it, _)| *it == schema);
        renamed.map_or(schema.name(), |(_, name)| name)
    }

    pub(super) fn value_type(&self, schema: &ValueSchema) -> &str {
        let renamed = self.value_types.iter().rfind(|(it, _)| *it == schema);
        renamed.map_or(schema.name(), |(_, name)| name)
    }
}

/// The names at the top level of a header.
pub(super) struct Names {
    /// What starts structs and functions, its underscore included.
    pub(super) prefix: String,
    /// What starts macros.
    pub(super) macro_prefix: String,
    tags: NameSpace,
    others: NameSpace,
    /// The first name that could not be given. The text is thrown away if there is one.
    pub(super) error: Option<CHeaderError>,
}

impl Names {
    pub(super) fn new(prefix: &str) -> Result<Self, CHeaderError> {
        if !is_name(prefix) {
            return Err(CHeaderError::Prefix {
                prefix: prefix.into(),
            });
        }
        let prefix = format!("{}_", prefix.trim_end_matches('_'));
        Ok(Self {
            macro_prefix: prefix.to_uppercase(),
            prefix,
            tags: NameSpace::default(),
            others: NameSpace::default(),
            error: None,
        })
    }

    /// `name` in lower case, with an underscore between its words.
    pub(super) fn words(&mut self, name: &str, item: &str) -> String {
        let words = name.to_snake_case();
        if words.is_empty() {
            self.error
                .get_or_insert(CHeaderError::EmptyName { item: item.into() });
        }
        words
    }

    /// Takes a name among the members of one struct.
    pub(super) fn member(&mut self, members: &mut NameSpace, name: String, item: &str) -> String {
        claim(members, name, item, &mut self.error)
    }

    pub(super) fn tag(&mut self, name: &str, item: &str) -> String {
        let name = format!("{}{name}", self.prefix);
        claim(&mut self.tags, name, item, &mut self.error)
    }

    pub(super) fn function(&mut self, name: &str, item: &str) -> String {
        let name = format!("{}{name}", self.prefix);
        claim(&mut self.others, name, item, &mut self.error)
    }

    /// The line that defines a macro.
    pub(super) fn define(&mut self, name: &str, item: &str, value: &str) -> String {
        let name = format!("{}{}", self.macro_prefix, name.to_uppercase());
        let name = claim(&mut self.others, name, item, &mut self.error);
        format!("#define {name} {value}\n")
    }

    /// C that was written with the prefix `ibl`, with this one in its place.
    pub(super) fn adopt(&self, code: &str) -> String {
        code.replace("IBL_", &self.macro_prefix)
            .replace("ibl_", &self.prefix)
    }

    /// Puts an include guard around `code`. Its name has a hash of the code (FNV-1a), so headers that
    /// share a layout can be used together, and two that disagree about one do not compile. The
    /// user's comments are no disagreement.
    pub(super) fn guard(&self, name: &str, code: &str) -> String {
        let lines = (code.split_inclusive('\n')).filter(|line| !line.starts_with(DOC_COMMENT));
        let hash = lines
            .flat_map(str::bytes)
            .fold(0x811c_9dc5_u32, |hash, byte| {
                (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
            });
        let guard = format!("{}{}_{hash:08X}_", self.macro_prefix, name.to_uppercase());
        format!("\n#ifndef {guard}\n#define {guard}\n\n{code}#endif\n")
    }
}

fn claim(
    taken: &mut NameSpace,
    name: String,
    by: &str,
    error: &mut Option<CHeaderError>,
) -> String {
    if let Some(first) = taken.insert(name.clone(), by.into()) {
        let (name, second) = (name.clone(), by.into());
        error.get_or_insert(CHeaderError::Collision {
            name,
            first,
            second,
        });
    }
    name
}
