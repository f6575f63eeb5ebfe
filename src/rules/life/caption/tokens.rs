//! Finds the blocks of commands among a pattern's comments, and cuts them into words and quoted texts.

use std::ops::Range;

const OPEN: &str = "[[";
const CLOSE: &str = "]]";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Text,
    /// A text whose closing quote is missing.
    OpenText,
}

#[derive(Debug, Clone)]
pub struct Token<'a> {
    pub kind: Kind,
    /// A text comes without its quotes, and with its escapes.
    pub text: &'a str,
    pub span: Range<usize>,
}

/// Whatever stands between `[[` and `]]`. A block that is never closed has no tokens.
pub struct Block<'a> {
    pub span: Range<usize>,
    pub tokens: Option<Vec<Token<'a>>>,
}

pub fn blocks(comments: &str) -> Vec<Block<'_>> {
    let (mut blocks, mut at) = (Vec::new(), 0);
    while let Some(open) = find_word(&comments[at..], OPEN).map(|found| at + found) {
        at = open + OPEN.len();
        let mut tokens = Vec::new();
        loop {
            let Some(token) = token_at(comments, at) else {
                blocks.push(Block { span: open..open + OPEN.len(), tokens: None });
                return blocks;
            };
            at = token.span.end;
            if (token.kind, token.text) == (Kind::Word, CLOSE) {
                break;
            }
            tokens.push(token);
        }
        blocks.push(Block { span: open..at, tokens: Some(tokens) });
    }
    blocks
}

fn is_gap(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n')
}

/// Where `word` first stands between spaces.
fn find_word(text: &str, word: &str) -> Option<usize> {
    let mut at = 0;
    for piece in text.split(is_gap) {
        if piece == word {
            return Some(at);
        }
        at += piece.len() + 1;
    }
    None
}

fn token_at(comments: &str, from: usize) -> Option<Token<'_>> {
    let start = from + comments[from..].find(|symbol| !is_gap(symbol))?;
    let Some(quoted) = comments[start..].strip_prefix('"') else {
        let text = comments[start..].split(is_gap).next()?;
        return Some(Token { kind: Kind::Word, text, span: start..start + text.len() });
    };
    // A text may go on over several lines, but not past the end of a line that closes its block.
    let mut length = 0;
    for line in quoted.split_inclusive('\n') {
        if let Some(end) = closing_quote(line).map(|found| length + found) {
            return Some(Token { kind: Kind::Text, text: &quoted[..end], span: start..start + end + 2 });
        } else if let Some(end) = find_word(line, CLOSE).map(|found| length + found) {
            return Some(Token { kind: Kind::OpenText, text: &quoted[..end], span: start..start + end + 1 });
        }
        length += line.len();
    }
    None
}

fn closing_quote(line: &str) -> Option<usize> {
    let mut is_escaped = false;
    line.bytes().position(|byte| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

/// A text as it is shown. `value_of` gives what a letter after `#` stands for, if anything.
pub fn unescaped(text: &str, value_of: &dyn Fn(char) -> Option<String>) -> String {
    let (mut plain, mut symbols) = (String::new(), text.chars().peekable());
    while let Some(symbol) = symbols.next() {
        let meaning = match (symbol, symbols.peek()) {
            ('\\', Some('n')) => Some("\n".to_owned()),
            ('\\', Some(&next @ ('"' | '\\'))) | ('#', Some(&next @ '#')) => Some(next.to_string()),
            ('#', Some(&letter)) => value_of(letter),
            _ => None,
        };
        match meaning {
            Some(meaning) => {
                plain += &meaning;
                symbols.next();
            }
            None => plain.push(if symbol == '\n' { ' ' } else { symbol }),
        }
    }
    plain
}

/// A text in quotes that is shown as it is, whatever it holds.
pub fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', "\\\"").replace('#', "##");
    // A reader of files takes Unicode's separators of lines and paragraphs for line ends.
    format!("\"{}\"", escaped.replace(['\n', '\u{2028}', '\u{2029}'], r"\n"))
}
