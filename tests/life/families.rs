//! Every family of rules works with every tool.

use kletka::{
    life::{
        Action, Game,
        formats::{Format, read, read_link, write, write_link},
    },
    rng::Seed,
};

use crate::{new_game, play, press, reloaded};

const SNAIL: &str = "@RULE Snail\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\nvar a={0,2}\n0,0,0,0,1,1\n1,0,0,0,a,2\n";

/// A rule of each family, the runs of a pattern, and its population.
const FAMILIES: [(&str, &str, u128); 13] = [
    ("B2-a/S12", "b2o$2o$bo", 5),
    ("B2/S34H", "b2o$2o$bo", 5),
    ("MAPAwM/Pw", "4o$4o$4o$4o$4o$4o", 24),
    ("W30", "o", 1),
    ("B017/S01", "b2o$2o$bo", 5),
    ("B3/S23:K8*,6", "bo$2bo$3o", 5),
    ("B3/S23:T0,6", "bo$2bo$3o", 5),
    ("345/2/4", "2A$2B$2C", 6),
    ("LifeHistory", "BAC$AE2B$DA", 5),
    ("LifeSuper", "JIG$pAQ2X$HI", 5),
    ("WireWorld", "BA9C", 11),
    ("Snail", "A", 1),
    ("R2,C3,S4-9,B4-6,NC", "3A$ABA$3A", 9),
];

fn rle(game: &Game) -> String {
    write(&game.pattern(), Format::Rle).unwrap()
}

#[test]
fn a_pattern_of_each_family_is_opened_edited_run_undone_shared_and_reloaded() {
    for (rule, runs, population) in FAMILIES {
        let rule_file = if rule == "Snail" { SNAIL } else { "" };
        let pattern = read(format!("x = 0, y = 0, rule = {rule}\n{runs}!\n{rule_file}").as_bytes()).unwrap();
        let mut game = new_game();
        play(&mut game, [Action::open(pattern)]);
        assert_eq!(game.pattern().board.population(), population, "{rule}");
        let opened = rle(&game);
        assert!(opened.contains(&format!("rule = {rule}\n")), "{opened}");

        play(&mut game, [press(1, 1)]);
        let edited = rle(&game);
        assert_ne!(edited, opened);

        play(&mut game, [Action::Step, Action::GoTo(300)]);
        assert_eq!(game.generation(), 300, "{rule}");
        let later = rle(&game);
        play(&mut game, [Action::Undo, Action::Undo]);
        assert_eq!(rle(&game), edited);
        play(&mut game, [Action::GoTo(300)]);
        assert_eq!(rle(&game), later);

        let mut friend = new_game();
        play(&mut friend, [Action::open(read_link(&write_link(&game.pattern()).unwrap()).unwrap())]);
        assert_eq!(rle(&friend), later);

        let mut game = Game::new(reloaded(&game.saved()), Seed(1));
        assert_eq!(rle(&game), later);
        play(&mut game, [Action::Reset]);
        assert_eq!(rle(&game), edited);
    }
}
