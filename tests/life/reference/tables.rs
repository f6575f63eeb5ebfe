//! Random rule files, each as its text and as a plain function that tries every line in every way.

use std::sync::Arc;

use proptest::{collection::vec, prelude::*, sample::select};

use super::rules::{Around, PlainRule, RING};

const STATES: u8 = 4;
/// The variables, of which the last two hold every state.
const VARIABLES: [(&str, &[u8]); 4] =
    [("a", &[2, 1]), ("b", &[0, 3, 1]), ("c", &[0, 1, 2, 3]), ("d", &[0, 1, 2, 3])];

/// A state, a variable, or any state, which is written as a variable that is used once.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Term {
    State(u8),
    Variable(usize),
    Any,
}

/// The places in the ring that each symmetry reads, in the order of a line.
fn ways(symmetry: &str, size: usize) -> Vec<Vec<usize>> {
    let turns = symmetry.chars().find_map(|digit| digit.to_digit(10)).unwrap_or(1) as usize;
    let turned = (0..turns)
        .map(|turn| (0..size).map(|place| (place + turn * size / turns) % size).collect::<Vec<_>>());
    match symmetry {
        "reflect" => vec![vec![0, 1], vec![1, 0]],
        "permute" => (0..size.pow(size as u32))
            .map(|number| (0..size).map(|digit| number / size.pow(digit as u32) % size).collect::<Vec<_>>())
            .filter(|way| (0..size).all(|place| way.contains(&place)))
            .collect(),
        _ if symmetry.contains("reflect") => {
            turned.flat_map(|way| [way.iter().map(|place| (size - place) % size).collect(), way]).collect()
        }
        _ => turned.collect(),
    }
}

fn table(
    (neighbourhood, ring, symmetry): (&str, Vec<(i64, i64)>, &str),
    lines: Vec<(Vec<Term>, Term)>,
) -> PlainRule {
    let mut text = format!(
        "@RULE Random\n@TABLE\nn_states:{STATES}\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n"
    );
    let anys = (0..9).map(|place| format!("var any{place}={{c}}\n"));
    text.extend(
        VARIABLES
            .iter()
            .map(|(name, states)| format!("var {name}={states:?}\n").replace('[', "{").replace(']', "}"))
            .chain(anys),
    );
    let mut plain = Vec::new();
    for (mut terms, outcome) in lines {
        terms.truncate(ring.len() + 1);
        let outcome = if outcome != Term::Any && terms.contains(&outcome) { outcome } else { Term::State(1) };
        let word = |(place, term): (usize, &Term)| match *term {
            Term::State(state) => state.to_string(),
            Term::Variable(variable) => VARIABLES[variable].0.to_owned(),
            Term::Any => format!("any{place}"),
        };
        text += &(terms.iter().chain([&outcome]).enumerate().map(word).collect::<Vec<_>>().join(",") + "\n");
        plain.push((terms, outcome));
    }
    let ways = ways(symmetry, ring.len());
    let next = move |around: Around| {
        let cells: Vec<_> = ring.iter().map(|&(x, y)| around(x, y)).collect();
        let outcome_of = |(terms, outcome): &(Vec<Term>, Term)| {
            let values = ways.iter().filter_map(|way| {
                let mut values = [None; 4];
                let states = [around(0, 0)].into_iter().chain(way.iter().map(|&place| cells[place]));
                let fits = terms.iter().zip(states).all(|(term, state)| match *term {
                    Term::State(wanted) => wanted == state,
                    Term::Variable(v) => {
                        VARIABLES[v].1.contains(&state) && *values[v].get_or_insert(state) == state
                    }
                    Term::Any => true,
                });
                fits.then_some(values)
            });
            // Of the ways that fit, the first is that whose twice-used variables come soonest, the last
            // name counting most.
            let is_bound = |v: usize| {
                terms.iter().chain([outcome]).filter(|&&term| term == Term::Variable(v)).count() > 1
            };
            let order = |values: &[Option<u8>; 4]| {
                [3, 2, 1, 0]
                    .map(|v| VARIABLES[v].1.iter().position(|&state| is_bound(v) && Some(state) == values[v]))
            };
            let values = values.min_by_key(order)?;
            match *outcome {
                Term::Variable(v) => values[v],
                Term::State(state) => Some(state),
                Term::Any => None,
            }
        };
        plain.iter().find_map(outcome_of).unwrap_or(around(0, 0))
    };
    PlainRule { text, range: 1, states: STATES.into(), has_a_background: false, next: Arc::new(next) }
}

/// The next state is a weighted sum, so each depth of the tree has a node for each sum so far.
fn tree(weights: Vec<u8>, is_moore: bool) -> PlainRule {
    let order = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0)]
        [if is_moore { 0 } else { 4 }..]
        .to_vec();
    let mut nodes = Vec::new();
    for depth in 1..=order.len() {
        for sum in 0..if depth == order.len() { 1 } else { STATES } {
            let below = depth.saturating_sub(2) * usize::from(STATES);
            let entry = |state: u8| {
                format!(" {}", below + usize::from((sum + state * weights[order.len() - depth]) % STATES))
            };
            nodes.push(format!("{depth}{}\n", (0..STATES).map(entry).collect::<String>()));
        }
    }
    let head = format!("num_states={STATES}\nnum_neighbors={}\nnum_nodes={}\n", order.len() - 1, nodes.len());
    let next = move |around: Around| {
        order.iter().zip(&weights).map(|(&(x, y), weight)| around(x, y) * weight).sum::<u8>() % STATES
    };
    let text = format!("@RULE Random\n@TREE\n{head}{}", nodes.concat());
    PlainRule { text, range: 1, states: STATES.into(), has_a_background: false, next: Arc::new(next) }
}

fn wireworld() -> PlainRule {
    let next = |around: Around| match around(0, 0) {
        3 if (1..=2).contains(&RING.iter().filter(|&&(x, y)| around(x, y) == 1).count()) => 1,
        state => [0, 2, 3, 3][usize::from(state)],
    };
    PlainRule { text: "WireWorld".into(), range: 1, states: 4, has_a_background: false, next: Arc::new(next) }
}

pub fn rule_files() -> impl Strategy<Value = PlainRule> {
    let ring = |places: &[usize]| places.iter().map(|&place| RING[place]).collect::<Vec<_>>();
    let kinds = [
        ("vonNeumann", ring(&[0, 2, 4, 6]), "none rotate4 rotate4reflect reflect_horizontal permute"),
        ("Moore", RING.into(), "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal"),
        ("hexagonal", ring(&[0, 2, 3, 4, 6, 7]), "none rotate2 rotate3 rotate6 rotate6reflect"),
        ("oneDimensional", ring(&[6, 2]), "none reflect"),
    ];
    let kinds = kinds
        .into_iter()
        .flat_map(|(name, ring, all)| all.split(' ').map(move |symmetry| (name, ring.clone(), symmetry)));
    let term = || prop_oneof![2 => (0..STATES).prop_map(Term::State), 2 => (0..4usize).prop_map(Term::Variable), 3 => Just(Term::Any)];
    prop_oneof![
        6 => (select(kinds.collect::<Vec<_>>()), vec((vec(term(), 9), term()), 1..7)).prop_map(|(kind, lines)| table(kind, lines)),
        2 => (vec(0..STATES, 9), any::<bool>()).prop_map(|(weights, is_moore)| tree(weights, is_moore)),
        1 => Just(wireworld()),
    ]
}
