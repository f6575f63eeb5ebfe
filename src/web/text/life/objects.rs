//! The names of the objects that Identify knows by their apgcodes.

use kletka::life::figures::Figure;

use super::figures::describe;
use crate::text::Text;

#[rustfmt::skip]
const FIGURES: &[(&str, &str)] = &[
    ("xs4_33", "Block"),
    ("xs6_696", "Beehive"),
    ("xs7_2596", "Loaf"),
    ("xs5_253", "Boat"),
    ("xs4_252", "Tub"),
    ("xs8_6996", "Pond"),
    ("xs7_178c", "Eater"),
    ("xp2_7", "Blinker"),
    ("xp2_7e", "Toad"),
    ("xp2_318c", "Beacon"),
    ("xp2_2a54", "Clock"),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "Pulsar"),
    ("xp5_idiidiz01w1", "Octagon 2"),
    ("xp8_gk2gb3z11", "Figure eight"),
    ("xp8_4b23021eaz57840c4d2", "Kok's galaxy"),
    ("xp14_j9d0d9j", "Tumbler"),
    ("xp15_4r4z4r4", "Pentadecathlon"),
    ("xp30_w33z8kqrqk8zzzw33", "Queen bee shuttle"),
    ("xp30_w33z8kqrqk8zzzx33", "Queen bee shuttle"),
    ("xq4_153", "Glider"),
    ("xq4_6frc", "Lightweight spaceship"),
    ("xq4_27dee6", "Middleweight spaceship"),
    ("xq4_27deee6", "Heavyweight spaceship"),
    ("xq7_3nw17862z6952", "Loafer"),
    ("xq10_o5995ozes88sezw33", "Copperhead"),
];

/// What else is often found in ash.
#[rustfmt::skip]
const OTHERS: &[(&str, Text)] = &[
    ("xs6_356", Text(&["Ship", "Корабль"])),
    ("xs7_25ac", Text(&["Long boat", "Длинная лодка"])),
    ("xs6_25a4", Text(&["Barge", "Баржа"])),
    ("xs8_69ic", Text(&["Mango", "Манго"])),
    ("xs12_g8o653z11", Text(&["Ship-tie", "Связка кораблей"])),
    ("xs14_g88m952z121", Text(&["Half-bakery", "Полпекарни"])),
    ("xs8_25ak8", Text(&["Long barge", "Длинная баржа"])),
    ("xs6_bd", Text(&["Snake", "Змея"])),
    ("xs6_39c", Text(&["Aircraft carrier", "Авианосец"])),
    ("xs8_35ac", Text(&["Long ship", "Длинный корабль"])),
    ("xs10_g8o652z01", Text(&["Boat-tie", "Связка лодок"])),
    ("xs9_4aar", Text(&["Hat", "Шляпа"])),
    ("xs14_69bqic", Text(&["Paperclip", "Скрепка"])),
    ("xs9_31ego", Text(&["Integral sign", "Интеграл"])),
    ("xs8_3pm", Text(&["Shillelagh", "Дубинка"])),
    ("xs14_g88b96z123", Text(&["Big S", "Большая S"])),
    ("xs16_g88m996z1221", Text(&["Bi-pond", "Двойной пруд"])),
    ("xs8_178k8", Text(&["Tub with tail", "Ящик с хвостом"])),
    ("xs8_312ko", Text(&["Canoe", "Каноэ"])),
];

pub fn name_of(apgcode: &str) -> Option<Text> {
    let figure = FIGURES.iter().find(|known| known.0 == apgcode).and_then(|known| Figure::named(known.1));
    figure
        .map(|figure| describe(figure).0)
        .or_else(|| Some(OTHERS.iter().find(|known| known.0 == apgcode)?.1))
}

#[cfg(test)]
mod tests {
    use kletka::life::{
        Board, figures,
        formats::read,
        identify::{Identity, identify},
    };

    use super::*;

    fn apgcode(board: &Board) -> Option<String> {
        let Identity::Periodic(periodic) = identify(board, &mut |_| true) else { return None };
        periodic.apgcode.ok()
    }

    #[test]
    fn every_figure_that_repeats_is_known_by_its_code() {
        for figure in figures::FIGURES.iter().filter(|figure| !figure.needs_the_plane()) {
            let code = apgcode(&figure.board()).unwrap();
            assert_eq!(name_of(&code), Some(describe(figure).0), "{code}");
        }
    }

    #[test]
    fn every_other_code_is_one_that_identify_gives() {
        for (code, _) in OTHERS {
            assert_eq!(apgcode(&read(code.as_bytes()).unwrap().board).as_deref(), Some(*code));
        }
    }
}
