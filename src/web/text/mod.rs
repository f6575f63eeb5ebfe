//! Everything that the site says, in English and Russian. An entry that lacks a language does not compile.
//!
//! `{0}` in a text stands for its first argument, and `{0|cell|cells}` for the word that agrees with that
//! number: two forms in English, three in Russian.

use std::cell::RefCell;

use leptos::{prelude::*, tachys::html::attribute::IntoAttributeValue};

macro_rules! texts {
    ($($name:ident = $($translation:literal),+;)*) => {
        $(pub const $name: $crate::text::Text = $crate::text::Text(&[$($translation),+]);)*

        #[cfg(test)]
        pub const ALL: &[$crate::text::Text] = &[$($name),*];
    };
}

pub mod life;
pub mod necro;
pub mod sea;
pub mod site;
pub mod storage;

const LANGUAGES: usize = Lang::ALL.len();

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lang {
    En,
    Ru,
}

thread_local! {
    static CURRENT: RefCell<ArcRwSignal<Lang>> = RefCell::new(ArcRwSignal::new(Lang::En));
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ru];

    /// Reading it subscribes to it.
    pub fn current() -> Self {
        CURRENT.with_borrow(Get::get)
    }

    pub fn choose(self) {
        CURRENT.with_borrow(Clone::clone).set(self);
    }

    /// A signal keeps a trace of every reader that it has had, and this one would outlive every page. So each
    /// page gets a new one, and the readers that are still there move over.
    pub fn forget_readers() {
        CURRENT.replace(ArcRwSignal::new(untrack(Self::current))).notify();
    }

    pub fn next(self) -> Self {
        Self::ALL[(self.column() + 1) % LANGUAGES]
    }

    /// Its place in each entry of the tables of texts.
    fn column(self) -> usize {
        match self {
            Self::En => 0,
            Self::Ru => 1,
        }
    }

    pub fn code(self) -> &'static str {
        site::LANGUAGE_CODE.in_language(self)
    }

    /// Takes a tag such as `ru` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|lang| tag.split('-').next().is_some_and(|code| code.eq_ignore_ascii_case(lang.code())))
    }

    /// Which of a word's forms goes with a number.
    fn plural(self, number: &str) -> usize {
        let mut digits = number.bytes().rev().filter(u8::is_ascii_digit);
        match (self, digits.next(), digits.next()) {
            (Self::En, ..) => usize::from(number != "1"),
            (Self::Ru, _, Some(b'1')) => 2,
            (Self::Ru, Some(b'1'), _) => 0,
            (Self::Ru, Some(b'2'..=b'4'), _) => 1,
            (Self::Ru, ..) => 2,
        }
    }
}

/// Whatever can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;

    /// In the current language; reading it subscribes to that.
    fn get(&self) -> String {
        self.say(Lang::current())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Text(&'static [&'static str; LANGUAGES]);

/// A text with its arguments filled in, in every language, so that it follows a change of language.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Phrase([String; LANGUAGES]);

impl Text {
    fn in_language(self, lang: Lang) -> &'static str {
        self.0[lang.column()]
    }

    pub fn with(self, arguments: &[&dyn Say]) -> Phrase {
        Phrase(Lang::ALL.map(|lang| {
            let mut parts = self.in_language(lang).split('{');
            let mut out = parts.next().unwrap_or_default().to_owned();
            for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
                let value = arguments[usize::from(slot.as_bytes()[0] - b'0')].say(lang);
                out += slot.split('|').nth(1 + lang.plural(&value)).unwrap_or(&value);
                out += rest;
            }
            out
        }))
    }
}

impl Say for Text {
    fn say(&self, lang: Lang) -> String {
        self.in_language(lang).to_owned()
    }
}

impl Say for Phrase {
    fn say(&self, lang: Lang) -> String {
        self.0[lang.column()].clone()
    }
}

impl Say for String {
    fn say(&self, _: Lang) -> String {
        self.clone()
    }
}

/// Long numbers are set in groups of three digits.
fn grouped(mut digits: String, lang: Lang) -> String {
    if digits.len() > 4 {
        for at in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert_str(at, site::THOUSANDS.in_language(lang));
        }
    }
    digits
}

macro_rules! say_grouped {
    ($($number:ty),*) => {
        $(impl Say for $number {
            fn say(&self, lang: Lang) -> String {
                grouped(self.to_string(), lang)
            }
        })*
    };
}

say_grouped!(u8, u16, u32, u64, u128, usize);

impl Say for i64 {
    fn say(&self, lang: Lang) -> String {
        [if *self < 0 { "−" } else { "" }, &self.unsigned_abs().say(lang)].concat()
    }
}

/// A number of tenths, said with one decimal place.
pub struct Tenths(pub u64);

impl Say for Tenths {
    fn say(&self, lang: Lang) -> String {
        site::DECIMAL.with(&[&(self.0 / 10), &(self.0 % 10)]).say(lang)
    }
}

/// Text that changes while it is on show, for an element's `prop:textContent`.
///
/// As a child it would freeze on a translated page: the browser swaps the text node that Leptos keeps writing to.
pub fn live<T: Into<Option<String>>>(text: impl Fn() -> T + Send + Sync + 'static) -> Memo<String> {
    Memo::new(move |_| text().into().unwrap_or_default())
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        text.with(&[])
    }
}

impl From<Text> for Signal<String> {
    fn from(text: Text) -> Self {
        Self::derive(move || text.get())
    }
}

impl IntoRender for Text {
    type Output = Signal<String>;

    fn into_render(self) -> Signal<String> {
        self.into()
    }
}

impl IntoAttributeValue for Text {
    type Output = Signal<String>;

    fn into_attribute_value(self) -> Signal<String> {
        self.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELLS: Text = Text(&["{0} {0|cell|cells}", "{0} {0|клетка|клетки|клеток}"]);

    #[test]
    fn nouns_agree_with_their_numbers() {
        let said = |lang| {
            [0u32, 1, 2, 5, 11, 21, 112, 1_000_004].map(|count| CELLS.with(&[&count]).say(lang)).join("; ")
        };
        assert_eq!(
            said(Lang::En),
            "0 cells; 1 cell; 2 cells; 5 cells; 11 cells; 21 cells; 112 cells; 1,000,004 cells"
        );
        assert_eq!(
            said(Lang::Ru),
            "0 клеток; 1 клетка; 2 клетки; 5 клеток; 11 клеток; 21 клетка; 112 клеток; 1\u{a0}000\u{a0}004 клетки"
        );
    }

    #[test]
    fn translations_use_the_same_arguments_and_have_every_plural_form() {
        let arguments = |text: &str, forms: usize| {
            let slots: Vec<_> = text.split('{').skip(1).map(|part| part.split_once('}').unwrap().0).collect();
            assert!(slots.iter().all(|slot| [0, forms].contains(&slot.matches('|').count())), "{text}");
            slots.iter().map(|slot| slot.as_bytes()[0]).collect::<std::collections::BTreeSet<_>>()
        };
        for Text([english, russian]) in [
            site::ALL,
            storage::ALL,
            life::ALL,
            life::files::ALL,
            life::patterns::ALL,
            life::families::ALL,
            life::figures::ALL,
            life::workbench::ALL,
            sea::ALL,
            sea::friends::ALL,
            sea::remarks::ALL,
            necro::ALL,
        ]
        .concat()
        {
            assert_eq!(arguments(english, 2), arguments(russian, 3), "{english}");
        }
    }
}
