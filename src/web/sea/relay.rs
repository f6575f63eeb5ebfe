//! The MQTT broker that the site was built for, and how things stand with it.

use kletka::sea::relay::{Login, Status};
use leptos::prelude::*;

#[derive(Clone)]
pub struct Relay {
    pub address: String,
    pub login: Login,
}

impl Relay {
    /// The build names it in `<meta name="relay">`, if there is one.
    pub fn of_the_site() -> Option<Self> {
        let meta = document().query_selector("meta[name=relay]").ok()??;
        let part = |name| meta.get_attribute(name).unwrap_or_default();
        let login = Login { user: part("data-user"), password: part("data-password") };
        Some(Self { address: part("content"), login })
    }
}

/// How things stand between this page and a friend online.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    NoRelay,
    /// Another tab of this browser is playing.
    Elsewhere,
    Relay(Status),
}

impl Contact {
    pub const CONNECTING: Self = Self::Relay(Status::Connecting);
}
