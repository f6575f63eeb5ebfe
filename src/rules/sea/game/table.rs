//! One game with one opponent: who sits opposite, and how far things have come.

use super::{Event, Opponent};
use crate::{
    daily::DailyAttempt,
    sea::{
        Battle, BySide, Ending, Exchange, Fleet, Layout, Level, Log, PlacingStyle, Review, Ruleset, Side,
        Terms,
        challenge::score_of,
        online::{Match, Secret},
    },
};

/// The opponent, with what this device must remember of them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seat {
    Computer(Level),
    /// The first person's fleet is kept here while the second places.
    Person(Option<Fleet>),
    /// There is no match until an invitation has been made or opened.
    Online(Option<Box<Match>>),
    Challenge(Box<Exchange>),
    Daily(DailyAttempt),
}

impl Seat {
    /// A day's fleet has no empty seat, since nothing is placed for it.
    pub(super) fn empty(opponent: Opponent) -> Option<Self> {
        match opponent {
            Opponent::Computer(level) => Some(Self::Computer(level)),
            Opponent::Person => Some(Self::Person(None)),
            Opponent::Online => Some(Self::Online(None)),
            Opponent::Challenge => Some(Self::Challenge(Box::default())),
            Opponent::Daily => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stage {
    /// Only the opponent and the way to place are on offer.
    Choosing,
    Placing(Layout),
    /// The fleet is ready, and the next move is that of a friend far away.
    Waiting(Fleet),
    Fighting(Box<Battle>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    pub(crate) ruleset: Ruleset,
    pub(crate) seat: Seat,
    pub(crate) stage: Stage,
    pub(crate) last_winner: Option<Side>,
    /// Each side's wins against a friend, before the present battle.
    pub(crate) earlier_wins: BySide<u32>,
    /// The set of remarks that the computer uses in the present battle.
    pub(crate) remark_set: u8,
}

impl Table {
    pub(crate) fn new(ruleset: Ruleset, seat: Seat) -> Self {
        Self {
            ruleset,
            seat,
            stage: Stage::Choosing,
            last_winner: None,
            earlier_wins: BySide::default(),
            remark_set: 0,
        }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    pub fn opponent(&self) -> Opponent {
        match self.seat {
            Seat::Computer(level) => Opponent::Computer(level),
            Seat::Person(_) => Opponent::Person,
            Seat::Online(_) => Opponent::Online,
            Seat::Challenge(_) => Opponent::Challenge,
            Seat::Daily(_) => Opponent::Daily,
        }
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Stage::Fighting(battle) = &self.stage { Some(battle) } else { None }
    }

    pub fn log(&self) -> Option<&Log> {
        self.battle().map(Battle::log)
    }

    /// Whether the player shoots with nobody shooting back.
    pub fn is_solo(&self) -> bool {
        self.log().is_some_and(|log| log.terms().is_solo)
    }

    /// The shots that the player has needed for a challenge or a day's fleet, once that is finished.
    pub fn score(&self) -> Option<u8> {
        score_of(self.battle().filter(|_| self.is_solo())?)
    }

    /// The first side's fleet, once it is complete.
    pub(crate) fn own_fleet(&self) -> Option<Fleet> {
        match (&self.seat, &self.stage) {
            (Seat::Person(Some(fleet)), _) | (_, Stage::Waiting(fleet)) => Some(*fleet),
            (_, Stage::Placing(layout)) => layout.fleet(),
            (_, Stage::Fighting(battle)) => battle.fleet(Side::First),
            (_, Stage::Choosing) => None,
        }
    }

    pub fn online(&self) -> Option<&Match> {
        if let Seat::Online(online) = &self.seat { online.as_deref() } else { None }
    }

    pub(in crate::sea) fn online_mut(&mut self) -> Option<&mut Match> {
        if let Seat::Online(online) = &mut self.seat { online.as_deref_mut() } else { None }
    }

    pub(super) fn has_secret(&self, secret: Secret) -> bool {
        self.online().is_some_and(|online| online.secret() == secret)
    }

    pub fn exchange(&self) -> Option<&Exchange> {
        if let Seat::Challenge(exchange) = &self.seat { Some(exchange) } else { None }
    }

    /// Whether a particular friend is in the game already, so that the opponent cannot simply be changed.
    pub fn is_seat_taken(&self) -> bool {
        match &self.seat {
            Seat::Computer(_) => false,
            Seat::Person(waiting) => waiting.is_some(),
            Seat::Online(online) => online.is_some(),
            Seat::Challenge(exchange) => exchange.received.is_some(),
            Seat::Daily(_) => true,
        }
    }

    /// Who must act next, until the battle is over or has broken off.
    pub fn actor(&self) -> Option<Side> {
        match (&self.seat, self.log()) {
            (Seat::Online(Some(online)), _) if online.is_closed() => None,
            (_, Some(log)) => log.turn(),
            (Seat::Person(Some(_)), None) => Some(Side::Second),
            (_, None) => Some(Side::First),
        }
    }

    /// Whether a shot has been fired in a battle that is not over.
    pub fn is_under_way(&self) -> bool {
        self.log().is_some_and(|log| !log.shots().is_empty()) && self.actor().is_some()
    }

    /// How the battle has ended by its shots and answers. One that broke down before it was checked has no ending.
    pub fn ending(&self) -> Option<Ending> {
        let is_void =
            self.online().is_some_and(|online| online.breakdown().is_some() && !online.is_verified());
        self.log()?.ending().filter(|_| !is_void)
    }

    pub fn winner(&self) -> Option<Side> {
        self.ending()?.winner()
    }

    /// Whether a friend online has won by answers that their fleet has not confirmed yet. Such a win does not count.
    pub fn is_win_unchecked(&self) -> bool {
        self.winner() == Some(Side::Second) && self.online().is_some_and(|online| !online.is_verified())
    }

    /// Whether the reply to a challenge is finished, so that both scores are known.
    pub(super) fn has_result(&self) -> bool {
        self.exchange().and_then(|exchange| exchange.received?.score).is_some() && self.winner().is_some()
    }

    pub fn has_unsent_result(&self) -> bool {
        self.has_result() && self.exchange().is_some_and(|exchange| !exchange.is_result_sent)
    }

    pub(super) fn resign(&mut self, side: Side) {
        if let Stage::Fighting(battle) = &mut self.stage {
            battle.resign(side);
        }
        if let Some(online) = self.online_mut() {
            online.resign();
        }
    }

    /// Each side's wins against this friend.
    pub fn series(&self) -> BySide<u32> {
        let mut wins = self.earlier_wins;
        if let (Some(winner), Opponent::Person | Opponent::Online) = (self.winner(), self.opponent())
            && !self.is_win_unchecked()
        {
            wins[winner] = wins[winner].saturating_add(1);
        }
        wins
    }

    /// How `owner` places. Of a person nothing is known.
    pub fn placing_style(&self, owner: Side) -> PlacingStyle {
        match (&self.seat, owner) {
            (Seat::Computer(level), Side::Second) => level.placing_style(self.ruleset),
            _ => PlacingStyle::Uniform,
        }
    }

    /// The review of one side's shots, which has none before a battle.
    pub fn review(&self, side: Side) -> Review {
        let unfought = Log::new(Terms::duel(self.ruleset, side, false));
        Review::new(self.log().unwrap_or(&unfought), side, self.placing_style(side.other()))
    }

    /// Whether the player would lose something if another game took its place.
    pub(super) fn is_unfinished(&self) -> bool {
        match (&self.seat, &self.stage) {
            (Seat::Online(Some(online)), _) => !online.is_closed(),
            (Seat::Daily(_), _) => self.is_under_way(),
            _ if self.has_result() => self.has_unsent_result(),
            (Seat::Challenge(exchange), _) if exchange.received.is_some() => true,
            (_, Stage::Placing(_) | Stage::Waiting(_)) => true,
            (_, Stage::Fighting(battle)) if !battle.log().is_over() => true,
            _ => self.is_seat_taken() || self.series() != BySide::default(),
        }
    }

    /// Brings an online battle up to what the two sides have written, and tells what is new.
    pub(crate) fn replay_transcripts(&mut self) -> Vec<Event> {
        let fleet = self.own_fleet().filter(|_| !matches!(self.stage, Stage::Placing(_)));
        let (Seat::Online(Some(online)), Some(fleet)) = (&mut self.seat, fleet) else { return Vec::new() };
        let Some(log) = online.replay(fleet) else { return Vec::new() };
        if let Stage::Waiting(_) = self.stage {
            let fleets = BySide { first: Some(fleet), second: None };
            self.stage = Stage::Fighting(Box::new(Battle::new(fleets, log.terms())));
        }
        let Stage::Fighting(battle) = &mut self.stage else { return Vec::new() };
        let new_shots = log.shots().iter().skip(battle.log().shots().len());
        let mut events: Vec<_> = new_shots.copied().map(Event::Shot).collect();
        events.extend(log.ending().filter(|&ending| battle.log().ending() != Some(ending)).map(Event::Ended));
        let revealed = log.ending().and_then(|_| online.revealed_fleet(self.ruleset));
        battle.follow(log, revealed);
        events
    }
}

/// A match that the player has left. The match is kept until the friend knows, since the connection may be down and
/// the relay may lose messages.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct LeftMatch {
    pub table: Table,
    /// The day on which the relay first took the news of leaving.
    pub first_sent_on: Option<u32>,
}
