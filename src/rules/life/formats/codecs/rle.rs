//! An RLE file's comments and header. The runs themselves are shared with other formats.

use crate::life::{
    Fault, Point, ReadError, excerpt,
    formats::common::{
        Pattern, RawPattern, RuleSpec, Rulebook, RunReader, caption, golly_origin, lines, read_coordinate,
        read_generation, write_runs,
    },
};

/// What follows `key =`.
fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (head, rest) = text.trim_start_matches([',', ' ', '\t']).split_at_checked(key.len())?;
    Some(rest.trim_start().strip_prefix('=').filter(|_| head.eq_ignore_ascii_case(key))?.trim_start())
}

/// The number of the header's line. Prose may come before it, as in a forum post, but runs may not.
pub fn find_header(text: &str) -> Option<usize> {
    let mut data = lines(text).filter(|line| !line.1.starts_with(['#', '!']));
    let (number, line) = data.find(|line| value_of(line.1, "x").is_some() || line.1.contains('$'))?;
    value_of(line, "x").map(|_| number)
}

/// Cuts a text that holds several patterns, such as a forum's page, before each but the first. A pattern begins with
/// the comments that stand right above its header.
pub fn split(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    let (mut has_a_header, mut has_ended, mut comments) = (false, false, None);
    for whole in text.split_inclusive('\n') {
        let line = whole.trim();
        if line.starts_with('#') {
            comments.get_or_insert(at);
        } else {
            let is_header = value_of(line, "x").is_some_and(|rest| rest.contains(['y', 'Y']));
            if is_header && has_ended {
                let cut = comments.unwrap_or(at);
                parts.push(&text[std::mem::replace(&mut start, cut)..cut]);
            }
            has_a_header |= is_header;
            has_ended = has_a_header && ((has_ended && !is_header) || line.contains('!'));
            comments = None;
        }
        at += whole.len();
    }
    parts.push(&text[start..]);
    parts
}

/// The header's size, and whatever follows it on the line.
fn read_header<'a>(line: &'a str, spec: &mut RuleSpec, rules: &Rulebook) -> Result<(Point, &'a str), Fault> {
    let number = |text: &'a str, key| {
        let value = value_of(text, key).ok_or_else(|| Fault::Line(excerpt(line)))?;
        let (digits, rest) =
            value.split_at(value.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(value.len()));
        read_coordinate(digits).map(|number| (number, rest)).map_err(|_| Fault::Line(excerpt(line)))
    };
    let (width, rest) = number(line, "x")?;
    let (height, rest) = number(rest, "y")?;
    let mut rest = past_other_keys(rest);
    if let Some(value) = value_of(rest, "rule") {
        // A grid has a comma of its own, and no `=` after it.
        let keys = value.find('=').and_then(|at| value[..at].rfind(',')).unwrap_or(value.len());
        let (value, keys) = value.split_at(keys);
        // A rule's name may have spaces, and runs may follow it: take the longest part that is a rule.
        let has_runs = value.contains(['$', '!']);
        let gaps: Vec<_> =
            value.match_indices([' ', '\t']).map(|gap| gap.0).take(6).filter(|_| has_runs).collect();
        let read = |end: usize| RuleSpec::read(&value[..end], rules).map(|found| (found, end));
        let end;
        (*spec, end) = gaps.iter().rfold(read(value.len()), |longer, &gap| longer.or_else(|_| read(gap)))?;
        rest = if keys.is_empty() { &value[end..] } else { past_other_keys(keys) };
    }
    Ok((Point::new(width, height), rest.trim_start_matches(',')))
}

/// What follows a key that changes no cell, such as `, fps = 10`, if the text begins with one.
fn past_other_key(text: &str) -> Option<&str> {
    let (key, value) = text.trim_start().strip_prefix(',')?.split_once('=')?;
    let key = key.trim();
    let is_other =
        key.chars().all(|letter| letter.is_ascii_alphabetic()) && !key.eq_ignore_ascii_case("rule");
    is_other.then(|| {
        value.trim_start().trim_start_matches(|symbol: char| symbol != ',' && !symbol.is_whitespace())
    })
}

fn past_other_keys(mut text: &str) -> &str {
    while let Some(rest) = past_other_key(text) {
        text = rest;
    }
    text
}

fn read_comment(
    line: &str,
    raw: &mut RawPattern,
    position: &mut Option<Point>,
    rules: &Rulebook,
) -> Result<(), Fault> {
    if let Some(fields) = line.strip_prefix("#CXRLE") {
        let field = |key| fields.find(key).and_then(|at| value_of(&fields[at..], key));
        let word = |text: &str| text.split_whitespace().next().unwrap_or_default().to_owned();
        if let Some(pair) = field("Pos") {
            let (x, y) = pair.split_once(',').ok_or_else(|| Fault::Line(excerpt(line)))?;
            *position = Some(Point::new(read_coordinate(x.trim())?, read_coordinate(&word(y))?));
        }
        raw.generation = field("Gen").map_or(Ok(raw.generation), |text| read_generation(&word(text)))?;
    } else if let Some(rule) = line.strip_prefix("#r") {
        raw.spec = RuleSpec::read(rule, rules)?;
    } else {
        raw.caption.read_tagged(&line[1..]);
    }
    Ok(())
}

/// On a grid, the header's box is centred. A box that is missing or too large starts at the grid's corner.
fn default_corner(size: Point, spec: &RuleSpec) -> Point {
    let origin = golly_origin(spec.edges);
    let area = spec.edges.area();
    let fits = (1..=area.width()).contains(&size.x) && (1..=area.height()).contains(&size.y);
    if fits { origin - Point::new(size.x / 2, size.y / 2) } else { Point::default() }
}

pub fn read(text: &str, header: Option<usize>, rules: &Rulebook) -> Result<RawPattern, ReadError> {
    let mut raw = RawPattern::default();
    let mut position = None;
    let mut size = Point::default();
    let mut reader: Option<RunReader> = None;
    for (number, mut line) in lines(text).filter(|line| !line.1.is_empty()) {
        if let Some(note) = line.strip_prefix('#') {
            if reader.is_none() {
                read_comment(line, &mut raw, &mut position, rules).map_err(|fault| fault.at(number))?;
            } else if !line.starts_with("#CXRLE") {
                raw.caption.read_tagged(note);
            }
            continue;
        } else if reader.as_ref().is_some_and(|reader| reader.finished) {
            raw.caption.comment(line);
            continue;
        } else if Some(number) < header {
            continue;
        } else if Some(number) == header {
            (size, line) = read_header(line, &mut raw.spec, rules).map_err(|fault| fault.at(number))?;
        }
        let is_prose = header.is_none() && reader.is_none() && line.contains(' ') && !line.contains('$');
        let corner = position.map_or(default_corner(size, &raw.spec), |at| at + golly_origin(raw.spec.edges));
        raw.corner.get_or_insert(corner);
        let reader = reader.get_or_insert_with(|| RunReader::new(corner, raw.spec.clone(), header.is_some()));
        reader.feed(line).map_err(|fault| if is_prose { Fault::NoPattern } else { fault }.at(number))?;
        if let Some((_, rest)) = line.split_once('!').filter(|(_, rest)| !rest.is_empty()) {
            raw.caption.comment(rest);
        }
    }
    raw.cells = reader.ok_or(Fault::NoPattern)?.builder.into_cells();
    if header.is_none() && raw.cells.is_empty() { Err(Fault::NoPattern.into()) } else { Ok(raw) }
}

pub fn write(Pattern { board, caption }: &Pattern) -> Result<String, Fault> {
    let bounds = board.cells.bounds().unwrap_or_default();
    let Point { x, y } = bounds.corner() - golly_origin(board.edges);
    let mut out = format!("#CXRLE Pos={x},{y} Gen={}\n", board.generation);
    out += &caption::write(caption, caption::HASH_TAGS);
    out += &format!("x = {}, y = {}, rule = {}\n", bounds.width(), bounds.height(), RuleSpec::write(board));
    write_runs(&mut out, &board.cells, bounds.corner(), &board.rule)?;
    Ok(out)
}
