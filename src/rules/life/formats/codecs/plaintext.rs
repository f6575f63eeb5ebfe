//! The formats that spell out each cell: plaintext, Life 1.05 and Life 1.06.

use crate::life::{
    Board, Fault, PLANE, Point, ReadError, excerpt,
    formats::common::{
        CappedBuilder, MAX_BYTES, Pattern, RawPattern, RuleSpec, Rulebook, caption, read_coordinate,
        spell_out,
    },
};

fn is_in_a_row(symbol: char) -> bool {
    matches!(symbol, '.' | 'O' | 'o' | '*') || symbol.is_whitespace()
}

pub fn is_row(line: &str) -> bool {
    line.chars().all(is_in_a_row)
}

/// A line such as `2k3h@!`, with which dblife moves its cursor before a picture.
pub fn is_offset(line: &str) -> bool {
    line.strip_suffix("@!")
        .is_some_and(|moves| moves.chars().all(|key| key.is_ascii_digit() || "hjkl".contains(key)))
}

pub fn read_pair(line: &str) -> Option<Result<Point, Fault>> {
    let mut numbers = line.split_whitespace().map(read_coordinate);
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Err(Fault::Line(_)), ..) | (_, Err(Fault::Line(_)), _) | (.., Some(_)) => None,
        (x, y, None) => Some(x.and_then(|x| Ok(Point::new(x, y?)))),
    }
}

fn expect_pair(line: &str) -> Result<Point, Fault> {
    read_pair(line).unwrap_or_else(|| Err(Fault::Line(excerpt(line.trim()))))
}

/// What the white space in a picture's rows means.
#[derive(Clone, Copy)]
enum Spacing {
    /// Dead cells are dots, so white space only sets the cells out.
    Ignored,
    /// Each space is a dead cell, after an indent of `indent` bytes that all rows share.
    Dead { indent: usize },
    /// Tabs part the cells, as they do in text from a spreadsheet. An empty field is a dead cell.
    Tabs,
}

impl Spacing {
    fn of(text: &str) -> Self {
        let rows = text.lines().map(str::trim_end).filter(|line| !line.is_empty() && is_row(line));
        let has_single_cells = |row: &str| row.split('\t').all(|cell| cell.len() <= 1);
        if rows.clone().any(|row| row.contains('.')) {
            Self::Ignored
        } else if rows.clone().any(|row| row.contains('\t')) && rows.clone().all(has_single_cells) {
            Self::Tabs
        } else {
            let indents = rows.map(|row| &row.as_bytes()[..row.len() - row.trim_start().len()]);
            let shared = indents.reduce(|a, b| &a[..a.iter().zip(b).take_while(|(a, b)| a == b).count()]);
            Self::Dead { indent: shared.map_or(0, <[u8]>::len) }
        }
    }

    fn add_row(self, builder: &mut CappedBuilder, row: &str, start: Point) -> Result<(), Fault> {
        if let Some(stray) = row.chars().find(|&symbol| !is_in_a_row(symbol)) {
            return Err(Fault::Character(stray));
        }
        let mut add = |(x, symbol)| match symbol {
            '.' | ' ' => Ok(()),
            'O' | 'o' | '*' => builder.add_run(start + Point::new(x, 0), 1, 1),
            // A tab among spaces has no certain width.
            _ => Err(Fault::Character(symbol)),
        };
        let row = row.trim_end();
        match self {
            Self::Ignored => (0..).zip(row.split_whitespace().flat_map(str::chars)).try_for_each(add),
            Self::Dead { indent } => {
                (0..).zip(row.get(indent..).unwrap_or_default().chars()).try_for_each(add)
            }
            Self::Tabs => (0..)
                .zip(row.split('\t'))
                .try_for_each(|(x, cell)| add((x, cell.chars().next().unwrap_or(' ')))),
        }
    }
}

/// A reader of one line, which gets the line both trimmed and untrimmed.
type LineReader<'a> = &'a mut dyn FnMut([&str; 2], &mut RawPattern, &mut CappedBuilder) -> Result<(), Fault>;

fn read_lines(text: &str, origin: Option<Point>, read_line: LineReader) -> Result<RawPattern, ReadError> {
    let mut raw = RawPattern { origin, ..RawPattern::default() };
    let mut builder = CappedBuilder::default();
    for (number, line) in (1..).zip(text.lines()) {
        read_line([line.trim(), line], &mut raw, &mut builder).map_err(|fault| fault.at(number))?;
    }
    Ok(RawPattern { cells: builder.into_cells(), ..raw })
}

/// Only the first line of each heading counts as such, since a comment may begin with the same word.
fn read_comment(
    comment: &str,
    raw: &mut RawPattern,
    has_rule: &mut bool,
    rules: &Rulebook,
) -> Result<(), Fault> {
    let caption = &mut raw.caption;
    match comment.trim_start().split_once(':') {
        Some(("Name", name)) if caption.name.is_none() => caption.name = Some(name.to_owned()),
        Some(("Author", author)) if caption.author.is_none() => caption.author = Some(author.to_owned()),
        Some(("Rule", rule)) if !std::mem::replace(has_rule, true) => raw.spec = RuleSpec::read(rule, rules)?,
        _ => caption.comment(comment),
    }
    Ok(())
}

pub fn read_plaintext(text: &str, rules: &Rulebook) -> Result<RawPattern, ReadError> {
    let mut y = 0;
    let mut has_rule = false;
    let spacing = Spacing::of(text);
    read_lines(text, None, &mut |[line, row], raw, builder| {
        match line.strip_prefix('!') {
            Some(comment) => read_comment(comment, raw, &mut has_rule, rules)?,
            None if builder.is_empty() && is_offset(line) => {}
            None => {
                spacing.add_row(builder, row, Point::new(0, y))?;
                raw.corner = Some(Point::default());
                y += 1;
            }
        }
        Ok(())
    })
}

/// Life 1.05 and 1.06 give the rule as `#R`, and the normal one as `#N`.
fn read_directive(directive: &str, raw: &mut RawPattern, rules: &Rulebook) -> Result<(), Fault> {
    if let Some(rule) = directive.strip_prefix(['R', 'r']) {
        raw.spec = RuleSpec::read(rule, rules)?;
    } else if !directive.starts_with('N') {
        raw.caption.read_tagged(directive);
    }
    Ok(())
}

/// Reads Life 1.05, which has blocks of rows.
pub fn read_blocks(text: &str, rules: &Rulebook) -> Result<RawPattern, ReadError> {
    let mut at = Point::default();
    let spacing = Spacing::of(text);
    read_lines(text, Some(Point::default()), &mut |[line, row], raw, builder| {
        match line.strip_prefix('#') {
            Some(directive) if let Some(corner) = directive.strip_prefix('P') => {
                at = if corner.is_empty() { Point::default() } else { expect_pair(corner)? };
            }
            Some(directive) => read_directive(directive, raw, rules)?,
            None if line.is_empty() => {}
            None => {
                spacing.add_row(builder, row, at)?;
                at.y += 1;
            }
        }
        Ok(())
    })
}

/// Reads Life 1.06, which lists each cell's coordinates.
pub fn read_list(text: &str, rules: &Rulebook) -> Result<RawPattern, ReadError> {
    read_lines(text, Some(Point::default()), &mut |[line, _], raw, builder| match line.strip_prefix('#') {
        Some(directive) => read_directive(directive, raw, rules),
        None if line.is_empty() => Ok(()),
        None => builder.add_run(expect_pair(line)?, 1, 1),
    })
}

/// A picture begins at the board's edge, where there is one.
pub fn picture_corner(board: &Board) -> Point {
    let (bounds, area) = (board.cells.bounds().unwrap_or_default(), board.edges.area());
    let start = |edge: i64, first_cell: i64| if edge == PLANE.left { first_cell } else { edge };
    Point::new(start(area.left, bounds.left), start(area.top, bounds.top))
}

/// Plaintext has no place for a rule, so the rule goes in a comment.
pub fn write_plaintext(Pattern { board, caption }: &Pattern) -> Result<String, Fault> {
    if board.cells.highest_state() > 1 {
        return Err(Fault::OnlyTwoStates);
    }
    let bounds = board.cells.bounds().unwrap_or_default();
    let corner = picture_corner(board);
    let most_bytes = i128::from(bounds.right - corner.x + 1) * i128::from(bounds.bottom - corner.y);
    if most_bytes > MAX_BYTES as i128 {
        return Err(Fault::TooLong);
    }
    let mut out = format!("!Rule: {}\n", RuleSpec::write(board));
    // An empty heading keeps a comment that begins with the same word from being read as that heading.
    for (heading, value) in [("Name:", caption.name()), ("Author:", caption.author())] {
        if value.is_empty() && caption.comments().lines().any(|line| line.trim_start().starts_with(heading)) {
            out.extend(["!", heading, "\n"]);
        }
    }
    out += &caption::write(caption, ["!Name:", "!Author:", "!"]);
    let mut at = corner;
    spell_out(&mut out, &board.cells, &mut |out, cell, _| {
        while at.y < cell.y {
            *out += if at.x == corner.x { ".\n" } else { "\n" };
            at = Point::new(corner.x, at.y + 1);
        }
        out.extend((at.x..cell.x).map(|_| '.').chain(['O']));
        at.x = cell.x + 1;
    })?;
    Ok(out + if at.x == corner.x { ".\n" } else { "\n" })
}
