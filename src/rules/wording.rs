//! How the site's texts are put together. The texts themselves are in the site.
//!
//! `{0}` in a template stands for its first argument, and `{0|cell|cells}` for the word that agrees with that number.

/// How a language's nouns agree with numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plurals {
    English,
    Russian,
}

impl Plurals {
    const fn forms(self) -> usize {
        match self {
            Self::English => 2,
            Self::Russian => 3,
        }
    }

    /// Which of a word's forms goes with a number.
    fn form_for(self, number: &str) -> usize {
        let mut digits = number.bytes().rev().filter(u8::is_ascii_digit);
        match (self, digits.next(), digits.next()) {
            (Self::English, ..) => usize::from(number != "1"),
            (Self::Russian, _, Some(b'1')) => 2,
            (Self::Russian, Some(b'1'), _) => 0,
            (Self::Russian, Some(b'2'..=b'4'), _) => 1,
            (Self::Russian, ..) => 2,
        }
    }
}

/// Puts the arguments into a template. `argument` gives each by its number.
pub fn fill(template: &str, plurals: Plurals, argument: impl Fn(usize) -> String) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (slot, rest) in parts.filter_map(|part| part.split_once('}')) {
        let value = argument(usize::from(slot.as_bytes()[0] - b'0'));
        text += slot.split('|').nth(1 + plurals.form_for(&value)).unwrap_or(&value);
        text += rest;
    }
    text
}

/// A bit for each argument that a template uses. There is no answer if a word lacks one of the language's forms.
pub const fn arguments_of(template: &str, plurals: Plurals) -> Option<u16> {
    let (mut rest, mut arguments, mut forms) = (template.as_bytes(), 0, 0);
    while let [first, after @ ..] = rest {
        match first {
            b'{' => (arguments, forms) = (arguments | 1 << (after[0] - b'0'), 0),
            b'|' => forms += 1,
            b'}' if forms != 0 && forms != plurals.forms() => return None,
            _ => {}
        }
        rest = after;
    }
    Some(arguments)
}

/// Sets a number of more than four digits in groups of three.
pub fn grouped(mut digits: String, separator: &str) -> String {
    if digits.len() > 4 {
        for at in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert_str(at, separator);
        }
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::{Plurals::*, *};

    #[test]
    fn nouns_agree_with_their_numbers() {
        let said = |template, plurals, separator| {
            [0, 1, 2, 5, 11, 21, 112, 1_000_004]
                .map(|count| fill(template, plurals, |_| grouped(count.to_string(), separator)))
                .join("; ")
        };
        assert_eq!(
            said("{0} {0|cell|cells}", English, ","),
            "0 cells; 1 cell; 2 cells; 5 cells; 11 cells; 21 cells; 112 cells; 1,000,004 cells"
        );
        assert_eq!(
            said("{0} {0|клетка|клетки|клеток}", Russian, "\u{a0}"),
            "0 клеток; 1 клетка; 2 клетки; 5 клеток; 11 клеток; 21 клетка; 112 клеток; 1\u{a0}000\u{a0}004 клетки"
        );
    }

    #[test]
    fn a_template_tells_its_arguments_unless_it_lacks_a_plural_form() {
        assert_eq!(arguments_of("a | b", English), Some(0));
        assert_eq!(arguments_of("{2} of {0} {0|cell|cells}", English), Some(0b101));
        assert_eq!(arguments_of("{0|клетка|клетки}", Russian), None);
    }
}
