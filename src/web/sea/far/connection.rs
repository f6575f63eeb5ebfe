//! Joins the protocol to a WebSocket, and opens a new one whenever it closes or falls silent.

use kletka::sea::{
    Event, Game,
    online::{Client, Heard, Line, Match, Post, Secret, TICK_SECONDS},
};
use leptos::{ev, prelude::*};

use super::{Contact, Relay};
use crate::{
    browser::{
        clock::{Clock, tick_while},
        effect, on_window, secret,
        socket::{Happening, Socket},
    },
    sea::state::Sea,
};

/// The relay sends back all that this side publishes, so a line that is silent for this long after a message is dead.
const SILENCE_MS: u32 = 8000;
/// The pause before each new attempt in a row. The last is repeated.
const PAUSES_MS: [u32; 5] = [300, 1000, 2000, 4000, 8000];

/// Makes the invitation when one is due, and is connected while there is a match.
pub fn keep(sea: Sea, relay: Relay) {
    let invitation = Memo::new(move |_| sea.game().table().online().map(Match::invitation));
    effect(move || {
        if invitation.get().is_none() && !sea.is_following() {
            sea.change(&mut |game| {
                Client::invite(game, Secret(secret::bytes()));
                Vec::new()
            });
        }
    });
    // Of two tabs with the same match, the one that is being used answers the friend's shots.
    let is_in_use = Memo::new(move |_| !sea.is_following() || document().has_focus().unwrap_or_default());
    effect(move || match (invitation.get(), is_in_use.get()) {
        (Some(_), true) => untrack(|| Connection::start(sea, relay.clone())),
        (Some(_), false) => sea.contact.set(Contact::Elsewhere),
        (None, _) => sea.contact.set(Contact::Connecting),
    });
}

struct State {
    relay: Relay,
    client: Client,
    socket: Option<Socket>,
    line: Line,
    is_accepted: bool,
    awaits_echo: bool,
    /// The attempts that have failed since a message last came through.
    failures: usize,
}

impl State {
    fn send<E>(&self, packet: Result<Vec<u8>, E>) {
        if let (Some(socket), Ok(packet)) = (&self.socket, packet) {
            socket.send(&packet);
        }
    }
}

#[derive(Clone, Copy)]
struct Connection {
    sea: Sea,
    state: StoredValue<State, LocalStorage>,
    /// It waits either for the relay or for the next attempt.
    clock: Clock,
}

impl Connection {
    fn start(sea: Sea, relay: Relay) {
        let Some(client) = sea.game().table().online().map(Client::new) else { return };
        let line = Line::default();
        let state =
            State { relay, client, socket: None, line, is_accepted: false, awaits_echo: false, failures: 0 };
        let connection = Self { sea, state: StoredValue::new_local(state), clock: Clock::new() };
        sea.contact.set(Contact::Connecting);
        connection.open();
        effect(move || {
            drop(sea.game());
            untrack(|| connection.step(&|client, game| client.advance(game)));
        });
        tick_while(|| Some(TICK_SECONDS * 1000), move || connection.beat());
        on_window(ev::offline, move |_| connection.close(Contact::Unreachable));
        on_window(ev::online, move |_| connection.wake());
        on_window(ev::visibilitychange, move |_| connection.wake());
        sea.farewell.set_value(Some(Callback::new(move |()| connection.bid_farewell())));
    }

    fn open(self) {
        let address = self.state.read_value().relay.address.clone();
        self.state.write_value().socket =
            Socket::open(&address, "mqtt", move |happening| untrack(|| self.hear(happening)));
        self.await_echo();
    }

    fn close(self, why: Contact) {
        let mut state = self.state.write_value();
        let pause = PAUSES_MS[state.failures.min(PAUSES_MS.len() - 1)];
        self.sea.contact.set(if state.is_accepted { Contact::Connecting } else { why });
        state.socket = None;
        state.line = Line::default();
        state.is_accepted = false;
        state.awaits_echo = false;
        state.failures += 1;
        self.clock.after(pause, move || self.open());
    }

    fn await_echo(self) {
        if !std::mem::replace(&mut self.state.write_value().awaits_echo, true) {
            self.clock.after(SILENCE_MS, move || self.close(Contact::Unreachable));
        }
    }

    /// A phone that has slept may hold a socket that is dead, or a long pause that is no longer needed.
    fn wake(self) {
        let is_closed = self.state.read_value().socket.is_none();
        match (document().hidden(), is_closed) {
            (true, _) => {}
            (false, true) => self.open(),
            (false, false) => untrack(|| self.beat()),
        }
    }

    fn beat(self) {
        self.state.write_value().client.tick();
        self.speak();
    }

    fn hear(self, happening: Happening) {
        match happening {
            Happening::Opened => {
                let state = self.state.read_value();
                let id: String =
                    secret::bytes()[..20].iter().map(|byte| char::from(b'a' + byte % 26)).collect();
                state.send(Line::connect(&id, &state.relay.login, state.client.will()));
            }
            Happening::Received(bytes) => {
                let packets = self.state.write_value().line.read(&bytes);
                for packet in packets {
                    if packet == Heard::Refused {
                        return self.close(Contact::Refused);
                    }
                    self.take(&packet);
                }
            }
            Happening::Closed => self.close(Contact::Unreachable),
        }
    }

    fn take(self, packet: &Heard) {
        self.clock.stop();
        let mut state = self.state.write_value();
        state.awaits_echo = false;
        if let Heard::Envelope(envelope) = packet {
            state.failures = 0;
            drop(state);
            self.step(&|client, game| client.receive(game, envelope));
        } else {
            state.is_accepted = true;
            state.client.connected();
            state.send(Line::subscribe(&state.client.filter()));
            drop(state);
            self.speak();
        }
    }

    /// The game is stored before the friend is told anything.
    fn step(self, step: &dyn Fn(&mut Client, &mut Game) -> Vec<Event>) {
        self.sea.change(&mut |game| step(&mut self.state.write_value().client, game));
        self.speak();
    }

    fn speak(self) {
        let mut state = self.state.write_value();
        if !state.is_accepted {
            return;
        }
        self.sea.contact.set(match (state.client.has_heard_newer(), state.client.is_friend_here()) {
            (true, _) => Contact::FriendIsNewer,
            (_, true) => Contact::FriendIsHere,
            (_, false) => Contact::FriendIsAway,
        });
        let posts = state.client.take_posts(&self.sea.game());
        drop(state);
        for post in posts {
            self.publish(post);
        }
    }

    fn bid_farewell(self) {
        let post = self.state.read_value().client.farewell(&self.sea.game());
        if let Some(post) = post {
            self.publish(post);
        }
    }

    fn publish(self, post: Post) {
        self.state.read_value().send(Line::publish(post));
        self.await_echo();
    }
}
