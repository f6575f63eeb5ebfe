//! The numbers of a script, kept exact so that a camera that tracks does not drift.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fraction {
    above: i32,
    /// The denominator, which is more than 0.
    below: u32,
}

impl Fraction {
    /// Reads `4`, `-2.5`, `.5` or `-1/4`.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let (whole, decimals) = above.split_once('.').unwrap_or((above, ""));
        let digits = |count: usize| {
            let above = [whole, decimals.get(..count)?].concat().parse().ok()?;
            let below = below.parse::<u32>().ok()?.checked_mul(10u32.pow(count as u32))?;
            (below > 0).then_some(Self { above, below })
        };
        // As many decimals are kept as fit.
        let is_number = decimals.bytes().all(|digit| digit.is_ascii_digit());
        (0..=decimals.len().min(9)).rev().find_map(digits).filter(|_| is_number)
    }

    pub fn value(self) -> f64 {
        f64::from(self.above) / f64::from(self.below)
    }

    /// Multiplies by `count`, and returns the exact whole part and the fraction that is left.
    pub fn times(self, count: i64) -> (i128, f64) {
        let (product, below) = (i128::from(self.above) * i128::from(count), i128::from(self.below));
        (product.div_euclid(below), product.rem_euclid(below) as f64 / below as f64)
    }

    /// A zoom of `-4` is that of `1/4`.
    pub(super) fn as_scale(self) -> Option<Self> {
        match self.above {
            0 => None,
            1.. => Some(self),
            _ => Some(Self { above: self.below.try_into().ok()?, below: self.above.unsigned_abs() }),
        }
    }
}
