//! Messages with numbers in them, built where `format!` is not allowed: in a `const fn`.

/// Room for the longest message with generous names. What does not fit is left out.
const CAPACITY: usize = 400;

pub(crate) struct Message {
    bytes: [u8; CAPACITY],
    len: usize,
    radix: u8,
}

impl Message {
    pub(crate) const fn new() -> Self {
        Self::in_radix(10)
    }

    /// A message whose numbers are written as Rust's literals in base 2, 8, 10 or 16.
    pub(crate) const fn in_radix(radix: u8) -> Self {
        Self {
            bytes: [0; CAPACITY],
            len: 0,
            radix,
        }
    }

    pub(crate) const fn text(self, text: &str) -> Self {
        self.utf8(text.as_bytes())
    }

    /// Appends `name` between backticks.
    pub(crate) const fn code(self, name: &str) -> Self {
        self.text("`").text(name).text("`")
    }

    pub(crate) const fn number(self, number: usize) -> Self {
        self.value(number as u128, false)
    }

    /// Appends a field's value, which is sign-extended if `signed`.
    pub(crate) const fn value(self, value: u128, signed: bool) -> Self {
        let negative = signed && (value as i128) < 0;
        let mut rest = if negative {
            value.wrapping_neg()
        } else {
            value
        };
        let mut digits = [0; u128::BITS as usize];
        let mut first = digits.len();
        while first == digits.len() || rest != 0 {
            first -= 1;
            digits[first] = b"0123456789abcdef"[(rest % self.radix as u128) as usize];
            rest /= self.radix as u128;
        }
        let prefix = match self.radix {
            2 => "0b",
            8 => "0o",
            16 => "0x",
            _ => "",
        };
        self.text(if negative { "-" } else { "" })
            .text(prefix)
            .utf8(digits.split_at(first).1)
    }

    /// Appends a number of bits with its unit.
    pub(crate) const fn bits(self, bits: usize) -> Self {
        self.number(bits)
            .text(if bits == 1 { " bit" } else { " bits" })
    }

    /// Writes the numbers that follow in another base.
    pub(crate) const fn in_base(self, radix: u8) -> Self {
        Self { radix, ..self }
    }

    /// Appends `option = number` between backticks.
    pub(crate) const fn option(self, option: &str, number: usize) -> Self {
        self.text("`")
            .text(option)
            .text(" = ")
            .number(number)
            .text("`")
    }

    const fn utf8(mut self, text: &[u8]) -> Self {
        if text.len() <= CAPACITY - self.len {
            let mut index = 0;
            while index < text.len() {
                self.bytes[self.len] = text[index];
                self.len += 1;
                index += 1;
            }
        }
        self
    }

    pub(crate) const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => panic!("only whole strings and digits are appended"),
        }
    }

    #[track_caller]
    pub(crate) const fn panic(self) -> ! {
        panic!("{}", self.as_str())
    }
}
