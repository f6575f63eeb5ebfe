//! The picture of a horde that a player can send to a friend.

use kletka::necro::{Hero, Kind, Region};

use super::{art, painting::paint};

const SIZE: [u32; 2] = [1200, 630];
/// The picture is drawn in the field's units, at two pixels to each.
const VIEW_BOX: &str = "0 0 600 315";
/// How far apart the zombies stand, the most in a rank, and the most ranks.
const SPACING: (f64, f64) = (46.0, 34.0);
const RANK: usize = 12;
const RANKS: usize = 5;

/// Gives the address of a PNG, with a title and a line under it.
pub async fn of(region: Region, hero: Hero, horde: &[Kind], [title, line]: [String; 2]) -> Option<String> {
    let context = paint(&scene(region, hero, horde), VIEW_BOX, SIZE).await?;
    let width = f64::from(SIZE[0]);
    context.set_text_align("center");
    for (text, font, colour, y) in [
        (title, "600 56px Caveat, sans-serif", "#9dffc4", 54.0),
        (line, "600 28px system-ui, sans-serif", "#fff", 96.0),
    ] {
        context.set_font(font);
        context.set_fill_style_str(colour);
        context.fill_text_with_max_width(&text, width / 2.0, y, width - 40.0).ok()?;
    }
    context.canvas()?.to_data_url().ok()
}

/// The horde stands in ranks behind the necromancer, and the far ranks are drawn first.
fn scene(region: Region, hero: Hero, horde: &[Kind]) -> String {
    let turf = if region == Region::Graveyard {
        "turf".to_owned()
    } else {
        format!("turf-{}", art::of_region(region))
    };
    let mut scene = format!(r##"<rect width="600" height="315" fill="url(#{turf})"/>"##);
    let per_rank = horde.len().div_ceil(RANKS).clamp(RANK / 2 + 1, RANK);
    // A small horde is drawn larger.
    let scale = if horde.len() <= 3 * per_rank { 1.5 } else { 1.0 };
    for (depth, rank) in horde.chunks(per_rank).take(RANKS).enumerate().rev() {
        for (place, &kind) in (0..).zip(rank) {
            let across = f64::from(place) - rank.len() as f64 / 2.0 + [-0.15, 0.15][depth % 2];
            let (x, y) =
                (300.0 + SPACING.0 * scale * across, 246.0 - scale * (50.0 + SPACING.1 * depth as f64));
            let figure = art::of_kind(kind);
            scene += &unit(&format!("raised-{}", figure.name), figure.has_feet, (x, y), scale);
        }
    }
    scene += &unit(art::of_hero(hero).name, true, (250.0, 212.0), 2.0);
    scene + r##"<rect width="600" height="56" fill="#0b0d22" fill-opacity=".9"/>"##
}

fn unit(name: &str, has_feet: bool, (x, y): (f64, f64), scale: f64) -> String {
    let legs =
        if has_feet { r##"<path d="M20 37v10m10-10v10" stroke="#3d4a45" stroke-width="6"/>"## } else { "" };
    format!(
        r##"<g transform="translate({x} {y}) scale({scale})"><use href="#under-foot"/>{legs}<use href="#{name}-front"/></g>"##
    )
}
