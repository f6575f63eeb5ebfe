//! Battles between two devices that do not trust each other, through a relay that neither trusts.
//!
//! Each side keeps a [`Transcript`] of its own moves, to which it only ever adds, and publishes the whole of it after
//! each change. The battle is what the two transcripts add up to, so a message that is lost, late or repeated does no
//! harm. [`Keys`] seal and open the messages, and a [`Match`] is what is stored.

mod keys;
mod match_state;
mod referee;
mod replay;
mod transcript;

pub use self::{
    keys::{Keys, OpenError},
    match_state::{Breakdown, Foul, Match},
    transcript::{Answer, Message, Offer, Presence, Reaction, Reply, Reveal, Round, Seating, Transcript},
};

use crate::sea::Ruleset;

/// A public signing key. The host's is also the invitation, and so is told to nobody but the guest.
pub type Key = [u8; 32];
pub type Digest = [u8; 32];

/// What the host sends the guest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Invitation {
    pub key: Key,
    pub ruleset: Ruleset,
}

/// All that one side keeps to itself in a match comes from this. It must be from a cryptographic generator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub [u8; 32]);
