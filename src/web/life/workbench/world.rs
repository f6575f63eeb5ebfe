//! The edges and the rule.

use kletka::life::{Action, Axis, Board, Edges, NAMED_RULES, Refusal, Rule, Size, Twist, formats::Fault};
use leptos::prelude::*;

use super::{catalogue::AllRules, entry::Entry};
use crate::{
    life::{state::Life, words},
    text::{
        Text,
        life::{self as t, families as f},
        site,
    },
    widgets::Choice,
};

/// In the list of rules, this tells a file from a built-in rule of the same name.
const FILE_ENDING: &str = ".rule";
const PLAIN_GRIDS: [Text; 3] = [t::WALLS, t::WRAP, t::ENDLESS];
const OTHER_GRIDS: [Text; 6] =
    [f::KLEIN_BOTTLE, f::CROSS_SURFACE, f::SPHERE, f::SHIFTED_TORUS, f::TUBE, f::CHANNEL];

/// In the order of the [`PLAIN_GRIDS`].
fn plain_grids(size: Size) -> [Edges; 3] {
    [Edges::Walls(size), Edges::Wrap(size), Edges::Endless]
}

/// The place of some edges among the [`OTHER_GRIDS`].
fn kind_of(edges: Edges) -> Option<usize> {
    Some(match edges {
        Edges::Twisted(_, Twist::Klein(..)) => 0,
        Edges::Twisted(_, Twist::Cross) => 1,
        Edges::Twisted(_, Twist::Sphere) => 2,
        Edges::Twisted(_, Twist::Shift(..)) => 3,
        Edges::Strip { wraps, .. } => 5 - usize::from(wraps),
        _ => return None,
    })
}

fn other_grid(kind: usize, size: Size) -> Option<Edges> {
    let side = size.width.max(size.height);
    match kind {
        0 => Edges::twisted(size, Twist::Klein(Axis::X, false)),
        1 => Edges::twisted(size, Twist::Cross),
        2 => Edges::twisted(Size::new(side, side), Twist::Sphere),
        3 => Edges::twisted(size, Twist::Shift(Axis::X, size.width.div_ceil(4) as i32)),
        _ => Some(Edges::Strip { along: Axis::X, width: size.height, wraps: kind == 4 }),
    }
}

/// Asks before any cells are cut off. `edges` is given a size that holds the pattern. If it makes none, the board keeps
/// its own.
fn change(life: Life, rule: Option<Rule>, edges: impl FnOnce(Size) -> Option<Edges> + 'static) {
    life.when_whole(move || {
        let edges = edges(life.game().size_for_edges());
        let board = life.game().board().clone();
        let (rule, edges) = (rule.unwrap_or_else(|| board.rule.clone()), edges.unwrap_or(board.edges));
        let action = move |may_cut| Action::SetWorld { rule: rule.clone(), edges, may_cut };
        match life.try_act(action(false)) {
            Err(Refusal::WouldCutOff(_)) => {
                life.status().propose(t::CUT_THEM_OFF, move |life| life.act(action(true)));
                life.status().propose(site::CANCEL, |life| life.status().clear());
            }
            Ok(()) => explain_change(life, &board),
            Err(_) => {}
        }
    });
}

/// Without `edges`, the board keeps its own.
pub fn use_rule(life: Life, rule: Rule, edges: Option<Edges>) {
    change(life, Some(rule), move |_| edges);
}

/// What the game has said of merged states comes first.
fn explain_change(life: Life, before: &Board) {
    let edges = life.game().board().edges;
    match edges {
        _ if edges == before.edges || life.status().message().is_some() => {}
        Edges::Twisted(_, Twist::Klein(..) | Twist::Cross) => life.status().say(f::COMES_BACK_MIRRORED),
        Edges::Twisted(..) => life.status().say(f::ARROWS_MEET),
        _ => {}
    }
}

/// A grid may follow the rule, after a colon. The name of the board's rule stands for that rule. Any other is first looked
/// for among the built-in rules, and then among the rule files.
fn apply_typed(life: Life, text: &str) -> Result<(), Fault> {
    let (name, grid) = text.split_once(':').map_or((text, None), |(name, grid)| (name, Some(grid)));
    let known = life.game().board().rule.clone();
    let rule = if name.trim() == known.to_string() { Ok(known) } else { name.parse() };
    let edges = grid
        .map(|grid| grid.parse().map_err(|fault| Fault::Grid(grid.chars().take(60).collect(), fault)))
        .transpose();
    match rule {
        Ok(rule) => use_rule(life, rule, edges?),
        Err(_) if life.has_rule_file(name) => use_rule_file(life, name, edges?),
        Err(fault) => return Err(Fault::Rule(name.to_owned(), fault)),
    }
    Ok(())
}

fn use_rule_file(life: Life, name: &str, edges: Option<Edges>) {
    life.with_rule_file(name, move |rule| use_rule(life, rule, edges));
}

#[component]
pub fn World(life: Life) -> impl IntoView {
    let rule = Memo::new(move |_| life.game().board().rule.clone());
    // The field and the lists are filled again after every try. Only a mistyped rule stays, to be corrected.
    let tried = Trigger::new();
    let shown = move || {
        tried.track();
        (rule.get(), life.edges())
    };
    let set_rule = move |text: String| match apply_typed(life, &text) {
        Ok(()) => {
            tried.notify();
            true
        }
        Err(fault) => {
            life.status().complain(t::CANNOT_SET.with(&[&words::fault(&fault)]));
            false
        }
    };
    let set_grid = move |kind: String| {
        change(life, None, move |size| other_grid(kind.parse().ok()?, size));
        tried.notify();
    };
    let typed = move || match shown() {
        (rule, edges) if kind_of(edges).is_some() => format!("{rule}:{edges}"),
        (rule, _) => rule.to_string(),
    };
    let rule_files = Memo::new(move |_| life.rule_file_names());
    let name = move || {
        let rule = shown().0;
        let built_in = NAMED_RULES.iter().find(|named| named.1.parse().as_ref() == Ok(&rule));
        let name = rule.to_string();
        match built_in {
            Some(named) => named.0.to_owned(),
            None if rule_files.read().contains(&name) => format!("{name}{FILE_ENDING}"),
            None => String::new(),
        }
    };
    let choose_rule = move |name: String| match name.strip_suffix(FILE_ENDING) {
        Some(name) => use_rule_file(life, name, None),
        None => _ = set_rule(name),
    };
    // An option that comes after the list has been given its value must select itself.
    let rule_file = move |name: String| {
        let is_chosen = rule.get_untracked().to_string() == name;
        view! { <option prop:selected=is_chosen>{format!("{name}{FILE_ENDING}")}</option> }
    };
    let plain_grid = move || {
        let grids = plain_grids(life.edges().size().unwrap_or(Size::FIRST));
        grids.iter().position(|&edges| edges == life.edges()).unwrap_or(usize::MAX)
    };
    let grid = |(kind, name): (usize, Text)| view! { <option value=kind.to_string()>{name}</option> };
    view! {
        <div class="group">
            <Choice
                label=t::EDGES
                options=&PLAIN_GRIDS
                chosen=plain_grid
                choose=move |index: usize| change(life, None, move |size| Some(plain_grids(size)[index]))
            />
        </div>
        <select
            aria-label=f::OTHER_GRIDS
            prop:value=move || kind_of(shown().1).map(|kind| kind.to_string()).unwrap_or_default()
            on:change=move |event| set_grid(event_target_value(&event))
        >
            <option value="" disabled>
                {f::OTHER_GRIDS}
            </option>
            {OTHER_GRIDS.into_iter().enumerate().map(grid).collect_view()}
        </select>
        <Entry label=t::RULE button=t::APPLY value=Signal::derive(typed) send=set_rule />
        <div class="row presets">
            <select
                aria-label=t::PRESETS
                prop:value=name
                on:change=move |event| choose_rule(event_target_value(&event))
            >
                {NAMED_RULES
                    .iter()
                    .map(|&(name, _)| view! { <option lang="en">{name}</option> })
                    .collect_view()}
                <For each=move || rule_files.get() key=String::clone children=rule_file />
                <option value="" disabled>
                    {t::OWN_RULE}
                </option>
            </select>
            <AllRules life />
        </div>
    }
}
