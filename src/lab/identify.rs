//! `cargo lab identify`.

use std::collections::BTreeMap;

use kletka::life::{
    Point,
    identify::{Identity, Periodic, identify},
};
use serde::Serialize;

use crate::{Outcome, life::PatternFile, output::line};

#[derive(clap::Args)]
pub struct Identify {
    #[command(flatten)]
    pattern: PatternFile,
}

#[derive(Default, Serialize)]
struct Report {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    period: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shift: Option<[i64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    apgcode: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lifespan: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    census: Option<BTreeMap<String, usize>>,
    /// How far it looked before it gave up.
    #[serde(skip_serializing_if = "Option::is_none")]
    generations: Option<u64>,
}

impl Identify {
    pub fn run(self) -> Outcome {
        let blank = Report::default();
        line(&match identify(&self.pattern.read()?.board, &mut |_| true) {
            Identity::Periodic(Periodic { period, shift, apgcode, .. }) => {
                let shift = (shift != Point::default()).then_some([shift.x, shift.y]);
                let kind = match (shift, period) {
                    (Some(_), _) => "spaceship",
                    (None, 1) => "still",
                    (None, _) => "oscillator",
                };
                Report { kind, period: Some(period), shift, apgcode, ..blank }
            }
            Identity::Gun { period } => Report { kind: "gun", period: Some(period), ..blank },
            Identity::Dies { lifespan } => Report { kind: "dies", lifespan: Some(lifespan), ..blank },
            Identity::Settles { lifespan, census } => {
                let counts = census.into_iter().map(|species| (species.apgcode, species.places.len()));
                Report { kind: "settles", lifespan: Some(lifespan), census: Some(counts.collect()), ..blank }
            }
            Identity::Unknown { generations } => {
                Report { kind: "unknown", generations: Some(generations), ..blank }
            }
        })
    }
}
