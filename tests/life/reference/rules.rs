//! Random rules of each family, each as its text and as a plain function.

use std::{collections::BTreeSet, fmt, sync::Arc};

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use proptest::{collection::vec, prelude::*, sample::subsequence};

/// The neighbours, clockwise from the north.
pub const RING: [(i64, i64); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const HENSEL: &str = "1c NW,1e N,2a NW N,2c NW NE,2e N W,2i E W,2k NW E,2n NE SW,3a NW N W,3c NW NE SW,3e N E W,\
3i NW N NE,3j N NE W,3k N E SW,3n NW NE W,3q N NE SW,3r NW E W,3y NW E SW,4a NW N NE W,4c NW NE SE SW,4e N E S W,\
4i NW NE E W,4j N E SW W,4k NW N E SW,4n NW N NE SW,4q N NE E SW,4r NW N E W,4t NW E SW W,4w N NE SW W,4y NW NE E SW,\
4z NE E SW W";

/// The state of the cell so far to the right and down.
pub type Around<'a> = &'a dyn Fn(i64, i64) -> u8;

#[derive(Clone)]
pub struct PlainRule {
    pub text: String,
    pub range: i64,
    pub states: u16,
    /// Whether B0 is run on an endless board, as the difference from what is far away.
    pub has_a_background: bool,
    pub next: Arc<dyn Fn(Around) -> u8 + Send + Sync>,
}

impl fmt::Debug for PlainRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl PlainRule {
    fn new(text: String, lives: impl Fn(Around) -> bool + Send + Sync + 'static) -> Self {
        Self {
            text,
            range: 1,
            states: 2,
            has_a_background: true,
            next: Arc::new(move |around| lives(around).into()),
        }
    }

    pub fn life() -> Self {
        counting(vec![3], vec![2, 3], "")
    }
}

fn is_near(suffix: &str, (x, y): (i64, i64)) -> bool {
    match suffix {
        "V" => x * y == 0,
        "H" => x * y != -1,
        _ => true,
    }
}

fn counting(mut birth: Vec<usize>, mut survival: Vec<usize>, suffix: &'static str) -> PlainRule {
    let near: Vec<_> = RING.into_iter().filter(|&offset| is_near(suffix, offset)).collect();
    [&mut birth, &mut survival].into_iter().for_each(|counts| counts.retain(|&count| count <= near.len()));
    let digits = |counts: &[usize]| counts.iter().map(usize::to_string).collect::<String>();
    PlainRule::new(format!("B{}/S{}{suffix}", digits(&birth), digits(&survival)), move |around| {
        let count = near.iter().filter(|&&(x, y)| around(x, y) == 1).count();
        if around(0, 0) == 1 { survival.contains(&count) } else { birth.contains(&count) }
    })
}

/// Each class's name, with all its rings of neighbours as bytes.
fn classes() -> Vec<(String, Vec<u8>)> {
    let mut classes = vec![("0".to_owned(), vec![0]), ("8".to_owned(), vec![255])];
    for (name, cells) in HENSEL.split(',').map(|class| class.split_at(2)) {
        let ring: u8 =
            (0..8).filter(|&i| cells.split(' ').any(|cell| cell == COMPASS[i])).map(|i| 1 << i).sum();
        let mirrored = ring.reverse_bits().rotate_left(1);
        let rings: Vec<_> =
            [0, 2, 4, 6].into_iter().flat_map(|by| [ring, mirrored].map(|r| r.rotate_left(by))).collect();
        if ring.count_ones() < 4 {
            classes.push((
                format!("{}{}", ring.count_zeros(), &name[1..]),
                rings.iter().map(|ring| !ring).collect(),
            ));
        }
        classes.push((name.to_owned(), rings));
    }
    classes
}

fn isotropic() -> impl Strategy<Value = PlainRule> {
    let half = || subsequence(classes(), 0..30);
    (half(), half()).prop_map(|(birth, survival)| {
        let names = |half: &[(String, _)]| half.iter().map(|class| &*class.0).collect::<String>();
        PlainRule::new(format!("B{}/S{}", names(&birth), names(&survival)), move |around| {
            let ring: u8 = RING.iter().zip(0..).map(|(&(x, y), bit)| around(x, y) << bit).sum();
            if around(0, 0) == 1 { &survival } else { &birth }.iter().any(|class| class.1.contains(&ring))
        })
    })
}

fn map(bytes: Vec<u8>, suffix: &'static str) -> PlainRule {
    let cells: Vec<_> =
        (0..9).map(|i| (i % 3 - 1, i / 3 - 1)).filter(|&cell| is_near(suffix, cell)).collect();
    PlainRule::new(
        format!("MAP{}", BASE64_STANDARD_NO_PAD.encode(&bytes[..1 << (cells.len() - 3)])),
        move |around| {
            let index = cells.iter().fold(0, |index, &(x, y)| 2 * index + usize::from(around(x, y)));
            bytes[index / 8] & (128 >> (index % 8)) != 0
        },
    )
}

fn wolfram(number: u8) -> PlainRule {
    PlainRule::new(format!("W{number}"), move |around| {
        around(0, 0) == 1 || number >> (4 * around(-1, -1) + 2 * around(0, -1) + around(1, -1)) & 1 == 1
    })
}

pub fn two_state_rules() -> impl Strategy<Value = PlainRule> {
    let counts = || subsequence((0..=8).collect::<Vec<usize>>(), 0..=9);
    let suffix = || prop::sample::select(vec!["", "", "V", "H"]);
    prop_oneof![
        2 => Just(PlainRule::life()),
        3 => (counts(), counts(), suffix()).prop_map(|(birth, survival, suffix)| counting(birth, survival, suffix)),
        3 => isotropic(),
        2 => (vec(any::<u8>(), 64), suffix()).prop_map(|(bytes, suffix)| map(bytes, suffix)),
        1 => (0..128u8).prop_map(|half| wolfram(2 * half)),
    ]
}

/// Asks a two-state rule about the cells that `is_alive`.
fn should_live(rule: &PlainRule, around: Around, is_alive: fn(u8) -> bool) -> bool {
    (rule.next)(&|x, y| is_alive(around(x, y)).into()) == 1
}

pub fn decayed(state: u8, should_live: bool, states: u16) -> u8 {
    match state {
        0 | 1 if should_live => 1,
        0 => 0,
        _ => ((u16::from(state) + 1) % states) as u8,
    }
}

fn generations(rule: PlainRule, states: u16) -> PlainRule {
    let text = match rule.text.strip_prefix('B').and_then(|halves| halves.split_once("/S")) {
        Some((birth, survival)) => {
            let (survival, suffix) = survival.split_at(survival.find(['H', 'V']).unwrap_or(survival.len()));
            format!("{survival}/{birth}/{states}{suffix}")
        }
        None => format!("{}/{states}", rule.text),
    };
    let next =
        move |around: Around| decayed(around(0, 0), should_live(&rule, around, |state| state == 1), states);
    PlainRule { text, range: 1, states, has_a_background: false, next: Arc::new(next) }
}

/// The letter of a two-state rule's neighbourhood, if it has one.
fn suffix_of(rule: &PlainRule) -> String {
    match rule.text.strip_prefix("MAP").map(str::len) {
        Some(6) => "V".to_owned(),
        Some(22) => "H".to_owned(),
        Some(_) => String::new(),
        None => rule.text[rule.text.len() - 1..].to_owned(),
    }
}

fn history(rule: PlainRule) -> PlainRule {
    let (text, suffix) = (format!("{}History", rule.text), suffix_of(&rule));
    let next = move |around: Around| {
        let is_walled = RING.into_iter().any(|(x, y)| is_near(&suffix, (x, y)) && around(x, y) == 6);
        let lives = should_live(&rule, around, |state| state % 2 == 1);
        match around(0, 0) {
            0 | 2 if lives => 1,
            4 if lives => 3,
            1 if !lives || is_walled => 2,
            3 | 5 if !lives || is_walled => 4,
            state => state,
        }
    };
    PlainRule { text, range: 1, states: 7, has_a_background: false, next: Arc::new(next) }
}

fn with_super(rule: PlainRule) -> PlainRule {
    let (text, suffix) = (format!("{}Super", rule.text), suffix_of(&rule));
    let next = move |around: Around| {
        let near: BTreeSet<u8> =
            RING.into_iter().filter(|&offset| is_near(&suffix, offset)).map(|(x, y)| around(x, y)).collect();
        let live: Vec<u8> = near.iter().copied().filter(|state| state % 2 == 1).collect();
        let (state, lives) = (around(0, 0), should_live(&rule, around, |state| state % 2 == 1));
        let is_alive = state % 2 == 1;
        if near.contains(&6) && (is_alive || state == 8 || state > 12) {
            return match state {
                1 | 9 | 11 => state + 1,
                3 | 5 => 4,
                _ => 0,
            };
        }
        match (state, is_alive, lives) {
            (6, ..) | (_, true, true) => state,
            (4, _, true) => 3,
            (8, _, true) => 7,
            (_, false, true) => match live[..] {
                [k @ 9..=25] | [3, k @ 13..=25] | [7, k @ (9 | 11)] => k,
                [_, ..] if live.iter().all(|&k| k == 7 || k >= 13) => 13,
                _ => 1,
            },
            (5, ..) => 4,
            (..=11, true, _) => state + 1,
            (_, true, _) | (14, ..) => 0,
            (16, ..) if !live.is_empty() || near.contains(&14) => 14,
            (24, ..) if !live.is_empty() || near.contains(&14) || near.contains(&18) => 18,
            (18, ..) if near.contains(&22) => 22,
            (22, ..) if near.contains(&20) => 20,
            (20, ..) if near.contains(&18) => 18,
            _ => state,
        }
    };
    PlainRule { text, range: 1, states: 26, has_a_background: false, next: Arc::new(next) }
}

pub fn decaying_rules() -> impl Strategy<Value = PlainRule> {
    let bases =
        || two_state_rules().prop_filter("Wolfram's have two states", |rule| !rule.text.starts_with('W'));
    let states = prop::sample::select(vec![3, 4, 5, 26, 130, 256]);
    prop_oneof![
        (bases(), states).prop_map(|(rule, states)| generations(rule, states)),
        bases().prop_map(history),
        bases().prop_map(with_super),
    ]
}

pub fn larger_rules() -> impl Strategy<Value = PlainRule> {
    let spans = || vec((0..100usize, 0..50usize), 1..3);
    let shape = prop::sample::select(vec!['M', 'N', 'C']);
    let kinds = (1..6i64, prop::sample::select(vec![0, 2, 3, 9]), shape, prop::option::of(any::<bool>()));
    (kinds, spans(), spans()).prop_map(|((range, states, shape, counts_itself), birth, survival)| {
        let is_near = |&(x, y): &(i64, i64)| match shape {
            _ if (x, y) == (0, 0) => counts_itself == Some(true),
            'N' => x.abs() + y.abs() <= range,
            'C' => 4 * (x * x + y * y) < (2 * range + 1).pow(2),
            _ => true,
        };
        let near: Vec<_> =
            (-range..=range).flat_map(|y| (-range..=range).map(move |x| (x, y))).filter(is_near).collect();
        // The spans are drawn in parts of the neighbourhood.
        let [birth, survival] = [birth, survival].map(|spans| {
            let span = |(start, length): (usize, usize)| {
                start * near.len() / 160..=((start + length) * near.len() / 160)
            };
            spans.into_iter().take(if counts_itself.is_some() { 1 } else { 2 }).map(span).collect::<Vec<_>>()
        });
        let [b, s] = [&birth, &survival].map(|spans| {
            let to = if counts_itself.is_some() { ".." } else { "-" };
            spans
                .iter()
                .map(|span| format!("{}{to}{}", span.start(), span.end()))
                .collect::<Vec<_>>()
                .join(",")
        });
        let middle = counts_itself.map(|flag| format!("M{},", u8::from(flag))).unwrap_or_default();
        let text = format!("R{range},C{states},{middle}S{s},B{b},N{shape}");
        let next = move |around: Around| {
            let count = near.iter().filter(|&&(x, y)| around(x, y) == 1).count();
            let spans = if around(0, 0) == 1 { &survival } else { &birth };
            decayed(around(0, 0), spans.iter().any(|span| span.contains(&count)), states.max(2))
        };
        PlainRule { text, range, states: states.max(2), has_a_background: false, next: Arc::new(next) }
    })
}
