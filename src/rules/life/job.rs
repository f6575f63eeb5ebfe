//! The work that the page hands to its worker, and the answers.

use serde::{Deserialize, Serialize};

use super::{
    Board, Glimpse, Landing, Order, Sight,
    engine::Limit,
    formats::{self, Fault, Format, Pattern, ReadError},
    identify::{Identity, identify},
    jumps::{Jumper, rehearse},
    picture::{Picture, Undrawable},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Jump(Order),
    /// Asks for another glimpse of where the last jump landed.
    Look(Sight),
    /// Runs both engines for a moment, so that the browser has compiled them well before the first jump.
    Rehearse,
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
    Landed(Landing, Option<Limit>),
    Seen(Glimpse),
    /// The job was about a board that the worker does not have.
    Lost,
    Rehearsed,
    Read(Result<Pattern, ReadError>),
    Written(Result<String, Fault>),
    Drawn(Result<Vec<u8>, Undrawable>),
    Identified(Identity),
}

#[derive(Default)]
pub struct JobRunner {
    jumper: Jumper,
}

impl JobRunner {
    /// `report` is told of progress, and answers whether a report was due.
    pub fn run(&mut self, job: Job, report: &mut dyn FnMut(u64) -> bool) -> Reply {
        match job {
            Job::Jump(order) => self
                .jumper
                .jump(order, report)
                .map_or(Reply::Lost, |(landing, limit)| Reply::Landed(landing, limit)),
            Job::Look(sight) => self.jumper.look(sight).map_or(Reply::Lost, Reply::Seen),
            Job::Rehearse => {
                rehearse();
                Reply::Rehearsed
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
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("jobs and replies have no unsized parts")
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
