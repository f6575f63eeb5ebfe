//! Why a pattern cannot be read or written.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::life::{Clash, GridFault, RuleFault};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Fault {
    #[error("there is no pattern in it")]
    NoPattern,
    #[error("it is not text")]
    NotText,
    #[error("its gzip data is damaged or cut short")]
    Gzip,
    #[error("it is larger than 64 MB")]
    TooLong,
    #[error("the pattern has too many cells, or they are spread too widely")]
    TooLarge,
    #[error("it needs more memory than is left for a pattern")]
    Memory,
    #[error("the number {0} is too large")]
    Number(String),
    #[error("the character {0:?} does not belong in a pattern")]
    Character(char),
    #[error("there is no state {0} in a rule of {1} states")]
    State(u16, u16),
    #[error("plaintext holds only two states, so choose RLE")]
    OnlyTwoStates,
    #[error("{0:?} cannot be understood")]
    Line(String),
    #[error("the rule {0} is refused: {1}")]
    Rule(String, RuleFault),
    #[error("the rule {0} needs its rule file, {0}.rule")]
    NeedsRuleFile(String),
    #[error("in {0}.rule, {1}")]
    InRuleFile(String, Box<ReadError>),
    #[error("{0} is missing")]
    RuleLacks(String),
    #[error("the tree does not end in its root")]
    RuleCutShort,
    #[error("the rule is too large, or its symmetries and variables would make it so")]
    RuleTooLarge,
    #[error("the zip is damaged, locked, or packed in a way that is not read")]
    Zip,
    #[error("the rule {0} {1}")]
    Clash(String, Clash),
    #[error("the grid :{0} {1}")]
    Grid(String, GridFault),
    #[error("some cells lie outside the grid that it names")]
    OffGrid,
    #[error("node {0} is used before it is defined")]
    UnknownNode(u64),
    #[error("node {0} has the wrong level to be a child here")]
    WrongLevel(u64),
    #[error("the apgcode of a growing or oversized pattern does not hold its cells")]
    ApgcodeWithoutCells,
    #[error("the link is damaged or cut short")]
    Link,
    #[error("the link was made by a newer version")]
    NewerLink,
    #[error("the pattern is too large for a link")]
    TooLongForLink,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadError {
    /// Lines are numbered from 1.
    pub line: Option<usize>,
    pub fault: Fault,
}

impl Fault {
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), fault: self }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for ReadError {}
