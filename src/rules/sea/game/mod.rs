//! The Battleship page as a value: choosing, placing, fighting, and who is at the device.

mod options;
mod sight;

pub use self::{
    options::{Opponent, Options, Pace},
    sight::BoardView,
};
use super::{Battle, BySide, Cell, Fleet, Layout, Level, Refusal, Ship, Shot, Side, Terms};
use crate::rng::{Rng, Seed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stage {
    /// Only the way to place is on offer.
    Choosing,
    Placing(Layout),
    Fighting(Box<Battle>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    SetOpponent(Opponent),
    SetOptions(Options),
    PlaceAtRandom,
    PlaceByHand,
    PlaceAs(Fleet),
    Put(usize, Ship),
    Turn(usize),
    /// Takes back the last change to the layout.
    Undo,
    /// Ends this side's placing.
    Start,
    Shoot(Cell),
    Mark(Cell),
    Tick(usize),
    Resign,
    PlayAgain,
    /// Puts up the cover screen, once the person at the device has had their turn.
    HandOver,
    Uncover,
}

/// What an action gives the page to sound and record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Shot(Shot),
    Ended { winner: Side },
}

/// Takes an [`Action`], and answers with [`Event`]s or a [`Refusal`].
///
/// ```
/// use kletka::rng::Seed;
/// use kletka::sea::{Action, Event, Game, Refusal, Side};
///
/// let mut game = Game::new(Seed(1));
/// assert_eq!(game.act(Action::Start), Err(Refusal::FleetIsIncomplete));
/// game.act(Action::PlaceAtRandom)?;
/// game.act(Action::Start)?;
///
/// // The computer's fleet is hidden until the battle is over.
/// assert!(game.board_view(Side::Second).unwrap().fleet.is_none());
/// assert_eq!(game.act(Action::Resign)?, [Event::Ended { winner: Side::Second }]);
/// assert!(game.board_view(Side::Second).unwrap().fleet.is_some());
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub(crate) opponent: Opponent,
    pub(crate) options: Options,
    pub(crate) stage: Stage,
    /// What Undo brings back, the latest last. It ends with this side's placing, and is not stored.
    pub(crate) earlier_layouts: Vec<Layout>,
    /// The first person's fleet, while the second places.
    pub(crate) waiting: Option<Fleet>,
    pub(crate) last_winner: Option<Side>,
    /// Whose fleet is on the screen. After a reload it is nobody's, until they say that they are there.
    pub(crate) viewer: Option<Side>,
    /// It moves on with each random choice.
    pub(crate) seed: Seed,
}

impl Game {
    pub fn new(seed: Seed) -> Self {
        Self {
            opponent: Opponent::Computer(Level::Captain),
            options: Options { auto_mark: false, announce: false, pace: Pace::Brisk },
            stage: Stage::Choosing,
            earlier_layouts: Vec::new(),
            waiting: None,
            last_winner: None,
            viewer: Some(Side::First),
            seed,
        }
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn layout(&self) -> Option<&Layout> {
        if let Stage::Placing(layout) = &self.stage { Some(layout) } else { None }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier_layouts.is_empty()
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Stage::Fighting(battle) = &self.stage { Some(battle) } else { None }
    }

    /// Who must act next, until the battle is over.
    pub fn actor(&self) -> Option<Side> {
        let placer = if self.waiting.is_some() { Side::Second } else { Side::First };
        self.battle().map_or(Some(placer), |battle| battle.log().turn())
    }

    /// Whose side of the game may be shown; `None` calls for the cover screen.
    pub fn viewer(&self) -> Option<Side> {
        let nothing_to_hide =
            self.actor().is_none() || (self.stage == Stage::Choosing && self.waiting.is_none());
        match self.opponent {
            Opponent::Computer(_) => Some(Side::First),
            Opponent::Person => self.viewer.or(nothing_to_hide.then_some(Side::First)),
        }
    }

    /// Whether the person at the device has missed, and must pass it on.
    pub fn awaits_hand_over(&self) -> bool {
        self.opponent == Opponent::Person
            && self.viewer().zip(self.actor()).is_some_and(|(seen, due)| seen != due)
    }

    pub fn awaits_computer(&self) -> bool {
        self.opponent != Opponent::Person && self.actor() == Some(Side::Second)
    }

    /// A refused action costs no turn.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        match (action, self.viewer()) {
            (Action::SetOptions(options), _) => self.options = options,
            (Action::HandOver, _) if self.awaits_hand_over() => self.viewer = None,
            (Action::Uncover, None) => self.viewer = self.actor(),
            (_, None) => return Err(Refusal::NotNow),
            (_, Some(side)) if self.battle().is_some() => return self.fight(action, side),
            (_, Some(side)) => {
                self.viewer = Some(side);
                self.prepare(action)?;
            }
        }
        Ok(Vec::new())
    }

    /// One shot, if it is the computer's turn. `earlier` are the player's fleets in finished battles.
    pub fn computer_shoots(&mut self, earlier: &[Fleet]) -> Result<Vec<Event>, Refusal> {
        let Opponent::Computer(level) = self.opponent else { return Err(Refusal::NotNow) };
        if !self.awaits_computer() {
            return Err(Refusal::NotNow);
        }
        let mut rng = self.rng();
        let Stage::Fighting(battle) = &mut self.stage else { return Err(Refusal::NotNow) };
        let cell = level.aim(battle.log().chart(Side::Second), earlier, &mut rng).ok_or(Refusal::NotNow)?;
        shoot(battle, Side::Second, cell)
    }

    fn rng(&mut self) -> Rng {
        self.seed = self.seed.branch(0);
        self.seed.rng()
    }

    fn prepare(&mut self, action: Action) -> Result<(), Refusal> {
        let before = self.layout().copied();
        match (action, &mut self.stage) {
            (Action::SetOpponent(opponent), _) if self.waiting.is_none() => self.opponent = opponent,
            (Action::PlaceAtRandom, _) => self.stage = Stage::Placing(Fleet::random(&mut self.rng()).into()),
            (Action::PlaceByHand, _) => self.stage = Stage::Placing(Layout::default()),
            (Action::PlaceAs(fleet), _) => self.stage = Stage::Placing(fleet.into()),
            (Action::Put(index, ship), Stage::Placing(layout)) => layout.put(index, ship)?,
            (Action::Turn(index), Stage::Placing(layout)) => layout.turn(index)?,
            (Action::Undo, Stage::Placing(layout)) => {
                *layout = self.earlier_layouts.pop().ok_or(Refusal::NothingToUndo)?;
                return Ok(());
            }
            (Action::Undo, _) => return Err(Refusal::NothingToUndo),
            (Action::Start, _) => {
                let fleet = self.layout().and_then(Layout::fleet).ok_or(Refusal::FleetIsIncomplete)?;
                self.start(fleet);
            }
            _ => return Err(Refusal::NotNow),
        }
        match self.layout().copied() {
            Some(layout) => self.earlier_layouts.extend(before.filter(|&before| before != layout)),
            None => self.earlier_layouts.clear(),
        }
        Ok(())
    }

    fn start(&mut self, fleet: Fleet) {
        self.viewer = None;
        let fleets = match (self.opponent, self.waiting.take()) {
            (Opponent::Computer(level), _) => BySide { first: fleet, second: level.place(&mut self.rng()) },
            (Opponent::Person, Some(first)) => BySide { first, second: fleet },
            (Opponent::Person, None) => {
                self.waiting = Some(fleet);
                self.stage = Stage::Choosing;
                return;
            }
        };
        let toss = if self.rng().percent(50) { Side::First } else { Side::Second };
        let battle = Battle::new(
            fleets.map(Some),
            Terms::duel(self.last_winner.unwrap_or(toss), self.options.announce),
        );
        self.stage = Stage::Fighting(Box::new(battle));
    }

    fn fight(&mut self, action: Action, side: Side) -> Result<Vec<Event>, Refusal> {
        let auto_marks = self.auto_marks(side);
        let Stage::Fighting(battle) = &mut self.stage else { return Err(Refusal::NotNow) };
        match (action, battle.log().winner()) {
            (Action::Shoot(cell), None) if auto_marks.has(cell) => return Err(Refusal::Marked),
            (Action::Shoot(cell), None) => return shoot(battle, side, cell),
            (Action::Mark(cell), None) => battle.toggle_mark(side, cell)?,
            (Action::Tick(ship), _) => battle.toggle_tick(side, ship),
            (Action::Resign, None) => {
                battle.resign(side);
                return Ok(vec![Event::Ended { winner: side.other() }]);
            }
            (Action::PlayAgain, Some(winner)) => {
                self.last_winner = Some(winner);
                self.stage = Stage::Choosing;
                self.viewer = Some(Side::First);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(Vec::new())
    }
}

fn shoot(battle: &mut Battle, by: Side, cell: Cell) -> Result<Vec<Event>, Refusal> {
    let mut events = Vec::from_iter(battle.shoot(by, cell)?.map(Event::Shot));
    if let Some(winner) = battle.log().winner() {
        events.push(Event::Ended { winner });
    }
    Ok(events)
}
