//! One side's end of the conversation: what it publishes and when, and whom it listens to.

use super::{Breakdown, Diary, Foul, Key, Keys, Match, Message, Offer, Presence, Secret, Unopened};
use crate::sea::{Event, Game, Seat, Side, Stage};

/// How often [`Client::tick`] is to be called.
pub const TICK_SECONDS: u32 = 20;
/// A friend counts as away after this many ticks of silence. A hidden tab may run its timers only once a minute.
const PATIENCE_TICKS: u8 = 5;
/// The friend publishes again any diary that is dropped for this limit.
const MOST_HELD_DIARIES: usize = 16;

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
    secret: Secret,
    is_listening: bool,
    /// The friend's diaries that came during the listening. They are judged once this side's own is up to date.
    held: Vec<(Key, Diary)>,
    /// Whether a diary has shown, on this connection, that this copy of the match is not an old one.
    is_up_to_date: bool,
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
            secret: online.secret,
            is_listening: true,
            held: Vec::new(),
            is_up_to_date: false,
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

    pub(super) fn is_listening(&self) -> bool {
        self.is_listening
    }

    pub(super) fn is_at_the_front(&self, game: &Game) -> bool {
        game.table.online().is_some_and(|online| online.secret == self.secret)
    }

    /// Whether the relay lacks this side's latest diary.
    pub(super) fn has_news(&self, game: &Game) -> bool {
        self.diary_to_tell(game).is_some_and(|diary| self.published != Some(diary))
    }

    /// Call it on each new subscription. The relay may have lost everything.
    pub fn connected(&mut self) {
        self.is_listening = true;
        self.held.clear();
        self.is_up_to_date = false;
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

    fn hear_self(&mut self, online: &mut Match, message: Message, has_left: bool) {
        match message {
            Message::Diary(diary) => {
                online.recall(Diary { has_left: diary.has_left && !has_left, ..*diary });
                // After the listening, this side's diary is only the echo of what this copy has published.
                self.is_up_to_date |= self.is_listening;
            }
            // The will of an earlier connection has come late.
            Message::Presence { presence: Presence::Gone, .. } => self.presences_due.push(Presence::Here),
            Message::Presence { .. } => {
                self.is_listening = false;
                for (author, diary) in std::mem::take(&mut self.held) {
                    self.judge(online, author, diary);
                }
            }
        }
    }

    fn hear_friend(&mut self, online: &mut Match, author: Key, message: Message, has_left: bool) {
        match message {
            Message::Diary(diary) if !self.is_listening => self.judge(online, author, *diary),
            Message::Diary(diary) if self.held.len() < MOST_HELD_DIARIES => self.held.push((author, *diary)),
            Message::Diary(_) => {}
            Message::Presence { presence: Presence::Gone, .. } => self.silence = None,
            Message::Presence { presence, seen } => {
                self.silence = Some(0);
                self.has_heard_newer = false;
                if presence == Presence::Hello {
                    self.presences_due.push(Presence::Here);
                }
                if seen != Some(online.own.progress()) {
                    self.published = None;
                }
            }
        }
    }

    /// A diary that answers moves which were not made here is a foul, unless this copy of the match may be an old one.
    fn judge(&mut self, online: &mut Match, author: Key, diary: Diary) {
        let had_ended = online.theirs.as_ref().map(Diary::endings);
        let if_ahead =
            if self.is_up_to_date { Breakdown::Foul(Foul::InventedMove) } else { Breakdown::Disagreement };
        self.is_up_to_date |= online.hear(&self.keys, author, diary, if_ahead);
        // The friend keeps their diary on the relay until they learn that its end has been read.
        let has_ended = online.theirs.as_ref().map(Diary::endings);
        if has_ended != had_ended && has_ended.is_some_and(|endings| endings.contains(&true)) {
            self.presences_due.push(Presence::Here);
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
        let mut posts = std::mem::take(&mut self.last_posts);
        let Some(online) = game.match_of(self.secret) else { return posts };
        if !self.is_listening {
            posts.extend(self.take_diary(game, online));
            posts.extend(self.take_clearings(game, online));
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
