//! Colours, and the gradients between them.

pub type Colour = [u8; 3];

/// The colour at `step` of a gradient of `steps` steps.
pub(super) fn blend(stops: &[Colour], step: usize, steps: usize) -> Colour {
    let (along, span) = (step * (stops.len() - 1), (steps - 1).max(1));
    let [from, to] = [along / span, along.div_ceil(span)].map(|stop| stops[stop]);
    let mix = |from: u8, to: u8| {
        (usize::from(from) * (span - along % span) + usize::from(to) * (along % span)) / span
    };
    [0, 1, 2].map(|channel| mix(from[channel], to[channel]) as u8)
}
