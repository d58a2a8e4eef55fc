//! The sentences for people who have never opened a terminal, from `locales/`.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::player::Period;

const TESTED: &str = "a test reads every catalogue";
/// The first is for those who prefer none of them.
const SOURCES: [(&str, &str); 6] = [
    ("en", include_str!("../locales/en.ftl")),
    ("es", include_str!("../locales/es.ftl")),
    ("fr", include_str!("../locales/fr.ftl")),
    ("de", include_str!("../locales/de.ftl")),
    ("nl", include_str!("../locales/nl.ftl")),
    ("pt", include_str!("../locales/pt.ftl")),
];

static CATALOGUES: LazyLock<[Catalogue; SOURCES.len()]> =
    LazyLock::new(|| SOURCES.map(Catalogue::parse));

pub struct Catalogue {
    pub code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

#[allow(dead_code)]
mod messages {
    use super::{Catalogue, Display};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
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

    pub fn all() -> &'static [Self] {
        &*CATALOGUES
    }

    pub fn say<'a>(&'a self, id: &'a str) -> Sentence<'a> {
        Sentence { catalogue: self, id, arguments: FluentArgs::new() }
    }

    /// A variant of `praise`, `luck` or `weekdays-short`, from 0.
    pub fn nth(&self, id: &str, at: u32) -> String {
        match id {
            "praise" => self.praise(at),
            "luck" => self.luck(at),
            _ => self.weekday_short(at + 1),
        }
    }

    /// A whole number may decide a plural. All else is text, so that a name such as 007 is kept.
    fn format(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
        let arguments = variables.iter().map(|&(name, value)| {
            let text = value.to_string();
            let number = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
            (name, number.map_or(FluentValue::from(text), FluentValue::from))
        });
        let pattern = self.bundle.get_message(id).and_then(|it| it.value()).expect(TESTED);
        self.bundle.format_pattern(pattern, Some(&arguments.collect()), &mut Vec::new()).into()
    }

    /// `id` says which parts of the date are shown, and in which order.
    pub fn date<'a>(&'a self, id: &'a str, date: NaiveDate) -> Sentence<'a> {
        let weekday = self.weekday(date.weekday().number_from_monday());
        let named =
            self.say(id).with("weekday", weekday).with("month", self.month_name(date.month()));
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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message, with the variables that it uses.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            id = line.split_once(" = ").map_or(id, |(id, _)| id);
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            messages.entry(id).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_catalogue_has_every_message_and_whole_lists() {
        for (catalogue, (code, source)) in Catalogue::all().iter().zip(SOURCES) {
            assert_eq!(messages(source), messages(SOURCES[0].1), "{code}");
            let months: BTreeSet<_> = (1..=12).map(|it| catalogue.month_name(it)).collect();
            assert_eq!(months.len(), 12, "{code}");
        }
    }

    #[test]
    fn dates_and_plurals_are_the_languages_own() {
        let first = NaiveDate::from_ymd_opt(2026, 3, 1).unwrap();
        let date = |wishes| Catalogue::preferred(wishes).date("date-day", first).to_string();
        assert_eq!(
            ["sv, fr-CA;q=0.8", "de", "sv"].map(date),
            ["dimanche 1er mars", "Sonntag, 1. März", "Sunday 1 March"]
        );
        let no_points =
            |code| Catalogue::preferred(code).say("points-count").count("points", 0).to_string();
        assert_eq!(["fr", "es"].map(no_points), ["0 point", "0 puntos"]);
        let one_word =
            |code| Catalogue::preferred(code).say("words-at-start").count("words", 1).to_string();
        assert_eq!(
            ["en", "es", "fr", "de", "pt"].map(one_word),
            ["1 possible word", "1 posible", "1 mot possible", "1 mögliches", "1 possível"]
        );
    }
}
