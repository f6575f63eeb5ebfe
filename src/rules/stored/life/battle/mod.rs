//! The battle that is on.

mod v1;

use crate::{
    life::{
        Point, Size,
        battle::{ByColour, Progress, Series, Snapshot, Terms},
    },
    rng::Seed,
    stored::{Envelope, LongNumber, Stored, Unreadable},
};

/// There is none once the player has gone back to classic.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct OpenBattle(pub Option<Snapshot>);

impl Stored for OpenBattle {
    const KEY: &'static str = "kletka.life.battle";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v1::Open { battle } = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let snapshot = battle.map(read_battle);
        snapshot.as_ref().map(|snapshot| snapshot.resume(Seed(0))).transpose()?;
        Ok(Self(snapshot))
    }

    fn write(&self) -> Envelope {
        Envelope::new(1, &v1::Open { battle: self.0.as_ref().map(write_battle) })
    }
}

fn read_battle(stored: v1::Battle) -> Snapshot {
    let points =
        |cells: Vec<v1::Cell>| cells.into_iter().map(|[x, y]| Point::new(x.into(), y.into())).collect();
    let v1::Series { white, black, draws, swapped } = stored.series;
    let series = Series { wins: ByColour { white, black }, draws, is_swapped: swapped };
    Snapshot {
        size: Size::new(stored.width, stored.height),
        terms: Terms { computer: stored.computer.map(Into::into), is_timed: stored.timed, series },
        progress: match stored.progress {
            v1::Progress::Placing(pieces) => Progress::Placing(points(pieces)),
            v1::Progress::Fought { white, black, generation, scores, over } => Progress::Fought {
                white: points(white),
                black: points(black),
                generation: generation.0,
                scores: ByColour { white: scores[0].0, black: scores[1].0 },
                is_over: over,
            },
        },
    }
}

fn write_battle(Snapshot { size, terms, progress }: &Snapshot) -> v1::Battle {
    let cells = |points: &[Point]| points.iter().map(|point| [point.x as u8, point.y as u8]).collect();
    let Series { wins, draws, is_swapped } = terms.series;
    v1::Battle {
        width: size.width,
        height: size.height,
        computer: terms.computer.map(Into::into),
        timed: terms.is_timed,
        series: v1::Series { white: wins.white, black: wins.black, draws, swapped: is_swapped },
        progress: match progress {
            Progress::Placing(pieces) => v1::Progress::Placing(cells(pieces)),
            Progress::Fought { white, black, generation, scores, is_over } => v1::Progress::Fought {
                white: cells(white),
                black: cells(black),
                generation: LongNumber(*generation),
                scores: [scores.white, scores.black].map(LongNumber),
                over: *is_over,
            },
        },
    }
}
