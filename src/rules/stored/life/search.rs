//! Version 1 of `kletka.life.search`: the soup search. It is frozen.

use serde::{Deserialize, Serialize};

use crate::{
    Damaged,
    life::{
        Rule,
        census::Label,
        search::{Count, Methuselah, Search, Soups, Stray, Strays, Tally, is_a_root},
    },
    stored::{Envelope, Stored, Unreadable},
};

/// No count is near this, so sums of counts cannot overflow and JavaScript rounds none.
const MOST: u64 = 1 << 46;

#[derive(Serialize, Deserialize)]
struct V1 {
    /// In Golly's notation.
    rule: String,
    root: String,
    /// The soups from 0 up to this number have been searched.
    soups: u64,
    /// Each apgcode with its count and its first soup.
    census: Vec<(String, u64, u64)>,
    /// Each soup with its lifespan.
    methuselahs: Vec<[u64; 2]>,
    growing: GivenUp,
    unsettled: GivenUp,
}

#[derive(Serialize, Deserialize)]
struct GivenUp {
    count: u64,
    /// The first soups, each with the generations that it was run for.
    first: Vec<[u64; 2]>,
}

impl Stored for Search {
    const KEY: &'static str = "kletka.life.search";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        match envelope.version {
            1 => Ok(read(envelope.parse()?)?),
            _ => Err(envelope.unknown_version()),
        }
    }

    fn write(&self) -> Envelope {
        let Tally { soups, census, methuselahs, growing, unsettled } = self.tally();
        let [growing, unsettled] = [growing, unsettled].map(|strays| GivenUp {
            count: strays.count,
            first: strays.first.iter().map(|stray| [stray.soup, stray.generations]).collect(),
        });
        let stored = V1 {
            rule: self.soups().rule().to_string(),
            root: self.soups().root().into(),
            soups: *soups,
            census: census
                .iter()
                .map(|(apgcode, count)| (apgcode.clone(), count.objects, count.first_soup))
                .collect(),
            methuselahs: methuselahs
                .iter()
                .map(|methuselah| [methuselah.soup, methuselah.lifespan])
                .collect(),
            growing,
            unsettled,
        };
        Envelope::new(1, &stored)
    }
}

fn read(V1 { rule, root, soups, census, methuselahs, growing, unsettled }: V1) -> Result<Search, Damaged> {
    let rule: Rule = rule.parse().map_err(|_| Damaged("rule"))?;
    Damaged::unless(is_a_root(&root), "root")?;
    let mut listed = methuselahs.iter().chain(&growing.first).chain(&unsettled.first);
    let given_up = growing.count.saturating_add(unsettled.count);
    Damaged::unless(soups <= MOST && given_up <= soups && listed.all(|&[soup, _]| soup < soups), "soups")?;
    let objects = census.iter().fold(0u64, |sum, &(_, count, _)| sum.saturating_add(count));
    let is_sound = |(apgcode, count, first): &(String, _, _)| {
        Label::of(apgcode).is_some() && *count > 0 && *first < soups
    };
    Damaged::unless(objects <= MOST && census.iter().all(is_sound), "census")?;
    let [growing, unsettled] = [growing, unsettled].map(|GivenUp { count, first }| Strays {
        count,
        first: first.into_iter().map(|[soup, generations]| Stray { soup, generations }).collect(),
    });
    let tally = Tally {
        soups,
        census: census
            .into_iter()
            .map(|(apgcode, objects, first_soup)| (apgcode, Count { objects, first_soup }))
            .collect(),
        methuselahs: methuselahs.into_iter().map(|[soup, lifespan]| Methuselah { soup, lifespan }).collect(),
        growing,
        unsettled,
    };
    Ok(Search::new(Soups::new(&rule, &root).map_err(|_| Damaged("rule"))?, tally))
}
