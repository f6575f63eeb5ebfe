//! One side's end of the conversation: what it publishes and when, and whom it listens to.

use super::{Breakdown, Diary, Key, Keys, Match, Message, Offer, Presence, Secret, Unopened};
use crate::sea::{Event, Game, Seat, Side, Stage};

/// How often [`Client::tick`] is to be called.
pub const TICK_SECONDS: u32 = 20;
/// A friend counts as away after this many ticks of silence. A hidden tab may run its timers only once a minute.
const PATIENCE_TICKS: u8 = 5;

/// A message for the relay.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Post {
    pub topic: String,
    pub envelope: Vec<u8>,
    /// Whether the relay should keep it for whoever comes later.
    pub is_retained: bool,
}

/// It holds nothing that must outlast a reload. Each method that takes the game may change it, and the game must be
/// stored before [`Self::take_posts`] is sent, so that no reload can take back what the other side has been told.
pub struct Client {
    keys: Keys,
    invitation: Key,
    /// The diary that the relay was last given.
    published: Option<Diary>,
    presences_due: Vec<Presence>,
    /// The ticks since the friend last said that they were there, unless they have gone.
    silence: Option<u8>,
    has_heard_newer: bool,
}

impl Client {
    /// Makes an invitation, if the player has placed a fleet for a friend online and has invited nobody yet.
    pub fn invite(game: &mut Game, secret: Secret) {
        if let (Seat::Online(seat @ None), Stage::Waiting(fleet)) = (&mut game.table.seat, &game.table.stage)
        {
            let keys = Keys::new(secret, None);
            let mut online =
                Match::new(secret, keys.author(), Some(Offer::new(&keys, game.options.announce)));
            online.commit(&keys, *fleet, game.names.first);
            *seat = Some(Box::new(online));
        }
    }

    pub fn new(online: &Match) -> Self {
        Self {
            keys: Keys::new(online.secret, Some(online.invitation)),
            invitation: online.invitation,
            published: None,
            presences_due: Vec::new(),
            silence: None,
            has_heard_newer: false,
        }
    }

    /// What to subscribe to.
    pub fn filter(&self) -> String {
        self.keys.filter()
    }

    /// What the relay should send when the connection ends.
    pub fn will(&self) -> Post {
        self.post(Message::Presence { presence: Presence::Gone, seen: None })
    }

    pub fn is_friend_here(&self) -> bool {
        self.silence.is_some_and(|ticks| ticks < PATIENCE_TICKS)
    }

    /// Whether the friend has written in a later version of the protocol.
    pub fn has_heard_newer(&self) -> bool {
        self.has_heard_newer
    }

    /// Call it on each new connection. The relay may have lost everything.
    pub fn connected(&mut self) {
        self.published = None;
        self.silence = None;
        self.presences_due = vec![Presence::Hello];
    }

    pub fn tick(&mut self) {
        self.silence = self.silence.map(|ticks| ticks.saturating_add(1));
        self.presences_due = vec![Presence::Here];
    }

    pub fn receive(&mut self, game: &mut Game, envelope: &[u8]) -> Vec<Event> {
        let online = game.table.online_mut().filter(|online| online.invitation == self.invitation);
        let Some(online) = online.filter(|online| online.breakdown.is_none()) else { return Vec::new() };
        match self.keys.open(envelope) {
            Ok((author, message)) if author == self.keys.author() => {
                self.hear_self(online, message, has_left)
            }
            Ok((author, message)) if online.is_friend(author) => {
                self.hear_friend(online, author, message, has_left)
            }
            // A third person learns from the host's diary that the seat is taken.
            Ok((_, Message::Presence { presence: Presence::Hello, .. })) if online.is_host() => {
                self.published = None
            }
            Err(Unopened::Newer(author)) if author != self.keys.author() && online.is_friend(author) => {
                self.has_heard_newer = true
            }
            _ => {}
        }
        self.advance(game)
    }

    fn hear(&mut self, online: &mut Match, author: Key, message: Message) {
        let is_own = author == self.keys.author();
        let is_friend = !is_own && online.friends_key().is_none_or(|friend| friend == author);
        match message {
            Message::Diary(diary) if is_own => online.recall(*diary),
            Message::Diary(diary) if is_friend => online.hear(&self.keys, author, *diary),
            // The will of an earlier connection has come late.
            Message::Presence { presence: Presence::Gone, .. } if is_own => {
                self.presences_due.push(Presence::Here)
            }
            Message::Presence { presence: Presence::Gone, .. } if is_friend => self.silence = None,
            Message::Presence { presence, seen } if is_friend => {
                self.silence = Some(0);
                self.has_heard_newer = false;
                if presence == Presence::Hello {
                    self.presences_due.push(Presence::Here);
                }
                if seen != Some(online.own.progress()) {
                    self.published = None;
                }
            }
            // A third person learns from the host's diary that the seat is taken.
            Message::Presence { presence: Presence::Hello, .. } if !is_own && online.is_host() => {
                self.published = None
            }
            _ => {}
        }
    }

    /// Takes every step that the match is ready for. Call it after each of the player's actions.
    pub fn advance(&mut self, game: &mut Game) -> Vec<Event> {
        let table = &mut game.table;
        let Seat::Online(Some(online)) = &mut table.seat else { return Vec::new() };
        if online.invitation != self.invitation {
            return Vec::new();
        }
        if let Stage::Waiting(fleet) = table.stage
            && !online.is_closed()
        {
            online.commit(&self.keys, fleet, game.names.first);
            online.toss();
        }
        let events = table.follow_the_diaries();
        if let (Seat::Online(Some(online)), Stage::Fighting(battle)) = (&mut table.seat, &table.stage)
            && let (Some(_), Some(fleet), None) =
                (battle.log().winner(), battle.fleet(Side::First), online.breakdown)
        {
            online.settle(&self.keys, fleet, battle.log());
        }
        events
    }

    /// What should be sent now.
    pub fn take_posts(&mut self, game: &Game) -> Vec<Post> {
        let Some(online) = self.match_in(game) else { return Vec::new() };
        let has_left = matches!(online.breakdown, Some(Breakdown::Foul(_)));
        let mut posts = Vec::new();
        if let Some(diary) =
            publishable(online, has_left).filter(|diary| self.published.as_ref() != Some(diary))
        {
            posts.push(self.post(Message::Diary(Box::new(diary.clone()))));
            self.published = Some(diary);
        }
        let seen = online.theirs.as_ref().map(Diary::progress);
        let due = std::mem::take(&mut self.presences_due);
        posts.extend(due.into_iter().map(|presence| self.post(Message::Presence { presence, seen })));
        posts
    }

    /// The last word of a side that is leaving the match.
    pub fn farewell(&self, game: &Game) -> Option<Post> {
        publishable(self.match_in(game)?, true).map(|diary| self.post(Message::Diary(Box::new(diary))))
    }

    /// There is none if another game has come to the front.
    fn match_in<'a>(&self, game: &'a Game) -> Option<&'a Match> {
        game.table.online().filter(|online| online.invitation == self.invitation)
    }

    fn post(&self, message: Message) -> Post {
        let is_retained = matches!(message, Message::Diary(_));
        Post { topic: self.keys.topic(), envelope: self.keys.seal(&message), is_retained }
    }
}

/// A guest holds its diary back until it has the host's offer. A copy that has been left behind holds back for good,
/// so as not to contradict the one that went on.
fn publishable(online: &Match, has_left: bool) -> Option<Diary> {
    let is_out = matches!(online.breakdown, Some(Breakdown::SeatTaken | Breakdown::LeftBehind));
    (online.has_begun() && !is_out && (online.is_host() || online.theirs.is_some()))
        .then(|| Diary { has_left, ..online.own.clone() })
}
