//! The actions in a battle and after it, and the computer's shots.

use super::{Action, Event, Game, Opponent, Seat, Stage, Table};
use crate::{
    daily::DailyAttempt,
    sea::{Battle, Cell, Ending, Fleet, Refusal, Shot, Side, Turn},
};

impl Game {
    pub fn awaits_computer(&self) -> bool {
        matches!(self.opponent(), Opponent::Computer(_)) && self.actor() == Some(Side::Second)
    }

    /// The computer pauses for twice as long after a salvo or a sinking, which take longer to read.
    pub fn computers_pause_ms(&self) -> u32 {
        let volley = self.table.log().map(|log| log.last_volley(Side::First)).unwrap_or_default();
        let is_eventful = volley.len() > 1 || volley.iter().any(|shot| shot.outcome.wreck().is_some());
        self.options.pace.milliseconds() * if is_eventful { 2 } else { 1 }
    }

    /// Online, the next battle waits until this one has been checked.
    pub fn can_play_again(&self) -> bool {
        self.table.ending().is_some()
            && self.table.online().is_none_or(|online| online.is_verified() && !online.is_closed())
    }

    /// One volley, if it is the computer's turn, and then the player's shot if that was waiting. `earlier` are the
    /// player's fleets in finished battles.
    pub fn computer_shoots(&mut self, earlier: &[Fleet]) -> Result<Vec<Event>, Refusal> {
        let (Opponent::Computer(level), true) = (self.opponent(), self.awaits_computer()) else {
            return Err(Refusal::NotNow);
        };
        let mut rng = self.rng();
        let battle = self.battle_mut()?;
        let mut events = events_of(level.fire(battle, Side::Second, earlier, &mut rng)?);
        events.extend(battle.log().ending().map(Event::Ended));
        if !self.awaits_computer()
            && let Some(cell) = self.queued.take()
        {
            events.extend(self.fight(Action::Shoot(cell)).unwrap_or_default());
        }
        Ok(events)
    }

    fn battle_mut(&mut self) -> Result<&mut Battle, Refusal> {
        if let Stage::Fighting(battle) = &mut self.table.stage { Ok(battle) } else { Err(Refusal::NotNow) }
    }

    pub(super) fn fight(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let side = self.player();
        let is_salvo = self.ruleset().turn() == Turn::Salvo;
        match action {
            Action::Tick(ship) => self.battle_mut()?.toggle_tick(side, ship),
            Action::PlayAgain if self.can_play_again() => self.play_again(),
            Action::ResultWasSent if self.table.has_result() => {
                if let Seat::Challenge(exchange) = &mut self.table.seat {
                    exchange.is_result_sent = true;
                }
            }
            _ if self.actor().is_none() => return Err(Refusal::NotNow),
            Action::Shoot(cell) if is_salvo => self.battle_mut()?.toggle_aim(side, cell)?,
            Action::Shoot(cell) => return self.player_shoots(side, cell),
            Action::Fire if is_salvo => {
                let aims = self.battle_mut()?.aims(side).to_vec();
                return self.player_fires(side, &aims);
            }
            Action::Mark(cell) => {
                self.battle_mut()?.toggle_mark(side, cell)?;
                self.queued.take_if(|queued| *queued == cell);
            }
            Action::Resign(side) if side == Side::First || self.opponent() == Opponent::Person => {
                self.queued = None;
                self.table.resign(side);
                self.count_for_the_streak();
                return Ok(vec![Event::Ended(Ending::Won(side.other()))]);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(Vec::new())
    }

    fn player_shoots(&mut self, side: Side, cell: Cell) -> Result<Vec<Event>, Refusal> {
        if self.auto_marks(side).has(cell) {
            return Err(Refusal::RuledOut);
        }
        let can_wait = self.awaits_computer();
        let battle = self.battle_mut()?;
        if battle.log().chart(side).shot().has(cell) {
            return Err(Refusal::AlreadyShot);
        }
        if can_wait && !battle.marks(side).has(cell) {
            self.queued = Some(cell);
            return Ok(Vec::new());
        }
        self.player_fires(side, &[cell])
    }

    fn player_fires(&mut self, side: Side, volley: &[Cell]) -> Result<Vec<Event>, Refusal> {
        let battle = self.battle_mut()?;
        let mut events = events_of(battle.fire(side, volley)?);
        events.extend(battle.log().ending().map(Event::Ended));
        if let Some(online) = self.table.online_mut() {
            online.call(volley);
        }
        self.count_for_the_streak();
        if let Some(lesson) = self.lesson() {
            self.lessons.count_shot(lesson);
        }
        Ok(events)
    }

    fn play_again(&mut self) {
        if self.table.has_result() {
            return self.switch_to(self.new_table());
        }
        if let Some(attempt) = self.table.daily() {
            return self.switch_to(Table::of_day(DailyAttempt { is_first: false, ..attempt }));
        }
        let table = &mut self.table;
        let score = table.score();
        table.last_winner = table.winner();
        table.earlier_wins = table.series();
        table.stage = Stage::Choosing;
        match &mut table.seat {
            Seat::Online(Some(online)) => online.next_round(table.last_winner),
            Seat::Challenge(exchange) => exchange.score = score,
            _ => {}
        }
    }
}

fn events_of(volley: &[Shot]) -> Vec<Event> {
    volley.iter().copied().map(Event::Shot).collect()
}
