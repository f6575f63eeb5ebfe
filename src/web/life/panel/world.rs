//! The edges and the rule.

use kletka::life::{Axis, Edges, NAMED_RULES, Size, Twist};
use leptos::prelude::*;

use super::{resize::Resize, text_field::TextField};
use crate::{
    life::state::{MyPatterns, Session, Status, World},
    text::{
        Text,
        life::{self as t, families as f},
    },
    widgets::Choice,
};

/// In the list of rules, this tells a file from a built-in rule of the same name.
const FILE_ENDING: &str = ".rule";
const PLAIN_GRIDS: [Text; 3] = [t::WALLS, t::WRAP, t::ENDLESS];
const OTHER_GRIDS: [Text; 6] =
    [f::KLEIN_BOTTLE, f::CROSS_SURFACE, f::SPHERE, f::SHIFTED_TORUS, f::TUBE, f::CHANNEL];

/// The edges in the order of the [`PLAIN_GRIDS`].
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

/// The children stand beside the list of named rules.
#[component]
pub fn RuleAndEdges(
    session: Session,
    status: Status,
    world: World,
    patterns: MyPatterns,
    children: Children,
) -> impl IntoView {
    let rule = Memo::new(move |_| session.game().rule().clone());
    // The field and the lists are filled again after every try. Only a mistyped rule stays, to be corrected.
    let tried = Trigger::new();
    let shown = move || {
        tried.track();
        (rule.get(), session.edges())
    };
    let set_rule = move |text: String| {
        let is_read = world.set_typed(&text);
        if is_read {
            tried.notify();
        }
        is_read
    };
    let set_grid = move |kind: String| {
        world.set_edges(move |size| other_grid(kind.parse().ok()?, size));
        tried.notify();
    };
    let typed = move || match shown() {
        (rule, edges) if kind_of(edges).is_some() => format!("{rule}:{edges}"),
        (rule, _) => rule.to_string(),
    };
    let rule_files = Memo::new(move |_| patterns.rule_file_names());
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
        Some(name) => world.set_rule_file(name, None),
        None => _ = set_rule(name),
    };
    // An option that comes after the list has been given its value must select itself.
    let rule_file = move |name: String| {
        let is_chosen = rule.get_untracked().to_string() == name;
        view! { <option prop:selected=is_chosen>{format!("{name}{FILE_ENDING}")}</option> }
    };
    let plain_grid = move || {
        let grids = plain_grids(session.edges().size().unwrap_or(Size::FIRST));
        grids.iter().position(|&edges| edges == session.edges()).unwrap_or(usize::MAX)
    };
    let grid = |(kind, name): (usize, Text)| view! { <option value=kind.to_string()>{name}</option> };
    view! {
        <Choice
            label=t::EDGES
            options=&PLAIN_GRIDS
            chosen=plain_grid
            choose=move |index: usize| world.set_edges(move |size| Some(plain_grids(size)[index]))
        />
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
        <Resize session status world />
        <hr />
        <TextField label=t::RULE button=t::APPLY value=Signal::derive(typed) send=set_rule />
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
            {children()}
        </div>
    }
}
