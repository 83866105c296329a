//! Small pieces of C.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::schema::{ValueKind, ValueSchema};

/// `text` as plain ASCII that is safe both in a string literal and in a comment.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let mut previous = 0;
    for byte in text.bytes() {
        match (previous, byte) {
            // Two question marks may start a trigraph.
            (_, b'"' | b'\\') | (b'?', b'?') => escaped.extend(['\\', char::from(byte)]),
            (b'*', b'/') | (b'/', b'*') | (_, ..b' ' | 0x7f..) => {
                escaped += &format!("\\{byte:03o}");
            }
            _ => escaped.push(char::from(byte)),
        }
        previous = byte;
    }
    escaped
}

pub(super) fn comment(text: &str) -> String {
    format!("/* {} */", escape(text))
}

/// What starts a line of the user's comment on a field.
pub(super) const DOC_COMMENT: &str = "/** ";

pub(super) fn doc_comment(line: &str) -> String {
    format!("{DOC_COMMENT}{} */\n", escape(line))
}

/// The comment that opens a part of the header.
pub(super) fn heading(text: &str) -> String {
    format!("\n{}\n\n", comment(&format!("==== {text} ====")))
}

pub(super) fn function(result: &str, name: &str, parameters: &str, body: &[String]) -> String {
    let space = if result.ends_with('*') { "" } else { " " };
    let body: String = body.iter().map(|line| format!("    {line}\n")).collect();
    format!("static inline {result}{space}{name}({parameters})\n{{\n{body}}}\n")
}

/// How C code is given a value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Passed {
    Bool,
    Unsigned,
    Signed,
    Float,
    /// As this many bytes, the most significant first. Not every target has a wider integer than
    /// 64 bits.
    Bytes(usize),
}

impl Passed {
    /// For a field of this type that is `bits` wide.
    pub(super) fn of(ty: &ValueSchema, bits: usize) -> Self {
        match ty.kind() {
            ValueKind::Bool => Self::Bool,
            ValueKind::Unsigned | ValueKind::Ipv4 if bits <= 64 => Self::Unsigned,
            ValueKind::Signed if bits <= 64 => Self::Signed,
            ValueKind::Float => Self::Float,
            _ => Self::Bytes(ty.bits().div_ceil(8)),
        }
    }

    /// The narrowest type that holds a number of `bits` bits.
    pub(super) fn c_type(self, bits: usize) -> String {
        let width = bits.next_power_of_two().max(8);
        match self {
            Self::Float if bits == 32 => "float".into(),
            Self::Float => "double".into(),
            Self::Signed => format!("int{width}_t"),
            _ => format!("uint{width}_t"),
        }
    }
}

/// A constant that is as wide as its type, so that `mask & ~FLAG` keeps the upper bits. For a value
/// that is passed as bytes it is an initializer.
pub(super) fn literal(ty: &ValueSchema, raw: u128) -> String {
    let bits = ty.bits();
    match Passed::of(ty, bits) {
        Passed::Bytes(size) => {
            let all = raw.to_be_bytes().map(|byte| format!("{byte:#04x}"));
            format!("{{{}}}", all[all.len() - size..].join(", "))
        }
        Passed::Signed => signed(raw as i128, bits),
        Passed::Float => float(raw, bits),
        Passed::Bool | Passed::Unsigned => {
            let digits = if ty.is_flags() || ty.hex {
                format!("{raw:#0width$x}", width = 2 + bits.div_ceil(4))
            } else {
                format!("{raw}")
            };
            match bits {
                ..=16 => digits,
                _ => format!("UINT{}_C({digits})", bits.next_power_of_two()),
            }
        }
    }
}

/// The shortest decimal that reads back as the same number. A NaN keeps only its sign.
fn float(raw: u128, bits: usize) -> String {
    let (magnitude, suffix) = match bits {
        32 => (format!("{:e}", f32::from_bits(raw as u32).abs()), "f"),
        _ => (format!("{:e}", f64::from_bits(raw as u64).abs()), ""),
    };
    let magnitude = match &*magnitude {
        "inf" => format!("__builtin_inf{suffix}()"),
        "NaN" => format!("__builtin_nan{suffix}(\"\")"),
        digits => format!("{digits}{suffix}"),
    };
    match raw >> (bits - 1) {
        0 => magnitude,
        _ => format!("(-{magnitude})"),
    }
}

pub(super) fn signed(number: i128, bits: usize) -> String {
    match number {
        0.. if bits <= 32 => format!("{number}"),
        0.. => format!("INT64_C({number})"),
        // C reads `-N` as the negation of N, and the least number's N does not fit its type.
        _ if number == i32::MIN.into() || number == i64::MIN.into() => {
            format!("(-{} - 1)", signed(-number - 1, bits))
        }
        _ => format!("(-{})", signed(-number, bits)),
    }
}

/// The brackets that declare an array, or nothing.
pub(super) fn dimension(count: Option<usize>) -> String {
    count.map_or(String::new(), |count| format!("[{count}]"))
}

/// `start + stride * index`, without the terms that do nothing.
pub(super) fn indexed(start: usize, stride: usize) -> String {
    match stride {
        0 => format!("{start}"),
        1 => sum(start, "index"),
        _ => sum(start, &format!("{stride} * index")),
    }
}

pub(super) fn sum(number: usize, expression: &str) -> String {
    match number {
        0 => expression.into(),
        _ => format!("{number} + {expression}"),
    }
}

/// `expression`, fit to be an operand of any operator.
pub(super) fn operand(expression: &str) -> String {
    let mut depth = 0;
    let has_operator = expression.chars().any(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && c == ' '
    });
    if has_operator {
        format!("({expression})")
    } else {
        expression.into()
    }
}

/// A statement that returns `result` if any of the conditions holds, or none if there are none.
pub(super) fn refuse(conditions: impl IntoIterator<Item = String>, result: &str) -> Vec<String> {
    let conditions: Vec<_> = conditions.into_iter().collect();
    // Without braces, GCC's check of indentation makes the header take eight times as long.
    let statement = format!("if ({}) {{ return {result}; }}", conditions.join(" || "));
    Vec::from_iter((!conditions.is_empty()).then_some(statement))
}

/// Whether `text` is a C name that is not reserved for starting with an underscore.
pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}
