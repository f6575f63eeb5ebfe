//! Larger than Life: rules that count the live cells in a wide neighbourhood.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::states::MOST_STATES;
use crate::life::{RuleFault, UnsupportedFamily};

const MOST_RANGE: u32 = 500;
/// Each span in a list may cover a million counts.
const MOST_ITEMS: usize = 500;

/// The least count and the most, both included.
type Span = [u32; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Shape {
    Square,
    Diamond,
    Circle,
}

const SHAPES: [(Shape, &str); 3] = [(Shape::Square, "M"), (Shape::Diamond, "N"), (Shape::Circle, "C")];

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Larger {
    pub range: u32,
    pub(super) states: u16,
    shape: Shape,
    birth: Vec<Span>,
    survival: Vec<Span>,
    /// Only the older notation says whether a cell counts itself, so this also tells which notation to write.
    counts_itself: Option<bool>,
}

fn number(text: &str) -> Result<u32, RuleFault> {
    text.parse().map_err(|_| RuleFault::LargerNotation)
}

fn read_spans(items: &[&str]) -> Result<Vec<Span>, RuleFault> {
    let span = |item: &&str| {
        let (least, most) = item.split_once("..").or_else(|| item.split_once('-')).unwrap_or((item, item));
        Some([number(least)?, number(most)?])
            .filter(|[least, most]| least <= most)
            .ok_or(RuleFault::LargerNotation)
    };
    items.iter().filter(|item| !item.is_empty()).map(span).collect()
}

impl Larger {
    /// Reads `R5,C0,M1,S34..58,B34..45,NM` or `R5,C2,S33-57,B34-45`, in capitals.
    pub(super) fn read(text: &str) -> Result<Self, RuleFault> {
        let mut fields = Vec::<(&str, Vec<&str>)>::new();
        for (place, item) in text.split(',').enumerate() {
            match (item.split_at_checked(1), fields.last_mut()) {
                _ if place == MOST_ITEMS => return Err(RuleFault::LargerNotation),
                (Some((key @ ("R" | "C" | "M" | "S" | "B" | "N"), value)), _) => {
                    fields.push((key, vec![value]))
                }
                (_, Some(("S" | "B", items))) => items.push(item),
                _ => return Err(RuleFault::LargerNotation),
            }
        }
        let mut take =
            |key| fields.iter().position(|field| field.0 == key).map(|place| fields.remove(place).1);
        let range = number(take("R").ok_or(RuleFault::LargerNotation)?[0])?;
        let states = take("C").map_or(Ok(2), |states| number(states[0]))?.max(2);
        let counts_itself = take("M").map(|flag| number(flag[0])).transpose()?;
        let [survival, birth] =
            ["S", "B"].map(|key| read_spans(&take(key).ok_or(RuleFault::LargerNotation)?));
        let letter = take("N").map_or("M", |letter| letter[0]);
        let shape = SHAPES
            .into_iter()
            .find(|known| known.1 == letter)
            .ok_or(RuleFault::NotRun(UnsupportedFamily::WideNeighbourhood))?
            .0;
        let rule = Self {
            range: Some(range).filter(|range| (1..=MOST_RANGE).contains(range)).ok_or(RuleFault::Range)?,
            states: u16::try_from(states)
                .ok()
                .filter(|&states| states <= MOST_STATES)
                .ok_or(RuleFault::States)?,
            shape,
            birth: birth?,
            survival: survival?,
            counts_itself: counts_itself.map(|flag| flag == 1),
        };
        let has_one_span = rule.birth.len() == 1 && rule.survival.len() == 1;
        let most = rule.cells() - 1 + counts_itself.unwrap_or(0).min(1);
        if !fields.is_empty() || counts_itself.is_some_and(|flag| flag > 1 || !has_one_span) {
            Err(RuleFault::LargerNotation)
        } else if rule.birth.iter().chain(&rule.survival).any(|span| span[1] > most) {
            Err(RuleFault::Neighbours(rule.cells() - 1))
        } else {
            Ok(rule)
        }
    }

    /// How far each row of the neighbourhood reaches to either side, from the top.
    pub fn reaches(&self) -> impl Iterator<Item = u32> {
        (0..=2 * self.range).map(|row| row.abs_diff(self.range)).map(|height| match self.shape {
            Shape::Square => self.range,
            Shape::Diamond => self.range - height,
            Shape::Circle => (self.range * (self.range + 1) - height * height).isqrt(),
        })
    }

    /// The number of cells in the neighbourhood, including the middle one.
    pub fn cells(&self) -> u32 {
        self.reaches().map(|reach| 2 * reach + 1).sum()
    }

    /// The counts at which a cell should live. A count includes the cell itself.
    pub fn spans(&self, is_alive: bool) -> impl Iterator<Item = Span> {
        let itself = u32::from(is_alive && self.counts_itself != Some(true));
        if is_alive { &self.survival } else { &self.birth }
            .iter()
            .map(move |span| span.map(|count| count + itself))
    }
}

impl fmt::Display for Larger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |&[least, most]: &Span| match self.counts_itself {
            Some(_) => format!("{least}..{most}"),
            None if least == most => least.to_string(),
            None => format!("{least}-{most}"),
        };
        let [survival, birth] =
            [&self.survival, &self.birth].map(|spans| spans.iter().map(span).collect::<Vec<_>>().join(","));
        let (range, states, shape) = (self.range, self.states, SHAPES[self.shape as usize].1);
        match self.counts_itself.map(u8::from) {
            Some(itself) => write!(
                f,
                "R{range},C{},M{itself},S{survival},B{birth},N{shape}",
                if states == 2 { 0 } else { states }
            ),
            None if self.shape == Shape::Square => write!(f, "R{range},C{states},S{survival},B{birth}"),
            None => write!(f, "R{range},C{states},S{survival},B{birth},N{shape}"),
        }
    }
}
