//! Life's board and its settings.

mod v1;

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{Envelope, LongNumber, Stored, Unreadable};
use crate::{
    Damaged,
    life::{Board, Cells, Edges, Saved, Settings, Size, Speed},
};

impl Stored for Saved {
    const KEY: &'static str = "kletka.life";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v1::Saved { board, settings } = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        Ok(Self { board: read_board(board)?, settings: read_settings(settings)? })
    }

    fn write(&self) -> Envelope {
        Envelope::new(
            1,
            &v1::Saved { board: write_board(&self.board), settings: write_settings(self.settings) },
        )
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

fn read_settings(stored: v1::Settings) -> Result<Settings, Damaged> {
    let v1::Settings { percent, speed, neighbours, flashes, pictures } = stored;
    Damaged::unless(percent <= 100 && !(flashes && pictures), "settings")?;
    let rate = *v1::RATES.get(usize::from(speed)).ok_or(Damaged("speed"))?;
    Ok(Settings { percent, speed: Speed::at_most(rate), neighbours, flashes, pictures })
}

fn write_settings(settings: Settings) -> v1::Settings {
    let Settings { percent, speed, neighbours, flashes, pictures } = settings;
    let speed = v1::RATES.iter().rposition(|&rate| rate <= speed.generations_a_second()).unwrap_or(0) as u8;
    v1::Settings { percent, speed, neighbours, flashes, pictures }
}
