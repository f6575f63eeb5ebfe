//! One match's connection to the relay: when to open it, how long to wait for it, and what is wrong with it.

use super::{Client, Login, MqttCodec, Packet, Post, RelayFault};
use crate::sea::{Event, Game, online::Match};

/// The pause before each new attempt in a row. The last is repeated.
const PAUSES_MS: [u64; 5] = [300, 1000, 2000, 4000, 8000];
/// An attempt that has no answer by then is reported, but goes on, since the link may only be slow.
const OVERDUE_MS: u64 = 10_000;
const HANDSHAKE_MS: u64 = 30_000;
/// The shortest wait for the relay's answer. On a slow link the wait is longer.
const PATIENCE_MS: u64 = 4000;
/// A relay that has sent nothing for this long is pinged.
const QUIET_MS: u64 = 8000;
const TICK_MS: u64 = 20_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Time {
    /// The milliseconds on a clock that never goes back.
    pub ms: u64,
    /// The days since a fixed date.
    pub day: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    /// The socket has opened. The broker will know it by this name, which must be new.
    Opened(String),
    Received(Vec<u8>),
    /// The socket has closed, or could not be opened.
    Closed,
    /// The game has changed, or the [deadline](Connection::deadline) has come.
    Update,
    /// The device has its network back, or the page has come into view.
    Woke,
    WentOffline,
}

/// What the page must do with its socket, once it has stored the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    Open,
    Send(Vec<u8>),
    Close,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Connecting,
    /// A fault stands until an attempt has worked.
    Failing(RelayFault),
    FriendIsAway,
    FriendIsHere,
    FriendIsNewer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Paused {
        until: u64,
    },
    Opening {
        since: u64,
    },
    LoggingIn {
        since: u64,
    },
    Subscribing,
    Subscribed,
    /// A match that is not on show has told the relay all that it had to tell.
    Resting,
}

/// A ping tells a connection that has died from a relay that withholds its answer.
#[derive(Clone, Copy)]
struct Ping {
    sent_at: u64,
    is_answered: bool,
}

/// What is known of the present attempt to connect.
#[derive(Default)]
struct Attempt {
    codec: MqttCodec,
    began_at: u64,
    patience_ms: u64,
    heard_at: u64,
    next_tick_at: u64,
    /// The relay sends back all that this side publishes. These have not come back yet.
    unechoed: Vec<Vec<u8>>,
    /// When the wait for the subscription, or for the next echo, began.
    waiting_since: Option<u64>,
    ping: Option<Ping>,
    /// Whether the relay has passed on all that a new connection has to say.
    has_worked: bool,
    rests_at: Option<u64>,
}

/// Takes [`Input`]s with the time, and answers with [`Command`]s and a deadline.
pub struct Connection {
    client: Client,
    login: Login,
    phase: Phase,
    attempt: Attempt,
    /// The attempts that have failed since one worked.
    failures: usize,
    fault: Option<RelayFault>,
    /// The refusal that would explain why the last attempt was cut off. A connection can also drop by chance, so a
    /// refusal is named only when it would explain two in a row.
    suspected: Option<RelayFault>,
    commands: Vec<Command>,
}

impl Connection {
    pub fn new(online: &Match, login: Login) -> Self {
        Self {
            client: Client::new(online),
            login,
            phase: Phase::Paused { until: 0 },
            attempt: Attempt::default(),
            failures: 0,
            fault: None,
            suspected: None,
            commands: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        match self.fault {
            Some(fault) => Status::Failing(fault),
            None if !self.attempt.has_worked => Status::Connecting,
            None if self.client.has_heard_newer() => Status::FriendIsNewer,
            None if self.client.is_friend_here() => Status::FriendIsHere,
            None => Status::FriendIsAway,
        }
    }

    /// When [`Input::Update`] is next due, unless nothing is waited for.
    pub fn deadline(&self) -> Option<u64> {
        let attempt = &self.attempt;
        match self.phase {
            Phase::Paused { until } => Some(until),
            Phase::Opening { since } | Phase::LoggingIn { since } => {
                self.overdue_at().into_iter().chain([since + HANDSHAKE_MS]).min()
            }
            Phase::Subscribing => Some(attempt.check_at()),
            Phase::Subscribed => {
                attempt.rests_at.into_iter().chain([attempt.check_at(), attempt.next_tick_at]).min()
            }
            Phase::Resting => None,
        }
    }

    fn overdue_at(&self) -> Option<u64> {
        self.fault.is_none().then_some(self.attempt.began_at + OVERDUE_MS)
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    pub fn handle(&mut self, game: &mut Game, input: Input, now: Time) -> Vec<Event> {
        let mut events = Vec::new();
        match (input, self.phase) {
            (Input::Woke, Phase::Paused { .. }) => self.phase = Phase::Paused { until: now.ms },
            (Input::Update, _) | (_, Phase::Paused { .. } | Phase::Resting) => {}
            (Input::Woke, _) => self.client.greet(),
            (Input::Opened(id), _) => {
                self.send(MqttCodec::connect(&id, &self.login, self.client.will()));
                self.phase = Phase::LoggingIn { since: now.ms };
            }
            (Input::Received(bytes), _) => {
                for packet in self.attempt.codec.read(&bytes) {
                    events.extend(self.hear(game, packet, now.ms));
                }
            }
            (Input::Closed, _) => self.explain_closing(now.ms),
            (Input::WentOffline, _) => self.fail(Some(RelayFault::Unreachable), now.ms),
        }
        events.extend(self.client.advance(game));
        if self.phase == Phase::Resting && (self.client.is_at_the_front(game) || self.client.has_news(game)) {
            self.phase = Phase::Paused { until: now.ms };
        }
        self.keep_time(now.ms);
        if self.phase == Phase::Subscribed {
            self.speak(game, now);
        }
        events
    }

    fn hear(&mut self, game: &mut Game, packet: Packet, now: u64) -> Vec<Event> {
        self.attempt.note_life(now);
        match (packet, self.phase) {
            (_, Phase::Paused { .. }) => {}
            (Packet::Accepted, Phase::LoggingIn { since }) => {
                self.attempt.patience_ms = PATIENCE_MS.max(2 * (now - since));
                self.attempt.waiting_since = Some(now);
                self.send(MqttCodec::subscribe(&self.client.filter()));
                self.client.connected();
                self.phase = Phase::Subscribing;
            }
            (Packet::Subscribed, Phase::Subscribing) => {
                self.attempt.waiting_since = None;
                self.attempt.ping = None;
                self.attempt.next_tick_at = now + TICK_MS;
                self.phase = Phase::Subscribed;
            }
            (Packet::Envelope(envelope), Phase::Subscribing | Phase::Subscribed) => {
                self.attempt.note_echo(&envelope, now);
                return self.client.receive(game, &envelope);
            }
            (Packet::Refused(fault), _) => self.fail(Some(fault), now),
            _ => {}
        }
        Vec::new()
    }

    fn keep_time(&mut self, now: u64) {
        match self.phase {
            Phase::Paused { until } if now >= until => {
                self.attempt = Attempt { began_at: now, ..Attempt::default() };
                self.phase = Phase::Opening { since: now };
                self.commands.push(Command::Open);
            }
            Phase::Opening { since } | Phase::LoggingIn { since } => {
                if now >= since + HANDSHAKE_MS {
                    self.fail(Some(RelayFault::Unreachable), now);
                } else if self.overdue_at().is_some_and(|at| now >= at) {
                    self.fault = Some(RelayFault::Unreachable);
                }
            }
            Phase::Subscribing | Phase::Subscribed if now >= self.attempt.check_at() => {
                match self.attempt.ping {
                    None => {
                        self.attempt.ping = Some(Ping { sent_at: now, is_answered: false });
                        self.commands.push(Command::Send(MqttCodec::ping()));
                    }
                    Some(Ping { is_answered: true, .. }) => self.fail(self.refusal(), now),
                    Some(_) => self.fail(Some(RelayFault::Unreachable), now),
                }
            }
            _ => {}
        }
    }

    fn speak(&mut self, game: &mut Game, now: Time) {
        if now.ms >= self.attempt.next_tick_at {
            self.attempt.next_tick_at = now.ms + TICK_MS;
            self.client.tick();
        }
        self.publish(game, now.ms);
        if self.client.is_listening() || !self.attempt.unechoed.is_empty() {
            self.attempt.rests_at = None;
            return;
        }
        self.attempt.has_worked = true;
        (self.failures, self.fault, self.suspected) = (0, None, None);
        self.client.note_delivery(game, now.day);
        self.publish(game, now.ms);
        // A match that is not on show stays just long enough for the answer of a friend who is there.
        let rests_at = self.attempt.rests_at.unwrap_or(now.ms + self.attempt.patience_ms);
        self.attempt.rests_at = (!self.client.is_at_the_front(game)).then_some(rests_at);
        if self.attempt.rests_at.is_some_and(|at| now.ms >= at) {
            self.attempt = Attempt::default();
            self.phase = Phase::Resting;
            self.commands.push(Command::Close);
        }
    }

    fn publish(&mut self, game: &Game, now: u64) {
        for post in self.client.take_posts(game) {
            self.attempt.await_echo(&post, now);
            self.send(MqttCodec::publish(post));
        }
    }

    /// What the relay is refusing, if the answer that is waited for never comes.
    fn refusal(&self) -> Option<RelayFault> {
        match self.phase {
            Phase::Subscribing => Some(RelayFault::SubscriptionRefused),
            Phase::Subscribed => Some(RelayFault::PublicationRefused),
            _ => None,
        }
    }

    fn explain_closing(&mut self, now: u64) {
        let refusal = self.refusal().filter(|_| !self.attempt.has_worked);
        let is_repeated = std::mem::replace(&mut self.suspected, refusal) == refusal;
        let fault = match self.phase {
            Phase::Opening { .. } | Phase::LoggingIn { .. } => Some(RelayFault::Unreachable),
            _ => refusal.filter(|_| is_repeated),
        };
        self.fail(fault, now);
    }

    fn fail(&mut self, fault: Option<RelayFault>, now: u64) {
        self.fault = fault.or(self.fault);
        self.phase = Phase::Paused { until: now + PAUSES_MS[self.failures.min(PAUSES_MS.len() - 1)] };
        self.failures += 1;
        self.attempt = Attempt::default();
        self.commands.push(Command::Close);
    }

    /// A packet that cannot be made counts as lost, and the wait for its answer tells of it.
    fn send<E>(&mut self, packet: Result<Vec<u8>, E>) {
        self.commands.extend(packet.ok().map(Command::Send));
    }
}

impl Attempt {
    /// When the relay is to be pinged, or else given up.
    fn check_at(&self) -> u64 {
        let quiet_at = self.heard_at + QUIET_MS;
        match (self.ping, self.waiting_since) {
            (Some(ping), _) => ping.sent_at + self.patience_ms,
            (None, Some(since)) => quiet_at.min(since + self.patience_ms),
            (None, None) => quiet_at,
        }
    }

    /// Any packet answers a ping. The ping is kept only if it was sent for an answer that has still not come.
    fn note_life(&mut self, now: u64) {
        self.heard_at = now;
        let is_for_the_wait = |ping: &Ping| self.waiting_since.is_some_and(|since| since < ping.sent_at);
        self.ping = self.ping.filter(is_for_the_wait).map(|ping| Ping { is_answered: true, ..ping });
    }

    fn await_echo(&mut self, post: &Post, now: u64) {
        if !post.envelope.is_empty() {
            self.unechoed.push(post.envelope.clone());
            self.waiting_since.get_or_insert(now);
        }
    }

    /// An echo also stands for the earlier messages of its kind, which all have its length.
    fn note_echo(&mut self, envelope: &[u8], now: u64) {
        let Some(place) = self.unechoed.iter().rposition(|sent| sent == envelope) else { return };
        self.unechoed.extract_if(..=place, |sent| sent.len() == envelope.len()).for_each(drop);
        self.waiting_since = (!self.unechoed.is_empty()).then_some(now);
        self.ping = None;
    }
}
