//! The names that shortcuts go by, on any keyboard layout.

/// Greek is the first script to follow the Latin blocks.
const FIRST_OTHER_SCRIPT: char = '\u{370}';

/// `character` and `position` are a key event's `key` and `code`.
///
/// A Latin letter or a sign is named as it is printed on the key: `Z`, `+`. A letter of another script is named for
/// what a US keyboard has there. Other keys have the browser's names, such as `Enter`, and the space bar is `Space`.
pub fn name(character: &str, position: &str) -> String {
    match character.chars().next() {
        Some(' ') => "Space".to_owned(),
        Some(..FIRST_OTHER_SCRIPT) if character.len() == 1 => character.to_ascii_uppercase(),
        Some(..FIRST_OTHER_SCRIPT) => character.to_owned(),
        _ => match position {
            "Equal" => "=",
            "Minus" => "-",
            _ => position.trim_start_matches("Key").trim_start_matches("Digit"),
        }
        .to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::name;

    #[test]
    fn a_shortcut_is_what_is_printed_on_the_key_or_else_what_a_us_keyboard_has_there() {
        for (character, position, expected) in [
            ("z", "KeyZ", "Z"),
            ("z", "KeyY", "Z"),
            ("Z", "KeyW", "Z"),
            ("y", "KeyZ", "Y"),
            ("я", "KeyZ", "Z"),
            ("ζ", "KeyZ", "Z"),
            ("+", "BracketRight", "+"),
            ("-", "Digit6", "-"),
            ("ß", "Minus", "ß"),
            ("Dead", "Equal", "Dead"),
            ("١", "Digit1", "1"),
            ("Enter", "NumpadEnter", "Enter"),
            (" ", "Space", "Space"),
        ] {
            assert_eq!(name(character, position), expected);
        }
    }
}
