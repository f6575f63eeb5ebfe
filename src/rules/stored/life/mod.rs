//! Life's board with its settings, the player's patterns, and the battle that is on.

mod battle;
mod board;
mod shelf;
mod v1;
mod v2;
mod v3;

pub use battle::OpenBattle;

use self::board::{read_newer, read_older, write_newer, write_older};
use super::{Envelope, Stored, Unreadable};
use crate::{
    Damaged,
    life::{Board, Caption, Saved, Settings, Speed},
};

impl Stored for Saved {
    const KEY: &'static str = "kletka.life";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let (board, start, settings, ages, caption) = match envelope.version {
            1 => {
                let v1::Saved { board, settings } = envelope.parse()?;
                (read_older(board)?, None, settings, false, v2::Caption::default())
            }
            2 => {
                let v2::Saved { board, settings, ages, start, caption } = envelope.parse()?;
                (read_older(board)?, start.map(read_older).transpose()?, settings, ages, caption)
            }
            3 => {
                let v3::Saved { board, settings, ages, start, caption } = envelope.parse()?;
                (read_newer(board)?, start.map(read_newer).transpose()?, settings, ages, caption)
            }
            _ => return Err(envelope.unknown_version()),
        };
        let leads_here = |start: &Board| {
            (&start.rule, start.edges) == (&board.rule, board.edges) && start.generation < board.generation
        };
        Damaged::unless(start.as_ref().is_none_or(leads_here), "start")?;
        Ok(Self {
            board,
            start,
            caption: read_caption(&caption).into(),
            settings: read_settings(settings, ages)?,
        })
    }

    /// It is written in the oldest version that can hold it, since a tab of an older release may still be open.
    fn write(&self) -> Envelope {
        let (settings, ages) = (write_settings(self.settings), self.settings.ages);
        let (start, caption) = (self.start.as_ref(), write_caption(&self.caption));
        match write_older(&self.board) {
            Some(board) if !ages && start.is_none() && *self.caption == Caption::default() => {
                Envelope::new(1, &v1::Saved { board, settings })
            }
            Some(board) => Envelope::new(
                2,
                &v2::Saved { board, settings, ages, start: start.and_then(write_older), caption },
            ),
            None => {
                let (board, start) = (write_newer(&self.board), start.map(write_newer));
                Envelope::new(3, &v3::Saved { board, settings, ages, start, caption })
            }
        }
    }
}

fn read_caption(stored: &v2::Caption) -> Caption {
    Caption::new(&stored.name, &stored.author, &stored.notes)
}

fn write_caption(caption: &Caption) -> v2::Caption {
    v2::Caption {
        name: caption.name().to_owned(),
        author: caption.author().to_owned(),
        notes: caption.notes(),
    }
}

fn read_settings(stored: v1::Settings, ages: bool) -> Result<Settings, Damaged> {
    let v1::Settings { percent, speed, neighbours, flashes, pictures } = stored;
    Damaged::unless(percent <= 100 && !(flashes && pictures), "settings")?;
    let rate = *v1::RATES.get(usize::from(speed)).ok_or(Damaged("speed"))?;
    Ok(Settings { percent, speed: Speed::at_most(rate), neighbours, flashes, pictures, ages })
}

fn write_settings(settings: Settings) -> v1::Settings {
    let Settings { percent, speed, neighbours, flashes, pictures, ages: _ } = settings;
    let speed = v1::RATES.iter().rposition(|&rate| rate <= speed.generations_a_second()).unwrap_or(0) as u8;
    v1::Settings { percent, speed, neighbours, flashes, pictures }
}
