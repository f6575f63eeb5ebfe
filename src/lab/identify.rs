//! `cargo lab identify`.

use std::collections::BTreeMap;

use kletka::life::{
    Point,
    census::Species,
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
    gun_code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lifespan: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    census: Option<BTreeMap<String, usize>>,
    /// The number of generations that were tried before giving up.
    #[serde(skip_serializing_if = "Option::is_none")]
    generations: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    within_edges: bool,
}

fn counts(census: Vec<Species>) -> Option<BTreeMap<String, usize>> {
    let count = |species: Species| (species.apgcode, species.places.len());
    (!census.is_empty()).then(|| census.into_iter().map(count).collect())
}

impl Report {
    fn of(identity: Identity) -> Self {
        let blank = Self::default();
        match identity {
            Identity::Periodic(Periodic { period, shift, apgcode, census, .. }) => {
                let shift = (shift != Point::default()).then_some([shift.x, shift.y]);
                let kind = match (shift, period) {
                    (Some(_), _) => "spaceship",
                    (None, 1) => "still",
                    (None, _) => "oscillator",
                };
                Self {
                    kind,
                    period: Some(period),
                    shift,
                    apgcode: apgcode.ok(),
                    census: counts(census),
                    ..blank
                }
            }
            Identity::Gun { period, code } => {
                Self { kind: "gun", period: Some(period), gun_code: code, ..blank }
            }
            Identity::Dies { lifespan } => Self { kind: "dies", lifespan: Some(lifespan), ..blank },
            Identity::Settles { lifespan, census } => {
                Self { kind: "settles", lifespan: Some(lifespan), census: counts(census), ..blank }
            }
            Identity::Becomes { lifespan, periodic } => {
                Self { kind: "settles", lifespan: Some(lifespan), ..Self::of(Identity::Periodic(periodic)) }
            }
            Identity::Growing { generations } | Identity::Unknown { generations } => {
                Self { kind: "unknown", generations: Some(generations), ..blank }
            }
            Identity::WithinEdges(identity) => Self { within_edges: true, ..Self::of(*identity) },
        }
    }
}

impl Identify {
    pub fn run(self) -> Outcome {
        line(&Report::of(identify(&self.pattern.read()?.board, &mut |_| true)))
    }
}
