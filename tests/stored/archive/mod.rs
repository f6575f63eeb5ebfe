//! Life's boards in the database.

mod backups;
mod leaving;
mod migrating;
mod samples;
mod saver;
mod saving;
mod shelf;

use kletka::{
    life::{Board, Caption, Cells, Edges, Point, Provenance, Rect, Rule, Saved, formats::Pattern, soup},
    rng::Seed,
    stored::{
        Choice, Matter,
        archive::{BOARD_KEY, List},
    },
};

use crate::memory::{Tab, now};

/// A drawing with a cell in each of these columns.
fn drawing(columns: impl IntoIterator<Item = i64>) -> Saved {
    let cells: Cells = columns.into_iter().map(|x| Point::new(x, 0)).collect();
    let board = Board::new(cells, Rule::LIFE, Edges::Endless);
    Saved { board, provenance: Provenance::Edited, ..Saved::default() }
}

fn named(name: impl ToString) -> Saved {
    Saved { caption: Caption::new(&name.to_string(), "", "").into(), ..drawing([0]) }
}

fn soup_of(side: i64, seed: u64) -> Saved {
    let board =
        Board::new(soup(Rect::sized(side, side), 50, &mut Seed(seed).rng()), Rule::LIFE, Edges::Endless);
    Saved { board, provenance: Provenance::Edited, ..Saved::default() }
}

/// A rule file of about so many bytes.
fn rule_file(name: &str, bytes: usize) -> Rule {
    let head =
        format!("@RULE {name}\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2\n");
    (head + &"# a line that makes the file long\n".repeat(bytes / 34)).parse().unwrap()
}

fn under(rule: Rule, saved: Saved) -> Saved {
    Saved { board: Board { rule, ..saved.board }, ..saved }
}

fn pattern(saved: &Saved) -> Pattern {
    Pattern { board: saved.board.clone(), caption: (*saved.caption).clone() }
}

fn names(tab: &Tab, list: List) -> Vec<String> {
    tab.shelf().list(list).map(|entry| entry.name().to_owned()).collect()
}

fn patterns(tab: &Tab, list: List) -> Vec<Pattern> {
    tab.shelf().list(list).map(|entry| now(tab.open(entry)).unwrap()).collect()
}

/// Each version of the board, as a tab that has just opened is shown them.
fn versions(tab: &Tab) -> Vec<Saved> {
    let mut shown = Vec::from_iter(now(tab.load()));
    if let [Some(Matter::Versions(versions)), _] = tab.notices() {
        for _ in 1..versions.count {
            now(tab.choose(BOARD_KEY, Choice::ShowTheNext));
            shown.extend(tab.hear());
        }
    }
    shown
}
