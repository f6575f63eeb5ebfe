//! Carries an online match through the relay, which is an MQTT broker.
//!
//! A [`Tab`] decides which matches to connect and a [`Connection`] when. An [`MqttCodec`] turns packets into bytes and
//! back, and a [`Client`] decides what to publish and whom to believe.

mod client;
mod connection;
mod mqtt;
mod tab;

pub use self::{
    client::{Client, Post},
    connection::{Command, Connection, Input, Status, Time},
    mqtt::{Login, MqttCodec, Packet, RelayFault},
    tab::Tab,
};
