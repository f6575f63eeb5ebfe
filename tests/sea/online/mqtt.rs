//! MQTT packets, however a WebSocket cuts them up.

use kletka::sea::relay::{MqttCodec, Packet, Post, RelayFault};
use proptest::prelude::*;

use crate::common::seeded;

const ACCEPTED: [u8; 4] = [0x20, 2, 0, 0];
const NOT_AUTHORISED: [u8; 4] = [0x20, 2, 0, 5];

fn publish(length: usize) -> Vec<u8> {
    MqttCodec::publish(Post { topic: "kletka/a/b".to_owned(), envelope: vec![7; length], is_retained: true })
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn packets_are_read_whole_and_one_that_is_too_large_is_passed_over(frame in 1..9000usize) {
        let stream = [ACCEPTED.to_vec(), publish(1052), publish(5000), publish(133)].concat();
        let mut line = MqttCodec::default();
        let heard: Vec<_> = stream.chunks(frame).flat_map(|bytes| line.read(bytes)).collect();
        prop_assert_eq!(heard, [Packet::Accepted, Packet::Envelope(vec![7; 1052]), Packet::Envelope(vec![7; 133])]);
    }

    #[test]
    fn a_publication_with_any_flags_and_body_gives_at_most_its_own_bytes(flags in 0..16u8, body: Vec<u8>) {
        let packet = [&[0x30 | flags, body.len() as u8], &body[..]].concat();
        for heard in MqttCodec::default().read(&packet) {
            prop_assert!(matches!(heard, Packet::Envelope(envelope) if body.ends_with(&envelope)));
        }
    }
}

#[test]
fn a_refusal_and_a_length_that_is_no_number_end_the_connection() {
    assert_eq!(MqttCodec::default().read(&NOT_AUTHORISED), [Packet::Refused(RelayFault::LoginRefused)]);
    let endless = [0x30, 0xff, 0xff, 0xff, 0xff, 0xff];
    assert_eq!(MqttCodec::default().read(&endless), [Packet::Refused(RelayFault::Unreachable)]);
}
