//! MCell's files, in which each line has a tag and the runs are in `#L` lines.

use crate::life::{
    Edges, Fault, Point, ReadError, Rect, RuleFault, UnsupportedFamily, excerpt,
    formats::common::{RawPattern, RuleSpec, Rulebook, RunReader, golly_origin, lines},
};

/// The games whose rules Golly writes as MCell does.
const SHARED_GAMES: [&str; 4] = ["Life", "Generations", "Larger than Life", "Special rules"];

fn tagged<'a>(text: &'a str, tag: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let value = move |line: &'a str| {
        line.strip_prefix(tag).filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']))
    };
    lines(text).filter_map(move |(number, line)| Some((number, value(line)?)))
}

fn read_spec(text: &str, rules: &Rulebook) -> Result<RuleSpec, ReadError> {
    let first = |tag| tagged(text, tag).next().map(|(number, value)| (number, value.trim()));
    let (number, rule) = match (first("#GOLLY"), first("#GAME")) {
        (Some(rule), _) => rule,
        (None, Some((number, game))) if !SHARED_GAMES.contains(&game) => {
            return Err(Fault::Rule(excerpt(game), RuleFault::NotRun(UnsupportedFamily::MCell)).at(number));
        }
        _ => first("#RULE").unwrap_or((1, "")),
    };
    let kind = if first("#WRAP").is_some_and(|(_, wraps)| wraps == "1") { "T" } else { "P" };
    let rule = match first("#BOARD") {
        Some((_, size)) if !rule.contains(':') => format!("{rule}:{kind}{}", size.replace(['x', 'X'], ",")),
        _ => rule.to_owned(),
    };
    RuleSpec::read(&rule, rules).map_err(|fault| fault.at(number))
}

/// Where the corner of the runs goes on the board. As in Golly, the cells move by half the margin that they leave,
/// rounded up. Blank rows or columns at the start move them further, unless that would push cells off the board.
fn corner_on(board: Rect, cells: Rect) -> Point {
    let margin =
        Point::new((board.width() + 1 - cells.width()) / 2, (board.height() + 1 - cells.height()) / 2);
    if board.covers(cells.moved(margin)) { margin } else { margin - cells.corner() }
}

pub fn read(text: &str, rules: &Rulebook) -> Result<RawPattern, ReadError> {
    let mut raw = RawPattern { spec: read_spec(text, rules)?, ..RawPattern::default() };
    tagged(text, "#D").for_each(|(_, comment)| raw.caption.comment(comment));
    let mut reader = RunReader::new(Point::default(), raw.spec.clone(), false);
    for (number, runs) in tagged(text, "#L") {
        // MCell's states past `X` begin with `a` where Golly's begin with `p`.
        let letter =
            |symbol: char| if matches!(symbol, 'a'..='j') { char::from(symbol as u8 + 15) } else { symbol };
        reader.feed(&runs.chars().map(letter).collect::<String>()).map_err(|fault| fault.at(number))?;
    }
    raw.cells = reader.builder.into_cells();
    let (edges, bounds) = (raw.spec.edges, raw.cells.bounds().unwrap_or_default());
    raw.origin = Some(match edges.size() {
        Some(size) => corner_on(size.rect(), bounds) - golly_origin(edges),
        None if edges == Edges::Endless => Point::default(),
        None => Point::default() - bounds.centre(),
    });
    Ok(raw)
}
