//! The Identify button, and what it finds.

use kletka::life::{
    Edges, Point, Rule,
    census::Species,
    formats::read_apgcode,
    identify::{Identity, Periodic},
};
use leptos::prelude::*;

use crate::{
    life::{
        drawing::Thumbnail,
        state::{Identifier, Library, Specimen},
        words::{self, Names},
    },
    text::{
        Phrase, Say, Tenths, Text,
        life::{self, families as f, workbench as t},
        live, site,
    },
    widgets::Button,
};

#[component]
pub fn Identify(identifier: Identifier, library: Library) -> impl IntoView {
    let found = move || {
        let specimen = identifier.specimen().filter(|_| !identifier.is_outdated())?;
        Some(finding(identifier, &specimen, identifier.identity()?, &library.names(&specimen.board.rule)))
    };
    let is_looking = move || identifier.specimen().is_some() && identifier.identity().is_none();
    view! {
        <div class="identify group">
            <Button label=t::IDENTIFY icon="lens" key="I" press=move || identifier.begin() />
            <Show when=is_looking>
                <div class="leaping">
                    <progress aria-label=life::PROGRESS></progress>
                    <small prop:textContent=live(move || {
                        t::LOOKED_AT.with(&[&identifier.progress()]).get()
                    })></small>
                    <Button label=site::CANCEL press=move || identifier.cancel() />
                </div>
            </Show>
            <div class="finding" role="status" data-testid="identity">
                {found}
            </div>
        </div>
    }
}

fn finding(identifier: Identifier, specimen: &Specimen, identity: Identity, names: &Names) -> AnyView {
    let is_life = specimen.board.rule.without_marks() == Rule::LIFE;
    let (identity, is_within_edges) = match identity {
        Identity::WithinEdges(identity) => (*identity, true),
        identity => (identity, false),
    };
    let was_run = !matches!(identity, Identity::Periodic(_) | Identity::Unknown { generations: 0 });
    let has_given_up = was_run && matches!(identity, Identity::Unknown { .. });
    let edges = if is_within_edges { f::WITHIN_EDGES } else { t::WITHOUT_EDGES };
    let caveats = [
        specimen.is_selection.then(|| t::OF_THE_SELECTION.into()),
        (was_run && specimen.board.edges != Edges::Endless).then(|| edges.into()),
        (was_run && specimen.board.generation > 0)
            .then(|| t::COUNTED_FROM.with(&[&specimen.board.generation])),
        (has_given_up && !is_life).then(|| t::ONLY_IN_LIFE.into()),
    ];
    // What repeats is named in its own headline.
    let entry = names.catalogue().filter(|_| !matches!(identity, Identity::Periodic(_)));
    let entry = entry.and_then(|catalogue| catalogue.recognise(&specimen.board.cells, &identity));
    let (mut headline, details) = summary(identifier, identity, names);
    if let Some(entry) = entry {
        headline = t::NAMED.with(&[&words::catalogue::name(entry), &headline]);
    }
    let caveats: Vec<Phrase> = caveats.into_iter().flatten().collect();
    let caveats = move || caveats.iter().map(Say::get).collect::<Vec<_>>().join(" ");
    view! {
        <p class="headline" prop:textContent=live(move || headline.get())></p>
        <p class="soft" prop:textContent=live(caveats)></p>
        {details}
    }
    .into_any()
}

/// The headline, and whatever stands under it.
fn summary(identifier: Identifier, identity: Identity, names: &Names) -> (Phrase, Option<AnyView>) {
    match identity {
        Identity::Periodic(periodic) if is_only_a_heap(&periodic, names) => {
            (t::HAS_SETTLED.into(), Some(heap(identifier, 0, periodic, names)))
        }
        Identity::Becomes { lifespan, periodic } if is_only_a_heap(&periodic, names) => {
            let returned = lifespan + periodic.period;
            (t::SETTLES.with(&[&lifespan]), Some(heap(identifier, returned, periodic, names)))
        }
        Identity::Periodic(periodic) => (headline(&periodic, names), Some(facts(periodic))),
        Identity::Gun { period, .. } => (t::GUN.with(&[&period]), None),
        Identity::Dies { lifespan } => (t::DIES.with(&[&lifespan]), None),
        Identity::Settles { lifespan, census: all } => (
            if lifespan == 0 { t::HAS_SETTLED } else { t::SETTLES }.with(&[&lifespan]),
            Some(census(identifier, lifespan, all, names)),
        ),
        Identity::Becomes { lifespan, periodic } => (
            f::BECOMES.with(&[&t::SETTLES.with(&[&lifespan]), &headline(&periodic, names)]),
            Some(facts(periodic)),
        ),
        Identity::Growing { generations } => (t::UNKNOWN.with(&[&generations]), None),
        Identity::Unknown { generations: 0 } => (t::TOO_LARGE_TO_IDENTIFY.into(), None),
        Identity::Unknown { generations } => (f::NOT_AS_A_WHOLE.with(&[&generations]), None),
        Identity::WithinEdges(identity) => summary(identifier, *identity, names),
    }
}

/// Whether a periodic pattern is several objects, and has no name as a whole.
fn is_only_a_heap(periodic: &Periodic, names: &Names) -> bool {
    !periodic.census.is_empty()
        && periodic.apgcode.as_deref().ok().and_then(|code| names.name(code)).is_none()
}

/// The census of a periodic pattern as it is after some generations, and the facts about the whole.
fn heap(identifier: Identifier, generations: u64, periodic: Periodic, names: &Names) -> AnyView {
    let whole = t::AS_A_WHOLE.with(&[&headline(&periodic, names)]);
    view! {
        {census(identifier, generations, periodic.census.clone(), names)}
        <details>
            <summary prop:textContent=live(move || whole.get())></summary>
            {facts(periodic)}
        </details>
    }
    .into_any()
}

fn headline(periodic: &Periodic, names: &Names) -> Phrase {
    let kind = match periodic {
        Periodic { shift: Point { x: 0, y: 0 }, period: 1, .. } => t::STILL_LIFE.into(),
        Periodic { shift: Point { x: 0, y: 0 }, .. } => t::OSCILLATOR.into(),
        Periodic { shift, period, .. } => t::SPACESHIP.with(&[&words::speed(*period, *shift)]),
    };
    match periodic.apgcode.as_deref().ok().and_then(|code| names.name(code)) {
        Some(name) => t::NAMED.with(&[&name, &kind]),
        None => kind,
    }
}

fn facts(Periodic { period, shift, size: [width, height], heat_tenths, apgcode, .. }: Periodic) -> AnyView {
    let plain = |value: &dyn Say| t::AS_IT_IS.with(&[value]);
    let facts = [
        (t::PERIOD, Some(plain(&period))),
        (t::SHIFT, (shift != Point::default()).then(|| life::PLACE.with(&[&shift.x, &shift.y]))),
        (t::BOUNDING_BOX, Some(life::SIZE.with(&[&width, &height]))),
        (t::HEAT, Some(plain(&Tenths(heat_tenths)))),
        (t::APGCODE, apgcode.ok().map(|code| plain(&code))),
    ];
    let row = |(label, value): (Text, Option<Phrase>)| {
        value.map(|value| {
            view! {
                <dt>{label}</dt>
                <dd prop:textContent=live(move || value.get())></dd>
            }
        })
    };
    view! { <dl class="facts">{facts.map(row).collect_view()}</dl> }.into_any()
}

fn census(identifier: Identifier, lifespan: u64, all: Vec<Species>, names: &Names) -> AnyView {
    let line = move |Species { apgcode, places }| {
        let count = places.len();
        let cells = read_apgcode(&apgcode).unwrap_or_default();
        let label = t::TALLY.with(&[&names.describe(&apgcode), &count]);
        view! {
            <li>
                <button
                    type="button"
                    title=apgcode
                    on:click=move |_| identifier.point_out(lifespan, places.clone())
                >
                    <Thumbnail cells />
                    <span prop:textContent=live(move || label.get())></span>
                </button>
            </li>
        }
    };
    view! {
        <ul class="census">{all.into_iter().map(line).collect_view()}</ul>
        <p class="soft">{t::PRESS_TO_SEE}</p>
    }
    .into_any()
}
