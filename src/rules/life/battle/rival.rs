//! The computer's side of a battle.
//!
//! The computer keeps a plan for all its remaining pieces, and improves the plan by trial. It moves one piece, plays
//! the battle out against guesses at the opponent's remaining pieces, and keeps a move that scores no worse.

use serde::{Deserialize, Serialize};

use super::{Battle, BattleRefusal, Colour, LAST_GENERATION, PIECES, field::Field};
use crate::{
    life::{Point, Rect, Size},
    rng::{Rng, Seed},
};

/// The trials for one piece when the search must be repeatable.
pub const TRIALS: u32 = 500;
/// How many guesses are made. With fewer, the plan fits the guesses and not the opponent.
const GUESSES: usize = 12;

/// A battle that awaits the computer's piece, as it crosses to a worker.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    size: Size,
    pieces: Vec<Point>,
    seed: u64,
}

impl Position {
    pub fn of(battle: &Battle) -> Option<Self> {
        battle.awaits_computer().then(|| Self {
            size: battle.size(),
            pieces: battle.pieces.clone(),
            seed: battle.rng.clone().word(),
        })
    }

    /// Places the computer's piece, unless the battle has left this position.
    pub fn play(&self, cell: Point, battle: &mut Battle) -> Result<(), BattleRefusal> {
        if Self::of(battle).as_ref() == Some(self) {
            battle.put(cell)
        } else {
            Err(BattleRefusal::PlanIsOutdated)
        }
    }
}

#[derive(Debug, Clone)]
pub struct Rival {
    colour: Colour,
    field: Field,
    guesses: Vec<Vec<Point>>,
    plan: Vec<Point>,
    score: i64,
    rng: Rng,
}

impl Rival {
    /// Begins on the computer's next piece, going on from the plan of its `last` turn.
    pub fn new(position: &Position, last: Option<Self>) -> Self {
        let placed = position.pieces.len() as u32;
        let colour = Colour::BOTH[placed as usize % 2];
        let mut rng = Seed(position.seed).branch(placed.into()).rng();
        let field = Field::with_pieces(position.size, &position.pieces);
        let (wanted, opposing) = (PIECES - placed / 2, PIECES - placed.div_ceil(2));
        let guesses =
            (0..GUESSES).map(|_| cluster(field.clone(), colour.other(), opposing, &mut rng)).collect();
        let is_this_battles = |last: &Self| last.colour == colour && last.plan.len() as u32 == wanted + 1;
        let mut plan = last.filter(is_this_battles).map_or_else(Vec::new, |last| last.plan);
        plan.retain(|&cell| field.is_free(cell));
        plan.truncate(wanted as usize);
        let mut planned = field.clone();
        for &cell in &plan {
            planned.put(cell, colour);
        }
        plan.extend(cluster(planned, colour, wanted - plan.len() as u32, &mut rng));
        let mut rival = Self { colour, field, guesses, plan, score: 0, rng };
        rival.score = rival.score_plan();
        rival
    }

    /// Tries one change to the plan.
    pub fn think(&mut self) {
        let index = self.rng.below(self.plan.len() as u32) as usize;
        let mut anchors = [self.plan.clone(), self.field.points(self.colour)].concat();
        if self.rng.percent(40) {
            anchors.extend(self.field.points(self.colour.other()));
        }
        let offset = Point::new(self.rng.between(-2, 2).into(), self.rng.between(-2, 2).into());
        let cell = self.rng.pick(&anchors).unwrap_or_default() + offset;
        if !self.field.is_free(cell) || self.plan.contains(&cell) {
            return;
        }
        let old = std::mem::replace(&mut self.plan[index], cell);
        match self.score_plan() {
            score if score >= self.score => self.score = score,
            _ => self.plan[index] = old,
        }
    }

    /// The piece that the plan places next.
    pub fn choice(&self) -> Point {
        self.plan[0]
    }

    /// Scores the plan against all the guesses. Winning at all counts for more than the size of the lead.
    fn score_plan(&mut self) -> i64 {
        let mut score = 0;
        for guess in &self.guesses {
            let mut field = self.field.clone();
            for &cell in &self.plan {
                field.put(cell, self.colour);
            }
            for &cell in guess {
                field.put(cell, self.colour.other());
            }
            let lead = final_lead(field, self.colour, &mut self.rng);
            score += lead.signum() * (40 + lead.abs().isqrt());
        }
        score
    }
}

/// Plays a field out, and returns the lead in points. Once the field repeats, the lead grows as it last did.
fn final_lead(mut field: Field, colour: Colour, rng: &mut Rng) -> i64 {
    const LAP: u64 = 4;
    let mut lead = 0;
    for laps_left in (0..(LAST_GENERATION / LAP) as i64).rev() {
        let before = field.alive;
        let mut gain = 0;
        for _ in 0..LAP {
            field.step(rng);
            let counts = field.counts();
            gain += i64::from(counts.of(colour)) - i64::from(counts.of(colour.other()));
        }
        lead += gain;
        if field.alive == before {
            return lead + gain * laps_left;
        }
    }
    lead
}

/// A whole battle against a player who puts each piece on a random free cell next to its own.
pub fn trial_battle(size: Size, computer: Colour, seed: Seed) -> Battle {
    let mut battle = Battle::new(size, Some(computer), seed);
    let mut rng = seed.branch(0).rng();
    let mut last = None;
    while battle.turn().is_some() {
        if let Some(position) = Position::of(&battle) {
            let mut rival = Rival::new(&position, last);
            for _ in 0..TRIALS {
                rival.think();
            }
            position.play(rival.choice(), &mut battle).expect("a plan holds only free cells");
            last = Some(rival);
        } else {
            let cell = cluster(battle.field.clone(), computer.other(), 1, &mut rng)[0];
            battle.put(cell).expect("the cell is free");
        }
    }
    battle.finish();
    battle
}

/// Picks cells for some pieces, each a random free cell beside a piece of the same colour.
fn cluster(mut field: Field, colour: Colour, pieces: u32, rng: &mut Rng) -> Vec<Point> {
    let mut next = || {
        let mut free = Vec::new();
        for cell in field.points(colour).into_iter().flat_map(|own| Rect::new(own, 1, 1).grown(1).points()) {
            if field.is_free(cell) && !free.contains(&cell) {
                free.push(cell);
            }
        }
        if free.is_empty() {
            free.extend(field.size.rect().points().filter(|&cell| field.is_free(cell)));
        }
        let cell = rng.pick(&free)?;
        field.put(cell, colour);
        Some(cell)
    };
    (0..pieces).filter_map(|_| next()).collect()
}
