//! Rule files, and rules as they are typed. A rule that is read must run a soup, and travel with it.

#![no_main]

use kletka::{
    life::{
        Board, Edges, NAMED_RULES, Rule,
        formats::{Opened, Rulebook, read_runs},
    },
    rng::Seed,
};
use kletka_fuzz::{life, samples, seed_the_corpus};

const SOUP_SIDE: usize = 8;
const TREE: &str =
    "@RULE Twig\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";
/// A neighbourhood, a symmetry, and a line that fits them.
const TABLES: [[&str; 3]; 5] = [
    ["vonNeumann", "rotate4", "0,a,0,b,1,a"],
    ["Moore", "permute", "1,a,a,b,0,0,0,0,2,b"],
    ["Moore", "rotate8reflect", "0,1,a,0,0,0,0,0,b,2"],
    ["hexagonal", "rotate6", "0,1,a,b,0,0,0,1"],
    ["oneDimensional", "reflect", "0,1,a,2"],
];

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| {
    if let Ok(Opened::Rule(rule)) = Rulebook::default().open([bytes]) {
        check(rule);
    } else if let Ok(Ok(rule)) = str::from_utf8(bytes).map(str::parse::<Rule>) {
        // A rule file is written as its name, which is not enough to read it back.
        assert!(rule.file_text().is_some() || rule.to_string().parse().as_ref() == Ok(&rule));
        check(rule);
    }
});

fn check(rule: Rule) {
    for state in (0..=u8::MAX).take(rule.states().into()) {
        rule.colour(state);
    }
    let cells = read_runs(&soup(rule.states()), rule.clone()).unwrap();
    for edges in ["", "T12,10"].map(|grid| grid.parse::<Edges>().unwrap()) {
        if edges.allow(&rule).is_ok() {
            life::check(&Board::new(cells.clone(), rule.clone(), edges).into());
        }
    }
}

/// The runs of a small square that is half empty, and otherwise holds the first few states.
fn soup(states: u16) -> String {
    let mut rng = Seed(1).rng();
    let mut cell = || match rng.word() as u16 {
        word if word % 2 == 0 => '.',
        word => char::from(b'A' + (word / 2 % (states - 1).min(24)) as u8),
    };
    (0..SOUP_SIDE).map(|_| (0..SOUP_SIDE).map(|_| cell()).chain(['$']).collect::<String>()).collect()
}

fn start() {
    life::limit_memory();
    let tables = TABLES.map(|[neighbourhood, symmetry, line]| {
        format!(
            "@RULE Sample-east\n@TABLE\nn_states:3\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n\
             var a={{0,2}}\nvar b={{a,1}}\n{line} # a note\n@NAMES\n2 trail\n@ICONS\nXPM\n\
             @RULE Sample-shared\n@COLORS\n1 250 200 0\n0 0 0 9 9 9\n"
        )
    });
    let files = samples("src/rules/life/rule").into_iter().filter(|(name, _)| name.ends_with(".rule"));
    let typed = life::examples().map(|pattern| pattern.board.rule.to_string());
    let named = NAMED_RULES.iter().map(|named| named.0.to_owned());
    let texts = tables.into_iter().chain([TREE.into()]).chain(files.map(|(_, text)| text));
    seed_the_corpus(texts.chain(typed).chain(named).map(String::into_bytes));
}
