//! Two-state rules: the neighbour counts at which a cell is born, and at which it survives.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rule {
    birth: u16,
    survival: u16,
}

/// Why a rule's text is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RuleFault {
    #[error("a cell has only 8 neighbours")]
    NineNeighbours,
    #[error("only two-state B/S rules on the square grid are run")]
    OtherFamily,
}

const ALL_COUNTS: u16 = 0x1ff;

/// The presets, which files may also name.
pub const NAMED_RULES: [(&str, Rule); 14] = [
    ("Life", Rule::LIFE),
    ("HighLife", Rule::of(b"36", b"23")),
    ("Day & Night", Rule::of(b"3678", b"34678")),
    ("Seeds", Rule::of(b"2", b"")),
    ("Life without Death", Rule::of(b"3", b"012345678")),
    ("Maze", Rule::of(b"3", b"12345")),
    ("Coral", Rule::of(b"3", b"45678")),
    ("Replicator", Rule::of(b"1357", b"1357")),
    ("2x2", Rule::of(b"36", b"125")),
    ("34 Life", Rule::of(b"34", b"34")),
    ("Diamoeba", Rule::of(b"35678", b"5678")),
    ("Morley", Rule::of(b"368", b"245")),
    ("DryLife", Rule::of(b"37", b"23")),
    ("Pedestrian Life", Rule::of(b"38", b"23")),
];

const fn counts(mut digits: &[u8]) -> u16 {
    let mut mask = 0;
    while let [digit, rest @ ..] = digits {
        mask |= 1 << (*digit - b'0');
        digits = rest;
    }
    mask
}

impl Rule {
    pub const LIFE: Self = Self::of(b"3", b"23");

    const fn of(birth: &[u8], survival: &[u8]) -> Self {
        Self { birth: counts(birth), survival: counts(survival) }
    }

    /// Bit `n` of each mask stands for `n` neighbours.
    pub fn from_masks(birth: u16, survival: u16) -> Self {
        Self { birth: birth & ALL_COUNTS, survival: survival & ALL_COUNTS }
    }

    pub fn next(self, alive: bool, neighbours: usize) -> bool {
        (if alive { self.survival } else { self.birth } >> neighbours) & 1 == 1
    }

    /// B0: empty space comes alive, which the endless plane cannot hold.
    pub fn fills_the_void(self) -> bool {
        self.next(false, 0)
    }

    /// The rule under which exactly the other cells live.
    pub fn opposite(self) -> Self {
        Self::from_masks(!self.birth, !self.survival)
    }

    fn named(text: &str) -> Option<Self> {
        let letters = |name: &str| {
            name.to_ascii_lowercase()
                .replace("and", "")
                .replace(|c: char| c.is_ascii_punctuation() || c.is_whitespace(), "")
        };
        let wanted = letters(text);
        let wanted =
            if matches!(&*wanted, "conway" | "conwayslife" | "conwaylife") { "life" } else { &wanted };
        NAMED_RULES.iter().find(|(name, _)| letters(name) == wanted).map(|&(_, rule)| rule)
    }
}

impl FromStr for Rule {
    type Err = RuleFault;

    /// Takes `B3/S23` in any case and order, the slash optional; `23/3`; or a name.
    fn from_str(text: &str) -> Result<Self, RuleFault> {
        if let Some(rule) = Self::named(text) {
            return Ok(rule);
        }
        let text = text.to_ascii_uppercase().replace(char::is_whitespace, "");
        let (first, second) = text.split_once(['/', '_']).unwrap_or_else(|| {
            text.split_at(text.rfind(['B', 'S']).filter(|&at| at > 0).unwrap_or(text.len()))
        });
        let birth_first = first.starts_with('B') || second.starts_with('S');
        let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
        let birth = birth.strip_prefix('B').unwrap_or(birth).as_bytes();
        let survival = survival.strip_prefix('S').unwrap_or(survival).as_bytes();
        let digits = || birth.iter().chain(survival);
        if !text.contains(['B', 'S', '/']) || !digits().all(u8::is_ascii_digit) {
            Err(RuleFault::OtherFamily)
        } else if digits().any(|&digit| digit == b'9') {
            Err(RuleFault::NineNeighbours)
        } else {
            Ok(Self::of(birth, survival))
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (letter, alive) in [("B", false), ("/S", true)] {
            f.write_str(letter)?;
            (0..=8).filter(|&count| self.next(alive, count)).try_for_each(|count| write!(f, "{count}"))?;
        }
        Ok(())
    }
}
