//! Puts a duel into words.

use kletka::life::{
    battle::Colour,
    duel::{
        Cell, Draft, Duel, Exercise, Fate, Lesson, Level, MOVES_EACH, Move, Opponent, Outcome, Preview,
        Refusal, Screen, Table,
    },
};

use crate::{
    life::words::colour,
    text::{
        Phrase, Text,
        life::{self, duel as t, workbench},
        site,
    },
};

pub fn reason(refusal: Refusal) -> Text {
    match refusal {
        Refusal::DuelIsOver => t::IS_OVER,
        Refusal::ExerciseIsSolved => t::IS_SOLVED,
        Refusal::IllegalMove => t::ILLEGAL_MOVE,
        Refusal::ComputersTurn => life::COMPUTERS_TURN,
        Refusal::NothingChosen => t::CHOOSE_FIRST,
        Refusal::NeedsSacrifices => t::NEEDS_SACRIFICES,
        Refusal::NotOwnSacrifice => t::NOT_OWN_SACRIFICE,
        Refusal::NothingToUndo => site::NOTHING_TO_UNDO,
        Refusal::NothingToReplay => t::NOTHING_TO_REPLAY,
        Refusal::InReplay => t::IN_REPLAY,
        Refusal::MissesTheGoal => t::NOT_QUITE,
    }
}

fn level(level: Level) -> Text {
    match level {
        Level::Easy => t::EASY,
        Level::Medium => t::MEDIUM,
        Level::Hard => t::HARD,
    }
}

/// The name of a colour's class in the style sheet, and of its icon.
pub fn class(side: Colour) -> &'static str {
    if side == Colour::White { "white" } else { "black" }
}

/// Who has this colour.
pub fn player(table: &Table, side: Colour) -> Phrase {
    let opponent = table.duel().opponent();
    match (table.screen(), opponent.level_of(side)) {
        (Screen::Lesson(_), _) if side == Colour::White => t::YOU.into(),
        (Screen::Lesson(_), _) => colour(side).into(),
        (_, Some(strength)) => t::COMPUTER.with(&[&level(strength)]),
        _ if opponent == Opponent::Person => colour(side).into(),
        _ => t::YOU.into(),
    }
}

/// How far the duel or the lesson has come.
pub fn progress(screen: Screen, preview: &Preview) -> Phrase {
    match screen {
        Screen::Lesson(lesson) => t::EXERCISE_OF.with(&[&lesson.exercise.number(), &Exercise::ALL.len()]),
        Screen::Replay(_) => t::REPLAY_OF.with(&[&preview.position.move_number()]),
        Screen::Play => t::MOVE_OF.with(&[&preview.position.move_number(), &MOVES_EACH]),
    }
}

/// What the player should know or do now. An exercise and a result stay in view after a refusal.
pub fn message(table: &Table, preview: &Preview, refusal: Option<Refusal>) -> Phrase {
    let side = preview.position.side_to_move();
    match (table.screen(), refusal) {
        (Screen::Lesson(lesson), Some(Refusal::MissesTheGoal)) => {
            sentences([t::NOT_QUITE.into(), exercise(lesson).into()])
        }
        (Screen::Lesson(_), None)
            if matches!(preview.draft, Draft::Birth { sacrifices: [_, Some(_)], .. }) =>
        {
            t::BIRTH_CHOSEN.into()
        }
        (Screen::Lesson(lesson), _) => exercise(lesson).into(),
        _ if preview.position.outcome().is_some() => {
            sentences([headline(table.duel()), ending(table.duel())])
        }
        (_, Some(refusal)) => reason(refusal).into(),
        (Screen::Replay(_), _) => intention(preview.draft).unwrap_or(t::END_OF_REPLAY).with(&[&colour(side)]),
        _ if table.duel().computer_turn().is_some() => {
            intention(preview.draft).unwrap_or(t::THINKING).with(&[&colour(side)])
        }
        _ => prompt(table, preview),
    }
}

fn exercise(lesson: Lesson) -> Text {
    let [task, solved] = match lesson.exercise {
        Exercise::Pass => [t::PASS_TASK, t::PASS_SOLVED],
        Exercise::Birth => [t::BIRTH_TASK, t::BIRTH_SOLVED],
        Exercise::Kill => [t::KILL_TASK, t::KILL_SOLVED],
    };
    if lesson.is_solved() { solved } else { task }
}

/// The move that the computer or a replay is about to make.
fn intention(draft: Draft) -> Option<Text> {
    match draft {
        Draft::Empty => None,
        Draft::Pass => Some(t::PASSES),
        Draft::Kill(_) => Some(t::KILLS),
        Draft::Birth { .. } => Some(t::GIVES_BIRTH),
    }
}

/// The next step in choosing a move.
fn prompt(table: &Table, Preview { position, draft, .. }: &Preview) -> Phrase {
    let side = position.side_to_move();
    match draft {
        Draft::Empty => {
            let last = table.last_move().map(|last| match last {
                Move::Pass => t::PASSED,
                Move::Kill(_) => t::KILLED,
                Move::Birth { .. } => t::GAVE_BIRTH,
            });
            let turn = if table.duel().opponent() == Opponent::Person { t::TO_MOVE } else { t::YOUR_MOVE };
            let last = last.map(|last| last.with(&[&colour(side.other())]));
            sentences(last.into_iter().chain([turn.with(&[&colour(side)]), t::HOW_TO_MOVE.into()]))
        }
        Draft::Pass => t::PASS_CHOSEN.into(),
        Draft::Kill(_) => t::KILL_CHOSEN.into(),
        Draft::Birth { .. } if position.field.counts().of(side) < 2 => t::TOO_FEW_TO_SACRIFICE.into(),
        Draft::Birth { sacrifices: [None, _], .. } => t::TWO_SACRIFICES.into(),
        Draft::Birth { sacrifices: [_, None], .. } => t::ONE_SACRIFICE.into(),
        Draft::Birth { .. } => t::BIRTH_CHOSEN.into(),
    }
}

/// Who has won a finished duel.
pub fn headline(duel: &Duel) -> Phrase {
    match duel.position().outcome() {
        Some(Outcome::Won(winner)) if duel.opponent() == Opponent::Person => {
            workbench::WINNER.with(&[&colour(winner)])
        }
        Some(Outcome::Won(winner)) if duel.opponent().level_of(winner).is_some() => t::COMPUTER_WINS.into(),
        Some(Outcome::Won(_)) => t::YOU_WIN.into(),
        _ => life::DRAW_RESULT.into(),
    }
}

/// How a finished duel was decided.
pub fn ending(duel: &Duel) -> Phrase {
    let counts = duel.position().field.counts();
    match (counts.white, counts.black) {
        (0, 0) => t::BOTH_WIPED_OUT.into(),
        (0, _) => t::WIPED_OUT.with(&[&life::WHITE]),
        (_, 0) => t::WIPED_OUT.with(&[&life::BLACK]),
        (white, black) => t::COUNTED.with(&[&MOVES_EACH, &white, &black]),
    }
}

/// What the board's marks and the counts show, for a screen reader.
pub fn report(table: &Table, preview: &Preview) -> Phrase {
    let marked =
        table.last_move().filter(|_| preview.draft == Draft::Empty).map_or(preview.draft, Draft::from);
    let marks = [
        (t::CIRCLED_AT, table.hints()),
        (t::ADDED_AT, marked.added().into_iter().collect()),
        (t::REMOVED_AT, marked.removed()),
    ];
    let marks = marks
        .into_iter()
        .flat_map(|(text, cells)| cells.into_iter().map(move |cell| text.with(&[&place(cell)])));
    let (now, next) = (preview.position.field.counts(), preview.next_counts());
    sentences(marks.chain([t::COUNTS.with(&[&now.white, &now.black, &next.white, &next.black])]))
}

/// The cell under the cursor, for a screen reader.
pub fn cell(cell: Cell, fate: Fate) -> Phrase {
    let of =
        |text: Text, side| text.with(&[&if side == Colour::White { t::WHITE_CELL } else { t::BLACK_CELL }]);
    let state = match fate {
        Fate::StaysEmpty => t::EMPTY.into(),
        Fate::IsBorn(side) => of(t::NEWBORN, side),
        Fate::Survives(side) => of(t::SURVIVOR, side),
        Fate::Dies(side) => of(t::DOOMED, side),
    };
    t::CELL.with(&[&place(cell), &state])
}

fn place(cell: Cell) -> Phrase {
    t::PLACE.with(&[&(cell.x() + 1), &(cell.y() + 1)])
}

fn sentences(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
    Phrase::joined(parts, " ")
}
