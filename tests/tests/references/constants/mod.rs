//! Every constant that a C header also has is equal there.

use ib_mad_types::common::MgmtClass;

use crate::c_program::evaluate;
use crate::fields::{entry, schema};

/// Pairs constants of one type with C names. Each name, which is ours unless `=` gives another,
/// takes the place of `{}` in the C expression.
macro_rules! family {
    ($type:ty, $pattern:literal; $($ours:ident $(= $theirs:tt)?,)*) => {
        vec![$((
            u64::from(<$type>::$ours.0),
            $pattern.replace("{}", [$(stringify!($theirs),)? stringify!($ours)][0]),
        )),*]
    };
}

/// The same for the ids of attributes, which the registry finds by name.
macro_rules! attribute_ids {
    ($pattern:literal; $($ours:ident = $theirs:tt,)*) => {
        vec![$((
            super::attribute_id(stringify!($ours)),
            $pattern.replace("{}", stringify!($theirs)),
        )),*]
    };
}

/// Pairs any values with C expressions.
macro_rules! pairs {
    ($($ours:expr => $theirs:literal,)*) => {
        vec![$(($ours as u64, String::from($theirs))),*]
    };
}

mod libibmad;
mod opensm;
mod umad;
mod verbs;

struct Reference {
    headers: &'static [&'static str],
    /// Our values, each with the C expression that should equal it.
    families: Vec<Vec<(u64, String)>>,
    /// The C expressions that are known to differ, and why.
    exceptions: &'static [(&'static str, &'static str)],
}

impl Reference {
    /// Demands that the exceptions differ and nothing else does, and says how many are equal.
    fn check(&self) -> usize {
        let constants = self.families.concat();
        let values = evaluate(self.headers, constants.iter().map(|c| c.1.as_str()));
        assert_eq!(values.len(), constants.len());
        let pairs = constants.iter().zip(values);
        let different: Vec<_> = pairs.filter(|((ours, _), theirs)| ours != theirs).collect();

        let names: Vec<_> = different.iter().map(|((_, name), _)| name).collect();
        let expected: Vec<_> = self.exceptions.iter().map(|(name, _)| name).collect();
        assert_eq!(names, expected, "((ours, name), theirs): {different:x?}");
        constants.len() - different.len()
    }
}

fn attribute_id(name: &str) -> u64 {
    entry(name).attribute_id().unwrap().0.into()
}

/// How many elements an array has.
fn length(layout: &str, field: &str) -> usize {
    schema(layout).field(field).unwrap().count().unwrap()
}

/// Pairs the lowest and the highest class that pass a test with their C names.
fn class_range(test: fn(MgmtClass) -> bool, first: &str, last: &str) -> Vec<(u64, String)> {
    let classes = || (0..=u8::MAX).filter(|&class| test(MgmtClass(class)));
    let ends = [(classes().min(), first), (classes().max(), last)];
    ends.map(|(ours, theirs)| (ours.unwrap().into(), theirs.into()))
        .into()
}

/// Compares them all, and says how many are equal in libibmad, OpenSM, libibumad and libibverbs.
pub(crate) fn compare() -> [usize; 4] {
    [
        libibmad::reference(),
        opensm::reference(),
        umad::reference(),
        verbs::reference(),
    ]
    .map(|reference| reference.check())
}

#[test]
#[ignore = "needs a C compiler, libibmad-dev, libopensm-dev, libibumad-dev and libibverbs-dev"]
fn constants_are_equal() {
    assert!(!compare().contains(&0));
}
