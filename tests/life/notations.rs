//! Rules as they are typed, and as they are written back.

use kletka::life::{Action, Edges, Rule, RuleFault, UnsupportedFamily, Verdict, formats::read};

use crate::{game_of, play, sandbox};

fn written(text: &str) -> Result<String, RuleFault> {
    text.parse::<Rule>().map(|rule| rule.to_string())
}

#[test]
fn each_rule_is_written_back_in_gollys_notation() {
    let life_as_a_map =
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    for (typed, canonical) in [
        ("b2-a/s12", "B2-a/S12"),
        ("B2cek3i_S12cei", "B2cek3i/S12cei"),
        ("B2nikec3S23", "B2-a3/S23"),
        ("B2-ace/S1ce", "B2ikn/S1"),
        ("B3/S23-aceijknqry", "B3/S2"),
        ("23-q/2n3", "B2n3/S23-q"),
        (" B2 / S34 h ", "B2/S34H"),
        ("23/2v", "B2/S23V"),
        ("w22", "W22"),
        ("r5,c2,m1,s34..58,b34..45,nm", "R5,C0,M1,S34..58,B34..45,NM"),
        ("R5,C0,S33-57,B34-45,NM", "R5,C2,S33-57,B34-45"),
        ("R2, C4, S4-7,9, B, NC", "R2,C4,S4-7,9,B,NC"),
        ("B2/S345/C4", "345/2/4"),
        ("g4b2s345", "345/2/4"),
        ("/2/3", "/2/3"),
        ("B2/S34H/5", "34/2/5H"),
        ("23/3/2", "B3/S23"),
        ("MAPEjRWeA==/9", "MAPEjRWeA/9"),
        ("b3/s23history", "LifeHistory"),
        ("HighLifeSuper", "B36/S23Super"),
        ("b3/s23 super", "LifeSuper"),
        ("B2/S34HSuper", "B2/S34HSuper"),
        (life_as_a_map, "B3/S23"),
        (&format!("{life_as_a_map}=="), "B3/S23"),
        ("MAPEjRWeA", "MAPEjRWeA"),
    ] {
        assert_eq!(written(typed).as_deref(), Ok(canonical), "{typed}");
    }
}

#[test]
fn a_rule_that_is_mistyped_is_refused_for_its_cause() {
    for (typed, fault) in [
        ("B3/S239", RuleFault::Neighbours(8)),
        ("B25/S3V", RuleFault::Neighbours(4)),
        ("B7/S3H", RuleFault::Neighbours(6)),
        ("B2z/S3", RuleFault::Letter(2, 'z')),
        ("B3-/S23", RuleFault::Letter(3, '-')),
        ("23/3/257", RuleFault::States),
        ("23/3/4History", RuleFault::Notation),
        ("23/3/4Super", RuleFault::Notation),
        ("R501,C2,S1,B1", RuleFault::Range),
        ("R2,C2,S25,B1", RuleFault::Neighbours(24)),
        ("R2,C2,S5-3,B1", RuleFault::LargerNotation),
        ("R5,C2,S33-57", RuleFault::LargerNotation),
        ("B3\\S23", RuleFault::Notation),
        ("R2,C2,S1,B1,N@891891", RuleFault::NotRun(UnsupportedFamily::WideNeighbourhood)),
        ("W31", RuleFault::Wolfram),
        ("W300", RuleFault::Wolfram),
        ("MAPabc", RuleFault::Map),
    ] {
        assert_eq!(written(typed), Err(fault), "{typed}");
    }
}

#[test]
fn cells_that_stay_the_same_against_a_strobing_background_have_period_two() {
    // One cell differs from the background in every generation.
    let mut game = game_of(read(b"x = 1, y = 1, rule = B018/S\no!").unwrap().board);
    let start = game.board().cells.clone();
    play(&mut game, [Action::Step]);
    assert_eq!((&game.board().cells, sandbox(&game).verdict()), (&start, None));
    play(&mut game, [Action::Step]);
    assert_eq!(sandbox(&game).verdict(), Some(Verdict::Oscillator { period: 2 }));
}

/// The canonical forms are those that bgolly 3.3 writes.
#[test]
fn each_grid_is_written_back_as_golly_writes_it() {
    for (typed, canonical) in [
        ("k10,20", "K10,20*"),
        ("K10*", "K10*,10"),
        ("K11*+1,20", "K11*,20"),
        ("K10*+3,20", "K10*+1,20"),
        ("T10+13,20", "T10+3,20"),
        ("T10,20-3", "T10,20-3"),
        ("T10+10,20", "T10,20"),
        ("T10+2", "T10+2,10"),
        ("T0,0", ""),
        ("T0, 5", "T0,5"),
        ("P5,0", "P5,0"),
        ("c10", "C10,10"),
        ("S7", "S7"),
    ] {
        assert_eq!(typed.parse::<Edges>().unwrap().to_string(), canonical, "{typed}");
    }
}
