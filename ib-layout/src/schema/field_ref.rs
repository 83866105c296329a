//! Reading and writing a field that was found by name.

use core::fmt;

use super::access_error::{AccessError, Cause};
use super::cursor::Spot;
use super::route::Route;
use super::{Field, Schema};
use crate::text::{Source, pad};
use crate::{ParseValueError, bits};

/// A field, an overlay, a join or an element of a layout, which [`Schema::find`] has found.
///
/// It is to a name in a string what a [`Key`](crate::Key) is to one in the source. It can be stored,
/// and prints as its path. Its methods take the bytes of the layout that it was found in.
///
/// A tagged overlay, and anything inside one, can be read only while its tag has the overlay's value.
/// Writing there sets the tag too, and those of any tagged overlays around it. The overlay's other fields
/// keep the bits that were there, and do not take their defaults.
///
/// ```
/// use ib_layout::{IbLayout, IbValue};
///
/// #[derive(IbValue, Clone, Copy)]
/// #[ib(bits = 4, values(DOWN = 1 => "Down", ARMED = 3 => "Armed"))]
/// struct State(u8);
///
/// #[derive(IbLayout)]
/// struct Port {
///     #[ib(bits = 12)]
///     lid: u16,
///     state: State,
/// }
///
/// #[derive(IbLayout)]
/// struct Link {
///     #[ib(nested)]
///     ends: [Port; 2],
/// }
///
/// let mut bytes = [0; Link::SIZE];
/// let state = Link::SCHEMA.find("ends[1].state")?;
/// state.set_text(&mut bytes, "armed")?;
/// assert_eq!(state.read(&bytes)?, 3);
/// assert_eq!(format!("{state} is {}", state.text(&bytes)?), "ends[1].state is Armed");
/// assert!(state.write(&mut bytes, 16).is_err());
///
/// let error = Link::SCHEMA.find("ends[0].stat").unwrap_err();
/// assert!(error.to_string().ends_with("did you mean `ends[0].state`?"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct FieldRef {
    route: Route,
    pub(super) spot: Spot,
}

impl FieldRef {
    pub(super) const fn new(route: Route, spot: Spot) -> Self {
        Self { route, spot }
    }

    /// The layout that it was found in.
    pub const fn schema(&self) -> &'static Schema {
        self.route.root
    }

    /// The innermost field.
    pub const fn field(&self) -> &'static Field {
        self.spot.field
    }

    /// The offset in bits. Within a byte it counts in its field's [order](Field::byte_order). For a join
    /// it is that of the first part.
    pub const fn offset(&self) -> usize {
        self.spot.offset()
    }

    /// The width in bits. For a whole array it is that of all its elements.
    pub const fn bits(&self) -> usize {
        self.spot.bits()
    }

    /// Its bits in a [component mask](derive@crate::IbLayout#component-masks).
    pub const fn component_mask(&self) -> u64 {
        self.spot.component_mask()
    }

    /// Whether any of its bits is a secret, under this name or another. Inside a tagged overlay, those
    /// for other values of the tag do not count.
    pub fn is_secret(&self) -> bool {
        let holds_secret = |run: Spot| {
            let (region, mut layout) = (run.region(), self.schema());
            let is_marked_around = |step: Spot| {
                let is_payload = layout.secret_payload;
                layout = step.inner().map_or(layout, |inner| inner.schema);
                match step.field.tag {
                    // What it lies over is in its own `is_secret`.
                    Some(_) => is_payload,
                    None => step.has_sibling_that_marks(region),
                }
            };
            run.marks(region) || self.route.steps().any(is_marked_around)
        };
        self.spot.is_secret() || self.spot.runs().any(holds_secret)
    }

    /// Reads its [raw value](super).
    ///
    /// # Errors
    ///
    /// If `bytes` end before it does, if it is a layout or a whole array, or if its overlay does not apply.
    pub fn read(&self, bytes: &[u8]) -> Result<u128, AccessError> {
        self.require_tags(bytes)?;
        self.one_value(bytes)
    }

    fn one_value(&self, bytes: &[u8]) -> Result<u128, AccessError> {
        self.require(bytes)?;
        self.spot.read(bytes).ok_or(self.error(Cause::NotOneValue))
    }

    /// Writes a [raw value](super) and any tags, and leaves every other bit alone.
    ///
    /// # Errors
    ///
    /// If `bytes` end before it does, if it is a layout or a whole array, or if the value does not
    /// fit. Nothing is written then.
    pub fn write(&self, bytes: &mut [u8], raw: u128) -> Result<(), AccessError> {
        self.one_value(bytes)?;
        self.check(raw)?;
        self.write_tags(bytes);
        self.spot.write(bytes, raw);
        Ok(())
    }

    /// Borrows a byte array, a layout, or anything else that is whole bytes.
    ///
    /// # Errors
    ///
    /// If `bytes` end before it does, if it is a join or shares a byte with another field, or if its
    /// overlay does not apply.
    pub fn bytes<'b>(&self, bytes: &'b [u8]) -> Result<&'b [u8], AccessError> {
        self.require_tags(bytes)?;
        self.whole_bytes(bytes)
    }

    pub(super) fn whole_bytes<'b>(&self, bytes: &'b [u8]) -> Result<&'b [u8], AccessError> {
        self.require(bytes)?;
        let is_whole = self.field().parts.is_empty() && (self.offset() | self.bits()) % 8 == 0;
        let own = self.spot.bytes(bytes).filter(|_| is_whole);
        own.ok_or(self.error(Cause::NotBytes))
    }

    /// Borrows the same for changing in place. It counts as writing, so it sets any tags.
    ///
    /// # Errors
    ///
    /// If `bytes` end before it does, or it is a join or shares a byte with another field.
    pub fn bytes_mut<'b>(&self, bytes: &'b mut [u8]) -> Result<&'b mut [u8], AccessError> {
        let len = self.whole_bytes(bytes)?.len();
        self.write_tags(bytes);
        Ok(&mut bytes[self.offset() / 8..][..len])
    }

    /// What it holds, on one line as `Debug` writes it. A secret is hidden.
    ///
    /// # Errors
    ///
    /// If `bytes` end before it does, or its overlay does not apply.
    pub fn text<'b>(&self, bytes: &'b [u8]) -> Result<FieldText<'b>, AccessError> {
        self.require_tags(bytes)?;
        let layout = self.route.steps().filter_map(|step| step.inner());
        let is_payload = self.spot.field.is_bytes()
            && layout
                .last()
                .map_or(self.schema(), |scope| scope.schema)
                .secret_payload;
        Ok(FieldText {
            spot: self.spot,
            is_secret: self.is_secret() || is_payload,
            source: Source {
                message: bytes,
                shows_secrets: false,
            },
        })
    }

    /// Refuses bytes that are too short, or in which a tagged overlay on the way does not apply.
    fn require_tags(&self, bytes: &[u8]) -> Result<(), AccessError> {
        self.require(bytes)?;
        let mut tags = self.route.tags().enumerate();
        tags.try_for_each(|(depth, (tag, raw))| match tag.read(bytes) {
            Some(found) if found != raw => {
                let found = found.to_ne_bytes();
                Err(self.error(Cause::OtherTag { depth, found }))
            }
            _ => Ok(()),
        })
    }

    /// Makes the tagged overlays on the way apply, in bytes that are [long enough](Self::require).
    pub(super) fn write_tags(&self, bytes: &mut [u8]) {
        self.route
            .tags()
            .for_each(|(tag, raw)| tag.write(bytes, raw));
    }

    /// Refuses bytes that end before it, or before a tag that it depends on.
    pub(super) fn require(&self, bytes: &[u8]) -> Result<(), AccessError> {
        let tag_ends = self.route.tags().map(|(tag, _)| tag.end_byte());
        let (needed, available) = (tag_ends.fold(self.spot.end_byte(), usize::max), bytes.len());
        match available < needed {
            true => Err(self.error(Cause::ShortBuffer { needed, available })),
            false => Ok(()),
        }
    }

    /// Refuses a value that it, or an element of it, cannot hold.
    pub(super) fn check(&self, raw: u128) -> Result<(), AccessError> {
        if bits::fits(raw, self.field().bits, self.field().signed) {
            return Ok(());
        }
        let shown = (!self.is_secret()).then_some(raw.to_ne_bytes());
        Err(self.error(Cause::TooWide(shown)))
    }

    /// The error for text that is not a value. It does not repeat a secret.
    pub(super) fn unreadable(&self, error: ParseValueError) -> AccessError {
        self.error(Cause::Unreadable(error.secret_if(self.is_secret())))
    }

    pub(super) const fn error(&self, cause: Cause) -> AccessError {
        AccessError {
            route: self.route,
            cause,
        }
    }
}

impl PartialEq for FieldRef {
    fn eq(&self, other: &Self) -> bool {
        self.route == other.route
    }
}

impl Eq for FieldRef {}

impl fmt::Display for FieldRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| write!(f, "{}", self.route))
    }
}

impl fmt::Debug for FieldRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FieldRef({:#})", self.route)
    }
}

/// What a field holds, ready to print. [`FieldRef::text`] makes one.
#[derive(Clone, Copy)]
pub struct FieldText<'b> {
    spot: Spot,
    is_secret: bool,
    source: Source<'b>,
}

impl FieldText<'_> {
    /// Whether to print secrets. The default is `<hidden>` for all but zero.
    #[must_use]
    pub const fn with_secrets(mut self, show_secrets: bool) -> Self {
        self.source.shows_secrets = show_secrets;
        self
    }
}

impl fmt::Display for FieldText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| self.source.spot(self.spot, self.is_secret, f))
    }
}

impl fmt::Debug for FieldText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
