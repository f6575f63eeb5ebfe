//! The Battleship page as a value: choosing, placing, fighting, and who is at the device.

mod board_view;
mod fighting;
mod left_matches;
mod lessons;
mod links;
mod options;
mod placing;
mod table;

pub(crate) use self::left_matches::LeftMatch;
use self::lessons::Lessons;
pub use self::{
    board_view::BoardView,
    lessons::Lesson,
    options::{Opponent, Options, Pace},
    table::{Seat, Stage, Table},
};
use super::{Battle, BySide, Cell, Fleet, Layout, Level, Name, OwnChallenge, Refusal, Ship, Shot, Side};
use crate::rng::{Rng, Seed};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    SetOpponent(Opponent),
    SetOptions(Options),
    SetName(Side, Name),
    PlaceAtRandom,
    PlaceByHand,
    PlaceAs(Fleet),
    Put(usize, Ship),
    Turn(usize),
    /// Sends a ship back to the dock.
    Dock(usize),
    /// Takes back the last change to the layout.
    Undo,
    /// Ends this side's placing.
    Start,
    /// Takes down the cover screen.
    Uncover,
    Shoot(Cell),
    /// Sets or clears a mark.
    Mark(Cell),
    Tick(usize),
    /// Puts away the pencil note or the offer that is on show.
    DismissLesson,
    /// Only two people at one device can give up for the second side.
    Resign(Side),
    /// Notes that the link to a challenge's result has been handed on.
    ResultWasSent,
    /// Goes on to the next battle with the same opponent, or to the reply to a challenge. A result that has not been
    /// sent is put aside.
    PlayAgain,
    /// Ends the game with this friend. It cannot end a battle in which a shot has been fired.
    Leave,
    /// Keeps the game for later, and clears the table.
    PutAside,
    /// Takes up one of the games that were put aside.
    Resume(usize),
    /// Throws away one of the games that were put aside. An online battle that is under way is resigned.
    Delete(usize),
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
/// assert_eq!(game.act(Action::Resign(Side::First))?, [Event::Ended { winner: Side::Second }]);
/// assert!(game.board_view(Side::Second).unwrap().fleet.is_some());
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub(crate) table: Table,
    /// Unfinished games that have made way for another, the latest last.
    pub(crate) aside: Vec<Table>,
    pub(crate) left_matches: Vec<LeftMatch>,
    /// The latest last.
    pub(crate) own_challenges: Vec<OwnChallenge>,
    pub(crate) options: Options,
    /// The first is this player's own, and the second that of a friend at this device.
    pub(crate) names: BySide<Name>,
    /// The level at which the computer was last chosen.
    pub(crate) level: Level,
    pub(crate) lessons: Lessons,
    /// It moves on with each random choice.
    pub(crate) seed: Seed,
    /// What Undo brings back, the latest last. It is not stored.
    earlier_layouts: Vec<Layout>,
    /// Whether the person who is to place has yet to say that they are at the device.
    is_covered: bool,
    /// A shot that waits for the player's turn. It is not stored.
    queued: Option<Cell>,
}

impl Game {
    pub fn new(seed: Seed) -> Self {
        Self {
            table: Table::new(Seat::Computer(Level::Captain)),
            aside: Vec::new(),
            left_matches: Vec::new(),
            own_challenges: Vec::new(),
            options: Options { auto_mark: false, announce: false, pace: Pace::Brisk },
            names: BySide::default(),
            level: Level::Captain,
            lessons: Lessons::default(),
            seed,
            earlier_layouts: Vec::new(),
            is_covered: false,
            queued: None,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn aside(&self) -> &[Table] {
        &self.aside
    }

    /// The table at the front, and then those that were put aside.
    pub(crate) fn tables(&self) -> impl Iterator<Item = &Table> {
        std::iter::once(&self.table).chain(&self.aside)
    }

    pub fn opponent(&self) -> Opponent {
        self.table.opponent()
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn name(&self, side: Side) -> Name {
        self.names[side]
    }

    pub fn stage(&self) -> &Stage {
        &self.table.stage
    }

    pub fn layout(&self) -> Option<&Layout> {
        if let Stage::Placing(layout) = self.stage() { Some(layout) } else { None }
    }

    pub fn battle(&self) -> Option<&Battle> {
        self.table.battle()
    }

    pub fn actor(&self) -> Option<Side> {
        self.table.actor()
    }

    pub fn is_covered(&self) -> bool {
        self.is_covered
    }

    /// The side that an action is taken for: the player's, or whose turn it is when two share the device.
    pub fn player(&self) -> Side {
        self.actor().filter(|_| self.opponent() == Opponent::Person).unwrap_or(Side::First)
    }

    /// A refused action costs no turn.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::SetOptions(options) => self.options = options,
            Action::SetName(side, name) => self.names[side] = name,
            Action::DismissLesson => self.dismiss_lesson(),
            Action::Uncover if self.is_covered => self.is_covered = false,
            Action::Leave if self.can_leave() => {
                let table = self.put_in_front(Table::new(self.opponent().into()));
                self.discard(table);
            }
            Action::PutAside => self.switch_to(Table::new(self.opponent().into())),
            Action::Resume(index) if index < self.aside.len() => self.resume(index),
            Action::Delete(index) if index < self.aside.len() => self.delete(index),
            _ if self.is_covered => return Err(Refusal::NotNow),
            _ if self.battle().is_some() => return self.fight(action),
            _ => self.prepare(action)?,
        }
        Ok(Vec::new())
    }

    pub fn can_leave(&self) -> bool {
        !self.table.is_under_way() && !matches!(self.opponent(), Opponent::Computer(_))
    }

    /// Brings a table to the front, and gives back the one that was there. A fleet that one of two people is placing
    /// stays covered until they say that they are at the device.
    pub(crate) fn put_in_front(&mut self, table: Table) -> Table {
        let is_placing = table.is_seat_taken() || matches!(table.stage, Stage::Placing(_));
        self.is_covered = table.opponent() == Opponent::Person && is_placing;
        self.earlier_layouts.clear();
        self.queued = None;
        std::mem::replace(&mut self.table, table)
    }

    fn switch_to(&mut self, table: Table) {
        let earlier = self.put_in_front(table);
        if earlier.is_unfinished() {
            self.aside.push(earlier);
        } else {
            self.discard(earlier);
        }
    }

    fn delete(&mut self, index: usize) {
        let mut table = self.aside.remove(index);
        if table.is_under_way() {
            table.resign(Side::First);
        }
        self.discard(table);
    }

    fn resume(&mut self, index: usize) {
        let table = self.aside.remove(index);
        self.switch_to(table);
    }

    fn rng(&mut self) -> Rng {
        self.seed = self.seed.branch(0);
        self.seed.rng()
    }
}
