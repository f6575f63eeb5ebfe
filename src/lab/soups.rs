//! `cargo lab soups`.

use std::{collections::BTreeMap, num::NonZero, sync::Mutex, thread, time::Instant};

use kletka::life::{
    Rule,
    census::Unsettled,
    search::{Batch, Searcher, Soups, Tally},
};
use serde::Serialize;

use crate::{
    Outcome,
    output::{Decimal, line},
};

/// The soups that a thread takes at once.
const BATCH: u64 = 25;
/// The search ends after this many soups if they show the rule to be explosive.
const TRIAL: u64 = 100;

#[derive(clap::Args)]
pub struct Search {
    /// The text before each soup's number
    #[arg(long)]
    root: String,
    /// How many soups to search, from number 0
    #[arg(long)]
    soups: u64,
    #[arg(long, default_value = "B3/S23")]
    rule: Rule,
    /// [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the census of each soup too
    #[arg(long)]
    each: bool,
}

/// A count for each apgcode.
type Census = BTreeMap<String, u64>;

#[derive(Serialize)]
struct Report {
    soups: u64,
    seconds: Decimal<3>,
    census: Census,
    growing: Vec<String>,
    unsettled: Vec<String>,
    methuselahs: Vec<Methuselah>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    explosive: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    each: Option<BTreeMap<String, Census>>,
}

#[derive(Serialize)]
struct Methuselah {
    id: String,
    lifespan: u64,
}

/// What the threads share.
#[derive(Default)]
struct Progress {
    next_soup: u64,
    tally: Tally,
    /// The soups that were given up, and with `--each` the rest too.
    fates: BTreeMap<u64, Result<Census, Unsettled>>,
}

impl Progress {
    fn next_batch(&mut self, end: u64) -> Option<Batch> {
        let soups = self.next_soup..end.min(self.next_soup.saturating_add(BATCH));
        self.next_soup = soups.end;
        (!soups.is_empty()).then(|| Batch { soups, lifespan_to_match: self.tally.lifespan_to_match() })
    }
}

fn census_of(apgcodes: &[&str]) -> Census {
    let mut census = Census::new();
    apgcodes.iter().for_each(|&apgcode| *census.entry(apgcode.into()).or_default() += 1);
    census
}

impl Search {
    pub fn run(self) -> Outcome {
        let soups = Soups::new(&self.rule, &self.root).map_err(|fault| format!("{}: {fault}", self.rule))?;
        let began = Instant::now();
        let mut progress = self.search_to(self.soups.min(TRIAL), &soups, Progress::default());
        let explosive = progress.tally.is_explosive();
        if !explosive {
            progress = self.search_to(self.soups, &soups, progress);
        }
        let Progress { tally, fates, .. } = progress;
        let given_up = |is_growing: bool| {
            let strays =
                fates.iter().filter(|(_, fate)| matches!(fate, Err(why) if why.is_growing == is_growing));
            strays.map(|(&soup, _)| soups.id(soup)).collect()
        };
        let methuselahs = tally.methuselahs.iter();
        line(&Report {
            soups: tally.soups,
            seconds: Decimal(began.elapsed().as_secs_f64()),
            growing: given_up(true),
            unsettled: given_up(false),
            methuselahs: methuselahs
                .map(|it| Methuselah { id: soups.id(it.soup), lifespan: it.lifespan })
                .collect(),
            census: tally.census.into_iter().map(|(apgcode, count)| (apgcode, count.objects)).collect(),
            explosive,
            each: self.each.then(|| {
                fates.into_iter().filter_map(|(soup, fate)| Some((soups.id(soup), fate.ok()?))).collect()
            }),
        })
    }

    /// Goes on with a search, on all the threads, up to the soup before `end`.
    fn search_to(&self, end: u64, soups: &Soups, progress: Progress) -> Progress {
        let shared = Mutex::new(progress);
        let progress = || shared.lock().expect("no thread panics");
        let work = || {
            let mut searcher = Searcher::new(soups.clone());
            while let Some(batch) = { progress().next_batch(end) } {
                let tally = searcher.search(batch, &mut |soup, fate| {
                    if self.each || fate.is_err() {
                        progress().fates.insert(soup, fate.map(census_of));
                    }
                });
                progress().tally.add(tally);
            }
        };
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        thread::scope(|scope| {
            (0..self.threads.map_or_else(cores, usize::from)).for_each(|_| _ = scope.spawn(work))
        });
        std::mem::take(&mut progress())
    }
}
