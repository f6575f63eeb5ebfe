//! Puts what the readers and writers of files answer into words.

use kletka::life::{
    Cause, Clash, GridFault, Mistake, RuleFault, UnsupportedFamily,
    formats::{Fault, Misreading, Pattern, ReadError, Remarks},
};

use crate::text::{Phrase, Text, life as t, site};

fn rule_fault(rule: &str, fault: RuleFault) -> Phrase {
    let rule: String = rule.trim().chars().take(60).collect();
    let reason = match fault {
        RuleFault::Notation => t::NO_NOTATION.into(),
        RuleFault::LargerNotation => t::NO_LARGER_NOTATION.into(),
        RuleFault::Neighbours(most) => t::FEWER_NEIGHBOURS.with(&[&most]),
        RuleFault::Letter(count, letter) => t::NO_SUCH_LETTER.with(&[&format!("{count}{letter}")]),
        RuleFault::States => t::BAD_STATES.into(),
        RuleFault::NeedsFile => return t::NEEDS_RULE_FILE.with(&[&rule]),
        RuleFault::NotRun(family) => t::NOT_RUN.with(&[&unrun(family)]),
        RuleFault::Range => t::BAD_RANGE.into(),
        RuleFault::Map => t::BAD_MAP.into(),
        RuleFault::Wolfram => t::BAD_WOLFRAM.into(),
    };
    t::RULE_REFUSED.with(&[&rule, &reason])
}

fn unrun(family: UnsupportedFamily) -> Text {
    match family {
        UnsupportedFamily::VonNeumannsMachines => t::VON_NEUMANNS,
        UnsupportedFamily::ThreeDimensions => t::THREE_DIMENSIONS,
        UnsupportedFamily::WideNeighbourhood => t::WIDE_NEIGHBOURHOOD,
        UnsupportedFamily::HexagonalLetters => t::HEXAGONAL_LETTERS,
        UnsupportedFamily::Triangles => t::TRIANGLES,
        UnsupportedFamily::MCell => t::MCELL_FAMILIES,
    }
}

/// A tab or another control character is shown as its escape, such as `\t`.
fn visible(symbol: char) -> String {
    if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.to_string() }
}

pub fn fault(fault: &Fault) -> Phrase {
    match fault {
        Fault::NoPattern => t::NO_PATTERN.into(),
        Fault::NotText => t::NOT_TEXT.into(),
        Fault::Gzip => t::BAD_GZIP.into(),
        Fault::TooLong => t::TOO_LONG.into(),
        Fault::LongComments => t::LONG_COMMENTS.into(),
        Fault::TooLarge => t::TOO_LARGE.into(),
        Fault::Memory => t::NO_MEMORY.into(),
        Fault::Number(number) => t::BAD_NUMBER.with(&[number]),
        Fault::Character(symbol) => t::BAD_CHARACTER.with(&[&visible(*symbol)]),
        Fault::State(state, states) => t::BAD_STATE.with(&[&u32::from(*state), &u32::from(*states)]),
        Fault::OnlyTwoStates => t::ONLY_TWO_STATES.into(),
        Fault::Line(line) => t::BAD_LINE.with(&[line]),
        Fault::Rule(rule, fault) => rule_fault(rule, *fault),
        Fault::NeedsRuleFile(rule) => t::NEEDS_RULE_FILE.with(&[rule]),
        Fault::InRuleFile(rule, error) => match error.line {
            Some(line) => t::IN_RULE_FILE_LINE.with(&[rule, &self::fault(&error.fault), &line.to_string()]),
            None => t::IN_RULE_FILE.with(&[rule, &self::fault(&error.fault)]),
        },
        Fault::RuleLacks(part) => t::RULE_LACKS.with(&[part]),
        Fault::RuleCutShort => t::RULE_CUT_SHORT.into(),
        Fault::RuleTooLarge => t::RULE_TOO_LARGE.into(),
        Fault::Zip => t::BAD_ZIP.into(),
        Fault::Clash(rule, Clash::B0NeedsBounds) => t::B0_NEEDS_A_GRID.with(&[rule]),
        Fault::Clash(rule, Clash::WideOverATwist) => t::NEEDS_PLAIN_EDGES.with(&[rule]),
        Fault::Grid(grid, GridFault::Notation) => t::BAD_GRID.with(&[grid]),
        Fault::Grid(grid, GridFault::TooLarge) => t::GRID_TOO_LARGE.with(&[grid]),
        Fault::OffGrid => t::OFF_GRID.into(),
        Fault::UnknownNode(node) => t::UNKNOWN_NODE.with(&[node]),
        Fault::WrongLevel(node) => t::WRONG_LEVEL.with(&[node]),
        Fault::ApgcodeWithoutCells => t::APGCODE_WITHOUT_CELLS.into(),
        Fault::Link => t::BAD_LINK.into(),
        Fault::NewerLink => t::NEWER_LINK.into(),
        Fault::TooLongForLink => t::TOO_LONG_FOR_A_LINK.into(),
    }
}

pub fn misreading(misreading: Misreading) -> Text {
    match misreading {
        Misreading::FarCells => t::GOLLY_FAR_CELLS,
        Misreading::LongRows => t::GOLLY_LONG_ROWS,
        Misreading::RuleIgnored => t::GOLLY_IGNORES_THE_RULE,
        Misreading::RuleFileLeftOut => t::RULE_FILE_LEFT_OUT,
        Misreading::LargerMacrocell => t::GOLLY_LARGER_MACROCELL,
        Misreading::FarLargerCells => t::GOLLY_FAR_LARGER_CELLS,
        Misreading::BirthFromNothing => t::GOLLY_INVERTS_B0,
    }
}

pub fn read_error(error: &ReadError) -> Phrase {
    match error.line {
        Some(line) => t::CANNOT_OPEN_LINE.with(&[&fault(&error.fault), &line.to_string()]),
        None => t::CANNOT_OPEN.with(&[&fault(&error.fault)]),
    }
}

/// Without the line of a file, the line of the comments is named.
pub fn mistake(Mistake { line, word, cause }: &Mistake, line_of_the_file: Option<usize>) -> Phrase {
    let cause = match cause {
        Cause::UnknownCommand => t::UNKNOWN_COMMAND.with(&[word]),
        Cause::WrongValue => t::WRONG_VALUE.with(&[word]),
        Cause::OutOfOrder => t::OUT_OF_ORDER.into(),
        Cause::UnclosedText => t::UNCLOSED_TEXT.into(),
        Cause::UnclosedBlock => t::UNCLOSED_BLOCK.into(),
    };
    match line_of_the_file {
        Some(line) => t::MISTAKE_IN_THE_FILE.with(&[&line.to_string(), &cause]),
        None => t::MISTAKE_IN_THE_COMMENTS.with(&[&line.to_string(), &cause]),
    }
}

pub fn opened(pattern: &Pattern, remarks: &Remarks) -> Phrase {
    let name = pattern.caption.name();
    let news = if name.is_empty() { t::OPENED.into() } else { t::OPENED_NAMED.with(&[&name.to_owned()]) };
    let remarks = [
        pattern.board.has_a_background().then(|| t::AGAINST_THE_BACKGROUND.into()),
        (remarks.patterns.len() > 1).then(|| t::ONE_OF_SEVERAL.with(&[&remarks.patterns.len()])),
        pattern.caption.script().mistake.as_ref().map(|found| mistake(found, remarks.mistake_line)),
    ];
    remarks.into_iter().flatten().fold(news, |news, remark: Phrase| site::SENTENCES.with(&[&news, &remark]))
}
