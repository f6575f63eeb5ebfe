//! A friend far away: links to send and open, the wait for an answer, and the connection to the relay.

mod connection;
mod incoming_links;
mod presence;
mod reactions;
mod send_link;
mod waiting;

pub use self::{
    connection::Connections,
    incoming_links::IncomingLinks,
    presence::Presence,
    reactions::{LatestReaction, ReactButton},
    send_link::SendLink,
    waiting::Waiting,
};
