//! How one thing on the field looks, as the SVG marker that draws it.

use kletka::necro::Dir;
use leptos::prelude::*;

use super::bitmap::Pattern;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Aliens,
    Zombies,
    Necromancer,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub art: Art,
    /// The style sheet poses or colours the thing by this class.
    pub class: &'static str,
    pub size_percent: u16,
    pub opacity_percent: u16,
}

/// Drawings are named as in `art/necro/`. A colour fills the parts that have none of their own.
#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    /// A drawing that fits a cell, and is placed by the cell's corner.
    Tile(&'static str, &'static str),
    /// A drawing of any size, which is drawn anew in each place.
    Whole(&'static str, &'static str),
    /// A unit faces a way, or else is flashing from a hit.
    Unit(Sprite, Option<Dir>),
    Number(&'static str, u16),
}

/// Who a unit is, as far as its drawings go.
#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    pub name: &'static str,
    pub side: Side,
    pub has_shield: bool,
    /// A machine looks the same from every side.
    pub is_machine: bool,
}

impl Art {
    pub fn plain(self) -> Look {
        self.with_class("")
    }

    pub fn with_class(self, class: &'static str) -> Look {
        Look { art: self, class, size_percent: 100, opacity_percent: 100 }
    }

    /// A name that tells apart the drawings of one layer.
    pub fn name(self) -> String {
        match self {
            Self::Tile(name, colour) | Self::Whole(name, colour) => {
                format!("{name}{}", colour.trim_start_matches('#'))
            }
            Self::Unit(sprite, facing) => {
                let shield = if sprite.has_shield { "-shielded" } else { "" };
                format!("{}{shield}-{}", sprite.drawing(), facing.map_or("hit", facing_name))
            }
            Self::Number(sign, amount) => format!("{sign}{amount}"),
        }
    }

    /// The browser keeps a picture of a pattern, and would go over a drawing's every stroke for each copy.
    pub fn pattern(self) -> Option<impl IntoView> {
        let (under, sprite, shield, colour) = match self {
            Self::Tile(name, colour) => (None, format!("#{name}"), None, colour),
            Self::Unit(sprite, facing) => {
                let aspect = match facing {
                    _ if sprite.is_machine => "",
                    Some(Dir::Up) => "-back",
                    Some(Dir::Down) | None => "-front",
                    Some(Dir::Left | Dir::Right) => "-side",
                };
                let under = match sprite.side {
                    Side::Aliens => "#under-foot",
                    Side::Zombies => "#under-zombie",
                    Side::Necromancer => "#under-necromancer",
                };
                let shield = sprite.has_shield.then(|| format!("#shield{aspect}"));
                (Some(under), format!("#{}{aspect}", sprite.drawing()), shield, "")
            }
            Self::Whole(..) | Self::Number(..) => return None,
        };
        let mirror = matches!(self, Self::Unit(_, Some(Dir::Left))).then_some("matrix(-1 0 0 1 50 0)");
        let filter = match self {
            Self::Unit(Sprite { side: Side::Necromancer, .. }, None) => Some("url(#hurt-tint)"),
            Self::Unit(_, None) => Some("url(#flash)"),
            _ => None,
        };
        Some(view! {
            <Pattern id=format!("tile-{}", self.name())>
                <use href=under />
                <g transform=mirror filter=filter fill=fill(colour)>
                    <use href=sprite />
                    <use href=shield />
                </g>
            </Pattern>
        })
    }
}

fn fill(colour: &'static str) -> Option<&'static str> {
    (!colour.is_empty()).then_some(colour)
}

fn facing_name(facing: Dir) -> &'static str {
    match facing {
        Dir::Up => "up",
        Dir::Right => "right",
        Dir::Down => "down",
        Dir::Left => "left",
    }
}

impl Sprite {
    fn drawing(self) -> String {
        if self.side == Side::Zombies { format!("raised-{}", self.name) } else { self.name.to_owned() }
    }
}

impl Look {
    pub fn marker(self, id: String) -> impl IntoView {
        let Self { art, class, size_percent, opacity_percent } = self;
        let size = (size_percent != 100).then(|| format!("scale({size_percent}e-2)"));
        let opacity = format!("{opacity_percent}%");
        let content = match art {
            Art::Tile(..) | Art::Unit(..) => {
                let tile = format!("url(#tile-{})", art.name());
                view! { <rect class=class x="-10" y="-18" width="70" height="70" fill=tile transform=size /> }
                    .into_any()
            }
            Art::Whole(name, colour) => {
                view! { <use class=class href=format!("#{name}") fill=fill(colour) transform=size /> }
                    .into_any()
            }
            Art::Number(..) => view! { <text class=class>{art.name()}</text> }.into_any(),
        };
        view! {
            <marker
                id=id
                markerUnits="userSpaceOnUse"
                overflow="visible"
                fill-opacity=opacity.clone()
                stroke-opacity=opacity
            >
                {content}
            </marker>
        }
    }
}
