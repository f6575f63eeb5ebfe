//! A search's census as a file for spreadsheets.

use super::Search;

const COLUMNS: [&str; 7] = ["apgcode", "name", "count", "share", "first_soup", "rule", "soups"];

impl Search {
    /// The census as CSV, rarest first. `name` gives the name of an apgcode, or else nothing.
    pub fn to_csv(&self, name: &dyn Fn(&str) -> String) -> Vec<u8> {
        let (soups, tally) = (self.soups(), self.tally());
        let (rule, objects) = (soups.rule().to_string(), tally.objects());
        let rows = tally.rarest_first().into_iter().map(|(apgcode, count)| {
            let billionths = u128::from(count.objects) * 1_000_000_000 / u128::from(objects);
            let share = format!("{}.{:09}", billionths / 1_000_000_000, billionths % 1_000_000_000);
            let [times, first] = [count.objects.to_string(), soups.id(count.first_soup)];
            [apgcode.to_owned(), name(apgcode), times, share, first, rule.clone(), tally.soups.to_string()]
        });
        // The byte order mark makes Excel read the names as UTF-8.
        let mut file = csv::Writer::from_writer(Vec::from("\u{feff}"));
        for row in [COLUMNS.map(String::from)].into_iter().chain(rows) {
            file.write_record(row).expect("memory can be written to");
        }
        file.into_inner().expect("memory can be written to")
    }
}
