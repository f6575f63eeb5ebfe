//! The work that the page hands to its worker, and the answers.

mod jumps;
mod parcels;

use serde::{Deserialize, Serialize};

use self::jumps::{JumpServer, rehearse};
pub use self::{
    jumps::{JumpClient, JumpRequest},
    parcels::{Inbox, Message, Parcels},
};
use super::{
    Board, Cells, Landing, Rule, ViewArea, ViewSnapshot,
    engine::Limit,
    formats::{self, Fault, Format, Opened, Pattern, ReadError, Rulebook},
    identify::{Identity, identify},
    picture::{Picture, Undrawable},
};
use crate::stored::archive::{Outcome, Task};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Jump(JumpRequest),
    /// Asks for another snapshot of where the last jump landed.
    Look(ViewArea),
    /// Runs both engines for a moment, so that the browser has compiled them well before the first jump.
    Rehearse,
    /// The files cross beside the message, so that the page need not copy them. A pattern may name the rule that is given.
    Read(Source, Rule, #[serde(skip)] Vec<Vec<u8>>),
    WriteFile(Pattern, Format),
    WriteLink(Pattern),
    Draw(Board, Picture),
    Identify(Board),
    /// Its input crosses beside the message.
    Archive(Task, #[serde(skip)] Vec<Vec<u8>>),
}

/// The reply to a job about jumps. It crosses on its own, so that a page that only runs patterns need not be able to read
/// the other replies.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Jumped {
    Landed(Landing, Option<Limit>),
    Seen(ViewSnapshot),
    /// The job was about a board that the worker does not have.
    Lost,
    Rehearsed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Jumped(Jumped),
    Read(Result<Opened, ReadError>),
    /// The file crosses beside the message.
    Made(#[serde(skip)] Vec<u8>),
    Unwritable(Fault),
    Undrawable(Undrawable),
    Identified(Identity),
    /// Its bytes cross beside the message.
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
pub enum Answer<R> {
    /// The worker has loaded, or has opened a parcel and awaits the next.
    Ready,
    /// The generations made so far, or the percent of a file. Another answer follows.
    Progress(u64),
    /// A worker whose heap has grown large should be ended once it is not needed.
    Done { reply: R, has_grown: bool },
}

impl Message for Request {
    fn cells(&mut self) -> Option<&mut Cells> {
        match &mut self.job {
            Job::Jump(JumpRequest { from: Some(board), .. })
            | Job::WriteFile(Pattern { board, .. }, _)
            | Job::WriteLink(Pattern { board, .. })
            | Job::Draw(board, _)
            | Job::Identify(board) => Some(&mut board.cells),
            _ => None,
        }
    }
}

impl<R: Message> Message for Answer<R> {
    fn cells(&mut self) -> Option<&mut Cells> {
        if let Self::Done { reply, .. } = self { reply.cells() } else { None }
    }
}

impl Message for Jumped {
    fn cells(&mut self) -> Option<&mut Cells> {
        if let Self::Landed(Landing::Whole { cells, .. }, _) = self { Some(cells) } else { None }
    }
}

impl Message for Reply {
    fn cells(&mut self) -> Option<&mut Cells> {
        match self {
            Self::Jumped(jumped) => jumped.cells(),
            Self::Read(Ok(Opened::Pattern(pattern, _))) => Some(&mut pattern.board.cells),
            Self::Archive(Outcome::Cells(cells), _) => Some(cells),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct JobRunner {
    jumps: JumpServer,
}

impl JobRunner {
    /// `report` is told of progress, and answers whether a report was due.
    pub fn run(&mut self, job: Job, report: &mut dyn FnMut(u64) -> bool) -> Reply {
        match job {
            Job::Jump(request) => {
                let landed = self.jumps.jump(request, report);
                Reply::Jumped(landed.map_or(Jumped::Lost, |(landing, limit)| Jumped::Landed(landing, limit)))
            }
            Job::Look(view_area) => {
                Reply::Jumped(self.jumps.look(view_area).map_or(Jumped::Lost, Jumped::Seen))
            }
            Job::Rehearse => {
                rehearse();
                Reply::Jumped(Jumped::Rehearsed)
            }
            Job::Read(source, known, files) => Reply::Read(read(source, &known, files)),
            Job::WriteFile(pattern, format) => written(formats::write(&pattern, format)),
            Job::WriteLink(pattern) => written(formats::write_link(&pattern)),
            Job::Draw(board, picture) => {
                let drawn = picture.draw(&board, &mut |percent| _ = report(percent));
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
        }
    }
}

fn read(source: Source, known: &Rule, files: Vec<Vec<u8>>) -> Result<Opened, ReadError> {
    let fetch =
        |name: &str| Some(known.file_text().filter(|_| known.to_string().eq_ignore_ascii_case(name))?.into());
    let rules = Rulebook::with(&fetch);
    let text = || String::from_utf8_lossy(files.first().map_or(&[], Vec::as_slice));
    match source {
        Source::Files => rules.open(files),
        Source::Pasted => rules.open_pasted(&text()),
        Source::Link => rules.open_link(&text()),
    }
}

fn written(outcome: Result<String, Fault>) -> Reply {
    outcome.map_or_else(Reply::Unwritable, |text| Reply::Made(text.into_bytes()))
}
