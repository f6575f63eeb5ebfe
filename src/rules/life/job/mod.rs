//! The work that the page hands to its workers, and their answers.

mod jumps;
mod parcels;

use serde::{Deserialize, Serialize};

use self::jumps::{JumpServer, warm_up};
pub use self::{
    jumps::{JumpClient, JumpRequest},
    parcels::{Inbox, Message, Parcels},
};
use super::{
    Board, Cells, Landing, Point, Rule, ViewArea, ViewSnapshot,
    battle::{Position, Rival, TRIALS},
    collision::{self, Aim, Collision, NoCollisions, find_collisions, forecast},
    duel::{ComputerTurn, Move},
    engine::Limit,
    formats::{self, Fault, Format, Opened, Pattern, ReadError, Rulebook},
    identify::{Identity, identify},
    picture::{Overlay, Picture, Undrawable},
    search::{Batch, Searcher, Sighting, Soups, Tally},
};
use crate::stored::archive::{Outcome, Task};

/// A report of progress is due so long after the last.
pub const REPORT_MS: u32 = 80;
/// How long the computer thinks about a piece.
const THINKING_MS: u32 = 300;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Jump(JumpRequest),
    /// Asks for another snapshot of where the last jump landed.
    Snapshot(ViewArea),
    /// Runs both engines for a moment, so that the browser has compiled them well before the first jump.
    WarmUp,
    /// Chooses the computer's next piece in a battle. A repeatable search counts its trials, and any other its time.
    ChoosePiece {
        position: Position,
        is_repeatable: bool,
    },
    /// Chooses the computer's next move in a duel.
    ChooseMove(ComputerTurn),
    /// The files cross beside the message, so that the page need not copy them. A pattern may name the rule that is given.
    /// The number says which of several patterns to open.
    Read(Source, usize, Rule, #[serde(skip)] Vec<Vec<u8>>),
    WriteFile(Pattern, Format),
    WriteLink(Pattern),
    Draw(Board, Picture, Overlay),
    Identify(Board),
    Search(Soups, Batch),
    /// Asks where an object, given by its apgcode, forms in a soup.
    Locate(Soups, u64, String),
    /// Asks which way the cells in the hand fly, if they do.
    Shift(Aim),
    Forecast(Aim),
    FindCollisions(Aim),
    /// The task's input crosses beside the message.
    Archive(Task, #[serde(skip)] Vec<Vec<u8>>),
}

/// The kinds of work. A worker does only one kind, so that what it keeps from a job is there for the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Jumps,
    Rival,
    Identify,
    Search,
    Collisions,
    Files,
    Archive,
}

impl Job {
    pub fn role(&self) -> Role {
        match self {
            Self::Jump(_) | Self::Snapshot(_) | Self::WarmUp => Role::Jumps,
            Self::ChoosePiece { .. } | Self::ChooseMove(_) => Role::Rival,
            Self::Identify(_) => Role::Identify,
            Self::Search(..) | Self::Locate(..) => Role::Search,
            Self::Shift(_) | Self::Forecast(_) | Self::FindCollisions(_) => Role::Collisions,
            Self::Read(..) | Self::WriteFile(..) | Self::WriteLink(_) | Self::Draw(..) => Role::Files,
            Self::Archive(..) => Role::Archive,
        }
    }

    /// Whether the job may need the memory that the last jump took. No run is going on from that jump then.
    pub fn needs_room(&self) -> bool {
        matches!(self, Self::Jump(JumpRequest { from: Some(_), .. }))
            || matches!(self.role(), Role::Files | Role::Identify)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Landed(Landing, Option<Limit>),
    Snapshot(ViewSnapshot),
    /// The job was about a board that the worker does not have.
    Lost,
    WarmedUp,
    Piece(Point),
    Move(Move),
    Read(Result<Opened, ReadError>),
    /// The file crosses beside the message.
    Made(#[serde(skip)] Vec<u8>),
    Unwritable(Fault),
    Undrawable(Undrawable),
    Identified(Identity),
    Searched(Tally),
    Located(Option<Sighting>),
    Shift(Option<Point>),
    Forecast(Option<collision::Outcome>),
    Collisions(Result<Vec<Collision>, NoCollisions>),
    /// The task's bytes cross beside the message.
    Archive(Outcome, #[serde(skip)] Vec<u8>),
}

/// Where a pattern's text has come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Files,
    Pasted,
    Link,
}

/// A job, and the memory that the worker may take for it.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub job: Job,
    pub room: usize,
}

#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "an answer is made only to be sent")]
pub enum Answer {
    /// The worker has loaded, or has opened a parcel and awaits the next.
    Ready,
    /// The generations made so far, or the percent of a file. Another answer follows.
    Progress(u64),
    /// A worker whose heap has grown large should be ended once it is not needed.
    Done { reply: Reply, has_grown: bool },
}

impl Message for Request {
    fn cells(&mut self) -> Option<&mut Cells> {
        match &mut self.job {
            Job::Jump(JumpRequest { from: Some(board), .. })
            | Job::WriteFile(Pattern { board, .. }, _)
            | Job::WriteLink(Pattern { board, .. })
            | Job::Draw(board, ..)
            | Job::Identify(board) => Some(&mut board.cells),
            _ => None,
        }
    }
}

impl Message for Answer {
    fn cells(&mut self) -> Option<&mut Cells> {
        let Self::Done { reply, .. } = self else { return None };
        match reply {
            Reply::Landed(Landing::Whole { cells, .. }, _) | Reply::Archive(Outcome::Cells(cells), _) => {
                Some(cells)
            }
            Reply::Read(Ok(Opened::Pattern(pattern, _))) => Some(&mut pattern.board.cells),
            _ => None,
        }
    }
}

/// The worker's side of every job.
#[derive(Default)]
pub struct JobRunner {
    jumps: JumpServer,
    /// The computer's last search, whose plan the next search goes on from.
    rival: Option<Rival>,
    /// The last searcher of soups, which remembers the objects that it has met.
    searcher: Option<Searcher>,
}

impl JobRunner {
    /// `report` is told of progress, and answers whether a report was due.
    pub fn run(&mut self, job: Job, report: &mut dyn FnMut(u64) -> bool) -> Reply {
        match job {
            Job::Jump(request) => self
                .jumps
                .jump(request, report)
                .map_or(Reply::Lost, |(landing, limit)| Reply::Landed(landing, limit)),
            Job::Snapshot(area) => self.jumps.snapshot(area).map_or(Reply::Lost, Reply::Snapshot),
            Job::WarmUp => {
                warm_up();
                Reply::WarmedUp
            }
            Job::ChoosePiece { position, is_repeatable } => {
                let rival = self.rival.take();
                let rival = self.rival.insert(Rival::new(&position, rival));
                let mut spent_ms = 0;
                for trial in 0..if is_repeatable { TRIALS } else { 10 * TRIALS } {
                    rival.think();
                    spent_ms += if report(trial.into()) { REPORT_MS } else { 0 };
                    if !is_repeatable && spent_ms >= THINKING_MS {
                        break;
                    }
                }
                Reply::Piece(rival.choice())
            }
            Job::ChooseMove(turn) => Reply::Move(turn.choose()),
            Job::Read(source, chosen, known, files) => Reply::Read(read(source, chosen, &known, files)),
            Job::WriteFile(pattern, format) => written(formats::write(&pattern, format)),
            Job::WriteLink(pattern) => written(formats::write_link(&pattern)),
            Job::Draw(board, picture, overlay) => {
                let drawn = picture.draw(&board, &overlay, &mut |percent| _ = report(percent));
                drawn.map_or_else(Reply::Undrawable, Reply::Made)
            }
            Job::Archive(task, input) => {
                let (outcome, bytes) = task.run(input);
                Reply::Archive(outcome, bytes)
            }
            Job::Identify(board) => Reply::Identified(identify(&board, &mut |reached| {
                report(reached);
                true
            })),
            Job::Search(soups, batch) => Reply::Searched(self.searcher(soups).search(batch, &mut |_, _| {})),
            Job::Locate(soups, soup, apgcode) => Reply::Located(self.searcher(soups).locate(soup, &apgcode)),
            Job::Shift(aim) => Reply::Shift(aim.shift()),
            Job::Forecast(aim) => Reply::Forecast(forecast(&aim, &mut |reached| _ = report(reached))),
            Job::FindCollisions(aim) => {
                Reply::Collisions(find_collisions(&aim, &mut |percent| _ = report(percent)))
            }
        }
    }

    fn searcher(&mut self, soups: Soups) -> &mut Searcher {
        self.searcher.take_if(|searcher| *searcher.soups() != soups);
        self.searcher.get_or_insert_with(|| Searcher::new(soups))
    }
}

fn read(source: Source, chosen: usize, known: &Rule, files: Vec<Vec<u8>>) -> Result<Opened, ReadError> {
    let fetch =
        |name: &str| Some(known.file_text().filter(|_| known.to_string().eq_ignore_ascii_case(name))?.into());
    let rules = Rulebook::with(&fetch);
    let text = || String::from_utf8_lossy(files.first().map_or(&[], Vec::as_slice));
    match source {
        Source::Files => rules.open_one_of(files, chosen),
        Source::Pasted => rules.open_pasted(&text(), chosen),
        Source::Link => rules.open_link(&text()),
    }
}

fn written(outcome: Result<String, Fault>) -> Reply {
    outcome.map_or_else(Reply::Unwritable, |text| Reply::Made(text.into_bytes()))
}
