//! The attribute or register that a command names, and its fields.

use std::fmt;

use anyhow::{Result, anyhow, bail, ensure};
use ib_layout::schema::{FieldKind, FieldRef, Schema};
use ib_layout::{IbLayout, IbValue};
use ib_mad_types::__programs::{find_layout, request};
use ib_mad_types::class::{Class, ClassId, ComMgt, PerfMgt, Subn, SubnAdm};
use ib_mad_types::common::{AttributeId, ClassPortInfo, MadWire, Method};
use ib_mad_types::modifier::{PortModifier, RawModifier, SlToVlModifier};
use ib_mad_types::pma::PortCounters;
use ib_mad_types::register::{Carrier, Mtmp, Ppcnt, RegisterId};
use ib_mad_types::sa::{LinkRecord, PortInfoRecord, VlArbitrationTableRecord};
use ib_mad_types::smp::{PKeyTable, SlToVlMappingTable, SmInfo, VlArbitrationTable};
use ib_mad_types::{Attribute, Entry};

use super::foreign;
use crate::args::AttributeArgs;

/// What the layouts call the port that they are about.
const PORT_IN_MODIFIER: [&str; 2] = [
    PortModifier::PORT.name(),
    SlToVlModifier::OUTPUT_PORT.name(),
];
const PORT_IN_DATA: [&str; 4] = [
    PortCounters::PORT_SELECT.name(),
    PortInfoRecord::PORT_NUM.name(),
    VlArbitrationTableRecord::OUTPUT_PORT_NUM.name(),
    LinkRecord::FROM_PORT.name(),
];

/// The fields of registers that clear something. They stay out of every query.
const ACTIONS: [(&Schema, &str); 2] = [
    (Ppcnt::SCHEMA, Ppcnt::CLR.name()),
    (Mtmp::SCHEMA, Mtmp::MTR.name()),
];

/// The SMPs in whose modifier only a switch heeds the port.
const PORT_OF_SWITCH_ONLY: [AttributeId; 3] = [
    PKeyTable::ID,
    SlToVlMappingTable::ID,
    VlArbitrationTable::ID,
];

const FIRST_VENDOR_SMP: AttributeId = AttributeId(0xff00);

pub(super) struct Subject {
    pub(super) entry: &'static Entry,
    pub(super) kind: Kind,
}

#[expect(clippy::large_enum_variant, reason = "a run has one")]
pub(super) enum Kind {
    /// With a Get of it whose data is zero.
    Attribute(ClassId, MadWire),
    Register(RegisterId),
}

/// A field of a subject or of its modifier.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    pub(super) field: FieldRef,
    pub(super) in_modifier: bool,
}

impl Subject {
    pub(super) fn new(args: &AttributeArgs) -> Result<Self> {
        let entry = find_layout(foreign::layout(&args.name).unwrap_or(&args.name))?;
        let name = entry.name();
        if let Some(id) = entry.register_id() {
            ensure!(
                args.class.is_none(),
                "{name} is a register, whose class is found by trying: leave out --class"
            );
            let kind = Kind::Register(id);
            return Ok(Self { entry, kind });
        } else if entry.attribute_id().is_none() {
            bail!("{name} is a part of other layouts, not an attribute or a register");
        }
        let usual = match args.target.given() {
            Some(_) => PerfMgt::ID,
            None => SubnAdm::ID,
        };
        let own = entry.class();
        let class = match args.class {
            Some(class) if own.is_none_or(|own| own.mgmt_class() != class) => ClassId::new(class),
            _ => own.unwrap_or(usual),
        };
        let Some(get) = request(entry, class, Method::GET) else {
            bail!("{name} is not an attribute of the class {class}");
        };
        if Carrier::of(&(&get).into()).is_some() {
            bail!("{name} only carries registers: name the register, such as Mtmp");
        } else if own == Some(ComMgt::ID) {
            bail!("{name} is a message between connection managers, which cannot be asked for");
        }
        let kind = Kind::Attribute(class, get);
        Ok(Self { entry, kind })
    }

    pub(super) fn name(&self) -> &'static str {
        self.entry.name()
    }

    pub(super) fn is<L: IbLayout>(&self) -> bool {
        self.entry.schema() == Some(L::SCHEMA)
    }

    pub(super) fn is_in<C: Class>(&self) -> bool {
        matches!(self.kind, Kind::Attribute(class, _) if class == C::ID)
    }

    pub(super) fn is_register(&self) -> bool {
        matches!(self.kind, Kind::Register(_))
    }

    pub(super) fn is_record(&self) -> bool {
        self.is_in::<SubnAdm>() && self.entry.attribute_id() != Some(ClassPortInfo::ID)
    }

    pub(super) fn takes_a_path(&self) -> bool {
        self.is_in::<Subn>() || self.is_register()
    }

    /// Whether the reply to a Get is known not to depend on the request's data.
    pub(super) fn ignores_data(&self) -> bool {
        self.is_smp_with(|id| id < FIRST_VENDOR_SMP && id != SmInfo::ID)
    }

    /// Whether an adapter or a router takes it to be about the port that it came to, whichever it names.
    pub(super) fn is_about_the_port_reached(&self) -> bool {
        self.is_smp_with(|id| PORT_OF_SWITCH_ONLY.contains(&id))
    }

    fn is_smp_with(&self, test: impl FnOnce(AttributeId) -> bool) -> bool {
        self.is_in::<Subn>() && self.entry.attribute_id().is_some_and(test)
    }

    /// The fields that say which port, block or the like is meant.
    pub(super) fn selectors(&self) -> impl Iterator<Item = Place> {
        let fields = self
            .modifier_schema()
            .map_or(&[][..], Schema::fields)
            .iter();
        let numbers =
            fields.filter(|it| !matches!(it.kind(), FieldKind::Value(ty) if ty == bool::SCHEMA));
        let port_in_data = self.port().filter(|port| !port.in_modifier);
        numbers
            .filter_map(|field| self.modifier(field.name()))
            .chain(port_in_data)
    }

    /// Whether naming this field may change the device even in a query.
    pub(super) fn acts(&self, place: &Place) -> bool {
        ACTIONS.contains(&(place.field.schema(), place.field.field().name()))
    }

    /// The field that says which port is meant.
    pub(super) fn port(&self) -> Option<Place> {
        // An attribute's own `port`, as in a forwarding table, is no selector.
        let in_register = self
            .data(PortModifier::PORT.name())
            .filter(|_| self.is_register());
        let in_modifier = PORT_IN_MODIFIER.iter().find_map(|name| self.modifier(name));
        in_modifier
            .or(in_register)
            .or_else(|| PORT_IN_DATA.iter().find_map(|name| self.data(name)))
    }

    pub(super) fn data(&self, path: &str) -> Option<Place> {
        let field = self.entry.schema()?.find(path).ok()?;
        Some(Place::in_data(field))
    }

    pub(super) fn modifier(&self, path: &str) -> Option<Place> {
        let field = self.modifier_schema()?.find(path).ok()?;
        Some(Place::in_modifier(field))
    }

    /// Finds a field by any of the names that `docs/madquery.md` lists.
    pub(super) fn place(&self, name: &str) -> Result<Place> {
        let place = self.member(name)?;
        // A record's `node_description` stands for the text in it.
        let inner = match place.field.field().kind() {
            FieldKind::Layout(inner) if !place.in_modifier => inner.fields(),
            _ => &[],
        };
        Ok(match inner {
            [only] => self
                .data(&format!("{place}.{}", only.name()))
                .unwrap_or(place),
            _ => place,
        })
    }

    fn member(&self, name: &str) -> Result<Place> {
        let lower = name.to_ascii_lowercase();
        let is_modifier = [
            "modifier",
            "attribute_modifier",
            "header.attribute_modifier",
        ];
        if is_modifier.contains(&lower.as_str()) && !self.is_register() {
            let whole = RawModifier::SCHEMA.find(RawModifier::VALUE.name())?;
            return Ok(Place::in_modifier(whole));
        }
        if let Some((path, schema)) = lower.strip_prefix("modifier.").zip(self.modifier_schema()) {
            return Ok(Place::in_modifier(schema.find(path)?));
        }
        let Some(schema) = self.entry.schema() else {
            bail!(
                "the fields of {} are not known: only modifier=NUMBER can be given",
                self.name()
            );
        };
        let prefixes = ["data.register.", "data[0].", "data."];
        if let Some(path) = prefixes
            .iter()
            .find_map(|prefix| lower.strip_prefix(prefix))
        {
            return Ok(Place::in_data(schema.find(path)?));
        }
        if let Some(place) = self.modifier(name) {
            return Ok(place);
        }
        let unknown = match schema.find(name) {
            Ok(field) => return Ok(Place::in_data(field)),
            Err(unknown) => unknown,
        };
        for name in [name].iter().chain(&foreign::fields(name)) {
            if let Some(place) = self
                .data(name)
                .map_or_else(|| self.nested(name), |it| Ok(Some(it)))?
            {
                return Ok(place);
            }
        }
        let fields = self.modifier_schema().map_or(&[][..], Schema::fields);
        let names = Vec::from_iter(fields.iter().map(|field| format!("`{}`", field.name())));
        Err(
            match (self.port().filter(|_| lower == "port"), names.is_empty()) {
                (Some(port), _) => return Ok(port),
                (None, true) => anyhow!(unknown),
                (None, false) => anyhow!("{unknown} (its modifier has {})", names.join(", ")),
            },
        )
    }

    /// The one field of this name in a layout that the subject holds.
    fn nested(&self, name: &str) -> Result<Option<Place>> {
        let outer = self.entry.schema().into_iter();
        let outer = outer.flat_map(|schema| schema.fields().iter().chain(schema.overlays()));
        let mut found = outer.filter_map(|outer| self.data(&format!("{}.{name}", outer.name())));
        match (found.next(), found.next()) {
            (Some(one), Some(other)) => {
                bail!("`{name}` could be `{one}` or `{other}`: write it in full")
            }
            (one, _) => Ok(one),
        }
    }

    fn modifier_schema(&self) -> Option<&'static Schema> {
        let schema = self.entry.modifier_schema();
        schema.filter(|&schema| schema != RawModifier::SCHEMA)
    }
}

impl Place {
    pub(super) const fn in_data(field: FieldRef) -> Self {
        let in_modifier = false;
        Self { field, in_modifier }
    }

    const fn in_modifier(field: FieldRef) -> Self {
        let in_modifier = true;
        Self { field, in_modifier }
    }

    /// Whether one is the other, or holds it as an array or the whole modifier does.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let [a, b] = [self.field, other.field].map(|it| it.offset()..it.offset() + it.bits());
        // The parts of a join need not be neighbours, so its range says nothing.
        let is_join = |it: &Self| it.field.schema().parts(it.field.field()).next().is_some();
        let share_bits = a.start < b.end && b.start < a.end && !is_join(self) && !is_join(other);
        self == other || self.in_modifier == other.in_modifier && share_bits
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.field.schema() == RawModifier::SCHEMA {
            true => f.pad("modifier"),
            false => self.field.fmt(f),
        }
    }
}
