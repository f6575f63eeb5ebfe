//! Online battles, between devices that are joined by a pretended relay.

mod backups;
mod cheats;
mod company;
mod connection;
mod leaving;
mod mishaps;
mod mqtt;
mod rulesets;
mod seats;
mod secrets;

use std::collections::{BTreeMap, VecDeque};

use kletka::{
    rng::Seed,
    sea::{
        Action, Area, Event, Fleet, Game, Link, Opponent, Side,
        online::{Invitation, Match, Secret},
        relay::{Client, Post},
    },
};

use crate::{SCHOOL, common::reloaded, play, started_with};

const HOST: usize = 0;
const GUEST: usize = 1;

struct Device {
    game: Game,
    client: Client,
    /// What the relay has sent that has not arrived yet.
    inbox: VecDeque<Vec<u8>>,
    /// What the messages have given the page to show.
    events: Vec<Event>,
}

impl Device {
    fn online(&self) -> &Match {
        self.game.table().online().unwrap()
    }
}

struct World {
    invitation: Invitation,
    devices: Vec<Device>,
    retained: BTreeMap<String, Vec<u8>>,
    /// All that was ever published.
    traffic: Vec<Post>,
}

fn secret(seed: u64) -> Secret {
    let mut rng = Seed(seed).rng();
    Secret(std::array::from_fn(|_| rng.word() as u8))
}

fn fleet_of(seed: u64) -> Fleet {
    Fleet::random(SCHOOL, &mut Seed(seed).rng())
}

impl World {
    /// A host whose secret and fleet come from `seed` has made an invitation.
    fn hosted(seed: u64) -> Self {
        Self::hosted_with(fleet_of(seed), seed)
    }

    fn hosted_with(fleet: Fleet, seed: u64) -> Self {
        let mut game = started_with(fleet, Opponent::Online, 0);
        game.act(Action::Invite(secret(seed))).unwrap();
        let Some(Link::Invitation(invitation)) = game.link() else { panic!() };
        let mut world =
            Self { invitation, devices: Vec::new(), retained: BTreeMap::new(), traffic: Vec::new() };
        world.add(game);
        world.settle();
        world
    }

    /// The battle has begun. The guest's secret and fleet come from the number after `seed`.
    fn at_battle(seed: u64) -> Self {
        let mut world = Self::hosted(seed);
        world.join(seed + 1);
        world.place(GUEST, seed + 1);
        world.settle();
        world
    }

    fn add(&mut self, game: Game) -> usize {
        let client = Client::new(game.table().online().unwrap());
        self.devices.push(Device { game, client, inbox: VecDeque::new(), events: Vec::new() });
        self.connect(self.devices.len() - 1);
        self.devices.len() - 1
    }

    fn join(&mut self, seed: u64) -> usize {
        let mut game = Game::new(Seed(0));
        game.act(Action::AcceptInvitation(self.invitation, secret(seed))).unwrap();
        self.add(game)
    }

    fn connect(&mut self, who: usize) {
        self.devices[who].inbox = self.retained.values().cloned().collect();
        self.devices[who].client.connected();
        self.speak(who);
    }

    fn reload(&mut self, who: usize) {
        self.publish(self.devices[who].client.will());
        let device = &mut self.devices[who];
        device.game = reloaded(&device.game);
        device.client = Client::new(device.game.matches_to_connect().next().unwrap());
        self.connect(who);
    }

    fn publish(&mut self, post: Post) {
        for device in &mut self.devices {
            device.inbox.push_back(post.envelope.clone());
        }
        if post.envelope.is_empty() {
            self.retained.remove(&post.topic);
        } else if post.is_retained {
            self.retained.insert(post.topic.clone(), post.envelope.clone());
        }
        self.traffic.push(post);
    }

    fn speak(&mut self, who: usize) {
        let Device { game, client, .. } = &mut self.devices[who];
        client.advance(game);
        for post in client.take_posts(game) {
            self.publish(post);
        }
    }

    fn act(&mut self, who: usize, action: Action) {
        play(&mut self.devices[who].game, &[action]);
        self.speak(who);
    }

    fn place(&mut self, who: usize, seed: u64) {
        self.act(who, Action::PlaceAs(fleet_of(seed)));
        self.act(who, Action::Start);
    }

    fn receive(&mut self, who: usize, envelope: &[u8]) {
        let Device { game, client, events, .. } = &mut self.devices[who];
        events.extend(client.receive(game, envelope));
        self.speak(who);
    }

    /// Delivers everything, in order, until nobody has more to say.
    fn settle(&mut self) {
        while let Some(who) = self.devices.iter().position(|device| !device.inbox.is_empty()) {
            let envelope = self.devices[who].inbox.pop_front().unwrap();
            self.receive(who, &envelope);
        }
    }

    fn game(&self, who: usize) -> &Game {
        &self.devices[who].game
    }

    fn online(&self, who: usize) -> &Match {
        self.devices[who].online()
    }

    /// The cells that a device can shoot at now.
    fn open_cells(&self, who: usize) -> Area {
        let game = self.game(who);
        let log =
            game.table().log().filter(|log| game.actor() == Some(Side::First) && log.called().is_empty());
        log.map_or(Area::NONE, |log| Area::ALL - log.chart(Side::First).shot())
    }

    /// Whoever's turn it is shoots at their first open cell. It says whether anybody could.
    fn exchange_a_shot(&mut self) -> bool {
        let shot = (0..self.devices.len()).find_map(|who| Some((who, self.open_cells(who).cells().next()?)));
        let Some((who, cell)) = shot else { return false };
        self.act(who, Action::Shoot(cell));
        self.settle();
        true
    }
}
