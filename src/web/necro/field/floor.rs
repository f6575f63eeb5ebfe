//! What lies under the units: stains, graves, corpses, souls, bonuses, the crypt and the wreck.

use kletka::necro::{Phase, Pos, World};
use leptos::prelude::*;

use super::{Keyed, ground::corner};
use crate::necro::{
    art,
    state::{Necro, Stain},
};

/// A drawing on a cell. One that changes in any way is drawn anew.
#[derive(Clone, Copy, PartialEq)]
pub struct Prop {
    pub art: &'static str,
    pub at: Pos,
    pub class: &'static str,
    pub colour: Option<&'static str>,
}

impl Prop {
    pub fn new(art: &'static str, at: Pos) -> Self {
        Self { art, at, class: "", colour: None }
    }

    pub fn with_class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }
}

#[component]
pub fn Floor(necro: Necro) -> impl IntoView {
    let stain = |Stain { at, colour }| {
        // Its place decides how it lies, so that stains differ.
        let class = ["stain", "stain turned", "stain flat"][(at.x + 2 * at.y) as usize % 3];
        Prop { art: "stain", at, class, colour: Some(colour) }
    };
    view! {
        <Props props=move || necro.flashes().stains().into_iter().map(stain).collect() />
        <Props props=move || necro.world(lying_about) />
    }
}

fn lying_about(world: &World) -> Vec<Prop> {
    let fading = |left: u16, whole: u16| match 10 * u32::from(left) / u32::from(whole.max(1)) {
        0..2 => "going",
        2..5 => "fading",
        _ => "",
    };
    let mut props = Vec::new();
    for poison in &world.poison {
        props.extend(
            poison
                .at
                .around(1)
                .filter(|&at| world.map.is_free(at))
                .map(|at| Prop::new("poison", at).with_class("fading")),
        );
    }
    for grave in &world.graves {
        props.push(Prop::new(if grave.is_open { "grave-open" } else { "grave" }, grave.at));
    }
    for corpse in &world.corpses {
        let class = fading(corpse.left, world.rules.corpse_time);
        props.push(Prop {
            art: "corpse",
            at: corpse.at,
            class,
            colour: Some(art::of_kind(corpse.kind).colour),
        });
    }
    for soul in &world.souls {
        props.push(Prop::new("small-soul", soul.at).with_class(fading(soul.left, world.rules.souls.time)));
    }
    for pickup in &world.bonuses {
        props.push(Prop::new(art::of_bonus(pickup.bonus), pickup.at));
    }
    props.extend(world.crypt.map(|crypt| Prop::new("crypt", crypt.at).with_class("large")));
    match world.saucer.map(|saucer| (saucer.phase, saucer.at)) {
        Some((Phase::Wreck | Phase::Silent, at)) => {
            props.push(Prop::new("boss-wreck", at).with_class("wreck"))
        }
        Some((Phase::Pylons | Phase::Abducting, at)) => {
            props.push(Prop::new("under-foot", at).with_class("saucer-shadow"))
        }
        _ => {}
    }
    props
}

/// Draws each prop once, and leaves it alone for as long as it stays in the list.
#[component]
pub fn Props(props: impl Fn() -> Vec<Prop> + Send + Sync + 'static) -> impl IntoView {
    fn list(props: Box<dyn Fn() -> Vec<Prop> + Send + Sync>) -> impl IntoView {
        let props = Memo::new(move |_| props());
        let shown = StoredValue::new(Shown::default());
        let item = move |number| shown.read_value().get(number).map(draw).into_any();
        view! {
            <g>
                <Keyed keys=move || shown.write_value().renumber(&props.read()) item />
            </g>
        }
    }
    list(Box::new(props))
}

/// The props on show, each with a number that it keeps.
#[derive(Default)]
struct Shown {
    props: Vec<(u32, Prop)>,
    last_number: u32,
}

impl Shown {
    fn get(&self, number: u32) -> Option<Prop> {
        self.props.iter().find(|&&(own, _)| own == number).map(|&(_, prop)| prop)
    }

    /// Two that are alike are one.
    fn renumber(&mut self, props: &[Prop]) -> Vec<u32> {
        let before = std::mem::take(&mut self.props);
        let find = |list: &[(u32, Prop)], prop: Prop| {
            list.iter().copied().find(|&(_, other)| other.at == prop.at && other == prop)
        };
        for &prop in props {
            if find(&self.props, prop).is_none() {
                self.last_number += 1;
                self.props.push(find(&before, prop).unwrap_or((self.last_number, prop)));
            }
        }
        self.props.iter().map(|&(number, _)| number).collect()
    }
}

fn draw(Prop { art, at, class, colour }: Prop) -> impl IntoView {
    let (x, y) = corner(at);
    view! {
        <g transform=format!("translate({x},{y})")>
            <use href=["#", art].concat() class=class fill=colour />
        </g>
    }
}
