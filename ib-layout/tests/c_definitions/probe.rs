//! Runs a C program on random bytes, and compares each way to a field with what it prints.

use std::fmt::Debug;
use std::io::{Seek, Write};
use std::iter::repeat_with;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use ib_layout::device::DeviceView;
use ib_layout::{IbLayout, IbValue, IbWire, Key};

const PAIRS: usize = 500;

/// A line of `probe.h`, with the pair that it was printed for.
struct Case<W> {
    field: String,
    source: W,
    /// What C read from `source`.
    value: u64,
    before: W,
    /// What C made of `before` by writing `value`.
    after: Vec<u8>,
}

pub(crate) struct Probe<L: IbLayout>(Vec<Case<L::Wire>>);

impl<L: IbLayout> Probe<L> {
    pub(crate) fn run(file: &str, flags: &[String], c_type: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("probe");
        let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/c_definitions");
        let mut gcc = Command::new("gcc");
        output(
            gcc.args(flags)
                .arg(sources.join(file))
                .arg("-o")
                .arg(&program),
        );

        let mut random = fastrand::Rng::with_seed(64);
        let mut input = tempfile::tempfile().unwrap();
        let wires = repeat_with(|| {
            let mut wire = L::Wire::default();
            random.fill(wire.as_bytes_mut());
            input.write_all(wire.as_ref()).unwrap();
            wire
        });
        let wires: Vec<_> = wires.take(2 * PAIRS).collect();
        input.rewind().unwrap();
        let printed = output(Command::new(program).arg(c_type).stdin(input));

        let fields = L::SCHEMA.fields().len();
        assert_eq!(
            printed.lines().count(),
            PAIRS * fields,
            "lines for {c_type}"
        );
        let cases = printed.lines().enumerate().map(|(index, line)| {
            let mut words = line.split(' ');
            Case {
                field: words.next().unwrap().to_owned(),
                source: wires[index / fields * 2],
                value: words.next().unwrap().parse().unwrap(),
                before: wires[index / fields * 2 + 1],
                after: words.map(|byte| byte.parse().unwrap()).collect(),
            }
        });
        Self(cases.collect())
    }

    /// Compares one field's accessors, its key, its name and its word, and takes its cases away.
    pub(crate) fn check<T: IbValue + Into<u64> + PartialEq + Debug>(
        &mut self,
        key: Key<L, T>,
        get: fn(&L::Wire) -> T,
        set: fn(&mut L::Wire, T),
    ) {
        let name = key.name();
        let by_name = L::SCHEMA.find(name).unwrap();
        let cases: Vec<_>;
        (cases, self.0) = self.0.drain(..).partition(|case| case.field == name);
        assert_eq!(cases.len(), PAIRS, "cases of {name}");
        for case in cases {
            let value = get(&case.source);
            assert_eq!(value.into(), case.value, "{name}");
            assert_eq!(key.get(&case.source), value, "{name}");
            let raw = by_name.read(case.source.as_ref()).unwrap();
            assert_eq!(raw, u128::from(case.value), "{name}");

            let [mut accessed, mut keyed, mut named] = [case.before; 3];
            set(&mut accessed, value);
            key.set(&mut keyed, value);
            let text = case.value.to_string();
            by_name.set_text(named.as_bytes_mut(), &text).unwrap();
            for written in [accessed, keyed, named] {
                assert_eq!(written.as_ref(), case.after, "{name}");
            }

            if let Some(key) = key.try_in_word() {
                let (source, before) = (words(&case.source), words(&case.before));
                assert_eq!(
                    DeviceView::new(&source).unwrap().get(key, Relaxed),
                    value,
                    "{name}"
                );
                let view = DeviceView::new(&before).unwrap();
                view.set(key, value, Relaxed);
                assert_eq!(view.snapshot().as_ref(), case.after, "{name}");
            }
        }
    }

    pub(crate) fn finish(self) {
        let unchecked = self.0.first().map(|case| &case.field);
        assert_eq!(unchecked, None, "a field was not compared");
    }
}

fn words(wire: &impl IbWire) -> Vec<AtomicU32> {
    let words = wire.as_ref().chunks(4).map(bytemuck::pod_read_unaligned);
    words.map(AtomicU32::new).collect()
}

fn output(command: &mut Command) -> String {
    let result = command.output().expect("gcc and its program can start");
    let errors = String::from_utf8_lossy(&result.stderr);
    assert!(result.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8(result.stdout).unwrap()
}

/// Compares every field of a layout, each given as its key, its getter and its setter.
macro_rules! compare {
    ($probe:expr, $layout:ident: $($key:ident $get:ident $set:ident),+ $(,)?) => {
        let mut probe = $probe;
        $(probe.check($layout::$key, |wire| wire.$get(), |wire, value| wire.$set(value));)+
        probe.finish();
    };
}
pub(crate) use compare;
