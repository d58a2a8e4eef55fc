//! The sentences for people who have never opened a terminal, from `web/locales`.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::player::Period;

/// The first is for those who prefer none of them.
const SOURCES: [(&str, &str); 1] = [("en", include_str!("../web/locales/en.ftl"))];

static CATALOGUES: LazyLock<[Catalogue; SOURCES.len()]> =
    LazyLock::new(|| SOURCES.map(Catalogue::parse));

pub struct Catalogue {
    pub code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

/// It displays as the sentence.
pub struct Sentence<'a> {
    catalogue: &'a Catalogue,
    id: &'a str,
    arguments: FluentArgs<'a>,
}

impl Catalogue {
    /// `wishes` is a language's code, or a list as in `Accept-Language`, which browsers sort.
    pub fn preferred(wishes: &str) -> &'static Self {
        let codes = wishes.split(',').filter_map(|wish| wish.trim().split(['-', ';']).next());
        let mut known = codes
            .filter_map(|code| CATALOGUES.iter().find(|it| it.code.eq_ignore_ascii_case(code)));
        known.next().unwrap_or(&CATALOGUES[0])
    }

    pub fn say<'a>(&'a self, id: &'a str) -> Sentence<'a> {
        Sentence { catalogue: self, id, arguments: FluentArgs::new() }
    }

    /// One of the words of a message that is a list.
    pub fn nth(&self, id: &str, at: u32) -> String {
        self.say(id).to_string().split(", ").nth(at as usize).unwrap_or_default().into()
    }

    /// `id` says which parts of the date are shown, and in which order.
    pub fn date<'a>(&'a self, id: &'a str, date: NaiveDate) -> Sentence<'a> {
        let weekday = self.nth("weekdays", date.weekday().num_days_from_monday());
        let named =
            self.say(id).with("weekday", weekday).with("month", self.nth("months", date.month0()));
        named.count("day", date.day()).with("year", date.year())
    }

    /// The heading of the period that begins on this day.
    pub fn period(&self, period: Period, first: NaiveDate) -> Sentence<'_> {
        self.date(["date-day", "date-week", "date-month", "date-all"][period as usize], first)
    }

    pub fn decimal(&self, number: f64, digits: usize) -> String {
        format!("{number:.digits$}").replace('.', &self.say("decimal-point").to_string())
    }

    fn parse((code, source): (&'static str, &str)) -> Self {
        const TESTED: &str = "a test reads every catalogue";

        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect(TESTED)]);
        // Its marks would end up in what people copy.
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source.into()).expect(TESTED)).expect(TESTED);
        Self { code, bundle }
    }
}

impl<'a> Sentence<'a> {
    pub fn with(mut self, name: &'a str, text: impl Display) -> Self {
        self.arguments.set(name, text.to_string());
        self
    }

    /// A number that may decide a plural.
    pub fn count(mut self, name: &'a str, number: impl Display) -> Self {
        let number = number.to_string();
        self.arguments.set(name, FluentValue::try_number(&number).into_owned());
        self
    }
}

impl Display for Sentence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bundle = &self.catalogue.bundle;
        match bundle.get_message(self.id).and_then(|message| message.value()) {
            Some(pattern) => {
                bundle.write_pattern(f, pattern, Some(&self.arguments), &mut Vec::new())
            }
            None => write!(f, "[missing: {}]", self.id),
        }
    }
}
