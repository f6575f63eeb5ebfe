//! A link as a QR code, for a friend in the same room.

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use crate::text::site as t;

/// The blank border that scanners need, in modules.
const MARGIN: i32 = 4;

#[component]
pub fn QrCode(address: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_text(&address, QrCodeEcc::Medium).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    let side = code.size() + 2 * MARGIN;
    Some(view! {
        <svg class="qr-code" viewBox=format!("0 0 {side} {side}") role="img" aria-label=t::QR_CODE>
            <path d=path />
        </svg>
    })
}
