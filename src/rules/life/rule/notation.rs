//! Rules as people type them, and as Golly writes them.

use std::{fmt, str::FromStr};

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};

use super::{
    ARRANGEMENTS, Larger, Neighbourhood, Rule, RuleFile, Table, hensel::Conditions, name_in, named,
    states::MOST_STATES, table::MIDDLE,
};
use crate::life::{RuleFault, UnsupportedFamily};

/// A `MAP` rule's last character has bits to spare, and some programs leave them set.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
/// Each neighbourhood with its letter, and the length of its `MAP` rules.
const NEIGHBOURHOODS: [(Neighbourhood, &str, usize); 3] = [
    (Neighbourhood::Moore, "", 86),
    (Neighbourhood::Hexagonal, "H", 22),
    (Neighbourhood::VonNeumann, "V", 6),
];

/// What follows `head`, in any case.
fn after<'a>(head: &str, text: &'a str) -> Option<&'a str> {
    text.split_at_checked(head.len()).filter(|parts| parts.0.eq_ignore_ascii_case(head)).map(|parts| parts.1)
}

/// What comes before `tail`, in any case.
fn before<'a>(tail: &str, text: &'a str) -> Option<&'a str> {
    let (head, end) = text.split_at_checked(text.len().checked_sub(tail.len())?)?;
    end.eq_ignore_ascii_case(tail).then_some(head)
}

/// Two states make a plain rule.
fn with_states(table: Table, digits: &str) -> Result<Rule, RuleFault> {
    match digits.parse::<u64>().map_err(|_| RuleFault::Notation)? {
        2 => Ok(Rule::Plain(table)),
        states if (3..=MOST_STATES.into()).contains(&states) => Ok(Rule::Generations(table, states as u16)),
        _ => Err(RuleFault::States),
    }
}

impl FromStr for Rule {
    type Err = RuleFault;

    /// Reads a rule's notation, its name, or the whole text of a rule file.
    fn from_str(text: &str) -> Result<Self, RuleFault> {
        let text = named::notation_of(text).unwrap_or(text);
        if name_in(text).is_some() {
            return RuleFile::read(text).map(|file| Self::File(file.into())).map_err(|_| RuleFault::Notation);
        }
        let text = text.replace(char::is_whitespace, "");
        match (before("History", &text), before("Super", &text)) {
            (Some(base), _) => read_two_states(base).map(Self::History),
            (_, Some(base)) => read_two_states(base).map(Self::Super),
            _ => read_base(&text),
        }
        .map_err(|fault| better_fault(&text.to_ascii_lowercase(), fault))
    }
}

/// Reads the rule that History or Super follows.
fn read_two_states(text: &str) -> Result<Table, RuleFault> {
    match read_base(named::notation_of(text).unwrap_or(text))? {
        Rule::Plain(table) => Ok(table),
        _ => Err(RuleFault::Notation),
    }
}

fn read_base(text: &str) -> Result<Rule, RuleFault> {
    if let Some(map) = text.strip_prefix("MAP").or_else(|| text.strip_prefix("map")) {
        read_map(map)
    } else if after("R", text)
        .is_some_and(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()) && rest.contains(','))
    {
        Larger::read(&text.to_ascii_uppercase()).map(|larger| Rule::Larger(larger.into()))
    } else if let Some(number) = after("W", text).and_then(|digits| digits.parse::<u32>().ok()) {
        let number = u8::try_from(number).ok().filter(|number| number % 2 == 0);
        number.map(|number| Rule::Plain(wolfram(number))).ok_or(RuleFault::Wolfram)
    } else {
        read_halves(&text.to_ascii_lowercase())
    }
}

/// Finds a more telling fault for a refused rule, such as the name of its family. `text` is in small letters.
fn better_fault(text: &str, fault: RuleFault) -> RuleFault {
    let is_made_of =
        |symbols: &str| text.chars().all(|symbol| symbol.is_ascii_digit() || symbols.contains(symbol));
    let is_name = !text.is_empty()
        && text.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "-_+.".contains(symbol));
    let has_halves = text.contains('/') || text.starts_with('b');
    RuleFault::NotRun(match fault {
        _ if matches!(text, "jvn29" | "nobili32" | "hutton32") => UnsupportedFamily::VonNeumannsMachines,
        _ if text.starts_with("3d") && is_made_of("d/,.fcehlife") => UnsupportedFamily::ThreeDimensions,
        _ if has_halves
            && text.ends_with('h')
            && text.contains(['o', 'm', 'p'])
            && is_made_of("bs/-omph") =>
        {
            UnsupportedFamily::HexagonalLetters
        }
        _ if has_halves
            && text.trim_end_matches(['e', 'v', 'i', 'o']).ends_with('l')
            && is_made_of("bs/xyzlevio") =>
        {
            UnsupportedFamily::Triangles
        }
        RuleFault::Notation if is_name => return RuleFault::NeedsFile,
        RuleFault::Letter(..) | RuleFault::Neighbours(_) if is_name && !is_made_of("bs_-aceijknqrtwyzhv") => {
            return RuleFault::NeedsFile;
        }
        RuleFault::Letter(_, symbol) if !symbol.is_ascii_alphabetic() && symbol != '-' => {
            return RuleFault::Notation;
        }
        _ => return fault,
    })
}

/// A Wolfram rule on the plane: each row makes the row below it, and live cells stay alive.
fn wolfram(number: u8) -> Table {
    Table::new(Neighbourhood::Moore, &|cells| cells & MIDDLE != 0 || number >> (cells >> 6) & 1 == 1)
}

/// The arrangements in the order of a `MAP` rule's bits.
fn in_order(neighbourhood: Neighbourhood) -> Vec<usize> {
    (0..ARRANGEMENTS).filter(|cells| cells & !(neighbourhood.mask() | MIDDLE) == 0).collect()
}

fn read_map(text: &str) -> Result<Rule, RuleFault> {
    let (neighbourhood, _, length) =
        NEIGHBOURHOODS.into_iter().find(|known| known.2 <= text.len()).ok_or(RuleFault::Map)?;
    let (digits, rest) = text.split_at_checked(length).ok_or(RuleFault::Map)?;
    let bytes = BASE64.decode(digits).map_err(|_| RuleFault::Map)?;
    let order = in_order(neighbourhood);
    let lives =
        |cells| order.binary_search(&cells).is_ok_and(|place| bytes[place / 8] << (place % 8) >= 0x80);
    let table = Table::new(neighbourhood, &lives);
    match rest.trim_start_matches('=') {
        "" => Ok(Rule::Plain(table)),
        rest => with_states(table, rest.strip_prefix('/').ok_or(RuleFault::Map)?),
    }
}

fn write_map(table: &Table) -> String {
    let byte =
        |eight: &[usize]| eight.iter().fold(0, |byte, &cells| byte << 1 | u8::from(table.lives(cells)));
    ["MAP", &BASE64.encode(in_order(table.neighbourhood).chunks(8).map(byte).collect::<Vec<_>>())].concat()
}

/// Takes `b3/s23` in either order, the slash optional, or `23/3`. A count of states may follow, as in `345/2/4`
/// and `b2/s345/c4`, or lead, as in `g4b2s345`.
fn read_halves(text: &str) -> Result<Rule, RuleFault> {
    if !text.contains(['b', 's', '/']) {
        return Err(RuleFault::Notation);
    }
    let marked = |known: &(_, &str, _)| text.contains(&known.1.to_ascii_lowercase());
    let (neighbourhood, letter, _) = NEIGHBOURHOODS.into_iter().rfind(marked).unwrap_or(NEIGHBOURHOODS[0]);
    let text = text.replacen(&letter.to_ascii_lowercase(), "", 1);
    let (text, states) = match text.strip_prefix('g') {
        Some(rest) => rest
            .find('b')
            .map(|at| (&rest[at..], rest[..at].trim_end_matches('/')))
            .ok_or(RuleFault::Notation)?,
        None => {
            text.rsplit_once(['/', '_']).filter(|parts| parts.0.contains(['/', '_'])).unwrap_or((&text, "2"))
        }
    };
    let (first, second) = text
        .split_once(['/', '_'])
        .unwrap_or_else(|| text.split_at(text.rfind(['b', 's']).filter(|&at| at > 0).unwrap_or(text.len())));
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    let birth = Conditions::read(neighbourhood, birth.strip_prefix('b').unwrap_or(birth))?;
    let survival = Conditions::read(neighbourhood, survival.strip_prefix('s').unwrap_or(survival))?;
    let table =
        Table::new(neighbourhood, &|cells| if cells & MIDDLE == 0 { birth } else { survival }.hold(cells));
    with_states(table, states.trim_start_matches(['c', 'g']))
}

/// Birth, survival and the neighbourhood's letter, if the table can be written so.
fn halves(table: &Table) -> Option<(String, String, &'static str)> {
    let half =
        |middle| Some(Conditions::of(table.neighbourhood, &|cells| table.lives(cells | middle))?.write());
    let letter = NEIGHBOURHOODS.into_iter().find(|known| known.0 == table.neighbourhood)?.1;
    Some((half(0)?, half(MIDDLE)?, letter))
}

impl Rule {
    /// Whether the rule has two states and looks the same turned any way, as apgcodes and a census require.
    pub fn has_apgcodes(&self) -> bool {
        let Self::Plain(table) = self.without_marks() else { return false };
        halves(&table).is_some()
    }
}

fn write_plain(table: &Table) -> String {
    let number = (0..8).fold(0, |number, above| number | u8::from(table.lives(above << 6)) << above);
    match halves(table) {
        Some((birth, survival, letter)) => format!("B{birth}/S{survival}{letter}"),
        None if number % 2 == 0 && wolfram(number) == *table => format!("W{number}"),
        None => write_map(table),
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Plain(table) => write_plain(table),
            Self::Generations(table, states) => match halves(table) {
                Some((birth, survival, letter)) => format!("{survival}/{birth}/{states}{letter}"),
                None => format!("{}/{states}", write_map(table)),
            },
            Self::Larger(larger) => larger.to_string(),
            Self::File(file) => file.name().into(),
            Self::History(Table::LIFE) => "LifeHistory".into(),
            Self::History(table) => write_plain(table) + "History",
            Self::Super(Table::LIFE) => "LifeSuper".into(),
            Self::Super(table) => write_plain(table) + "Super",
        })
    }
}
