//! What must hold of every pattern that Life has read.

use kletka::{
    life::{
        Action, Board, Caption, Cells, Game, Point, Rect, Saved,
        engine::{Choice, Runner},
        examples::EXAMPLES,
        formats::{Fault, Format, Pattern, read, read_link, write, write_link},
        memory,
    },
    rng::Seed,
};

use crate::browser::Browser;

/// A larger pattern is only read, since checking it would cost the time of many small ones.
const MOST_TILES: u64 = 16;
const WIDEST_RANGE: i64 = 8;
const GENERATIONS: u64 = 3;

/// With little memory, small inputs reach the limits on size.
pub fn limit_memory() {
    memory::set_room(12 * memory::MEGABYTE);
}

/// A board of each family of rule, cut down to a few cells.
pub fn examples() -> impl Iterator<Item = Pattern> {
    EXAMPLES.iter().map(|example| {
        let board = example.board();
        let corner = board.cells.bounds().unwrap().corner();
        board.with_cells(&board.cells.clipped(Rect::new(corner, 12, 12))).into()
    })
}

pub fn check(pattern: &Pattern) {
    if pattern.board.tiles_in_play() <= MOST_TILES {
        is_written_and_read_back(pattern);
        is_stored_whole(pattern);
        runs_alike_in_each_engine(&pattern.board);
    }
}

fn is_written_and_read_back(pattern: &Pattern) {
    let Pattern { board, .. } = pattern;
    for format in Format::ALL {
        // Plaintext spells out the gaps too.
        if format == Format::Plaintext && !is_near_the_corner(board) {
            continue;
        }
        let Some(mut text) = unless_refused(write(pattern, format)) else { continue };
        // Only RLE holds its rule file.
        text.extend(board.rule.file_text().filter(|_| format != Format::Rle));
        let found = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}:\n{text}"));
        if format == Format::Plaintext {
            assert_eq!(shape(&found.board.cells), shape(&board.cells), "{text}");
            assert_eq!((&found.board.rule, found.board.edges), (&board.rule, board.edges), "{text}");
        } else {
            assert_eq!(&found.board, board, "{text}");
            assert_eq!(words(&found.caption), words(&pattern.caption), "{text}");
        }
    }
    if let Some(link) = unless_refused(write_link(pattern)) {
        let found = read_link(&link).unwrap();
        assert_eq!((&found.board, words(&found.caption)), (board, words(&pattern.caption)));
    }
}

/// The gaps between the words of a caption may change, since a file has no place for some of them.
fn words(caption: &Caption) -> [String; 3] {
    [caption.name(), caption.author(), caption.comments()].map(|part| part.split_whitespace().collect())
}

/// A writer may refuse a pattern for its size, or for states that the format lacks, and for nothing else.
fn unless_refused(written: Result<String, Fault>) -> Option<String> {
    match written {
        Err(Fault::OnlyTwoStates | Fault::TooLong | Fault::TooLongForLink | Fault::Memory) => None,
        written => Some(written.unwrap()),
    }
}

fn is_near_the_corner(board: &Board) -> bool {
    let reach = board.edges.size().map(|size| size.rect()).or(board.cells.bounds());
    reach.is_none_or(|reach| reach.longer_side() <= 256)
}

fn shape(cells: &Cells) -> Cells {
    cells.moved(Point::default() - cells.bounds().unwrap_or_default().corner())
}

fn is_stored_whole(pattern: &Pattern) {
    let mut game = Game::new(Saved::default(), Seed(0));
    game.act(Action::open(pattern.clone())).unwrap();
    survives_a_reload(&game.saved());
}

pub fn survives_a_reload(saved: &Saved) {
    let browser = Browser::new();
    browser.tab().save(saved);
    let found = browser.reload().unwrap();
    assert!(found.board.is_same_as(&saved.board));
    assert_eq!((found.caption, found.start.is_some()), (saved.caption.clone(), saved.start.is_some()));
}

/// The page's own steps are the measure. A run that meets a limit is not compared.
pub fn runs_alike_in_each_engine(board: &Board) {
    if board.tiles_in_play() > MOST_TILES || board.rule.range() > WIDEST_RANGE {
        return;
    }
    let Some(stepped) = (0..GENERATIONS).try_fold(board.clone(), |board, _| board.successor()) else {
        return;
    };
    for choice in [Choice::Dense, Choice::Hashlife] {
        if let Ok(mut runner) = Runner::new(board, choice)
            && runner.run(GENERATIONS, &mut |_| true).is_ok()
        {
            assert_eq!(runner.board(), &stepped, "{choice:?}");
        }
    }
}
