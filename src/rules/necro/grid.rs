//! The graveyard's cells, and path lengths across it. X runs right and Y down.

/// The distance to a cell that no path reaches.
pub const FAR: u16 = u16::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after this many quarter turns clockwise.
    pub fn turned(self, quarters: u32) -> Self {
        Self::ALL[(self as usize + quarters as usize) % 4]
    }

    /// All four directions, starting with this one.
    pub fn clockwise(self) -> impl Iterator<Item = Self> {
        (0..4).map(move |quarters| self.turned(quarters))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pos {
    pub x: i16,
    pub y: i16,
}

impl Pos {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub fn toward(self, dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::new(self.x, self.y - 1),
            Dir::Right => Self::new(self.x + 1, self.y),
            Dir::Down => Self::new(self.x, self.y + 1),
            Dir::Left => Self::new(self.x - 1, self.y),
        }
    }

    /// The length of a path that meets no wall.
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// Whether `other` lies in a round area about this cell. A radius of 1 takes in all eight neighbours.
    pub fn is_within(self, radius: u16, other: Self) -> bool {
        let [x, y, radius] = [self.x.abs_diff(other.x), self.y.abs_diff(other.y), radius].map(u64::from);
        x * x + y * y <= radius * radius + radius
    }

    /// The cells that are [within](Self::is_within) a radius of this cell.
    pub fn around(self, radius: u16) -> impl Iterator<Item = Self> {
        let side = radius as i16;
        let square = (-side..=side).flat_map(move |y| (-side..=side).map(move |x| self.moved(x, y)));
        square.filter(move |&at| self.is_within(radius, at))
    }

    pub fn moved(self, right: i16, down: i16) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The direction in which `other` mostly lies.
    pub fn dir_to(self, other: Self) -> Dir {
        match (self.x.abs_diff(other.x) >= self.y.abs_diff(other.y), other.x < self.x, other.y < self.y) {
            (true, false, _) => Dir::Right,
            (true, true, _) => Dir::Left,
            (false, _, false) => Dir::Down,
            (false, _, true) => Dir::Up,
        }
    }

    /// The cells of a straight line that leaves this cell and passes through another, as far as `range`.
    pub fn ray(self, through: Self, range: u16) -> impl Iterator<Item = Self> {
        let [x, y] = [through.x - self.x, through.y - self.y].map(i32::from);
        let length = x.abs().max(y.abs());
        let along =
            move |whole: i32, step: i32| ((2 * whole * step + whole.signum() * length) / (2 * length)) as i16;
        let steps = if length == 0 { 0 } else { i32::from(range) };
        (1..=steps)
            .map(move |step| self.moved(along(x, step), along(y, step)))
            .take_while(move |&at| self.is_within(range, at))
    }
}

/// Some cells about a centre. Each number is how far the shape reaches from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Disc(u8),
    /// The edge of a disc.
    Ring(u8),
    Row(u8),
    Column(u8),
}

impl Shape {
    pub fn cells(self, centre: Pos) -> Vec<Pos> {
        let along = |reach: u8| -i16::from(reach)..=i16::from(reach);
        match self {
            Self::Disc(radius) => centre.around(radius.into()).collect(),
            Self::Ring(radius) => {
                let inner = radius.saturating_sub(1).into();
                centre.around(radius.into()).filter(|&at| !centre.is_within(inner, at)).collect()
            }
            Self::Row(reach) => along(reach).map(|right| centre.moved(right, 0)).collect(),
            Self::Column(reach) => along(reach).map(|down| centre.moved(0, down)).collect(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Map {
    width: i16,
    height: i16,
    /// The cells have a blocked border, so that a search needs no bounds.
    free: Vec<bool>,
}

/// Path lengths from some cells to all others.
pub struct Distances {
    width: i16,
    steps: Vec<u16>,
}

fn index(width: i16, at: Pos) -> usize {
    (at.y + 1) as usize * (width + 2) as usize + (at.x + 1) as usize
}

impl Distances {
    /// The length of the path to a cell, which must be on the map or next to it.
    pub fn to(&self, at: Pos) -> u16 {
        self.steps[index(self.width, at)]
    }
}

impl Map {
    pub const MAX_SIDE: usize = 200;

    pub(crate) fn new(width: i16, height: i16, is_free: impl Fn(Pos) -> bool) -> Self {
        let mut map = Self { width, height, free: vec![false; (width + 2) as usize * (height + 2) as usize] };
        for at in map.cells() {
            map.free[index(width, at)] = is_free(at);
        }
        map
    }

    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.height
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    pub fn contains(&self, at: Pos) -> bool {
        (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y)
    }

    pub fn centre(&self) -> Pos {
        Pos::new(self.width / 2, self.height / 2)
    }

    /// The cell of the map that is nearest to any place.
    pub fn nearest_cell(&self, at: Pos) -> Pos {
        Pos::new(at.x.clamp(0, self.width - 1), at.y.clamp(0, self.height - 1))
    }

    pub fn is_free(&self, at: Pos) -> bool {
        self.contains(at) && self.free[index(self.width, at)]
    }

    /// Up to `length` cells ahead of `from`, as far as the first wall.
    pub fn line(&self, from: Pos, dir: Dir, length: u16) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(from.toward(dir)), move |at| Some(at.toward(dir)))
            .take(length.into())
            .take_while(|&at| self.is_free(at))
    }

    /// Whether no wall stands between two cells that are within `range` of each other.
    pub fn has_sight(&self, from: Pos, to: Pos, range: u16) -> bool {
        from.is_within(range, to) && from.ray(to, range).take_while(|&at| at != to).all(|at| self.is_free(at))
    }

    /// Path lengths from the nearest source. Units do not block a path. Cells beyond `reach` are [`FAR`].
    pub fn distances(&self, sources: &[Pos], reach: u16) -> Distances {
        self.distances_avoiding(sources, reach, &[])
    }

    /// The lengths of paths that go round some cells.
    pub fn distances_avoiding(&self, sources: &[Pos], reach: u16, avoided: &[Pos]) -> Distances {
        let mut steps = vec![FAR; self.free.len()];
        for &at in avoided {
            steps[index(self.width, at)] = 0;
        }
        let stride = (self.width + 2) as usize;
        let mut queue = Vec::with_capacity(self.free.len());
        queue.extend(sources.iter().map(|&at| index(self.width, at)));
        for &at in &queue {
            steps[at] = 0;
        }
        let mut done = 0;
        while let Some(&at) = queue.get(done).filter(|&&at| steps[at] < reach) {
            done += 1;
            for next in [at - stride, at - 1, at + 1, at + stride] {
                if self.free[next] && steps[next] == FAR {
                    steps[next] = steps[at] + 1;
                    queue.push(next);
                }
            }
        }
        for &at in avoided.iter().filter(|at| !sources.contains(at)) {
            steps[index(self.width, at)] = FAR;
        }
        Distances { width: self.width, steps }
    }
}

/// The `count` cells that are nearest to a target, the nearest first.
pub fn nearest(mut cells: Vec<Pos>, target: Pos, count: u16) -> Vec<Pos> {
    cells.sort_by_key(|at| at.distance(target));
    cells.truncate(count.into());
    cells
}
