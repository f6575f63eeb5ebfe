//! The ways to get something onto the board: a pattern, a figure, an example or a soup.

use kletka::life::{
    Action, Edges, Edit, Refusal, Speed, Stamp,
    catalogue::Entry,
    figures::{Behaviour, Figure},
    formats::Pattern,
};
use leptos::prelude::*;

use super::{
    my_patterns::MyPatterns,
    session::{CurrentGame, Session},
    status::Status,
    viewport::Viewport,
};
use crate::{
    life::words,
    text::{Lang, Phrase, life as t},
};

/// The generations a second at which an example runs.
const EXAMPLE_RATE: u64 = 15;

/// The editions of the last example that was opened, and of the player's own board behind it.
#[derive(Clone, Copy)]
struct Example {
    edition: u64,
    own: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Opener {
    session: Session,
    status: Status,
    viewport: Viewport,
    patterns: MyPatterns,
    example: RwSignal<Option<Example>>,
}

impl Opener {
    pub(super) fn new(session: Session, status: Status, viewport: Viewport, patterns: MyPatterns) -> Self {
        Self { session, status, viewport, patterns, example: RwSignal::new(None) }
    }

    /// Puts another board on show, and offers to bring back the board that it replaces.
    pub fn open(self, pattern: Pattern, news: Phrase) {
        self.session.with_cells(move |current| _ = self.replace(current, pattern, news));
    }

    /// Opens a board that does not count as the player's own until it is edited.
    pub(super) fn show_example(self, pattern: Pattern, news: Phrase) {
        self.session.with_cells(move |current| {
            let own = self.replace(current, pattern, news);
            self.example.set(Some(Example { edition: current.game().saved_revision().edition, own }));
        });
    }

    /// The edition of the player's own board, while an example that has not been edited is on show in its place.
    pub fn own_board(self) -> Option<u64> {
        self.example_on_show()?.own
    }

    fn example_on_show(self) -> Option<Example> {
        self.example.get().filter(|example| example.edition == self.session.game().saved_revision().edition)
    }

    /// Shows an example, and runs it.
    pub fn open_example(self, pattern: Pattern, news: Phrase) {
        self.show_example(pattern, news);
        self.session
            .with_cells(move |_| self.session.adjust(|game| game.run_at(Speed::nearest(EXAMPLE_RATE))));
    }

    /// Gives the edition of the board that can be brought back.
    fn replace(self, current: &CurrentGame, pattern: Pattern, news: Phrase) -> Option<u64> {
        let (replaced, edition) = (current.game().saved(), current.game().saved_revision().edition);
        let example = untrack(|| self.example_on_show());
        self.session.edit(Edit::PutAway);
        self.patterns.note_rule(&pattern.board.rule);
        self.session.act(Action::open(pattern));
        self.viewport.present();
        self.status.say(news);
        let own = match example {
            Some(example) => example.own?,
            _ if replaced.is_blank() => return None,
            _ => edition,
        };
        self.session.offer_to_bring_back(own);
        Some(own)
    }

    /// A figure that needs the endless plane opens on it. Any other goes into the hand.
    pub fn choose(self, figure: &'static Figure) {
        if figure.needs_the_plane() {
            self.open_figure(figure);
        } else {
            self.hold(figure.stamp());
        }
    }

    /// An entry that repeats goes into the hand, if the player has cells of their own and room for it. Any other opens.
    pub fn choose_entry(self, entry: &Entry) {
        let has_own_cells =
            self.session.game().population() > 0 && self.session.game().unchanged_origin().is_none();
        let area = self.session.edges().area();
        match Stamp::of(&entry.cells()).filter(|stamp| area.covers(stamp.frame().moved(area.corner()))) {
            Some(stamp) if entry.is_periodic() && has_own_cells => self.hold(stamp),
            _ => self.open_entry(entry),
        }
    }

    pub(super) fn open_entry(self, entry: &Entry) {
        match entry.figure {
            Some(figure) => self.open_figure(figure),
            None => self.open_named(words::entry_pattern(entry, Lang::current())),
        }
    }

    pub(super) fn open_figure(self, figure: &'static Figure) {
        let pattern = words::figure_pattern(figure, Lang::current());
        let Behaviour::Reaches { at, .. } = figure.behaviour else { return self.open_named(pattern) };
        self.session.with_cells(move |current| {
            self.replace(current, pattern, t::SHOWPIECE.with(&[&t::figures::describe(figure).0, &at]));
            self.status.propose(t::JUMP, move || self.session.act(Action::GoTo(at)));
        });
    }

    /// Offers to add the pattern to the board that it has replaced.
    fn open_named(self, pattern: Pattern) {
        self.session.with_cells(move |current| {
            let had_cells = !current.game().saved().board.cells.is_empty();
            let stamp = Stamp::of(&pattern.board.cells).filter(|_| had_cells);
            self.replace(current, pattern, t::PRESS_START.into());
            if let Some(stamp) = stamp {
                self.status.propose(t::ADD_TO_MINE, move || {
                    self.session.act(Action::Undo);
                    self.hold(stamp.clone());
                });
            }
        });
    }

    /// Starts the pattern that a link has opened, at so many generations a second if the link says.
    pub(super) fn play(self, rate: Option<u64>) {
        self.session.with_cells(move |_| {
            self.session.adjust(|game| game.run_at(rate.map_or(game.settings().speed, Speed::nearest)));
            if self.status.message() == Some(t::PRESS_START.into()) {
                self.status.reword(t::OPENED);
            }
        });
    }

    fn hold(self, stamp: Stamp) {
        let area = self.session.edges().area();
        let fits = area.covers(stamp.frame().moved(area.corner()));
        self.session.edit(Edit::Hold(stamp));
        if !fits {
            self.status.say(t::FIGURE_TOO_LARGE);
            self.status.propose(t::GO_ENDLESS, move || {
                self.session.act(Action::SetEdges { edges: Edges::Endless, may_cut: false })
            });
        }
    }

    pub fn fill_at_random(self) {
        self.session.act(Action::Random { view: self.viewport.camera().view() });
    }

    /// On an empty board, Start offers something to run.
    pub fn start_or_pause(self) {
        self.session.with_cells(move |current| match current.act(Action::StartOrPause) {
            Err(Refusal::NothingToRun) if self.session.editor().hand().is_some() => {
                self.status.say(t::PLACE_IT)
            }
            Err(Refusal::NothingToRun) => {
                self.status.propose(t::RUN_A_GUN, move || {
                    self.choose(Figure::named("Gosper glider gun").expect("a test runs it"));
                    self.start_or_pause();
                });
                self.status.propose(t::RUN_A_SOUP, move || {
                    self.fill_at_random();
                    self.start_or_pause();
                });
            }
            _ => {}
        });
    }
}
