//! A WebSocket that carries bytes, and is closed when it is dropped.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{BinaryType, Event, MessageEvent, WebSocket};

pub enum Happening {
    Opened,
    Received(Vec<u8>),
    /// This event also follows an attempt to connect that has failed.
    Closed,
}

pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// Fails if the browser refuses the address outright.
    pub fn open(address: &str, protocol: &str, hear: impl Fn(Happening) + 'static) -> Option<Self> {
        let socket = WebSocket::new_with_str(address, protocol).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| match &*event.type_() {
            "open" => hear(Happening::Opened),
            "close" => hear(Happening::Closed),
            _ => {
                // A frame of text is no part of the protocol.
                let data = event.unchecked_into::<MessageEvent>().data();
                if !data.is_string() {
                    hear(Happening::Received(Uint8Array::new(&data).to_vec()));
                }
            }
        });
        listen(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Self { socket, _listener: listener })
    }

    /// What cannot be sent is lost, as it may be anywhere else on the way.
    pub fn send(&self, bytes: &[u8]) {
        if self.socket.ready_state() == WebSocket::OPEN {
            let _ = self.socket.send_with_u8_array(bytes);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        listen(&self.socket, None);
        let _ = self.socket.close();
    }
}

fn listen(socket: &WebSocket, listener: Option<&Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}
