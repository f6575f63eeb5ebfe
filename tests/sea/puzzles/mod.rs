//! Battleship solitaire.

mod exhaustive;
mod making;
mod playing;

use kletka::sea::puzzle::{Attempt, Hint, Move, Puzzle, PuzzleBook, Step};

fn opened(puzzle: Puzzle) -> PuzzleBook {
    let mut book = PuzzleBook::default();
    book.open(puzzle, None);
    book
}

fn shown(book: &PuzzleBook) -> &Attempt {
    book.on_show().unwrap()
}

fn make(book: &mut PuzzleBook, moves: &[Move]) {
    moves.iter().for_each(|&wish| book.make(wish).unwrap());
}

/// Asks for a hint and follows it until the puzzle is solved, and gives the steps. None may find a mistake.
fn follow_hints(book: &mut PuzzleBook) -> Vec<Step> {
    let mut steps = Vec::new();
    while !shown(book).is_solved() {
        make(book, &[Move::Hint]);
        let Some(Hint::Step(step)) = shown(book).hint() else { panic!("{:?}", shown(book)) };
        steps.push(step);
        make(book, &[Move::Hint]);
    }
    steps
}
