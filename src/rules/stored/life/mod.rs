//! Life's board with its settings, the player's patterns, the battle that is on, and the latest duel.

mod battle;
pub mod board;
mod duel;
pub mod journal;
mod search;
pub mod shelf;
mod v1;
pub mod v2;
mod v3;
pub mod v4;

pub use battle::OpenBattle;
pub use duel::SavedDuel;

use self::board::{read_v1, read_v3};
use super::{Envelope, Unreadable};
use crate::{
    Damaged,
    life::{Board, Caption, Provenance, Saved, Settings, Speed},
};

pub const KEY: &str = "kletka.life";
pub const VERSION: u32 = 4;

/// Reads a version that local storage held, with its cells inside it. Such versions do not tell whether the
/// board was edited.
pub fn read_older_board(envelope: &Envelope) -> Result<Saved, Unreadable> {
    let (board, start, settings, ages, caption) = match envelope.version {
        1 => {
            let v1::Saved { board, settings } = envelope.parse()?;
            (read_v1(board)?, None, settings, false, v2::Caption::default())
        }
        2 => {
            let v2::Saved { board, settings, ages, start, caption } = envelope.parse()?;
            (read_v1(board)?, start.map(read_v1).transpose()?, settings, ages, caption)
        }
        3 => {
            let v3::Saved { board, settings, ages, start, caption } = envelope.parse()?;
            (read_v3(board)?, start.map(read_v3).transpose()?, settings, ages, caption)
        }
        _ => return Err(envelope.version_outside(VERSION)),
    };
    let (caption, settings) = (read_caption(&caption).into(), read_settings(&settings, ages)?);
    Ok(checked(Saved { board, start, caption, settings, provenance: Provenance::Edited })?)
}

/// `board` and `start` are what the value's pieces hold.
pub fn read_v4(stored: &v4::Saved, board: Board, start: Option<Board>) -> Result<Saved, Damaged> {
    let (caption, settings) =
        (read_caption(&stored.caption).into(), read_settings(&stored.settings, stored.ages)?);
    checked(Saved { board, start, caption, settings, provenance: stored.provenance.into() })
}

/// `board` and `start` are the stored forms of the value's boards.
pub fn write_v4(saved: &Saved, board: v4::Board, start: Option<v4::Board>) -> v4::Saved {
    let (settings, caption) = (write_settings(saved.settings), write_caption(&saved.caption));
    v4::Saved {
        board,
        settings,
        ages: saved.settings.ages,
        start,
        caption,
        provenance: saved.provenance.into(),
    }
}

fn checked(saved: Saved) -> Result<Saved, Damaged> {
    let board = &saved.board;
    let leads_here = |start: &Board| {
        (&start.rule, start.edges) == (&board.rule, board.edges) && start.generation < board.generation
    };
    Damaged::unless(saved.start.as_ref().is_none_or(leads_here), "start")?;
    Ok(saved)
}

pub fn read_caption(stored: &v2::Caption) -> Caption {
    Caption::new(&stored.name, &stored.author, &stored.notes)
}

pub fn write_caption(caption: &Caption) -> v2::Caption {
    v2::Caption {
        name: caption.name().to_owned(),
        author: caption.author().to_owned(),
        notes: caption.comments().to_owned(),
    }
}

fn read_settings(stored: &v1::Settings, ages: bool) -> Result<Settings, Damaged> {
    let v1::Settings { percent, speed, neighbours, flashes, pictures } = *stored;
    Damaged::unless(percent <= 100 && !(flashes && pictures), "settings")?;
    let rate = *v1::RATES.get(usize::from(speed)).ok_or(Damaged("speed"))?;
    Ok(Settings { percent, speed: Speed::at_most(rate), neighbours, flashes, pictures, ages })
}

fn write_settings(settings: Settings) -> v1::Settings {
    let Settings { percent, speed, neighbours, flashes, pictures, ages: _ } = settings;
    let speed = v1::RATES.iter().rposition(|&rate| rate <= speed.generations_a_second()).unwrap_or(0) as u8;
    v1::Settings { percent, speed, neighbours, flashes, pictures }
}
