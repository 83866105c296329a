use core::fmt;

use ib_layout::IbLayout;
use ib_layout::schema::Schema;

use crate::attribute::{self, offset_in};
use crate::class::{ClassId, ClassSet, Members};
use crate::common::{AttributeId, Mad, MadHeader, MgmtClass, TrapNumber};
#[cfg(feature = "nvidia")]
use crate::register::{Register, RegisterId};
use crate::{Attribute, MadView, NoticeView, TrapDetails};

/// One row of a [`Registry`](super::Registry): an attribute, the details of a trap, or another
/// layout.
#[derive(Clone, Copy)]
pub struct Entry {
    name: &'static str,
    schema: Option<&'static Schema>,
    size: Option<usize>,
    /// What was declared with [`with_secret`](Self::with_secret).
    secret: Option<bool>,
    classes: Classes,
    role: Role,
}

#[derive(Clone, Copy)]
enum Classes {
    Unbound,
    One(ClassId),
    Set(Members),
}

#[derive(Clone, Copy)]
enum Role {
    Layout,
    #[cfg(feature = "nvidia")]
    Register(RegisterId),
    Attribute {
        id: AttributeId,
        offset: Option<usize>,
        modifier: Option<&'static Schema>,
        shape: Shape,
    },
    Trap {
        numbers: &'static [TrapNumber],
        describes: fn(&NoticeView<'_>) -> bool,
    },
}

/// What tells an attribute from others that have its id.
#[derive(Clone, Copy)]
struct Shape {
    fits: fn(modifier: &[u8], data: &[u8]) -> bool,
    #[cfg(feature = "__programs")]
    modifier: fn() -> u32,
}

impl Shape {
    const ANY: Self = Self {
        fits: any_shape,
        #[cfg(feature = "__programs")]
        modifier: u32::default,
    };
}

impl Entry {
    /// The entry of an attribute.
    pub const fn attribute<A: Attribute>() -> Self {
        Self::attribute_with::<A>(Shape {
            fits: has_shape::<A>,
            #[cfg(feature = "__programs")]
            modifier: shape_modifier::<A>,
        })
    }

    /// For an attribute that does not define `has_shape`, which spares compiling a test for each.
    pub(super) const fn attribute_of_one_shape<A: Attribute>() -> Self {
        Self::attribute_with::<A>(Shape::ANY)
    }

    const fn attribute_with<A: Attribute>(shape: Shape) -> Self {
        attribute::check::<A>();
        Self {
            classes: Classes::Set(<A::Class as ClassSet>::MEMBERS),
            role: Role::Attribute {
                id: A::ID,
                offset: A::OFFSET,
                modifier: Some(A::Modifier::SCHEMA),
                shape,
            },
            ..Self::layout::<A>()
        }
    }

    /// The entry of an attribute whose fields are not known. The printer shows its name and bytes.
    pub const fn named_attribute(name: &'static str, class: ClassId, id: AttributeId) -> Self {
        Self {
            classes: Classes::One(class),
            role: Role::Attribute {
                id,
                offset: None,
                modifier: None,
                shape: Shape::ANY,
            },
            ..Self::name_only(name)
        }
    }

    /// The entry of a trap's details.
    pub const fn trap_details<T: TrapDetails>() -> Self {
        Self {
            classes: Classes::Set(<T::Class as ClassSet>::MEMBERS),
            role: Role::Trap {
                numbers: T::NUMBERS,
                describes: |notice| notice.is::<T>(),
            },
            ..Self::layout::<T>()
        }
    }

    /// The entry of a [register](crate::register).
    #[cfg(feature = "nvidia")]
    pub const fn register<R: Register>() -> Self {
        Self {
            role: Role::Register(R::ID),
            ..Self::layout::<R>()
        }
    }

    /// The entry of a layout that is found only by name, such as a header.
    pub const fn layout<L: IbLayout>() -> Self {
        Self {
            schema: Some(L::SCHEMA),
            ..Self::name_only(L::SCHEMA.name()).with_size(L::SIZE)
        }
    }

    pub(super) const fn name_only(name: &'static str) -> Self {
        Self {
            name,
            schema: None,
            size: None,
            secret: None,
            classes: Classes::Unbound,
            role: Role::Layout,
        }
    }

    pub(super) const fn with_size(self, size: usize) -> Self {
        Self {
            size: Some(size),
            ..self
        }
    }

    /// Says whether a [named attribute](Self::named_attribute) holds a key, so that the printer hides
    /// its bytes. A layout marks its fields `secret` instead, and this does not change it.
    ///
    /// Until it is said, a name that ends in `Key` or `KeyInfo` counts as secret.
    #[must_use]
    pub const fn with_secret(self, has_secret: bool) -> Self {
        Self {
            secret: Some(has_secret),
            ..self
        }
    }

    /// Says which class a header is of.
    pub(super) const fn of_class(self, class: MgmtClass) -> Self {
        Self {
            classes: Classes::One(ClassId::of_header(class)),
            ..self
        }
    }

    /// The name of the struct, or the attribute's own if it has none.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The layout, if its fields are known.
    pub const fn schema(&self) -> Option<&'static Schema> {
        self.schema
    }

    /// The size in bytes, if it is known.
    pub const fn size(&self) -> Option<usize> {
        self.size
    }

    /// Whether its bytes may hold a key or another secret.
    pub fn has_secret(&self) -> bool {
        match (self.schema, self.secret) {
            (Some(schema), _) => schema.holds_secret(0..schema.size() * 8),
            (None, Some(declared)) => declared,
            // A user's entry that does not say.
            (None, None) => self.name.ends_with("Key") || self.name.ends_with("KeyInfo"),
        }
    }

    /// The class, or the first of several. It is `None` for what every class can have.
    pub const fn class(&self) -> Option<ClassId> {
        match self.classes {
            Classes::One(class) => Some(class),
            Classes::Set(members) => members.listed().first().copied(),
            Classes::Unbound => None,
        }
    }

    /// The id, if this is an attribute.
    pub const fn attribute_id(&self) -> Option<AttributeId> {
        match self.role {
            Role::Attribute { id, .. } => Some(id),
            _ => None,
        }
    }

    /// The id, if this is a register.
    #[cfg(feature = "nvidia")]
    pub const fn register_id(&self) -> Option<RegisterId> {
        match self.role {
            Role::Register(id) => Some(id),
            _ => None,
        }
    }

    /// The layout of the modifier, if this is an attribute with known fields.
    pub const fn modifier_schema(&self) -> Option<&'static Schema> {
        match self.role {
            Role::Attribute { modifier, .. } => modifier,
            _ => None,
        }
    }

    /// The traps that have this layout as their details: see [`TrapDetails::NUMBERS`].
    pub const fn trap_numbers(&self) -> &'static [TrapNumber] {
        match self.role {
            Role::Trap { numbers, .. } => numbers,
            _ => &[],
        }
    }

    /// The byte at which this attribute starts in a MAD of `class`.
    pub const fn data_offset(&self, class: MgmtClass) -> usize {
        match self.role {
            Role::Attribute { offset, .. } => offset_in(offset, class),
            _ => class.data_offset(),
        }
    }

    #[inline]
    pub(super) fn is_attribute_of(&self, mad: &MadView<'_>, wanted: AttributeId) -> bool {
        let Role::Attribute { id, shape, .. } = self.role else {
            return false;
        };
        id == wanted && self.is_in(mad.class_id()) && {
            let modifier = &mad.header().0[MadHeader::ATTRIBUTE_MODIFIER.byte_offset()..];
            let data = mad.as_bytes().get(self.data_offset(mad.mgmt_class())..);
            (shape.fits)(modifier, data.unwrap_or_default())
        }
    }

    pub(super) fn is_cut_short_in(&self, mad: &MadView<'_>, wanted: AttributeId) -> bool {
        self.attribute_id() == Some(wanted)
            && self.is_in(mad.class_id())
            && mad.as_bytes().len() < self.data_offset(mad.mgmt_class()) + self.size.unwrap_or(0)
    }

    #[inline]
    pub(crate) fn is_in(&self, wanted: ClassId) -> bool {
        match self.classes {
            Classes::Unbound => false,
            Classes::One(class) => class == wanted,
            Classes::Set(members) => members.contains(wanted),
        }
    }

    /// The modifier that is zero but for what picks this shape.
    #[cfg(feature = "__programs")]
    pub(crate) fn shape_modifier(&self) -> u32 {
        match self.role {
            Role::Attribute { shape, .. } => (shape.modifier)(),
            _ => 0,
        }
    }

    pub(super) fn is_details_of(&self, notice: &NoticeView<'_>) -> bool {
        matches!(self.role, Role::Trap { describes, .. } if describes(notice))
    }
}

const fn any_shape(_: &[u8], _: &[u8]) -> bool {
    true
}

/// An attribute that is cut short is judged as if zeros followed.
fn has_shape<A: Attribute>(modifier: &[u8], data: &[u8]) -> bool {
    let judge = |data: &[u8]| {
        Some(A::has_shape(
            A::Modifier::view(modifier).ok()?,
            A::view(data).ok()?,
        ))
    };
    judge(data).or_else(|| judge(&padded(data))).unwrap_or(true)
}

#[cfg(feature = "__programs")]
fn shape_modifier<A: Attribute>() -> u32 {
    let mut modifier = Default::default();
    A::pick_shape(&mut modifier);
    modifier.as_ref().try_into().map_or(0, u32::from_be_bytes)
}

fn padded(data: &[u8]) -> [u8; Mad::SIZE] {
    core::array::from_fn(|index| data.get(index).copied().unwrap_or(0))
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("name", &self.name)
            .field("class", &self.class())
            .field("attribute_id", &self.attribute_id())
            .finish_non_exhaustive()
    }
}
