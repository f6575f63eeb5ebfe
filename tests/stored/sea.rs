//! Battleship's samples: games, logbooks, links and a message.

use base64::{Engine, prelude::BASE64_STANDARD};
use kletka::{
    daily::Day,
    sea::{
        Action, Area, Cell, Challenge, Class, Game, Level, Link, Logbook, Opponent, Options, Outcome, Pace,
        Refusal,
        Ruleset::{self, School},
        Ship, Side, Stage,
        online::{Invitation, Keys, Message, Secret},
        puzzle::{Move, Puzzle, PuzzleBook},
        relay::Client,
    },
    stored::Stored,
};

use crate::{open, read, sample};

fn link(name: &str) -> Link {
    link_of_version(1, name)
}

fn link_of_version(version: u32, name: &str) -> Link {
    Link::read(sample(&format!("v{version}/sea-{name}.txt")).trim_start_matches('#')).unwrap().unwrap()
}

fn shots_by(game: &Game, side: Side) -> Vec<usize> {
    game.battle().unwrap().log().shots_by(side).map(|shot| shot.cell.index()).collect()
}

#[test]
fn a_battle_keeps_its_shots_and_marks() {
    let game: Game = open("v1/kletka.sea.json");
    let battle = game.battle().unwrap();
    let shots: Vec<_> =
        battle.log().shots().iter().map(|shot| (shot.by, shot.cell.index(), shot.outcome)).collect();
    let expected = [
        (Side::First, 0, Outcome::Hit),
        (Side::First, 2, Outcome::Hit),
        (Side::First, 3, Outcome::Hit),
        (Side::First, 42, Outcome::Miss),
        (Side::Second, 20, Outcome::Miss),
    ];
    assert_eq!(shots, expected);
    assert_eq!(battle.marks(Side::First), Cell::at(1, 3).unwrap().into());
    assert_eq!((game.opponent(), game.actor()), (Opponent::Computer(Level::Admiral), Some(Side::First)));
}

#[test]
fn a_fleet_that_is_half_placed_keeps_its_ships_and_options() {
    let game: Game = open("v1/more/kletka.sea-placing.json");
    let layout = game.layout().unwrap();
    assert_eq!(layout.ship(0), Ship { decks: 4, row: 2, column: 2, vertical: false });
    assert_eq!((layout.docked().count(), layout.ship(1).vertical), (9, true));
    assert_eq!(
        game.options(),
        Options { auto_mark: true, announce: true, pace: Pace::Unhurried, mutes_reactions: false }
    );
}

#[test]
fn a_game_for_two_keeps_whose_turn_it_is_and_how_it_ended() {
    let placing: Game = open("v1/more/kletka.sea-second-to-place.json");
    assert_eq!(
        (placing.stage(), placing.actor(), placing.is_covered()),
        (&Stage::Choosing, Some(Side::Second), true)
    );
    let over: Game = open("v1/more/kletka.sea-resigned.json");
    let battle = over.battle().unwrap();
    assert_eq!((battle.log().winner(), battle.is_ticked(Side::First, 3)), (Some(Side::Second), true));
    assert!(matches!(battle.log().shots()[1].outcome, Outcome::Sunk(_)));
}

#[test]
fn the_logbook_keeps_its_results_and_fleets() {
    let logbook: Logbook = open("v1/kletka.sea.logbook.json");
    assert_eq!(Level::ALL.map(|level| logbook.tally(School, level).wins), [0, 0, 0, 1]);
    assert_eq!(
        (logbook.tally(School, Level::Admiral).mean_shots_tenths(), logbook.fleets(School).len()),
        (Some(200), 1)
    );
}

#[test]
fn only_the_newest_version_is_written() {
    assert_eq!(open::<Game>("v1/kletka.sea.json").write().version, 4);
    assert_eq!(open::<Logbook>("v1/kletka.sea.logbook.json").write().version, 3);
}

#[test]
fn a_battle_for_two_that_version_1_left_halfway_goes_on_with_both_fleets_hidden() {
    let halfway =
        sample("v1/more/kletka.sea-resigned.json").replace(r#""resigned":"first""#, r#""resigned":null"#);
    let mut game: Game = read(&halfway).unwrap();
    assert_eq!((game.battle().unwrap().log().shots().len(), game.is_covered()), (12, false));
    assert_eq!(Side::BOTH.map(|side| game.board_view(side).unwrap().fleet), [None, None]);
    game.act(Action::Shoot(Cell::at(9, 9).unwrap())).unwrap();
}

#[test]
fn a_logbook_keeps_its_battles_with_the_recruit() {
    let logbook: Logbook = open("v2/kletka.sea.logbook.json");
    assert_eq!(Level::ALL.map(|level| logbook.tally(School, level).losses), [1, 0, 0, 0]);
}

#[test]
fn a_challenge_keeps_its_shots_and_the_game_that_it_put_aside() {
    let mut game: Game = open("v2/kletka.sea-challenged.json");
    assert_eq!(shots_by(&game, Side::First), [0, 1, 3, 2, 10, 18, 19, 20]);
    assert_eq!(game.table().exchange().unwrap().received.map(Link::Challenge), Some(link("challenge")));
    game.act(Action::Resume(0)).unwrap();
    assert_eq!((game.name(Side::Second).as_str(), shots_by(&game, Side::Second)), ("West", vec![12, 34, 56]));
}

#[test]
fn the_links_of_a_challenge_keep_their_fleets_names_and_scores() {
    let Link::Challenge(reply) = link("reply") else { panic!("it is no challenge") };
    let decks: Vec<_> = reply.fleet.decks().cells().map(Cell::index).collect();
    assert_eq!(decks, [14, 15, 16, 19, 29, 31, 35, 45, 48, 51, 52, 66, 67, 68, 69, 73, 95, 97, 98, 99]);
    assert_eq!((reply.sender.as_str(), reply.score), ("South", Some(23)));
    let Link::Result(_, scores, None) = link("result") else { panic!("it is no result") };
    assert_eq!(
        Side::BOTH.map(|side| (scores[side].name.as_str().to_owned(), scores[side].shots)),
        [("Север".into(), 21), ("South".into(), 23)]
    );
}

#[test]
fn a_numbered_link_is_the_same_link_with_the_number_of_its_exchange() {
    let (Link::Challenge(reply), Link::Result(_, scores, _)) = (link("reply"), link("result")) else {
        panic!()
    };
    let number = Some(3_141_592_653);
    assert_eq!(link("numbered-reply"), Link::Challenge(Challenge { number, ..reply }));
    assert_eq!(link("numbered-result"), Link::Result(School, scores, number));
}

#[test]
fn a_game_keeps_its_unsent_result_and_knows_its_own_challenge() {
    let mut game: Game = open("v3/kletka.sea.json");
    assert_eq!((game.link(), game.table().has_unsent_result()), (Some(link("numbered-result")), true));
    let Some(Link::Challenge(own)) = game.link_of(&game.aside()[0]) else { panic!("it is no challenge") };
    assert_eq!(own.number, Some(271_828_182));
    game.act(Action::Delete(0)).unwrap();
    assert_eq!(game.act(Action::TakeUpChallenge(own)), Err(Refusal::OwnLink));
}

#[test]
fn an_invitation_opens_a_message_that_its_host_sent() {
    let Link::Invitation(Invitation { key: invitation, ruleset: School }) = link("invitation") else {
        panic!("it is no invitation")
    };
    let envelope = BASE64_STANDARD.decode(sample("v1/sea-diary.txt")).unwrap();
    let (author, message) = Keys::new(Secret([0; 32]), Some(invitation)).open(&envelope).unwrap();
    let Message::Transcript(transcript) = message else { panic!("it is no diary") };
    assert_eq!(
        (author, &*transcript.name, &*transcript.rounds[0].shots),
        (invitation, "Север", &[3, 13, 1, 16, 20][..])
    );
}

/// The keys and salts are worked out anew from the stored secrets, so this also holds that working to version 1.
#[test]
fn both_sides_of_a_stored_online_battle_go_on_to_a_verified_end() {
    let games: [Game; 2] = ["host", "guest"].map(|side| open(&format!("v2/kletka.sea-{side}.json")));
    assert_eq!(
        games.each_ref().map(|game| shots_by(game, Side::First)),
        [vec![3, 13, 1, 16, 20], vec![1, 15, 2]]
    );
    fight_to_a_verified_end(games);
}

#[test]
fn a_classic_battle_online_keeps_its_sinkings_and_goes_on_to_a_verified_end() {
    let games: [Game; 2] = ["host", "guest"].map(|side| open(&format!("v4/kletka.sea-{side}.json")));
    let log = games[0].table().log().unwrap();
    let sunk = Side::BOTH.map(|side| Vec::from_iter(log.wrecks(side).filter_map(|wreck| wreck.class)));
    assert_eq!(sunk, [[Class::Submarine], [Class::Destroyer]]);
    let Link::Invitation(invitation) = link_of_version(2, "invitation") else {
        panic!("it is no invitation")
    };
    let mut guest = games[1].clone();
    guest.act(Action::AcceptInvitation(invitation, Secret([0; 32]))).unwrap();
    assert_eq!((invitation.ruleset, &guest), (Ruleset::Classic, &games[1]));
    fight_to_a_verified_end(games);
}

fn fight_to_a_verified_end(mut games: [Game; 2]) {
    let mut clients = games.each_ref().map(|game| Client::new(game.table().online().unwrap()));
    clients.iter_mut().for_each(Client::connected);
    let mut targets = [Area::ALL.cells(), Area::ALL.cells()];
    for from in [0, 1].into_iter().cycle().take(1000) {
        if games[from].actor() == Some(Side::First) {
            let _ = games[from].act(Action::Shoot(targets[from].next().unwrap()));
        }
        clients[from].advance(&mut games[from]);
        for post in clients[from].take_posts(&games[from]) {
            for to in [from, 1 - from] {
                clients[to].receive(&mut games[to], &post.envelope);
            }
        }
    }
    assert_eq!(games.map(|game| game.table().online().unwrap().is_verified()), [true; 2]);
}

#[test]
fn a_stored_resignation_that_was_never_sent_reaches_the_friend() {
    let mut games: [Game; 2] = ["v2/kletka.sea-host.json", "v3/kletka.sea.json"].map(open);
    assert!(games[1].has_unreported_leaving());
    let mut clients = games.each_ref().map(|game| Client::new(game.matches_to_connect().next().unwrap()));
    clients.iter_mut().for_each(Client::connected);
    for from in [0, 1].into_iter().cycle().take(8) {
        for post in clients[from].take_posts(&games[from]) {
            for to in [from, 1 - from] {
                clients[to].receive(&mut games[to], &post.envelope);
            }
        }
    }
    let [host, guest] = games;
    assert_eq!((host.table().winner(), guest.matches_to_connect().count()), (Some(Side::First), 0));
    assert!(host.table().online().is_some_and(|online| online.is_verified() && online.friend_has_left()));
}

const NEW_YEAR: Day = Day { year: 2027, month: 1, day: 1 };

#[test]
fn a_salvo_battle_keeps_its_volleys_and_aims_and_a_challenge_and_the_days_result_wait_behind_it() {
    let game: Game = open("v4/kletka.sea.json");
    let log = game.table().log().unwrap();
    assert_eq!(
        (game.ruleset(), Vec::from_iter(log.volleys(Side::Second).map(<[_]>::len))),
        (Ruleset::Salvo, vec![5, 3])
    );
    assert_eq!(Vec::from_iter(game.aimed().cells().map(Cell::index)), [30, 31]);
    assert_eq!(game.link_of(&game.aside()[0]), Some(link_of_version(2, "challenge")));
    let daily = game.table_of_day(NEW_YEAR).unwrap();
    assert_eq!(
        (daily.score(), game.link_of(daily), game.streak().length(NEW_YEAR)),
        (Some(20), Some(link("fleet")), 1)
    );
    assert_eq!(daily.battle().unwrap().fleet(Side::Second), Some(kletka::sea::fleet_of_day(NEW_YEAR)));
}

#[test]
fn a_logbook_keeps_its_classic_battles() {
    let logbook: Logbook = open("v3/kletka.sea.logbook.json");
    assert_eq!(Ruleset::ALL.map(|ruleset| logbook.tally(ruleset, Level::Captain).losses), [0, 1, 0]);
    assert_eq!(logbook.fleets(Ruleset::Classic).len(), 1);
}

#[test]
fn puzzles_keep_their_marks_undo_clocks_and_streak_and_a_link_keeps_its_puzzle() {
    let mut book: PuzzleBook = open("v1/kletka.sea.puzzles.json");
    let daily = book.of_day(NEW_YEAR).unwrap().clone();
    assert_eq!((daily.seconds(), daily.hints_taken(), book.streak().length(NEW_YEAR)), (3, 3, 1));
    let Link::Puzzle { solution, given, day: Some(NEW_YEAR) } = link("puzzle") else {
        panic!("it is no puzzle")
    };
    assert_eq!(Puzzle::new(solution, given).as_ref(), Some(daily.puzzle()));
    assert!(book.on_show().unwrap().has_marks());
    book.make(Move::Undo).unwrap();
    assert!(!book.on_show().unwrap().has_marks());
}
