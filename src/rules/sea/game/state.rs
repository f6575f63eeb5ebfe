//! What a game holds, and how one table takes the place of another.

use super::{LeftMatch, Lesson, Opponent, Options, Pace, Seat, Stage, Table, lessons::Lessons};
use crate::{
    daily::Streak,
    rng::{Rng, Seed},
    sea::{
        Area, Battle, BySide, Cell, Layout, Level, Name, OwnChallenge, Refusal, Ruleset, Side, online::Match,
    },
};

/// Takes an [`Action`](super::Action), and answers with events or a refusal.
///
/// ```
/// use kletka::rng::Seed;
/// use kletka::sea::{Action, Ending, Event, Game, Refusal, Side};
///
/// let mut game = Game::new(Seed(1));
/// assert_eq!(game.act(Action::Start), Err(Refusal::FleetIsIncomplete));
/// game.act(Action::PlaceAtRandom)?;
/// game.act(Action::Start)?;
///
/// // The computer's fleet is hidden until the battle is over.
/// assert!(game.board_view(Side::Second).unwrap().fleet.is_none());
/// assert_eq!(game.act(Action::Resign(Side::First))?, [Event::Ended(Ending::Won(Side::Second))]);
/// assert!(game.board_view(Side::Second).unwrap().fleet.is_some());
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub(crate) table: Table,
    /// Unfinished games that have made way for another, the latest last.
    pub(crate) aside: Vec<Table>,
    pub(crate) left_matches: Vec<LeftMatch>,
    /// The latest first attempt at a day's fleet, once it is finished and has left the front.
    pub(crate) daily_result: Option<Table>,
    pub(crate) streak: Streak,
    /// The latest entry comes last.
    pub(crate) own_challenges: Vec<OwnChallenge>,
    pub(crate) options: Options,
    /// The first is this player's own, and the second that of a friend at this device.
    pub(crate) names: BySide<Name>,
    /// The level at which the computer was last chosen.
    pub(crate) level: Level,
    /// The rules that were last chosen. A friend's link brings rules of its own, and leaves these as they are.
    pub(crate) chosen_ruleset: Ruleset,
    pub(crate) lessons: Lessons,
    /// The set of remarks that each level will use in its next battle.
    pub(crate) remark_sets: [u8; 4],
    /// The seed moves on with each random choice.
    pub(crate) seed: Seed,
    /// The layouts that Undo brings back, the latest last. They are not stored.
    pub(super) earlier_layouts: Vec<Layout>,
    /// Whether the person who is to place has yet to say that they are at the device.
    pub(super) is_covered: bool,
    /// A shot that waits for the player's turn. It is not stored.
    pub(super) queued: Option<Cell>,
}

impl Game {
    pub fn new(seed: Seed) -> Self {
        Self {
            table: Table::new(Ruleset::default(), Seat::Computer(Level::Captain)),
            aside: Vec::new(),
            left_matches: Vec::new(),
            daily_result: None,
            streak: Streak::default(),
            own_challenges: Vec::new(),
            options: Options { auto_mark: false, announce: false, pace: Pace::Brisk, mutes_reactions: false },
            names: BySide::default(),
            level: Level::Captain,
            chosen_ruleset: Ruleset::default(),
            lessons: Lessons::default(),
            remark_sets: [0; 4],
            seed,
            earlier_layouts: Vec::new(),
            is_covered: false,
            queued: None,
        }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.table.ruleset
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

    /// Whether nothing has been placed, and no friend is in the game.
    pub fn is_at_the_opening(&self) -> bool {
        self.table.stage == Stage::Choosing && !self.table.is_seat_taken()
    }

    pub fn can_leave(&self) -> bool {
        !self.table.is_under_way() && !matches!(self.opponent(), Opponent::Computer(_))
    }

    /// An empty table with the chosen rules, and the same kind of opponent as now, or else the computer.
    pub(crate) fn new_table(&self) -> Table {
        Table::new(self.chosen_ruleset, Seat::empty(self.opponent()).unwrap_or(Seat::Computer(self.level)))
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

    pub(super) fn switch_to(&mut self, table: Table) {
        let earlier = self.put_in_front(table);
        if earlier.is_unfinished() {
            self.aside.push(earlier);
        } else {
            self.discard(earlier);
        }
    }

    pub(super) fn resume(&mut self, index: usize) {
        let table = self.aside.remove(index);
        self.switch_to(table);
    }

    pub(super) fn rng(&mut self) -> Rng {
        self.seed = self.seed.branch(0);
        self.seed.rng()
    }

    /// The player's shots that are on their way. They wait for the player's turn, for the rest of a salvo, or for the
    /// answer of a friend far away.
    pub fn aimed(&self) -> Area {
        let Some(battle) = self.battle().filter(|_| self.actor().is_some()) else { return Area::NONE };
        let player = self.player();
        let unanswered = battle.fired_at(player) - battle.log().chart(player).shot();
        unanswered | battle.aims(player).iter().copied().chain(self.queued).collect()
    }

    /// Why the player cannot fire a salvo now, if they cannot.
    pub fn why_not_fire(&self) -> Option<Refusal> {
        let Some(battle) = self.battle() else { return Some(Refusal::NotNow) };
        battle.log().check(self.player(), battle.aims(self.player())).err()
    }

    /// Throws a table away. A friend online who may be waiting is still told, and a day's result can still be shared.
    pub(super) fn discard(&mut self, table: Table) {
        if table.online().is_some_and(Match::has_a_reader) {
            self.left_matches.push(LeftMatch { table, first_sent_on: None });
        } else if table.daily().is_some_and(|attempt| attempt.is_first) && table.score().is_some() {
            self.daily_result = Some(table);
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        let log = self.table.log().filter(|_| self.actor().is_some())?;
        self.lessons.current(log, self.player(), self.options.auto_mark)
    }
}
