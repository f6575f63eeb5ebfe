//! The actions before a battle.

use std::mem::discriminant;

use super::{Action, Game, Opponent, REMARK_SETS, Seat, Stage, Table};
use crate::sea::{Battle, BySide, Fleet, Layout, Refusal, Ruleset, Side, Terms};

impl Game {
    pub fn can_undo(&self) -> bool {
        !self.earlier_layouts.is_empty()
    }

    /// The rules are chosen before placing, unless they are those of a friend who is in the game already.
    pub fn can_choose_rules(&self) -> bool {
        matches!(self.stage(), Stage::Choosing | Stage::Placing(_)) && !self.table.is_seat_taken()
    }

    /// Whether the next battle's sinkings will be announced, if the rules or a friend far away have settled that.
    pub fn agreed_announcing(&self) -> Option<bool> {
        match &self.table.seat {
            _ if self.ruleset().always_announces() => Some(true),
            Seat::Online(Some(online)) => {
                (online.is_host() || online.friend().is_some()).then(|| online.announces())
            }
            Seat::Challenge(exchange) => Some(exchange.received?.announces),
            _ => None,
        }
    }

    pub(super) fn prepare(&mut self, action: Action) -> Result<(), Refusal> {
        let ruleset = self.ruleset();
        let before = self.layout().copied();
        let is_seat_taken = self.table.is_seat_taken();
        match (action, &mut self.table.stage) {
            (_, Stage::Waiting(_)) => return Err(Refusal::NotNow),
            (Action::SetOpponent(opponent), _) if !is_seat_taken => self.seat(opponent)?,
            (Action::SetRuleset(chosen), stage) if !is_seat_taken => {
                if let Stage::Placing(layout) = stage {
                    *layout = layout.under(chosen).unwrap_or(Layout::new(chosen));
                }
                self.choose_rules(chosen);
            }
            (Action::PlaceAtRandom, _) => {
                self.table.stage = Stage::Placing(Fleet::random(ruleset, &mut self.rng()).into())
            }
            (Action::PlaceByHand, stage) => *stage = Stage::Placing(Layout::new(ruleset)),
            (Action::PlaceAs(fleet), stage) if fleet.ruleset() == ruleset => {
                *stage = Stage::Placing(fleet.into())
            }
            (Action::Put(index, ship), Stage::Placing(layout)) => layout.put(index, ship)?,
            (Action::Turn(index), Stage::Placing(layout)) => layout.turn(index)?,
            (Action::Dock(index), Stage::Placing(layout)) => layout.send_to_dock(index),
            (Action::Undo, Stage::Placing(layout)) => {
                *layout = self.earlier_layouts.pop().ok_or(Refusal::NothingToUndo)?;
                let earlier_rules = layout.ruleset();
                if earlier_rules != ruleset {
                    self.choose_rules(earlier_rules);
                }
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

    fn choose_rules(&mut self, ruleset: Ruleset) {
        self.chosen_ruleset = ruleset;
        self.table.ruleset = ruleset;
    }

    /// Another kind of opponent gets a new toss. A series is put aside, to be taken up again.
    fn seat(&mut self, opponent: Opponent) -> Result<(), Refusal> {
        let seat = Seat::empty(opponent).ok_or(Refusal::NotNow)?;
        if discriminant(&opponent) != discriminant(&self.opponent()) {
            if self.table.series() != BySide::default() {
                self.aside.push(Table { stage: Stage::Choosing, ..self.table.clone() });
            }
            self.table.last_winner = None;
            self.table.earlier_wins = BySide::default();
        }
        if let Opponent::Computer(level) = opponent {
            self.level = level;
        }
        self.table.seat = seat;
        Ok(())
    }

    fn start(&mut self, fleet: Fleet) {
        let fleets = match self.table.seat {
            Seat::Computer(level) => {
                let set = &mut self.remark_sets[level as usize];
                self.table.remark_set = std::mem::replace(set, (*set + 1) % REMARK_SETS);
                BySide { first: fleet, second: level.place(fleet.ruleset(), &mut self.rng()) }
            }
            Seat::Person(Some(first)) => {
                self.table.seat = Seat::Person(None);
                BySide { first, second: fleet }
            }
            Seat::Person(None) => {
                self.table.seat = Seat::Person(Some(fleet));
                self.table.stage = Stage::Choosing;
                self.is_covered = true;
                return;
            }
            Seat::Daily(_) => return,
            Seat::Online(_) => {
                self.table.stage = Stage::Waiting(fleet);
                return;
            }
            Seat::Challenge(_) => {
                self.table.stage = Stage::Waiting(fleet);
                return self.offer_challenge();
            }
        };
        let toss = if self.rng().percent(50) { Side::First } else { Side::Second };
        let terms =
            Terms::duel(fleet.ruleset(), self.table.last_winner.unwrap_or(toss), self.options.announce);
        self.table.stage = Stage::Fighting(Box::new(Battle::new(fleets.map(Some), terms)));
    }
}
