//! The logbook, to and from storage.

use super::{table::read_fleet, v1, v2, v4};
use crate::{
    Damaged,
    sea::{Fleet, Logbook, LogbookPage, Ruleset, Tally},
    stored::{Envelope, Stored, Unreadable},
};

same_fields!(v4::Tally, Tally { wins, losses, draws, shots_in_wins });

impl Stored for Logbook {
    const KEY: &'static str = "kletka.sea.logbook";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v4::Logbook { school, classic, salvo } = match envelope.version {
            1 => {
                let v1::Logbook { tallies, fleets } = envelope.parse()?;
                v2::Logbook { tallies, recruit: v1::Tally::default(), fleets }.into()
            }
            2 => envelope.parse::<v2::Logbook>()?.into(),
            3 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        let pages = [
            read_page(Ruleset::School, school)?,
            read_page(Ruleset::Classic, classic)?,
            read_page(Ruleset::Salvo, salvo)?,
        ];
        Ok(Self { pages })
    }

    fn write(&self) -> Envelope {
        let [school, classic, salvo] = self.pages.each_ref().map(|page| v4::LogbookPage {
            tallies: page.tallies.map(v4::Tally::from),
            fleets: page.fleets.iter().map(Fleet::to_string).collect(),
        });
        Envelope::new(3, &v4::Logbook { school, classic, salvo })
    }
}

fn read_page(ruleset: Ruleset, stored: v4::LogbookPage) -> Result<LogbookPage, Damaged> {
    let fleets = stored.fleets.iter().map(|fleet| read_fleet(ruleset, fleet)).collect::<Result<_, _>>()?;
    Ok(LogbookPage { tallies: stored.tallies.map(Tally::from), fleets })
}
