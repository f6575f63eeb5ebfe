//! Everything that the site says, in English and Russian. Each text is a template of [`kletka::wording`].

use std::cell::RefCell;

use kletka::{
    daily::Day,
    wording::{self, Plurals},
};
use leptos::{prelude::*, tachys::html::attribute::IntoAttributeValue};

macro_rules! texts {
    ($($name:ident = $($translation:literal),+;)*) => {
        $(pub const $name: $crate::text::Text = $crate::text::Text::new(&[$($translation),+]);)*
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

    /// A reactive caller runs again when the language changes.
    pub fn current() -> Self {
        CURRENT.with_borrow(Get::get)
    }

    pub fn choose(self) {
        CURRENT.with_borrow(Clone::clone).set(self);
    }

    /// A signal keeps a trace of every reader that it has had, and the language's signal would outlive every page. So
    /// each page gets a new signal, and the readers that are still there move over.
    pub fn forget_readers() {
        CURRENT.replace(ArcRwSignal::new(untrack(Self::current))).notify();
    }

    pub fn next(self) -> Self {
        Self::ALL[(self.column() + 1) % LANGUAGES]
    }

    /// The language's place in each entry of the tables of texts.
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

    const fn plurals(self) -> Plurals {
        match self {
            Self::En => Plurals::English,
            Self::Ru => Plurals::Russian,
        }
    }
}

/// Whatever can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;

    /// The words in the current language. A reactive caller runs again when the language changes.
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
    /// An entry does not compile if it lacks a language or a plural form, or if its languages use different arguments.
    const fn new(templates: &'static [&'static str; LANGUAGES]) -> Self {
        let (mut column, mut expected) = (0, None);
        while column < LANGUAGES {
            let arguments = wording::arguments_of(templates[column], Lang::ALL[column].plurals())
                .expect("a word lacks a plural form");
            if let Some(expected) = expected.replace(arguments) {
                assert!(arguments == expected, "the languages use different arguments");
            }
            column += 1;
        }
        Self(templates)
    }

    fn in_language(self, lang: Lang) -> &'static str {
        self.0[lang.column()]
    }

    pub fn with(self, arguments: &[&dyn Say]) -> Phrase {
        let fill =
            |lang: Lang| wording::fill(self.in_language(lang), lang.plurals(), |n| arguments[n].say(lang));
        Phrase(Lang::ALL.map(fill))
    }
}

impl Phrase {
    pub fn joined(parts: impl IntoIterator<Item = Self>, gap: &str) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        Self(Lang::ALL.map(|lang| parts.iter().map(|part| part.say(lang)).collect::<Vec<_>>().join(gap)))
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

macro_rules! say_grouped {
    ($($number:ty),*) => {
        $(impl Say for $number {
            fn say(&self, lang: Lang) -> String {
                wording::grouped(self.to_string(), site::THOUSANDS.in_language(lang))
            }
        })*
    };
}

say_grouped!(u8, u16, u32, u64, u128, usize);

impl Say for i64 {
    fn say(&self, lang: Lang) -> String {
        format!("{}{}", if *self < 0 { "−" } else { "" }, self.unsigned_abs().say(lang))
    }
}

impl Say for Day {
    fn say(&self, _: Lang) -> String {
        format!("{}-{:02}-{:02}", self.year, self.month, self.day)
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
/// As a child node, the text would freeze on a translated page: the browser swaps the text node that Leptos
/// keeps writing to.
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
