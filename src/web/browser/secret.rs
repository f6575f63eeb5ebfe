//! The browser's cryptographic generator. No seed in the address has any effect on it.

use leptos::prelude::*;

pub fn bytes() -> [u8; 32] {
    let mut bytes = [0; 32];
    let crypto = window().crypto().expect("every browser has a cryptographic generator");
    crypto.get_random_values_with_u8_array(&mut bytes).expect("32 bytes are within its quota");
    bytes
}
