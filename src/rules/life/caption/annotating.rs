//! Adds, moves and deletes labels and arrows, by rewriting their commands and nothing else.

use std::ops::Range;

use super::{
    Caption, MAX_COMMENTS,
    annotation::{Annotation, Figure, command},
    tokens::{blocks, quoted, unescaped},
};
use crate::life::Point;

/// The most characters in a label that is made here.
pub const MAX_LABEL: usize = 200;

impl Caption {
    /// The text of an annotation as it is typed. An arrow has none.
    pub fn label(&self, index: usize) -> Option<String> {
        let Figure::Label(text) = &self.script.annotations.get(index)?.figure else { return None };
        Some(unescaped(text, &|_| None))
    }

    /// The new annotation is the last. A label's text is plain. There is no caption if the comments would be too long.
    pub(in crate::life) fn with_annotation(&self, figure: &Figure, at: [f64; 2], zoom: f64) -> Option<Self> {
        let style = if matches!(figure, Figure::Label(_)) {
            self.script.label_style
        } else {
            self.script.arrow_style
        };
        let line = command(figure, at, zoom, style);
        // A block that is never closed would swallow whatever came after it.
        let caption = match blocks(&self.comments).pop().filter(|block| block.tokens.is_none()) {
            Some(open) => self.rewritten([(open.span.start..open.span.start, line + "\n")]),
            None => self.with_comments(&format!("{}\n{line}", self.comments)),
        };
        let is_added = caption.script.annotations.len() > self.script.annotations.len();
        Some(caption).filter(|caption| is_added && caption.comments.chars().count() <= MAX_COMMENTS)
    }

    pub fn with_label_text(&self, index: usize, text: &str) -> Self {
        let replacement = self.script.annotations.get(index).and_then(|label| {
            let Figure::Label(old) = &label.figure else { return None };
            let text: String = text.chars().take(MAX_LABEL).collect();
            Some((label.span.end - old.len() - 2..label.span.end, quoted(&text)))
        });
        self.rewritten(replacement)
    }

    pub fn with_annotation_moved(&self, index: usize, by: [f64; 2]) -> Self {
        self.rewritten(self.script.annotations.get(index).map(|annotation| moved(annotation, by)))
    }

    /// A block that is left with no command goes too, and so does one that held only the size of what is deleted.
    pub fn without_annotation(&self, index: usize) -> Self {
        let Some(annotation) = self.script.annotations.get(index) else { return self.clone() };
        let without = self.rewritten([(annotation.span.clone(), String::new())]);
        let Some(block) =
            blocks(&self.comments).into_iter().find(|block| block.span.contains(&annotation.span.start))
        else {
            return without;
        };
        let line_end = block.span.end + usize::from(self.comments[block.span.end..].starts_with('\n'));
        let bare = self.rewritten([(block.span.start..line_end, String::new())]);
        let is_all_styles = block.tokens.iter().flatten().all(|token| {
            let is_another_command = token.text.starts_with(|first: char| first.is_ascii_uppercase())
                && !["LABEL", "ARROW", "FIXED", "OFF"].iter().any(|word| token.text.starts_with(word));
            annotation.span.contains(&token.span.start) || !is_another_command
        });
        let looks =
            |caption: &Self| Vec::from_iter(caption.script.annotations.iter().map(|other| other.style));
        let is_needless = is_all_styles
            && looks(&bare) == looks(&without)
            && bare.script.waypoints == without.script.waypoints;
        if is_needless { bare } else { without }
    }

    /// Keeps each annotation in its place on a pattern that has run for some generations, and whose old anchor lies at
    /// `anchor` from its new one. There is no new caption if nothing has to be rewritten.
    pub(in crate::life) fn reanchored(&self, anchor: Point, generations: u64) -> Option<Self> {
        let way = |annotation| {
            let [right, down] = self.script.drift(annotation, generations);
            [anchor.x as f64 + right, anchor.y as f64 + down]
        };
        let ways = self.script.annotations.iter().map(|annotation| (annotation, way(annotation)));
        let moves: Vec<_> =
            ways.filter(|(_, by)| *by != [0.0; 2]).map(|(annotation, by)| moved(annotation, by)).collect();
        (!moves.is_empty()).then(|| self.rewritten(moves))
    }

    /// The replacements must come in the order of the comments.
    fn rewritten(&self, replacements: impl IntoIterator<Item = (Range<usize>, String)>) -> Self {
        let (mut comments, mut from) = (String::new(), 0);
        for (span, text) in replacements {
            comments.extend([&self.comments[from..span.start], &text]);
            from = span.end;
        }
        self.with_comments(&(comments + &self.comments[from..]))
    }
}

fn moved(annotation: &Annotation, by: [f64; 2]) -> (Range<usize>, String) {
    (annotation.coordinates.clone(), annotation.coordinates_after(by))
}
