//! A colour for each state. The built-in colours stand out from the dead cells of both themes.

use super::{Colour, Rule, gradient::blend};

const ALIVE: Colour = [46, 160, 78];
/// A dying cell goes through these colours.
const EMBERS: [Colour; 4] = [[240, 170, 30], [226, 84, 50], [168, 62, 150], [104, 104, 204]];
/// The colours for the states that a rule file leaves without one.
const RAINBOW: [Colour; 5] = [[52, 130, 240], [168, 82, 200], [226, 74, 70], [230, 170, 20], [16, 176, 176]];
/// The states of Super from 1, of which History has the first six. A trail is a paler shade of the cell that leaves it.
#[rustfmt::skip]
const MARKS: [Colour; 25] = [
    ALIVE, [128, 160, 232], [16, 176, 176], [226, 84, 70], [222, 176, 20], [112, 112, 120],
    [232, 72, 168], [160, 112, 168], [0, 132, 240], [112, 184, 216], [0, 136, 120], [120, 192, 160],
    [136, 96, 240], [224, 144, 112], [208, 32, 72], [192, 128, 144], [244, 124, 0], [192, 168, 120],
    [0, 196, 236], [152, 156, 164], [132, 188, 0], [220, 156, 184], [0, 208, 112], [136, 120, 88],
    [196, 48, 224],
];

impl Rule {
    /// Whether the cells are drawn by their states, and not merely as alive.
    pub fn has_colours(&self) -> bool {
        self.states() > 2 || self.colour(0).is_some()
    }

    /// State 0 has no colour unless the rule brings its own colours.
    pub fn colour(&self, state: u8) -> Option<Colour> {
        let state = usize::from(state);
        match self {
            _ if state >= self.states().into() => None,
            Self::History(_) | Self::Super(_) => Some(MARKS[state.checked_sub(1)?]),
            Self::File(file) if let Some(colour) = file.colours[state] => Some(colour),
            Self::File(file) if state > 1 => Some(blend(&RAINBOW, state - 2, file.colours.len() - 2)),
            _ if state < 2 => (state == 1).then_some(ALIVE),
            _ => Some(blend(&EMBERS, state - 2, usize::from(self.states()) - 2)),
        }
    }
}
