//! Grids as Golly writes them after a rule and a colon, such as `T20,20` or `K40*,20`.

use std::{fmt, num::IntErrorKind, str::FromStr};

use super::{Axis, Edges, MAX_FILE_SIDE, Size, Twist};
use crate::life::GridFault;

struct Side {
    /// A side without an end has length 0.
    length: u32,
    is_twisted: bool,
    shift: i32,
}

fn read_side(text: &str) -> Result<Side, GridFault> {
    let (rest, shift) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let number = |digits: &str| match digits.parse::<i32>() {
        _ if digits.is_empty() => Ok(0),
        Ok(number) if number.unsigned_abs() <= MAX_FILE_SIDE => Ok(number),
        Err(fault) if *fault.kind() == IntErrorKind::InvalidDigit => Err(GridFault::Notation),
        _ => Err(GridFault::TooLarge),
    };
    let length = number(rest.strip_suffix('*').unwrap_or(rest))? as u32;
    Ok(Side { length, is_twisted: rest.ends_with('*'), shift: number(shift)? })
}

impl FromStr for Edges {
    type Err = GridFault;

    /// An empty text is the endless plane.
    fn from_str(text: &str) -> Result<Self, GridFault> {
        let text = text.to_ascii_uppercase().replace(char::is_whitespace, "");
        let (kind, sides) =
            if text.is_empty() { ("P", "") } else { text.split_at_checked(1).ok_or(GridFault::Notation)? };
        let (across, down) = sides.split_once(',').unwrap_or((sides, ""));
        let x = read_side(across)?;
        let y = if down.is_empty() {
            Side { length: x.length, is_twisted: false, shift: 0 }
        } else {
            read_side(down)?
        };
        let size = Size::new(x.length, y.length);
        let twist = match (kind, [x.is_twisted, y.is_twisted], [x.shift, y.shift]) {
            ("P" | "T", [false, false], [0, 0]) => return Ok(plain(size, kind == "T")),
            _ if size.width == 0 || size.height == 0 => return Err(GridFault::Notation),
            ("T", [false, false], [by, 0]) => Twist::Shift(Axis::X, by),
            ("T", [false, false], [0, by]) => Twist::Shift(Axis::Y, by),
            ("K", [true, false], [by, 0]) => Twist::Klein(Axis::X, by != 0),
            ("K", [false, _], [0, by]) => Twist::Klein(Axis::Y, by != 0),
            ("C", [false, false], [0, 0]) => Twist::Cross,
            ("S", [false, false], [0, 0]) => Twist::Sphere,
            _ => return Err(GridFault::Notation),
        };
        Self::twisted(size, twist).ok_or(GridFault::Notation)
    }
}

fn plain(size: Size, wraps: bool) -> Edges {
    match (size.width, size.height) {
        (0, 0) => Edges::Endless,
        (0, width) => Edges::Strip { along: Axis::X, width, wraps },
        (width, 0) => Edges::Strip { along: Axis::Y, width, wraps },
        _ if wraps => Edges::Wrap(size),
        _ => Edges::Walls(size),
    }
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = match *self {
            Self::Strip { along: Axis::X, width, .. } => Size::new(0, width),
            Self::Strip { along: Axis::Y, width, .. } => Size::new(width, 0),
            _ => self.size().unwrap_or(Size::new(0, 0)),
        };
        let (kind, axis, mark) = match *self {
            Self::Endless => return Ok(()),
            Self::Twisted(_, Twist::Sphere) => return write!(f, "S{width}"),
            Self::Twisted(_, Twist::Cross) => ("C", Axis::X, String::new()),
            Self::Twisted(_, Twist::Klein(axis, is_shifted)) => {
                ("K", axis, if is_shifted { "*+1" } else { "*" }.into())
            }
            Self::Twisted(_, Twist::Shift(axis, by)) => ("T", axis, format!("{by:+}")),
            _ => (if self.are_joined() { "T" } else { "P" }, Axis::X, String::new()),
        };
        let [across, down] = if axis == Axis::X { [&*mark, ""] } else { ["", &*mark] };
        write!(f, "{kind}{width}{across},{height}{down}")
    }
}
