//! Every sentence that is said in the player's language, from `locales/`.

use std::fmt::Display;
use std::sync::OnceLock;

use chrono::{Datelike, NaiveDate};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use wordle_rules::Mark;

use crate::player::{Period, language_codes};

const TESTED: &str = "a test reads every catalogue";

static CATALOGUES: [Catalogue; 7] = [
    Catalogue::new("en", include_str!("../locales/en.ftl")),
    Catalogue::new("es", include_str!("../locales/es.ftl")),
    Catalogue::new("fr", include_str!("../locales/fr.ftl")),
    Catalogue::new("de", include_str!("../locales/de.ftl")),
    Catalogue::new("nl", include_str!("../locales/nl.ftl")),
    Catalogue::new("pt", include_str!("../locales/pt.ftl")),
    Catalogue::regional(
        "pt-BR",
        include_str!("../locales/pt.ftl"),
        include_str!("../locales/pt-BR.ftl"),
    ),
];

/// `build.rs` gives it a method for each message.
pub struct Catalogue {
    pub code: &'static str,
    source: &'static str,
    /// The messages that a region says in its own way.
    differences: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    marks: OnceLock<[String; 3]>,
}

// A message that nothing says fails the build. Some are said only over SSH.
#[cfg_attr(feature = "ssh", deny(dead_code))]
mod messages {
    use super::{Catalogue, Display};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

impl Catalogue {
    const fn new(code: &'static str, source: &'static str) -> Self {
        Self::regional(code, source, "")
    }

    const fn regional(code: &'static str, source: &'static str, differences: &'static str) -> Self {
        Self { code, source, differences, bundle: OnceLock::new(), marks: OnceLock::new() }
    }

    pub fn all() -> &'static [Self] {
        &CATALOGUES
    }

    pub fn english() -> &'static Self {
        &CATALOGUES[0]
    }

    /// The first of [`language_codes`] that there is one for.
    pub fn find(wishes: &str) -> Option<&'static Self> {
        language_codes(wishes)
            .find_map(|code| CATALOGUES.iter().find(|it| it.code.eq_ignore_ascii_case(&code)))
    }

    pub fn preferred(wishes: &str) -> &'static Self {
        Self::find(wishes).unwrap_or(Self::english())
    }

    /// These are kept, since a page of boards says them thousands of times.
    pub fn mark(&self, mark: Mark) -> &str {
        &self.marks.get_or_init(|| [self.absent(), self.elsewhere(), self.correct()])[mark as usize]
    }

    /// The heading of the period that begins on this day.
    pub fn period(&self, period: Period, first: NaiveDate) -> String {
        let (day, month) = (first.day(), self.month_name(first.month()));
        match period {
            Period::Day => {
                self.date_day(self.weekday(first.weekday().number_from_monday()), day, month)
            }
            Period::Week => self.date_week(day, month),
            Period::Month => self.date_month(month, first.year()),
            Period::All => self.date_all(),
        }
    }

    /// The same, for a period of the past.
    pub fn period_and_year(&self, period: Period, first: NaiveDate) -> String {
        match period {
            Period::Day | Period::Week => self.date_year(self.period(period, first), first.year()),
            Period::Month | Period::All => self.period(period, first),
        }
    }

    /// Such as `28 March 2026`.
    pub fn date(&self, date: NaiveDate) -> String {
        self.date_full(date.day(), self.month_name(date.month()), date.year())
    }

    pub fn decimal(&self, number: f64, digits: usize) -> String {
        format!("{number:.digits$}").replace('.', &self.decimal_point())
    }

    pub fn thousands(&self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            more => format!(
                "{}{}{:03}",
                self.thousands(more),
                self.thousands_separator(),
                number % 1000
            ),
        }
    }

    /// A whole number may decide a plural. All else is text, so that a name such as 007 is kept.
    fn format(&self, id: &str, variables: &[(&str, &dyn Display)]) -> String {
        let arguments = variables.iter().map(|&(name, value)| {
            let text = value.to_string();
            let number = text.parse::<u32>().ok().filter(|number| number.to_string() == text);
            (name, number.map_or(FluentValue::from(text), FluentValue::from))
        });
        let bundle = self.bundle.get_or_init(|| self.parse());
        let pattern = bundle.get_message(id).and_then(|it| it.value()).expect(TESTED);
        bundle.format_pattern(pattern, Some(&arguments.collect()), &mut Vec::new()).into()
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code.parse().expect(TESTED)]);
        // Its marks would end up in what people copy.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect(TESTED);
        for text in [self.source, self.differences] {
            bundle.add_resource_overriding(FluentResource::try_new(text.into()).expect(TESTED));
        }
        bundle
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
            id = line.split_once(" =").map_or(id, |(id, _)| id);
            let variables = line.split('$').skip(1).filter_map(|it| it.split([' ', ',']).next());
            messages.entry(id).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_catalogue_has_every_message() {
        for it in Catalogue::all() {
            assert_eq!(
                messages(it.source),
                messages(Catalogue::english().source),
                "{}",
                it.language_name()
            );
        }
    }

    #[test]
    fn no_player_can_be_called_what_a_guest_is() {
        for name in Catalogue::all().iter().map(Catalogue::guest_name) {
            assert!(wordle_proto::GUEST_NAMES.contains(&name.as_str()), "{name}");
        }
    }

    #[test]
    fn a_region_changes_only_some_of_its_languages_messages() {
        let brazil = Catalogue::preferred("pt_BR.UTF-8");
        let all = messages(brazil.source);
        for (id, variables) in messages(brazil.differences) {
            assert_eq!(all.get(id), Some(&variables), "{id}");
        }
        let said =
            |wishes| [Catalogue::preferred(wishes).save(), Catalogue::preferred(wishes).play()];
        assert_eq!(
            ["pt-br,pt;q=0.9", "pt-AO"].map(said),
            [["Salvar", "Jogar"], ["Guardar", "Jogar"]]
        );
    }

    #[test]
    fn dates_and_numbers_are_the_languages_own() {
        let first = NaiveDate::from_ymd_opt(2026, 3, 1).unwrap();
        let date = |wishes| Catalogue::preferred(wishes).period(Period::Day, first);
        assert_eq!(
            ["sv, fr-CA;q=0.8", "de_AT.UTF-8", "sv"].map(date),
            ["dimanche 1er mars", "Sonntag, 1. März", "Sunday 1 March"]
        );
        let no_points = |code| Catalogue::preferred(code).points_count(0);
        assert_eq!(["fr", "es"].map(no_points), ["0 point", "0 puntos"]);
        assert_eq!(Catalogue::english().standing(22, 30), "On the leaderboard: 22nd of 30.");
        assert_eq!(Catalogue::english().yet_to_play("007"), "Yet to play: 007");
    }
}
