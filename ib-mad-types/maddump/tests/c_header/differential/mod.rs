//! Every field reads and writes the same in C as in Rust, in all three forms.

mod trials;
mod ways;

use std::sync::LazyLock;

use fastrand::Rng;
use ib_layout::schema::{ByteOrder, Schema};

use self::trials::{Outcome, Trial};
use self::ways::{Subject, c_name};
use crate::toolchain::{Project, S390X};
use crate::{catalogue, mixed_layouts, odd_layouts};

const UBSAN: &str = "-fsanitize=undefined -fno-sanitize-recover=all";

static ODD: LazyLock<Suite> =
    LazyLock::new(|| Suite::new(odd_layouts::header(), &odd_layouts::ALL));

static MIXED: LazyLock<Suite> =
    LazyLock::new(|| Suite::new(mixed_layouts::header(), &mixed_layouts::ALL));

static CATALOGUE: LazyLock<Suite> =
    LazyLock::new(|| Suite::new(catalogue::HEADER.clone(), &catalogue::schemas()));

#[test]
#[ignore = "needs gcc"]
fn the_catalogue_agrees_on_this_host() {
    CATALOGUE.check(&format!("gcc {UBSAN}"), "");
}

#[test]
#[ignore = "needs gcc-s390x-linux-gnu and qemu-user"]
fn the_catalogue_agrees_on_a_big_endian_host() {
    CATALOGUE.check(S390X, "qemu-s390x");
}

#[test]
#[ignore = "needs gcc and clang"]
fn odd_layouts_agree_on_this_host() {
    ODD.check(&format!("gcc {UBSAN}"), "");
    ODD.check("gcc -O2 -Wall -Wextra -Werror", "");
    ODD.check("clang -O2", "");
}

#[test]
#[ignore = "needs gcc-s390x-linux-gnu and qemu-user"]
fn odd_layouts_agree_on_a_big_endian_host() {
    ODD.check(&format!("{S390X} -O2"), "qemu-s390x");
}

#[test]
#[ignore = "needs gcc and clang"]
fn mixed_layouts_agree_on_this_host() {
    MIXED.check(&format!("gcc {UBSAN}"), "");
    MIXED.check("gcc -O2 -Wall -Wextra -Werror", "");
    MIXED.check("clang -O2", "");
}

#[test]
#[ignore = "needs gcc-s390x-linux-gnu and qemu-user"]
fn mixed_layouts_agree_on_a_big_endian_host() {
    MIXED.check(&format!("{S390X} -O2"), "qemu-s390x");
}

/// The input of `driver.c`.
struct Suite {
    header: String,
    cases: String,
    input: Vec<u8>,
    /// Each trial, after the C that it runs.
    trials: Vec<(String, Vec<Trial>)>,
}

impl Suite {
    fn new(header: String, schemas: &[&'static Schema]) -> Self {
        let rng = &mut Rng::with_seed(0x1b_c0de);
        let (mut cases, mut table) = (String::new(), String::new());
        let (mut input, mut all) = (Vec::new(), Vec::new());
        for (layout, schema) in schemas.iter().filter(|it| it.size() != 0).enumerate() {
            let name = c_name(schema);
            let mut steps = vec![(
                format!("CONVERT({name});"),
                vec![trials::conversion(schema, rng)],
            )];
            let members = [schema.fields(), schema.overlays(), schema.joins()];
            for field in members
                .into_iter()
                .flatten()
                .filter(|it| it.total_bits() != 0)
            {
                let subject = Subject { schema, field };
                for way in subject.ways() {
                    steps.push((subject.code(way), trials::of_field(subject, way, rng)));
                }
            }
            table += &format!("try_{name},\n");
            cases += &format!("static void try_{name}(struct trial *t) {{ switch (t->step) {{\n");
            for (step, (code, trials)) in steps.iter().enumerate() {
                cases += &format!("case {step}: {code}\nbreak;\n");
                input.extend(trials.iter().flat_map(|trial| encode(layout, step, trial)));
            }
            cases += "} }\n";
            all.extend(steps);
        }
        cases += &format!("static void (*const layouts[])(struct trial *) = {{\n{table}}};\n");
        Self {
            header,
            cases,
            input,
            trials: all,
        }
    }

    fn check(&self, compiler: &str, runner: &str) {
        let project = Project::new(&self.header);
        project
            .write("cases.c", &self.cases)
            .write("driver.c", include_str!("driver.c"));
        project.run(&format!("{compiler} -Werror=implicit -o driver driver.c"));
        let output = project.run_with_input(&format!("{runner} ./driver"), &self.input);
        let mut rest = &output[..];
        let mut take = |size: usize| {
            let (bytes, after) = rest.split_at(size);
            rest = after;
            bytes.to_vec()
        };
        let mut count = 0;
        for (code, trials) in &self.trials {
            for Trial {
                index,
                buffer,
                new,
                expected,
                ..
            } in trials
            {
                let outcome = Outcome {
                    was_read: take(1) == [1],
                    was_written: take(1) == [1],
                    old: take(new.len()),
                    buffer: take(buffer.len()),
                };
                assert!(
                    outcome == *expected,
                    "{compiler}: {code}\nindex {index}, writing {new:02x?} into {buffer:02x?}\n\
                     C:    {outcome:02x?}\nRust: {expected:02x?}"
                );
                count += 1;
            }
        }
        assert!(count > 0 && rest.is_empty());
        println!("{compiler}: {count} trials agree");
    }
}

fn encode(layout: usize, step: usize, trial: &Trial) -> Vec<u8> {
    let form = |host_order| match host_order {
        None => 0,
        Some(ByteOrder::Big) => 1,
        Some(ByteOrder::Little) => 2,
    };
    let head = [
        layout as i32,
        step as i32,
        trial.index,
        trial.buffer.len() as i32,
        trial.new.len() as i32,
        form(trial.host_order),
        form(trial.value_host_order),
    ];
    [
        head.map(i32::to_be_bytes).as_flattened(),
        &trial.new,
        &trial.buffer,
    ]
    .concat()
}
