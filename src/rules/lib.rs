//! The rules of the three games: pure values with no browser, clock, storage, entropy or display text.

pub mod life;
pub mod necro;
pub mod rng;
pub mod sea;
pub mod stored;

/// A stored value that has the right shape but breaks the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub &'static str);

impl Damaged {
    /// Passes if `holds`; otherwise names the fault.
    pub(crate) fn unless(holds: bool, fault: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self(fault)) }
    }
}
