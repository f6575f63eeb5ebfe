//! What the computer says.

use kletka::{
    rng::Seed,
    sea::{Action, Area, Game, Level, Mood, Opponent, Side},
};

use crate::{CADET, CLASSIC, common::reloaded, play};

#[test]
fn an_opponent_repeats_no_remark_in_any_five_battles_whoever_else_is_played_between() {
    let mut game = Game::new(Seed(1));
    let mut rng = Seed(2).rng();
    let mut battles = Vec::new();
    play(&mut game, &[Action::SetRuleset(CLASSIC)]);
    for _ in 0..8 {
        let other = Action::SetOpponent(Opponent::Computer(Level::Recruit));
        play(&mut game, &[other, Action::PlaceAtRandom, Action::Start, Action::PutAside]);
        play(&mut game, &[Action::SetOpponent(CADET), Action::PlaceAtRandom, Action::Start]);
        let mut remarks = vec![game.table().remark().unwrap()];
        while game.actor().is_some() {
            if game.computer_shoots(&[]).is_err() {
                let chart = game.table().log().unwrap().chart(Side::First);
                let target = Level::Cadet.aim(chart, 1, &[], &mut rng).into_iter().collect::<Area>();
                crate::shoot_all(&mut game, target);
            }
            remarks.extend(game.table().remark());
        }
        remarks.dedup();
        game = reloaded(&game);
        assert_eq!(game.table().remark(), remarks.last().copied());
        play(&mut game, &[Action::PlayAgain]);
        battles.push(remarks);
    }
    for said in battles.windows(5).map(<[_]>::concat) {
        assert!(said.iter().enumerate().all(|(index, remark)| !said[..index].contains(remark)), "{said:?}");
    }
    for mood in [Mood::Greeting, Mood::Ahead, Mood::Behind, Mood::Late, Mood::Won, Mood::Lost] {
        assert!(battles.concat().iter().any(|remark| remark.mood == mood), "{mood:?}");
    }
}
