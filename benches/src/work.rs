//! What is measured: tables of jobs, each done by several contenders.

use std::hint::black_box;

use crate::Result;

pub(crate) const OURS: &str = "**ib-layout**";
pub(crate) const BY_HAND: &str = "by hand";

/// Few enough that the input and output of a job stay in the second-level cache.
pub(crate) const ITEMS: usize = 1000;

/// One table.
pub(crate) struct Group {
    pub(crate) title: &'static str,
    pub(crate) works: Vec<Work>,
}

/// One job. The first contender is the one that ratios refer to.
pub(crate) struct Work {
    pub(crate) name: &'static str,
    pub(crate) items: usize,
    /// What the output holds before a run.
    pub(crate) output: Vec<u8>,
    pub(crate) runs: Vec<Run>,
}

/// Does a job once, and leaves the answer in the output.
pub(crate) type Kernel = Box<dyn Fn(&mut [u8])>;

pub(crate) struct Run {
    pub(crate) contender: &'static str,
    pub(crate) kernel: Kernel,
    /// False for a yardstick that does something else, such as a plain copy.
    pub(crate) gives_answer: bool,
}

impl Work {
    pub(crate) fn new(name: &'static str, items: usize, output: Vec<u8>) -> Self {
        Self {
            name,
            items,
            output,
            runs: Vec::new(),
        }
    }

    /// A job whose answer is one number.
    pub(crate) fn summing(name: &'static str, items: usize) -> Self {
        Self::new(name, items, vec![0; size_of::<u64>()])
    }

    pub(crate) fn run(
        mut self,
        contender: &'static str,
        kernel: impl Fn(&mut [u8]) + 'static,
    ) -> Self {
        self.runs.push(Run {
            contender,
            kernel: Box::new(kernel),
            gives_answer: true,
        });
        self
    }

    pub(crate) fn sum(self, contender: &'static str, sum: impl Fn() -> u64 + 'static) -> Self {
        self.run(contender, move |output| {
            output.copy_from_slice(&sum().to_ne_bytes())
        })
    }

    /// Marks the last contender as a yardstick.
    pub(crate) fn yardstick(mut self) -> Self {
        if let Some(run) = self.runs.last_mut() {
            run.gives_answer = false;
        }
        self
    }
}

impl Group {
    pub(crate) fn check_answers(&self) -> Result<()> {
        for work in &self.works {
            let mut first = None;
            for run in work.runs.iter().filter(|run| run.gives_answer) {
                let mut output = work.output.clone();
                (run.kernel)(&mut output);
                let (title, name, contender) = (self.title, work.name, run.contender);
                if output == work.output {
                    return Err(format!("{title}, {name}: {contender} gave no answer").into());
                }
                let (other, answer) = first.get_or_insert_with(|| (contender, output.clone()));
                if *answer != output {
                    return Err(format!("{title}, {name}: {contender} and {other} differ").into());
                }
            }
        }
        Ok(())
    }
}

/// Input that every contender's kernel can hold, and that the optimiser cannot see into.
pub(crate) fn shared<T>(values: impl IntoIterator<Item = T>) -> &'static [T] {
    black_box(Vec::from_iter(values).leak())
}

/// `ITEMS` arrays of random bytes, the same on every run.
pub(crate) fn random_arrays<const N: usize>() -> impl Iterator<Item = [u8; N]> {
    let mut random = fastrand::Rng::with_seed(N as u64);
    (0..ITEMS).map(move |_| std::array::from_fn(|_| random.u8(..)))
}

/// `ITEMS` random numbers below `limit`, the same on every run.
pub(crate) fn random_numbers(limit: u64) -> impl Iterator<Item = u64> {
    let mut random = fastrand::Rng::with_seed(limit);
    (0..ITEMS).map(move |_| random.u64(..limit))
}

/// The wrapping sum of what `read` gives for each item.
#[inline(always)]
pub(crate) fn sum_of<T>(items: impl IntoIterator<Item = T>, read: impl Fn(T) -> u64) -> u64 {
    items
        .into_iter()
        .fold(0, |sum, item| sum.wrapping_add(read(item)))
}

#[cfg(test)]
mod tests {
    use super::{Group, Work};

    fn check(answers: &[u64]) -> Result<(), String> {
        let work = answers
            .iter()
            .fold(Work::summing("add", 1), |work, &answer| {
                work.sum("one", move || answer)
            });
        let group = Group {
            title: "Sums",
            works: vec![work],
        };
        group.check_answers().map_err(|error| error.to_string())
    }

    #[test]
    fn contenders_must_give_the_same_answer() {
        assert_eq!(check(&[7, 7, 7]), Ok(()));
        assert_eq!(
            check(&[7, 7, 8]),
            Err("Sums, add: one and one differ".into())
        );
        assert_eq!(check(&[0, 0]), Err("Sums, add: one gave no answer".into()));
    }
}
