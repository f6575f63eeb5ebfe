//! Gives each match's [`Connection`] a WebSocket, a timer and the browser's events.

use kletka::sea::{
    Action,
    online::Secret,
    relay::{Command, Connection, Input, Tab, Time},
};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use crate::{
    browser::{
        clock::{Clock, now_ms},
        secret,
        socket::{Happening, Socket},
    },
    sea::{
        relay::{Contact, Relay},
        state::Sea,
    },
};

const MS_IN_A_DAY: f64 = 86_400_000.0;

/// Makes the invitation when one is due, and keeps a connection for each match that needs one. It draws nothing.
#[component]
pub fn Connections(sea: Sea, relay: Relay) -> impl IntoView {
    let tab = Memo::new(move |_| Tab {
        is_following: sea.is_following(),
        has_focus: document().has_focus().unwrap_or_default(),
    });
    let should_invite = Memo::new(move |_| tab.get().should_invite(&sea.game()));
    Effect::new(move || {
        if should_invite.get() {
            sea.change(|game| game.act(Action::Invite(Secret(secret::bytes()))).unwrap_or_default());
        }
    });

    let wanted = Memo::new(move |_| tab.get().connections(&sea.game()));
    Effect::new(move || {
        if wanted.read().is_empty() {
            sea.contact.set(if tab.get().is_in_use() { Contact::CONNECTING } else { Contact::Elsewhere });
        }
    });
    // A row lives as long as its match is wanted. So a match keeps its connection as it leaves the front, and the friend
    // is told at once.
    let connect = move |secret: Secret| untrack(|| Driver::start(sea, &relay, secret, wanted));
    view! { <For each=move || wanted.get() key=|secret: &Secret| secret.0 children=connect /> }
}

#[derive(Clone, Copy)]
struct Driver {
    sea: Sea,
    secret: Secret,
    address: StoredValue<String>,
    connection: StoredValue<Connection>,
    socket: StoredValue<Option<Socket>, LocalStorage>,
    clock: Clock,
}

impl Driver {
    fn start(sea: Sea, relay: &Relay, secret: Secret, wanted: Memo<Vec<Secret>>) {
        let game = sea.game();
        let Some(online) = game.matches_to_connect().find(|online| online.secret() == secret) else { return };
        let driver = Self {
            sea,
            secret,
            address: StoredValue::new(relay.address.clone()),
            connection: StoredValue::new(Connection::new(online, relay.login.clone())),
            socket: StoredValue::new_local(None),
            clock: Clock::new(),
        };
        Effect::new(move || {
            drop(sea.game());
            // This effect can run before `For` has dropped the row, and must not answer for a tab that has taken over.
            if wanted.read().contains(&secret) {
                driver.handle(Input::Update);
            }
        });
        _ = use_event_listener(window(), ev::offline, move |_| driver.handle(Input::WentOffline));
        _ = use_event_listener(window(), ev::online, move |_| driver.handle(Input::Woke));
        _ = use_event_listener(window(), ev::visibilitychange, move |_| {
            if !document().hidden() {
                driver.handle(Input::Woke);
            }
        });
    }

    /// The game is stored before the friend is told anything.
    fn handle(self, input: Input) {
        untrack(|| {
            let now = Time { ms: now_ms() as u64, day: (js_sys::Date::now() / MS_IN_A_DAY) as u32 };
            self.sea.change(|game| self.connection.write_value().handle(game, input, now));
            let commands = self.connection.write_value().take_commands();
            commands.into_iter().for_each(|command| self.obey(command));
            match self.connection.read_value().deadline() {
                Some(at) => {
                    self.clock.after(at.saturating_sub(now.ms) as u32, move || self.handle(Input::Update))
                }
                None => self.clock.stop(),
            }
            if self.sea.game().table().online().is_none_or(|online| online.secret() == self.secret) {
                self.sea.contact.set(Contact::Relay(self.connection.read_value().status()));
            }
        });
    }

    fn obey(self, command: Command) {
        match command {
            Command::Open => {
                let hear = move |happening| self.handle(input_of(happening));
                let socket = Socket::open(&self.address.read_value(), "mqtt", hear);
                let is_refused = socket.is_none();
                self.socket.set_value(socket);
                if is_refused {
                    self.handle(Input::Closed);
                }
            }
            Command::Send(bytes) => self.socket.read_value().iter().for_each(|socket| socket.send(&bytes)),
            Command::Close => self.socket.set_value(None),
        }
    }
}

fn input_of(happening: Happening) -> Input {
    match happening {
        Happening::Opened => {
            Input::Opened(secret::bytes()[..20].iter().map(|byte| char::from(b'a' + byte % 26)).collect())
        }
        Happening::Received(bytes) => Input::Received(bytes),
        Happening::Closed => Input::Closed,
    }
}
