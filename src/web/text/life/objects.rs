//! The names of the objects that Identify knows by their apgcodes.

use kletka::life::{
    figures::{FIGURES, Figure},
    objects::{FIGURE_CODES, OTHER_CODES},
};

use super::figures::{describe, is_named};
use crate::text::Text;

#[rustfmt::skip]
const OTHER_NAMES: [Text; OTHER_CODES.len()] = [
    Text(&["Ship", "Корабль"]),
    Text(&["Long boat", "Длинная лодка"]),
    Text(&["Barge", "Баржа"]),
    Text(&["Mango", "Манго"]),
    Text(&["Ship-tie", "Связка кораблей"]),
    Text(&["Half-bakery", "Полпекарни"]),
    Text(&["Long barge", "Длинная баржа"]),
    Text(&["Snake", "Змея"]),
    Text(&["Aircraft carrier", "Авианосец"]),
    Text(&["Long ship", "Длинный корабль"]),
    Text(&["Boat-tie", "Связка лодок"]),
    Text(&["Hat", "Шляпа"]),
    Text(&["Paperclip", "Скрепка"]),
    Text(&["Integral sign", "Интеграл"]),
    Text(&["Shillelagh", "Дубинка"]),
    Text(&["Big S", "Большая S"]),
    Text(&["Bi-pond", "Двойной пруд"]),
    Text(&["Tub with tail", "Ящик с хвостом"]),
    Text(&["Canoe", "Каноэ"]),
];

const _: () = {
    let mut index = 0;
    while index < OTHER_CODES.len() {
        assert!(is_named(OTHER_NAMES[index], OTHER_CODES[index].1), "OTHER_NAMES must follow OTHER_CODES");
        index += 1;
    }
};

pub fn name_of(apgcode: &str) -> Option<Text> {
    match FIGURE_CODES.iter().find(|(code, _)| *code == apgcode) {
        Some((_, name)) => Some(describe(Figure::named(name)?).0),
        None => Some(OTHER_NAMES[OTHER_CODES.iter().position(|(code, _)| *code == apgcode)?]),
    }
}

/// Each name in every language, beside the English one, so that the catalogue's search finds it.
pub fn translations() -> Vec<(&'static str, &'static str)> {
    let names = FIGURES.iter().map(|figure| describe(figure).0).chain(OTHER_NAMES);
    names.flat_map(|Text(name)| name[1..].iter().map(|&translation| (name[0], translation))).collect()
}
