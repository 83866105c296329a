//! The statistics as tables.

use std::io::{self, IsTerminal, Write};

use super::conversation_words::{Latency, doubt_text};
use super::stats_json::Json;
use super::table::Table;
use super::{Format, Output, json};
use crate::stats::{Histogram, Percentiles, Row, Stats, Top};

/// The columns that the longest bar of the histogram takes.
const BAR_WIDTH: u64 = 40;

impl<W: Write + IsTerminal> Output<W> {
    pub(crate) fn stats(&mut self, stats: &Stats) -> io::Result<()> {
        if self.options.format == Format::Json {
            return json::write_line(&mut self.out, &Json(stats));
        }
        write_rows(&mut self.out, stats)?;
        if self.out.get_ref().out.is_terminal() {
            write_histogram(&mut self.out, &stats.histogram)?;
        }
        if !stats.doubts.is_empty() {
            self.text("\nDoubtful, and not counted as unanswered\n")?;
        }
        for &(doubt, count) in &stats.doubts {
            writeln!(self.out, "{count:>8}  {}", doubt_text(doubt))?;
        }
        let requesters = stats.busiest_requesters();
        self.top("Busiest requesters", requesters, Self::address)?;
        self.top("Reasons for failure", stats.reasons(), |output, reason| {
            write!(output.out, "{}: {reason}", reason.class())
        })
    }

    fn top<K>(
        &mut self,
        title: &str,
        top: Top<K>,
        write_key: impl Fn(&mut Self, K) -> io::Result<()>,
    ) -> io::Result<()> {
        if !top.entries.is_empty() {
            writeln!(self.out, "\n{title}")?;
        }
        for (key, count) in top.entries {
            write!(self.out, "{count:>8}  ")?;
            write_key(self, key)?;
            self.text("\n")?;
        }
        if top.others > 0 {
            writeln!(self.out, "{:>8}  all others", top.others)?;
        }
        match top.undercount {
            0 => Ok(()),
            most => writeln!(
                self.out,
                "Too many to count apart: the rarest are folded into the others, \
                 and a count may be up to {most} too low."
            ),
        }
    }
}

fn write_rows(out: &mut impl Write, stats: &Stats) -> io::Result<()> {
    let mut table = Table::new([
        "Class",
        "Attribute",
        "Requests",
        "Refused",
        "Unanswered",
        "Doubtful",
        "Retries",
        "Median",
        "99%",
        "Worst",
    ]);
    for (subject, row) in &stats.rows {
        let class = match subject.oui {
            Some(oui) => format!("{}/{oui}", subject.class),
            None => subject.class.to_string(),
        };
        let id = || subject.attribute_id.to_string();
        table.push(cells(
            class,
            subject.attribute.map_or_else(id, Into::into),
            row,
        ));
    }
    if let Some(row) = &stats.folded {
        table.push(cells("Others".into(), String::new(), row));
    }
    table.push(cells("Total".into(), String::new(), &stats.total));
    table.write(out, &[2, 3, 4, 5, 6, 7, 8, 9])?;
    if stats.folded.is_some() {
        writeln!(
            out,
            "Too many attributes for a row each: the last to come are folded into Others."
        )?;
    }
    if !stats.total.latencies.is_exact() {
        writeln!(out, "~ is within 0.8%.")?;
    }
    Ok(())
}

fn cells(class: String, attribute: String, row: &Row) -> [String; 10] {
    let about = if row.latencies.is_exact() { "" } else { "~" };
    let latencies = row.latencies.percentiles().map(Percentiles::in_order);
    let latency = |mark, index: usize| match latencies {
        Some(all) => format!("{mark}{}", Latency(all[index])),
        None => "-".into(),
    };
    [
        class,
        attribute,
        row.requests.to_string(),
        row.refused.to_string(),
        row.unanswered.to_string(),
        row.doubtful.to_string(),
        row.retries.to_string(),
        latency(about, 0),
        latency(about, 1),
        latency("", 2),
    ]
}

fn write_histogram(out: &mut impl Write, histogram: &Histogram) -> io::Result<()> {
    let bars = histogram.bars();
    let Some(highest) = bars.iter().map(|&(_, count)| count).max() else {
        return Ok(());
    };
    writeln!(out, "\nLatency from")?;
    for (start, count) in bars {
        let start = Latency(start).to_string();
        // Rounding up keeps a lone slow reply in sight.
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(highest) as usize);
        match count {
            0 => writeln!(out, "{start:>8} |"),
            _ => writeln!(out, "{start:>8} |{bar} {count}"),
        }?;
    }
    Ok(())
}
