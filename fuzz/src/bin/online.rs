//! Online battles. An input is a list of steps for two devices in a match, of which one plays fair. The other's keys
//! sign whatever the input says, so its nonsense gets past the cipher and the signature. The relay may send any bytes.

#![no_main]

use std::{collections::VecDeque, sync::LazyLock};

use kletka::{
    rng::Seed,
    sea::{
        Action, Area, Chart, Fleet, Game, Link, Opponent, Ruleset, Side,
        online::{Answer, Keys, Match, Message, Presence, Reply, Secret, Transcript},
        relay::{Client, MqttCodec, Packet},
    },
};
use kletka_fuzz::{reloaded, seed_the_corpus};
use serde::{Deserialize, Serialize};

/// Those of the host, the guest, and a third person who has the invitation.
const SECRETS: [Secret; 3] = [Secret([1; 32]), Secret([2; 32]), Secret([3; 32])];
const HOST: usize = 0;
const GUEST: usize = 1;
const STRANGER: usize = 2;
const MOST_STEPS: usize = 16;
/// Two devices that still have something to say after so many messages will never stop.
const MOST_MESSAGES: usize = 200;

#[derive(Serialize, Deserialize)]
enum Step {
    /// The fair player's move if the flag is set, and else the friend's.
    Play(bool, Move),
    /// The friend signs their last transcript, with this change.
    Forge(Change),
    /// The friend signs any message.
    Say(Message),
    /// A third person signs any message.
    Intrude(Message),
    /// The friend signs their last transcript as another version of the protocol.
    SayInVersion(u8),
    /// The relay sends these bytes, in frames of this length.
    Bytes(u8, Vec<u8>),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Move {
    /// Fires a volley at cells that are still open.
    Shoot(u8),
    Resign,
    /// Goes on to the next battle if it can, and places a fleet for it.
    Place,
    Reload,
    Tick,
}

#[derive(Serialize, Deserialize)]
enum Change {
    Shot(u8),
    Answer(Answer),
    /// Answers the fair player's last shot, truly or not.
    Reply(Reply),
    Resign,
    /// Commits to these decks, which need not be a fleet.
    Commit(u128),
    /// Reveals these decks, or else the friend's real fleet.
    Reveal(Option<u128>),
    /// Replaces so many bytes of the encoded transcript, from this place.
    Splice {
        at: u16,
        length: u8,
        bytes: Vec<u8>,
    },
}

struct Device {
    game: Game,
    client: Client,
    /// The last transcript that was signed with this device's key.
    transcript: Transcript,
}

impl Device {
    fn new(game: Game) -> Self {
        let mut client = Client::new(game.table().online().unwrap());
        client.connected();
        Self { game, client, transcript: Transcript::default() }
    }

    fn online(&self) -> &Match {
        self.game.table().online().unwrap()
    }
}

struct World {
    devices: [Device; 2],
    keys: [Keys; 3],
    /// The device that plays fair.
    fair: usize,
    codec: MqttCodec,
    /// Whether anything has been signed that neither device wrote, and that could take the friend's part.
    has_forgery: bool,
}

fn fleet_of(who: usize, ruleset: Ruleset) -> Fleet {
    Fleet::random(ruleset, &mut Seed(who as u64).rng())
}

/// The games of both sides at several points of a fair match, under each ruleset.
static STARTS: LazyLock<Vec<[Game; 2]>> =
    LazyLock::new(|| Ruleset::ALL.into_iter().flat_map(starts).collect());

/// The points run from the invitation to the second battle.
fn starts(ruleset: Ruleset) -> Vec<[Game; 2]> {
    let mut host = Game::new(Seed(0));
    let placing = [Action::PlaceAs(fleet_of(HOST, ruleset)), Action::Start];
    for action in
        [Action::SetRuleset(ruleset), Action::SetOpponent(Opponent::Online)].into_iter().chain(placing)
    {
        host.act(action).unwrap();
    }
    host.act(Action::Invite(SECRETS[HOST])).unwrap();
    let Some(Link::Invitation(invitation)) = host.link() else { panic!("the host has no invitation") };
    let mut guest = Game::new(Seed(0));
    guest.act(Action::AcceptInvitation(invitation, SECRETS[GUEST])).unwrap();

    let mut world = World::new([host, guest], HOST);
    let mut history = vec![world.games()];
    world.play(GUEST, Move::Place);
    while world.devices[HOST].game.actor().is_some() {
        history.push(world.games());
        world.play(usize::from(world.devices[HOST].game.actor() == Some(Side::Second)), Move::Shoot(0));
    }
    let mut starts =
        [0, 1, history.len() / 3, history.len() - 1].map(|moves| history[moves].clone()).to_vec();
    for who in [HOST, GUEST] {
        starts.push(world.games());
        world.play(who, Move::Place);
    }
    starts.push(world.games());
    starts
}

impl World {
    fn new(games: [Game; 2], fair: usize) -> Self {
        let devices = games.map(Device::new);
        let invitation = Keys::new(SECRETS[HOST], None).author();
        let keys = SECRETS.map(|secret| Keys::new(secret, Some(invitation)));
        let mut world = Self { devices, keys, fair, codec: MqttCodec::default(), has_forgery: false };
        world.settle();
        world
    }

    fn games(&self) -> [Game; 2] {
        self.devices.each_ref().map(|device| device.game.clone())
    }

    /// Delivers each message to both, as a relay does, until neither has more to say.
    fn settle(&mut self) {
        let mut mail = VecDeque::new();
        for _ in 0..MOST_MESSAGES {
            for (who, Device { game, client, transcript }) in self.devices.iter_mut().enumerate() {
                client.advance(game);
                for post in client.take_posts(game) {
                    if !post.envelope.is_empty()
                        && let (_, Message::Transcript(latest)) = self.keys[who].open(&post.envelope).unwrap()
                    {
                        *transcript = *latest;
                    }
                    mail.push_back(post.envelope);
                }
            }
            let Some(envelope) = mail.pop_front() else { return };
            for Device { game, client, .. } in &mut self.devices {
                client.receive(game, &envelope);
            }
        }
        panic!("the two devices talk for ever");
    }

    fn play(&mut self, who: usize, step: Move) {
        let device = &mut self.devices[who];
        let actions = match step {
            Move::Shoot(number) => {
                let Some(log) = device.game.table().log() else { return };
                let open = Vec::from_iter((Area::ALL - log.chart(Side::First).shot()).cells());
                let volley = open.into_iter().cycle().skip(number.into()).take(log.volley_size(Side::First));
                volley.map(Action::Shoot).chain([Action::Fire]).collect()
            }
            Move::Resign => vec![Action::Resign(Side::First)],
            Move::Place => {
                vec![Action::PlayAgain, Action::PlaceAs(fleet_of(who, device.game.ruleset())), Action::Start]
            }
            Move::Reload => {
                *device = Device::new(reloaded(&device.game));
                Vec::new()
            }
            Move::Tick => {
                device.client.tick();
                Vec::new()
            }
        };
        for action in actions {
            // A move that does not fit the stage of the game is refused, and that is no fault.
            let _ = device.game.act(action);
        }
        self.settle();
    }

    fn take(&mut self, step: Step) {
        let friend = 1 - self.fair;
        let last_transcript =
            |world: &Self| Message::Transcript(Box::new(world.devices[friend].transcript.clone()));
        self.has_forgery |= match step {
            Step::Play(..) | Step::Bytes(..) => false,
            Step::Intrude(_) => self.devices[HOST].online().open_invitation().is_some(),
            _ => true,
        };
        let envelopes = match step {
            Step::Play(is_fair, step) => return self.play(if is_fair { self.fair } else { friend }, step),
            Step::Forge(change) => {
                self.forge(change);
                vec![self.keys[friend].seal(&last_transcript(self))]
            }
            Step::Say(message) => vec![self.keys[friend].seal(&message)],
            Step::Intrude(message) => vec![self.keys[STRANGER].seal(&message)],
            Step::SayInVersion(version) => vec![self.keys[friend].seal_as(version, &last_transcript(self))],
            Step::Bytes(frame, bytes) => {
                let heard = bytes.chunks(usize::from(frame) + 1).flat_map(|frame| self.codec.read(frame));
                heard
                    .filter_map(
                        |heard| if let Packet::Envelope(envelope) = heard { Some(envelope) } else { None },
                    )
                    .collect()
            }
        };
        let Device { game, client, .. } = &mut self.devices[self.fair];
        for envelope in envelopes {
            client.receive(game, &envelope);
        }
        self.settle();
    }

    fn forge(&mut self, change: Change) {
        let friend = 1 - self.fair;
        let ruleset = self.devices[friend].game.ruleset();
        let called =
            self.devices[self.fair].transcript.rounds.last().and_then(|round| round.shots.last().copied());
        let (keys, transcript) = (&self.keys[friend], &mut self.devices[friend].transcript);
        match (change, transcript.rounds.last_mut()) {
            (Change::Splice { at, length, bytes }, _) => {
                let mut encoded = postcard::to_allocvec(transcript).unwrap();
                let start = usize::from(at) % encoded.len();
                encoded.splice(start..(start + usize::from(length)).min(encoded.len()), bytes);
                if let Ok(changed) = postcard::from_bytes(&encoded) {
                    *transcript = changed;
                }
            }
            (_, None) => {}
            (Change::Shot(cell), Some(round)) => round.shots.push(cell),
            (Change::Answer(answer), Some(round)) => round.answers.push(answer),
            (Change::Reply(reply), Some(round)) => {
                // The friend's own device may have answered already.
                round.answers.pop_if(|answer| Some(answer.cell) == called);
                round.answers.extend(called.map(|cell| Answer { cell, reply }));
            }
            (Change::Resign, Some(round)) => round.has_resigned = true,
            (Change::Commit(fleet), Some(round)) => round.commitment = keys.commitment(round.number, fleet),
            (Change::Reveal(fleet), Some(round)) => {
                round.reveal =
                    Some(keys.reveal(round.number, fleet.unwrap_or(fleet_of(friend, ruleset).code())))
            }
        }
    }

    fn check(&self) {
        let device @ Device { game, .. } = &self.devices[self.fair];
        assert_eq!(reloaded(game).table().log(), game.table().log());
        if !self.has_forgery {
            assert_eq!(device.online().breakdown(), None);
        }
        let Some(battle) = game.battle() else { return };
        let log = battle.log();
        assert_eq!(game.board_view(Side::First).unwrap().fleet, Some(fleet_of(self.fair, game.ruleset())));
        let is_revealed = device.transcript.rounds.last().is_some_and(|round| round.reveal.is_some());
        assert!(!is_revealed || game.actor().is_none(), "the fleet was revealed in the middle of a battle");
        let checked = [Side::First].into_iter().chain(device.online().is_verified().then_some(Side::Second));
        for owner in checked {
            let (fleet, mut chart) =
                (battle.fleet(owner).unwrap(), Chart::new(log.terms().ruleset, log.terms().announces));
            for shot in log.shots_by(owner.other()) {
                assert_eq!(shot.outcome, chart.answer(fleet, shot.cell), "a false answer has passed");
                chart.record(shot.cell, shot.outcome);
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(init: seed_the_corpus(seeds()), |bytes: &[u8]| {
    let Some((&start, mut rest)) = bytes.split_first() else { return };
    let start = usize::from(start);
    let mut world = World::new(STARTS[start / 2 % STARTS.len()].clone(), start % 2);
    for _ in 0..MOST_STEPS {
        let Ok((step, after)) = postcard::take_from_bytes(rest) else { break };
        rest = after;
        world.take(step);
        world.check();
    }
});

/// Each kind of step, from each start.
fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for start in 0..2 * STARTS.len() {
        let world = World::new(STARTS[start / 2].clone(), start % 2);
        let friend = &world.devices[1 - world.fair];
        let transcript = || Message::Transcript(Box::new(friend.transcript.clone()));
        let hello = Message::Presence { presence: Presence::Hello, seen: Some(0) };
        let (connack, suback) = ([0x20, 2, 0, 0], [0x90, 3, 0, 1, 0]);
        let packets = [&connack[..], &suback, &MqttCodec::publish(friend.client.will()).unwrap()].concat();
        let moves = [Move::Place, Move::Shoot(7), Move::Reload, Move::Tick, Move::Resign];
        let changes = [
            Change::Shot(99),
            Change::Answer(Answer { cell: 99, reply: Reply::Sunk }),
            Change::Reply(Reply::Hit),
            Change::Reply(Reply::SunkShip { ship: 4, place: 0 }),
            Change::Resign,
            Change::Commit(1),
            Change::Reveal(None),
            Change::Splice { at: 0, length: 1, bytes: vec![1, b'A'] },
        ];
        let mut scripts = vec![
            moves.into_iter().flat_map(|step| [Step::Play(true, step), Step::Play(false, step)]).collect(),
            vec![Step::Say(transcript()), Step::Say(hello), Step::SayInVersion(9)],
            vec![Step::Intrude(transcript())],
            vec![Step::Bytes(5, packets)],
        ];
        scripts.extend(changes.map(|change| vec![Step::Forge(change), Step::Play(true, Move::Shoot(0))]));
        for script in scripts {
            let steps = script.iter().flat_map(|step| postcard::to_allocvec(step).unwrap());
            seeds.push([start as u8].into_iter().chain(steps).collect());
        }
    }
    seeds
}
