//! Markdown tables.

use std::process::Command;
use std::{fs, thread};

use crate::Result;
use crate::work::Group;

/// Prints the processor and the compiler.
pub(crate) fn machine() -> Result<()> {
    let cpu_info = fs::read_to_string("/proc/cpuinfo")?;
    let model = cpu_info
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "))
        .map_or(std::env::consts::ARCH, |(_, model)| model);
    let rustc = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
    let cores = thread::available_parallelism()?;
    println!(
        "Measured on {cores} cores of {model}, with {}.\n",
        rustc.trim()
    );
    Ok(())
}

/// Prints a table whose first column is of names and whose others are of numbers.
pub(crate) fn table(title: &str, columns: &[String], rows: &[(&str, Vec<String>)]) {
    println!("### {title}\n");
    println!("| | {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len()));
    for (name, cells) in rows {
        println!("| {name} | {} |", cells.join(" | "));
    }
    println!();
}

/// A figure to three or so digits, and its ratio to `baseline`.
pub(crate) fn cell(value: f64, baseline: f64) -> String {
    let digits = |number: f64| match number {
        100.0.. => 0,
        10.0.. => 1,
        _ => 2,
    };
    let ratio = value / baseline;
    format!("{value:.*} ({ratio:.*}×)", digits(value), digits(ratio))
}

/// Prints a row for each contender, with a column of instructions and one of time for each work.
pub(crate) fn group(group: &Group, instructions: &[Vec<f64>], nanoseconds: &[Vec<f64>]) {
    let measures = [("instructions", instructions), ("ns", nanoseconds)];
    let mut columns = Vec::new();
    let mut rows: Vec<(&str, Vec<String>)> = Vec::new();
    let column_count = measures.len() * group.works.len();
    for (unit, figures) in measures {
        for (work, figures) in group.works.iter().zip(figures) {
            for (run, &figure) in work.runs.iter().zip(figures) {
                let known = rows.iter().position(|(name, _)| *name == run.contender);
                let row = known.unwrap_or_else(|| {
                    rows.push((run.contender, vec![String::new(); column_count]));
                    rows.len() - 1
                });
                rows[row].1[columns.len()] = cell(figure, figures[0]);
            }
            columns.push(format!("{}, {unit}", work.name));
        }
    }
    table(group.title, &columns, &rows);
}
