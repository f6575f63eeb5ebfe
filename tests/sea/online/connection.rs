//! One device's connection to a broker that is slow, silent or refusing, in pretended time.

use std::collections::VecDeque;

use kletka::sea::{
    Action, Game, Opponent,
    relay::{Command, Connection, Input, Login, MqttCodec, RelayFault, Status, Tab, Time},
};

use super::{GUEST, HOST, World};
use crate::{play, started};

const CONNECT: u8 = 1;
const PUBLISH: u8 = 3;
const SUBSCRIBE: u8 = 8;
const PINGREQ: u8 = 12;

/// What a broker does with a packet.
type Broker = fn(&[u8]) -> Option<Input>;

fn kind(packet: &[u8]) -> u8 {
    packet[0] >> 4
}

fn is_a_transcript(packet: &[u8]) -> bool {
    kind(packet) == PUBLISH && packet.len() > 1000
}

fn willing(packet: &[u8]) -> Option<Input> {
    Some(Input::Received(match kind(packet) {
        CONNECT => vec![0x20, 2, 0, 0],
        SUBSCRIBE => vec![0x90, 3, 0, 1, 0],
        PINGREQ => vec![0xd0, 0],
        _ => packet.to_vec(),
    }))
}

struct Bench {
    game: Game,
    connection: Connection,
    broker: Broker,
    round_trip_ms: u64,
    now: u64,
    /// What is on its way to the device, with the time at which it arrives.
    coming: VecDeque<(u64, Input)>,
    is_open: bool,
    attempts: usize,
    transcripts: usize,
}

impl Bench {
    fn new(broker: Broker, round_trip_ms: u64) -> Self {
        let game = World::at_battle(1).game(HOST).clone();
        let connection = Connection::new(game.table().online().unwrap(), Login::default());
        let coming = VecDeque::new();
        Self {
            game,
            connection,
            broker,
            round_trip_ms,
            now: 0,
            coming,
            is_open: false,
            attempts: 0,
            transcripts: 0,
        }
    }

    fn handle(&mut self, input: Input) {
        self.connection.handle(&mut self.game, input, Time { ms: self.now, day: 0 });
        for command in self.connection.take_commands() {
            let answer = match command {
                Command::Open => {
                    (self.is_open, self.attempts) = (true, self.attempts + 1);
                    Some(Input::Opened("name".to_owned()))
                }
                Command::Send(packet) => {
                    self.transcripts += usize::from(is_a_transcript(&packet));
                    (self.broker)(&packet)
                }
                Command::Close => {
                    self.is_open = false;
                    self.coming.clear();
                    None
                }
            };
            self.coming.extend(answer.map(|answer| (self.now + self.round_trip_ms, answer)));
        }
    }

    fn run(&mut self, seconds: u64) -> Status {
        let end = self.now + seconds * 1000;
        loop {
            let arrival = self.coming.front().map(|&(at, _)| at);
            let Some(next) =
                arrival.into_iter().chain(self.connection.deadline()).min().filter(|&at| at <= end)
            else {
                self.now = end;
                return self.connection.status();
            };
            self.now = self.now.max(next);
            let input = self.coming.pop_front_if(|(at, _)| *at == next).map(|(_, input)| input);
            self.handle(input.unwrap_or(Input::Update));
        }
    }
}

#[test]
fn each_failure_of_the_relay_is_named_within_15_seconds_and_stays_named_until_a_retry_works() {
    use RelayFault::*;
    fn but(is_refused: bool, answer: Option<Input>, packet: &[u8]) -> Option<Input> {
        if is_refused { answer } else { willing(packet) }
    }
    let brokers: [(Broker, RelayFault); 11] = [
        (|_| Some(Input::Closed), Unreachable),
        (|_| None, Unreachable),
        (|_| Some(Input::Received(vec![0x20, 2, 0, 3])), Unreachable),
        (|_| Some(Input::Received(vec![0x20, 2, 0, 4])), LoginRefused),
        (
            |p| but(kind(p) == SUBSCRIBE, Some(Input::Received(vec![0x90, 3, 0, 1, 0x80])), p),
            SubscriptionRefused,
        ),
        (|p| but(kind(p) == SUBSCRIBE, Some(Input::Closed), p), SubscriptionRefused),
        (|p| but(kind(p) == SUBSCRIBE, None, p), SubscriptionRefused),
        (|p| but(kind(p) == PUBLISH, Some(Input::Closed), p), PublicationRefused),
        (|p| but(kind(p) == PUBLISH, None, p), PublicationRefused),
        (|p| but(is_a_transcript(p), Some(Input::Closed), p), PublicationRefused),
        (|p| but(is_a_transcript(p), None, p), PublicationRefused),
    ];
    for (case, (broker, fault)) in brokers.into_iter().enumerate() {
        let mut bench = Bench::new(broker, 200);
        bench.run(14);
        for _ in 0..100 {
            assert_eq!(bench.run(1), Status::Failing(fault), "case {case}");
        }
        bench.broker = willing;
        assert_eq!(bench.run(45), Status::FriendIsAway, "case {case}");
    }
}

#[test]
fn a_slow_link_connects_at_the_first_attempt_and_stays_connected() {
    for round_trip_ms in [50, 3000, 9000, 20_000] {
        let mut bench = Bench::new(willing, round_trip_ms);
        assert_eq!((bench.run(600), bench.attempts), (Status::FriendIsAway, 1), "{round_trip_ms} ms");
    }
}

#[test]
fn a_line_that_dies_in_silence_is_named_within_15_seconds() {
    for seconds in 1..25 {
        let mut bench = Bench::new(willing, 50);
        bench.run(seconds);
        bench.broker = |_| None;
        assert_eq!(bench.run(15), Status::Failing(RelayFault::Unreachable), "after {seconds} s");
    }
}

#[test]
fn a_message_into_a_dead_line_does_not_put_off_its_naming() {
    let mut bench = Bench::new(willing, 50);
    bench.run(1);
    bench.broker = |_| None;
    bench.run(7);
    bench.handle(Input::Woke);
    assert_eq!(bench.run(5), Status::Failing(RelayFault::Unreachable));
}

#[test]
fn a_line_that_drops_once_is_no_refusal() {
    let mut bench =
        Bench::new(|packet| if is_a_transcript(packet) { Some(Input::Closed) } else { willing(packet) }, 220);
    bench.run(1);
    bench.broker = willing;
    assert_eq!([bench.run(1), bench.run(3)], [Status::Connecting, Status::FriendIsAway]);
    assert_eq!(bench.attempts, 2);
}

#[test]
fn a_tab_that_is_hidden_and_shown_does_not_make_the_friend_away() {
    let mut world = World::at_battle(1);
    world.reload(GUEST);
    let greeting = MqttCodec::publish(world.traffic.pop().unwrap()).unwrap();
    let mut bench = Bench::new(willing, 50);
    bench.run(1);
    bench.handle(Input::Received(greeting));
    (0..10).for_each(|_| bench.handle(Input::Woke));
    assert_eq!(bench.run(1), Status::FriendIsHere);
    bench.now += 600_000;
    bench.handle(Input::Woke);
    assert_eq!((bench.run(1), bench.attempts), (Status::FriendIsHere, 1));
    assert_eq!(bench.run(100), Status::FriendIsAway);
}

#[test]
fn a_match_that_was_left_connects_until_the_relay_has_the_news_and_then_runs_no_timer() {
    let mut bench = Bench::new(|_| Some(Input::Closed), 50);
    play(&mut bench.game, &[Action::Leave]);
    bench.run(60);
    assert!(bench.game.has_unreported_leaving());
    bench.broker = willing;
    bench.run(15);
    assert!(!bench.game.has_unreported_leaving());
    assert_eq!((bench.transcripts, bench.is_open, bench.connection.deadline()), (1, false, None));
}

#[test]
fn the_pauses_between_attempts_grow_to_eight_seconds_and_waking_cuts_one_short() {
    let mut bench = Bench::new(willing, 0);
    for pause in [300, 1000, 2000, 4000, 8000, 8000] {
        bench.handle(Input::Update);
        bench.handle(Input::Closed);
        assert_eq!((bench.is_open, bench.connection.deadline()), (false, Some(bench.now + pause)));
        bench.now += pause;
    }
    bench.now -= 7000;
    bench.handle(Input::Woke);
    assert_eq!((bench.is_open, bench.attempts), (true, 7));
}

#[test]
fn a_tab_that_follows_another_invites_nobody_and_connects_only_while_it_has_the_focus() {
    let (placed, world) = (started(Opponent::Online, 1), World::hosted(1));
    let wishes = |is_following, has_focus| {
        let tab = Tab { is_following, has_focus };
        assert!(!tab.should_invite(world.game(HOST)));
        (tab.should_invite(&placed), tab.connections(world.game(HOST)).len())
    };
    assert_eq!(
        [wishes(false, false), wishes(true, true), wishes(true, false)],
        [(true, 1), (false, 1), (false, 0)]
    );
}
