//! The key and the gamepad button of each spell.

use kletka::necro::Spell;

use crate::{
    browser::gamepad::Button,
    text::{Say, necro as t},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Keys,
    Touch,
    Gamepad,
}

/// A spell's first button is the one that hints name. The trigger leaves the right thumb free to aim.
pub const GAMEPAD_SPELLS: [(Spell, Button, &str); 6] = [
    (Spell::Cast, Button::A, "A"),
    (Spell::Heal, Button::X, "X"),
    (Spell::Charge, Button::RightBumper, "RB"),
    (Spell::Burst, Button::Y, "Y"),
    (Spell::GraveStep, Button::B, "B"),
    (Spell::Cast, Button::RightTrigger, "RT"),
];

/// The spells' keys lie under one hand, so they go by position and not by letter.
pub fn position_of(spell: Spell) -> &'static str {
    match spell {
        Spell::Cast => "Space",
        Spell::Heal => "KeyE",
        Spell::Charge => "KeyQ",
        Spell::Burst => "KeyR",
        Spell::GraveStep => "KeyF",
    }
}

/// What is printed on a spell's key or button.
pub fn label(spell: Spell, device: Device) -> String {
    match device {
        Device::Keys if spell == Spell::Cast => t::SPACE.get(),
        Device::Keys => position_of(spell).trim_start_matches("Key").to_owned(),
        Device::Gamepad => {
            GAMEPAD_SPELLS.iter().find(|entry| entry.0 == spell).map_or("", |entry| entry.2).to_owned()
        }
        Device::Touch => String::new(),
    }
}
