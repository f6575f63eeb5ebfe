//! The work that the page hands to its worker, and the answers.

use serde::{Deserialize, Serialize};

use super::{
    Board,
    engine::{Choice, Limit, Runner},
    formats::{self, Fault, Format, Pattern, ReadError},
    identify::{Identity, identify},
    picture::{Picture, Undrawable},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// The fields are those of [`Jump`](super::Jump).
    Jump {
        from: Board,
        generations: u64,
        may_stop_short: bool,
    },
    ReadFile(Vec<u8>),
    ReadPasted(String),
    ReadLink(String),
    WriteFile(Pattern, Format),
    WriteLink(Pattern),
    Draw(Board, Picture),
    Identify(Board),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker has loaded. A job that is posted earlier would be lost.
    Ready,
    /// The generations made so far. Another reply follows.
    Progress(u64),
    Landed(Board, Option<Limit>),
    Read(Result<Pattern, ReadError>),
    Written(Result<String, Fault>),
    Drawn(Result<Vec<u8>, Undrawable>),
    Identified(Identity),
}

/// Does jobs. A jump that goes on from the last one keeps its engine, and so all that HashLife has learned.
#[derive(Default)]
pub struct JobRunner {
    last: Option<Runner>,
}

impl JobRunner {
    /// `report` is told of progress, and answers whether a report was due.
    pub fn run(&mut self, job: Job, report: &mut dyn FnMut(u64) -> bool) -> Reply {
        match job {
            Job::Jump { from, generations, may_stop_short } => {
                self.jump(from, generations, &mut |done| !(report(done) && may_stop_short && done > 0))
            }
            Job::ReadFile(bytes) => Reply::Read(formats::read(&bytes)),
            Job::ReadPasted(text) => Reply::Read(formats::read_pasted(&text)),
            Job::ReadLink(link) => Reply::Read(formats::read_link(&link)),
            Job::WriteFile(pattern, format) => Reply::Written(formats::write(&pattern, format)),
            Job::WriteLink(pattern) => Reply::Written(formats::write_link(&pattern)),
            Job::Draw(board, picture) => Reply::Drawn(picture.draw(&board)),
            Job::Identify(board) => Reply::Identified(identify(&board, &mut |reached| {
                report(reached);
                true
            })),
        }
    }

    fn jump(&mut self, from: Board, generations: u64, go_on: &mut dyn FnMut(u64) -> bool) -> Reply {
        let kept = self.last.take().filter(|runner| runner.board().is_same_as(&from));
        match kept.map_or_else(|| Runner::new(&from, Choice::Auto), Ok) {
            Ok(runner) => {
                let runner = self.last.insert(runner);
                let limit = runner.run(generations, go_on).err();
                Reply::Landed(runner.board().clone(), limit)
            }
            Err(limit) => Reply::Landed(from, Some(limit)),
        }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("jobs and replies have no unsized parts")
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
