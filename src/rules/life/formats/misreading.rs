//! The ways in which Golly reads a sound file as something else, without a warning.

use super::{codecs::plaintext::picture_corner, common::golly_origin, writing::Format};
use crate::life::{Board, Edges, Point, Rect, Rule};

/// Golly counts an RLE file's cells in 32 bits.
const RLE_REACH: Rect = Rect::new(Point::new(-(1 << 31), -(1 << 31)), (1 << 32) - 1, (1 << 32) - 1);
/// Golly breaks a line of plaintext that is this long.
const PLAINTEXT_ROW: i64 = 20_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Misreading {
    #[error("Golly misplaces RLE cells that lie past 32-bit coordinates; macrocell serves")]
    FarCells,
    #[error("Golly breaks plaintext rows of 20,000 cells or more; macrocell serves")]
    LongRows,
    #[error("Golly ignores the rule and the edges in plaintext; RLE serves")]
    RuleIgnored,
    #[error(
        "Golly opens these cells, but imitates B0 by inverting them, so its run differs; no format avoids that"
    )]
    BirthFromNothing,
    #[error("this format cannot hold the rule file, which must be opened beside it; RLE serves")]
    RuleFileLeftOut,
    #[error("Golly reads no macrocell under Larger than Life; RLE serves")]
    LargerMacrocell,
    #[error("Golly reads no Larger than Life cells that lie past 32-bit coordinates; no format avoids that")]
    FarLargerCells,
}

impl Misreading {
    /// What Golly would get wrong if it were given this board in this format.
    pub fn of(board: &Board, format: Format) -> Option<Self> {
        let bounds = board.cells.bounds().unwrap_or_default();
        let is_endless = board.edges == Edges::Endless;
        let row = bounds.right - picture_corner(board).x;
        let is_within_reach = RLE_REACH.covers(bounds.moved(Point::default() - golly_origin(board.edges)))
            && bounds.longer_side() <= i32::MAX.into();
        let is_larger = matches!(board.rule, Rule::Larger(_));
        match format {
            _ if is_larger && !is_within_reach => Some(Self::FarLargerCells),
            Format::Macrocell if is_larger => Some(Self::LargerMacrocell),
            Format::Rle if !is_within_reach => Some(Self::FarCells),
            Format::Plaintext if row >= PLAINTEXT_ROW && !is_larger => Some(Self::LongRows),
            _ if board.fills_empty_space() => Some(Self::BirthFromNothing),
            Format::Macrocell if board.rule.file_text().is_some() => Some(Self::RuleFileLeftOut),
            Format::Plaintext if board.rule != Rule::LIFE || !is_endless => Some(Self::RuleIgnored),
            _ => None,
        }
    }
}
