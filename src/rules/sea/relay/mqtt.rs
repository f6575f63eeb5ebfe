//! One connection to an MQTT 3.1.1 broker, as bytes in and bytes out.
//!
//! Everything is sent at most once, since the [`Client`](super::Client) makes up for whatever is lost.

use mqtt_protocol_core::mqtt::{
    packet::{
        DecodeResult, Qos, SubEntry, SubOpts, VariableByteInteger,
        v3_1_1::{Connack, Connect, Pingreq, Publish, Suback, Subscribe},
    },
    result_code::{ConnectReturnCode, MqttError},
};

use super::Post;

/// A larger packet is passed over as it comes, and never held.
const LARGEST_PACKET: usize = 2048;
/// The interval is long because a hidden tab may run its timers only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 60;
const CONNACK: u8 = 2;
const PUBLISH: u8 = 3;
const SUBACK: u8 = 9;
const PINGRESP: u8 = 13;

/// What a broker may ask of every visitor. The parts that it does not ask for are empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Login {
    pub user: String,
    pub password: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RelayFault {
    Unreachable,
    LoginRefused,
    SubscriptionRefused,
    /// MQTT 3.1.1 has no answer for this: a broker drops the message, or the connection.
    PublicationRefused,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Packet {
    Accepted,
    Subscribed,
    Pong,
    /// A broker that is not serving, or does not speak MQTT 3.1.1, counts as unreachable.
    Refused(RelayFault),
    Envelope(Vec<u8>),
}

#[derive(Default)]
pub struct MqttCodec {
    /// The start of a packet whose end has not come yet.
    unread: Vec<u8>,
    /// How much of a packet that is too large is still to come.
    to_skip: usize,
}

impl MqttCodec {
    pub fn connect(id: &str, login: &Login, will: Post) -> Result<Vec<u8>, MqttError> {
        let mut connect =
            Connect::builder().client_id(id)?.clean_session(true).keep_alive(KEEP_ALIVE_SECONDS);
        connect =
            connect.will_message(will.topic.as_str(), will.envelope, Qos::AtMostOnce, will.is_retained)?;
        if !login.user.is_empty() {
            connect =
                connect.user_name(login.user.as_str())?.password(login.password.clone().into_bytes())?;
        }
        Ok(connect.build()?.to_continuous_buffer())
    }

    pub fn subscribe(filter: &str) -> Result<Vec<u8>, MqttError> {
        let entry = SubEntry::new(filter, SubOpts::new())?;
        Ok(Subscribe::builder().packet_id(1u16).entries(vec![entry]).build()?.to_continuous_buffer())
    }

    pub fn publish(post: Post) -> Result<Vec<u8>, MqttError> {
        let publish = Publish::builder().topic_name(post.topic.as_str())?.qos(Qos::AtMostOnce);
        Ok(publish.retain(post.is_retained).payload(post.envelope).build()?.to_continuous_buffer())
    }

    pub fn ping() -> Vec<u8> {
        Pingreq::new().to_continuous_buffer()
    }

    /// A frame of a WebSocket may hold any part of any number of packets.
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Packet> {
        let skipped = self.to_skip.min(bytes.len());
        self.to_skip -= skipped;
        self.unread.extend(&bytes[skipped..]);
        let mut heard = Vec::new();
        let mut rest = &self.unread[..];
        while let Some((&header, after_header)) = rest.split_first() {
            let (length, after_length) = match VariableByteInteger::decode_stream(after_header) {
                DecodeResult::Ok(length, used) => (length.to_u32() as usize, &after_header[used..]),
                DecodeResult::Incomplete => break,
                DecodeResult::Err(_) => {
                    self.unread.clear();
                    return vec![Packet::Refused(RelayFault::Unreachable)];
                }
            };
            if length > LARGEST_PACKET {
                self.to_skip = length.saturating_sub(after_length.len());
            } else if let Some(body) = after_length.get(..length) {
                heard.extend(parse(header, body));
            } else {
                break;
            }
            rest = after_length.get(length..).unwrap_or_default();
        }
        self.unread = rest.to_vec();
        heard
    }
}

fn parse(header: u8, body: &[u8]) -> Option<Packet> {
    match header >> 4 {
        CONNACK => Some(match Connack::parse(body).map(|(connack, _)| connack.return_code()) {
            Ok(ConnectReturnCode::Accepted) => Packet::Accepted,
            Ok(ConnectReturnCode::BadUserNameOrPassword | ConnectReturnCode::NotAuthorized) => {
                Packet::Refused(RelayFault::LoginRefused)
            }
            _ => Packet::Refused(RelayFault::Unreachable),
        }),
        SUBACK => {
            let (suback, _) = Suback::parse(body).ok()?;
            let is_granted = suback.return_codes().iter().all(|code| code.is_success());
            Some(if is_granted {
                Packet::Subscribed
            } else {
                Packet::Refused(RelayFault::SubscriptionRefused)
            })
        }
        PINGRESP => Some(Packet::Pong),
        PUBLISH => {
            let (publish, _) = Publish::parse(header & 0x0f, body.into()).ok()?;
            Some(Packet::Envelope(publish.payload().as_slice().to_vec()))
        }
        _ => None,
    }
}
