//! The MQTT broker that the site was built for.

use kletka::sea::online::Login;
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
