//! The rules of the three games: pure values with no browser, clock, storage, entropy or display text.
//!
//! This library is internal to the site. It is public only so that the page, Life's worker, the lab and the tests
//! can share it. It is not published, and any part of it may change in any release.
//!
//! Each game is one value that takes an action and answers with events: start from [`life::Game`],
//! [`necro::Session`] or [`sea::Game`]. What players keep and share is in [`stored`].

pub mod daily;
pub mod input;
pub mod life;
#[cfg(feature = "all-games")]
pub mod necro;
#[cfg(feature = "all-games")]
pub mod packing;
pub mod rng;
#[cfg(feature = "all-games")]
pub mod sea;
pub mod stored;
pub mod wording;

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
