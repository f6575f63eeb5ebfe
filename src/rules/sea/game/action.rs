//! What a player can do, and what comes of it.

use super::{Opponent, Options};
use crate::{
    daily::Day,
    sea::{
        Cell, Challenge, Ending, Fleet, Name, Ruleset, Ship, Shot, Side,
        online::{Invitation, Reaction, Secret},
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    SetOpponent(Opponent),
    /// Chooses the rules of the next battle, and of those after it. Ships of another fleet go, and Undo brings them back.
    SetRuleset(Ruleset),
    SetOptions(Options),
    SetName(Side, Name),
    PlaceAtRandom,
    PlaceByHand,
    PlaceAs(Fleet),
    Put(usize, Ship),
    Turn(usize),
    /// Sends a ship back to the dock.
    Dock(usize),
    /// Takes back the last change to the layout.
    Undo,
    /// Ends this side's placing.
    Start,
    /// Takes down the cover screen.
    Uncover,
    /// Shoots at a cell. Under Salvo it aims there instead, or takes that aim back.
    Shoot(Cell),
    /// Fires the salvo that has been aimed.
    Fire,
    /// Sets or clears a mark.
    Mark(Cell),
    Tick(usize),
    /// Puts away the pencil note or the offer that is on show.
    DismissLesson,
    /// Only two people at one device can give up for the second side.
    Resign(Side),
    /// Notes that the link to a challenge's result has been handed on.
    ResultWasSent,
    /// Goes on to the next battle with the same opponent, to the reply to a challenge, or to another go at a day's
    /// fleet. A result that has not been sent is put aside.
    PlayAgain,
    /// Ends the game with this friend. It cannot end a battle in which a shot has been fired.
    Leave,
    /// Keeps the game for later, and clears the table.
    PutAside,
    /// Takes up one of the games that were put aside.
    Resume(usize),
    /// Throws away one of the games that were put aside. An online battle that is under way is resigned.
    Delete(usize),
    /// Makes the invitation, once the player has placed a fleet for a friend online.
    Invite(Secret),
    /// The secret is used only if the invitation is new to this device.
    AcceptInvitation(Invitation, Secret),
    React(Reaction),
    TakeUpChallenge(Challenge),
    /// Brings up a day's fleet, where it was left if it has been begun.
    TakeUpDaily {
        day: Day,
        today: Day,
    },
}

/// What an action gives the page to sound and record.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Shot(Shot),
    Ended(Ending),
    /// A friend online has asked for a rematch.
    RematchWanted,
    Reaction(Side, Reaction),
}
