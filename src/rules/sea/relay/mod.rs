//! Carries an online match through the relay, which is an MQTT broker.
//!
//! A [`Connection`] decides when to connect, an [`MqttCodec`] turns packets into bytes and back, and a [`Client`]
//! decides what to publish and whom to believe.

mod client;
mod connection;
mod mqtt;

pub use self::{
    client::{Client, Post},
    connection::{Command, Connection, Input, Status, Time},
    mqtt::{Login, MqttCodec, Packet, RelayFault},
};
