//! Tables as text.

use std::io::{self, Write};

/// Rows of ASCII, whose columns line up.
pub(super) struct Table<const N: usize>(Vec<[String; N]>);

impl<const N: usize> Table<N> {
    pub(super) fn new(titles: [&str; N]) -> Self {
        Self(vec![titles.map(String::from)])
    }

    pub(super) fn push(&mut self, row: [String; N]) {
        self.0.push(row);
    }

    pub(super) fn write(&self, out: &mut impl Write, numeric_columns: &[usize]) -> io::Result<()> {
        let widths: [usize; N] = std::array::from_fn(|column| {
            self.0
                .iter()
                .map(|row| row[column].len())
                .max()
                .unwrap_or(0)
        });
        for row in &self.0 {
            let cells = row
                .iter()
                .zip(widths)
                .enumerate()
                .map(|(column, (cell, width))| {
                    if numeric_columns.contains(&column) {
                        format!("{cell:>width$}")
                    } else {
                        format!("{cell:width$}")
                    }
                });
            writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}
