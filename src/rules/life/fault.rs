//! Why a pattern, a rule or a grid cannot be read or written.

use serde::{Deserialize, Serialize};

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
    #[error("its comments are longer than a million characters")]
    LongComments,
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}{fault}", .line.map(|line| format!("line {line}: ")).unwrap_or_default())]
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

/// Why a rule's text is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RuleFault {
    #[error("it is in none of the notations, such as B3/S23")]
    Notation,
    #[error("Larger than Life is written like R5,C2,S33-57,B34-45")]
    LargerNotation,
    #[error("a cell has only {0} neighbours")]
    Neighbours(u32),
    #[error("{0} neighbours have no arrangement {1:?}")]
    Letter(u8, char),
    #[error("MAP takes 86, 22 or 6 characters of Base64")]
    Map,
    #[error("a Wolfram rule is an even number up to 254")]
    Wolfram,
    #[error("a rule has from 2 to 256 states")]
    States,
    #[error("a range is from 1 to 500")]
    Range,
    #[error("it needs a rule file")]
    NeedsFile,
    #[error("{0} are not run")]
    NotRun(UnsupportedFamily),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum UnsupportedFamily {
    #[error("von Neumann's 29-state machines and their 32-state relatives")]
    VonNeumannsMachines,
    #[error("rules in three dimensions")]
    ThreeDimensions,
    #[error("wide neighbourhoods other than Moore's, von Neumann's and the circle")]
    WideNeighbourhood,
    #[error("hexagonal rules with letters")]
    HexagonalLetters,
    #[error("rules on triangles")]
    Triangles,
    #[error("MCell's own families of rule")]
    MCell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum GridFault {
    #[error("is refused: it is not written like P20,20, T20,20, T20+1,20, T0,20, K20*,20, C20,20 or S20")]
    Notation,
    #[error("is too large: a side may be at most 2,000,000,000 cells")]
    TooLarge,
}

/// Why a rule cannot be run within some edges.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Clash {
    /// Only a plain rule can leave out a background that comes alive.
    #[error("has birth with no neighbours (B0), which needs a bounded grid")]
    B0NeedsBounds,
    #[error("has a wide neighbourhood, which cannot reach across a twisted or shifted edge")]
    WideOverATwist,
}

/// As much of a text as a message should quote.
pub fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}
