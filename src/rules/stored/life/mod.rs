//! Life's board with its settings, the player's patterns, and the battle that is on.

mod battle;
mod shelf;
mod v1;
mod v2;

use base64::{Engine, prelude::BASE64_STANDARD};
pub use battle::OpenBattle;

use super::{Envelope, LongNumber, Stored, Unreadable};
use crate::{
    Damaged,
    life::{Board, Caption, Cells, Edges, Saved, Settings, Size, Speed},
};

impl Stored for Saved {
    const KEY: &'static str = "kletka.life";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v2::Saved { board, settings, ages, start, caption } = match envelope.version {
            1 => {
                let v1::Saved { board, settings } = envelope.parse()?;
                v2::Saved { board, settings, ages: false, start: None, caption: v2::Caption::default() }
            }
            2 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let (board, start) = (read_board(board)?, start.map(read_board).transpose()?);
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

    /// What version 1 can hold is written so, since a tab of an older release may still be open.
    fn write(&self) -> Envelope {
        let (board, settings) = (write_board(&self.board), write_settings(self.settings));
        let (ages, start) = (self.settings.ages, self.start.as_ref().map(write_board));
        if !ages && start.is_none() && *self.caption == Caption::default() {
            return Envelope::new(1, &v1::Saved { board, settings });
        }
        Envelope::new(2, &v2::Saved { board, settings, ages, start, caption: write_caption(&self.caption) })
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

fn read_board(stored: v1::Board) -> Result<Board, Damaged> {
    let bytes = BASE64_STANDARD.decode(stored.cells).map_err(|_| Damaged("cells"))?;
    let board = Board {
        cells: Cells::unpack(&bytes).ok_or(Damaged("cells"))?,
        rule: stored.rule.parse().map_err(|_| Damaged("rule"))?,
        edges: match stored.edges {
            v1::Edges::Walls { width, height } => Edges::Walls(Size { width, height }),
            v1::Edges::Wrap { width, height } => Edges::Wrap(Size { width, height }),
            v1::Edges::Endless => Edges::Endless,
        },
        generation: stored.generation.0,
    };
    board.check()?;
    Ok(board)
}

fn write_board(board: &Board) -> v1::Board {
    v1::Board {
        cells: BASE64_STANDARD.encode(board.cells.pack()),
        rule: board.rule.to_string(),
        edges: match board.edges {
            Edges::Walls(Size { width, height }) => v1::Edges::Walls { width, height },
            Edges::Wrap(Size { width, height }) => v1::Edges::Wrap { width, height },
            Edges::Endless => v1::Edges::Endless,
        },
        generation: LongNumber(board.generation),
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
