//! The results, as a Markdown table of medians with the lowest and highest round.

use std::cell::{RefCell, RefMut};
use std::fmt::{self, Display};
use std::time::Duration;

#[derive(Default)]
pub struct Table(RefCell<Vec<Row>>);

#[derive(Default)]
struct Row {
    name: String,
    against: &'static str,
    subject: Vec<f64>,
    baseline: Vec<f64>,
}

impl Table {
    pub fn add(&self, name: &str, against: &'static str, [subject, baseline]: [f64; 2]) {
        let mut row = self.row(name, against);
        row.subject.push(subject);
        row.baseline.push(baseline);
    }

    pub fn add_alone(&self, name: &str, value: f64) {
        self.row(name, "").subject.push(value);
    }

    fn row(&self, name: &str, against: &'static str) -> RefMut<'_, Row> {
        RefMut::map(self.0.borrow_mut(), |rows| {
            let at = rows.iter().position(|row| row.name == name).unwrap_or_else(|| {
                rows.push(Row { name: name.into(), against, ..Row::default() });
                rows.len() - 1
            });
            &mut rows[at]
        })
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "| measure | Wordled | against | baseline | ratio |\n|---|--:|---|--:|--:|")?;
        for Row { name, against, subject, baseline } in &*self.0.borrow() {
            // Each ratio is of two neighbouring runs, which a drift in the machine's speed affects alike.
            let ratios: Vec<f64> = subject
                .iter()
                .zip(baseline)
                .map(|(subject, baseline)| subject / baseline)
                .collect();
            let (subject, baseline, ratio) =
                (spread(subject, ""), spread(baseline, ""), spread(&ratios, "×"));
            write!(f, "\n| {name} | {subject} | {against} | {baseline} | {ratio} |")?;
        }
        Ok(())
    }
}

fn spread(values: &[f64], unit: &str) -> String {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    let (Some(lowest), Some(highest)) = (values.first(), values.last()) else {
        return String::new();
    };
    let median = values[values.len() / 2];
    let is_count = values.iter().all(|value| value.fract() == 0.0);
    let digits = [100.0, 10.0, 0.1].iter().filter(|&&limit| median < limit && !is_count).count();
    format!("{median:.digits$}{unit} ({lowest:.digits$}–{highest:.digits$})")
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

pub fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn micros(time: Duration) -> f64 {
    time.as_secs_f64() * 1e6
}

pub fn count(number: impl TryInto<u32>) -> f64 {
    number.try_into().ok().unwrap().into()
}
