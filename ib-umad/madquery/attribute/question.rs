//! What a command asks, and of whom, as the bytes of requests.

use anyhow::{Context, Result, bail};
use ib_layout::IbLayout;
use ib_mad_types::common::{MadWire, Method};
use ib_mad_types::register::{Access, Carrier, PortNumbering, Ppcnt, RegisterId, RegisterMethod};
use ib_mad_types::sa::SaHeader;
use ib_mad_types::smp::DirectedPath;
use ib_umad::Target;

use super::condition::{Setting, settings};
use super::subject::{Kind, Place, Subject};
use crate::args::AttributeArgs;
use crate::connection::Connection;
use crate::output::Output;

pub(super) struct Question {
    pub(super) subject: Subject,
    pub(super) target: Option<Target>,
    pub(super) settings: Vec<Setting>,
}

impl Question {
    /// Checks every name and value, so that a mistake shows before anything is sent.
    pub(super) fn new(args: &AttributeArgs) -> Result<Self> {
        let subject = Subject::new(args)?;
        let (name, target) = (subject.name(), args.target.given());
        if matches!(target, Some(Target::Path(_))) && !subject.takes_a_path() {
            bail!("{name} is no SMP, so it cannot take a path: give --lid, --guid or --gid");
        }
        let settings = settings(&subject, &args.fields)?;
        let mut question = Self {
            subject,
            target,
            settings,
        };
        if let Some(number) = &args.port {
            let place = question.subject.port();
            let place = place
                .with_context(|| format!("{name} has no place for a port: leave out --port"))?;
            question.settings.push(Setting::text(place, number));
            // A switch's own numbers for its ports need not be those of its links.
            question.unless_named(
                question.subject.data(Ppcnt::PNAT.name()),
                PortNumbering::INFINIBAND.0,
            );
        }
        question.check()?;
        Ok(question)
    }

    fn check(&self) -> Result<()> {
        for (index, setting) in self.settings.iter().enumerate() {
            let place = setting.place;
            setting.write(&mut vec![0; place.field.schema().size()])?;
            if self.settings[..index]
                .iter()
                .any(|other| other.place.overlaps(&place))
            {
                bail!("`{place}` is given twice, and a request holds one value for it");
            } else if self.subject.is_record()
                && !place.in_modifier
                && place.field.component_mask() == 0
            {
                bail!("the SA cannot pick records by `{place}`");
            }
        }
        Ok(())
    }

    pub(super) fn names(&self, place: Place) -> bool {
        self.settings
            .iter()
            .any(|setting| setting.place.overlaps(&place))
    }

    /// The selectors that are zero because the user gave them no value.
    pub(super) fn unnamed_selectors(&self) -> impl Iterator<Item = Place> {
        self.subject.selectors().filter(|&place| !self.names(place))
    }

    /// Gives a field a value, if there is such a field and the user gave it none.
    pub(super) fn unless_named(&mut self, place: Option<Place>, raw: u8) {
        let unnamed = place.filter(|&place| !self.names(place));
        self.settings
            .extend(unnamed.map(|place| Setting::raw(place, raw)));
    }

    /// Data that is zero but for the fields that pass `test`.
    pub(super) fn blank_with(&self, test: impl Fn(&Place) -> bool) -> Result<Vec<u8>> {
        let mut data = vec![
            0;
            self.subject
                .entry
                .schema()
                .map_or(0, |schema| schema.size())
        ];
        self.write_to(&mut data, |place| !place.in_modifier && test(place))?;
        Ok(data)
    }

    pub(super) fn write_to(&self, bytes: &mut [u8], test: impl Fn(&Place) -> bool) -> Result<()> {
        let mut settings = self.settings.iter().filter(|setting| test(&setting.place));
        Ok(settings.try_for_each(|setting| setting.write(bytes))?)
    }

    /// The request for an attribute, made from the subject's `blank` one.
    pub(super) fn request(&self, blank: &MadWire, method: Method, data: &[u8]) -> Result<MadWire> {
        let mut mad = *blank;
        let header = mad.mad_header_mut();
        let mut modifier = header.attribute_modifier().to_be_bytes();
        self.write_to(&mut modifier, |place| place.in_modifier)?;
        header.set_attribute_modifier(u32::from_be_bytes(modifier));
        header.set_method(method);
        let start = self.subject.entry.data_offset(header.mgmt_class());
        let room = mad.0[start..].get_mut(..data.len());
        room.context("it is longer than one MAD")?
            .copy_from_slice(data);
        if self.subject.is_record() {
            let in_data = self.settings.iter().filter(|it| !it.place.in_modifier);
            let mask = in_data.fold(0, |mask, it| mask | it.place.field.component_mask());
            SaHeader::view_mut(&mut mad.0)?.set_component_mask(mask);
        }
        Ok(mad)
    }

    /// Prints the MAD that would be sent. A register gets the first carrier that holds it.
    pub(super) fn print_request(
        &self,
        method: Method,
        data: &[u8],
        connection: &Connection,
        out: &mut Output,
    ) -> Result<()> {
        let requests = match &self.subject.kind {
            Kind::Attribute(_, blank) => vec![self.request(blank, method, data)?],
            Kind::Register(id) => first_access(*id, method, data)?.requests().collect(),
        };
        for request in requests {
            let is_smp = request.mad_header().mgmt_class().is_smp();
            let target = self.target.or(is_smp.then_some(DirectedPath::LOCAL.into()));
            out.mad(
                &connection.as_sent(target, &request.0)?,
                Some(self.subject.entry),
            )?;
        }
        Ok(())
    }
}

/// The carriers to try, and what they are to do with the register.
pub(super) fn register_access(method: Method) -> (&'static [Carrier], RegisterMethod) {
    match method {
        Method::SET => (&[Carrier::Smp, Carrier::Vendor], RegisterMethod::WRITE),
        _ => (Carrier::ALL, RegisterMethod::QUERY),
    }
}

/// The access by the first carrier that holds the register.
pub(super) fn first_access(id: RegisterId, method: Method, register: &[u8]) -> Result<Access<'_>> {
    let (carriers, method) = register_access(method);
    let accesses = carriers
        .iter()
        .map(|&carrier| Access::raw(carrier, method, id, register));
    Ok(accesses
        .reduce(|first, next| first.or(next))
        .context("no carrier")??)
}
