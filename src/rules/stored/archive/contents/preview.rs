//! What a list shows of a stored board without reading it.

use base64::{Engine, prelude::BASE64_STANDARD};

use crate::{
    life::{Board, Thumbnail},
    stored::life::{board::read_cells, v4::Preview},
};

pub fn of(board: &Board) -> Preview {
    let Thumbnail { dots, colours } = Thumbnail::of(board);
    Preview { population: board.population().to_string(), dots: BASE64_STANDARD.encode(dots.pack()), colours }
}

/// A damaged preview shows nothing, and its board still opens.
pub fn thumbnail(preview: &Preview) -> Thumbnail {
    let dots = read_cells(&preview.dots).ok().filter(|dots| dots.lies_within(Thumbnail::frame()));
    Thumbnail { dots: dots.unwrap_or_default(), colours: preview.colours.clone() }
}
