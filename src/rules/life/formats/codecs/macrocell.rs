//! Golly's macrocell format: a quadtree whose equal parts are written once. The reader keeps those parts shared.

use std::array;

use rustc_hash::FxHashMap;

use crate::life::{
    Cells, Edges, Fault, Point, ReadError, Rule, excerpt,
    formats::common::{
        Pattern, RawPattern, RuleSpec, Rulebook, caption, check_length, golly_origin, lines, read_generation,
    },
    memory,
    pattern::{
        BLANK, MAX_LEVEL, MOST_PLANES, Node, Rows, TILE, TILE_LEVEL, Tile, is_in_plane, planes_for, quarter,
    },
};

const LEAF_LEVEL: u8 = 3;
const MAX_NODES: usize = 3_000_000;

/// Passes if a file may have this many nodes.
fn check_count(nodes: usize) -> Result<(), Fault> {
    match nodes {
        _ if nodes > MAX_NODES => Err(Fault::TooLarge),
        _ if nodes * size_of::<(Entry, u32)>() > memory::share() => Err(Fault::Memory),
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Entry {
    /// 8×8 cells of two states, a byte to a row.
    Leaf([u8; 8]),
    /// The states of 2×2 cells.
    States([u8; 4]),
    Inner(u8, [u32; 4]),
}

impl Entry {
    fn level(self) -> u8 {
        match self {
            Self::Leaf(_) => LEAF_LEVEL,
            Self::States(_) => 1,
            Self::Inner(level, _) => level,
        }
    }
}

/// A file's nodes. The first entry stands for empty space of any level.
struct Tree {
    entries: Vec<Entry>,
    built: FxHashMap<u32, Node>,
}

fn read_leaf(line: &str) -> Result<Entry, Fault> {
    let mut rows = [0; 8];
    let mut x = 0;
    let mut y = 0;
    for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
        match symbol {
            '$' => (x, y) = (0, y + 1),
            '.' => x += 1,
            '*' if x < 8 && y < 8 => (rows[y], x) = (rows[y] | 1 << x, x + 1),
            '*' => return Err(Fault::Line(excerpt(line))),
            _ => return Err(Fault::Character(symbol)),
        }
    }
    Ok(Entry::Leaf(rows))
}

impl Tree {
    fn read_inner(&self, line: &str, spec: &RuleSpec) -> Result<Entry, Fault> {
        let garbled = || Fault::Line(excerpt(line));
        let numbers: Vec<u64> = line
            .split_whitespace()
            .take(6)
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map_err(|_| garbled())?;
        let [level, parts @ ..] = <[u64; 5]>::try_from(numbers).map_err(|_| garbled())?;
        match u8::try_from(level).map_err(|_| Fault::TooLarge)? {
            0 => Err(garbled()),
            1 => {
                let [nw, ne, sw, se] = parts.map(|state| spec.state(state.try_into().unwrap_or(u16::MAX)));
                Ok(Entry::States([nw?, ne?, sw?, se?]))
            }
            level => {
                for part in parts.into_iter().filter(|&part| part != 0) {
                    let child = usize::try_from(part).ok().and_then(|part| self.entries.get(part));
                    if child.ok_or(Fault::UnknownNode(part))?.level() != level - 1 {
                        return Err(Fault::WrongLevel(part));
                    }
                }
                Ok(Entry::Inner(level, parts.map(|part| part as u32)))
            }
        }
    }

    fn children(&self, number: u32) -> [u32; 4] {
        if let Entry::Inner(_, children) = self.entries[number as usize] { children } else { [0; 4] }
    }

    /// Paints a node of a tile's level or below into a tile.
    fn tile(&self, number: u32) -> Option<Tile> {
        let mut planes = [BLANK; MOST_PLANES];
        self.paint(number, Point::default(), &mut planes);
        Tile::of_planes(planes.iter().rposition(|rows| *rows != BLANK)? + 1, &|plane| planes[plane])
    }

    fn paint(&self, number: u32, corner: Point, planes: &mut [Rows; MOST_PLANES]) {
        match self.entries[number as usize] {
            _ if number == 0 => {}
            Entry::Leaf(bytes) => {
                for (row, byte) in planes[0][corner.y as usize..].iter_mut().zip(bytes) {
                    *row |= u64::from(byte) << corner.x;
                }
            }
            Entry::States(states) => {
                for (i, state) in states.into_iter().enumerate().filter(|&(_, state)| state != 0) {
                    let Point { x, y } = corner + quarter(1, i);
                    for plane in (0..planes_for(state)).filter(|&plane| is_in_plane(state, plane)) {
                        planes[plane][y as usize] |= 1 << x;
                    }
                }
            }
            Entry::Inner(level, children) => {
                for (i, child) in children.into_iter().enumerate() {
                    self.paint(child, corner + quarter(level, i), planes);
                }
            }
        }
    }

    fn build(&mut self, number: u32, level: u8) -> Node {
        if number == 0 || memory::is_over_share() {
            return Node::Empty;
        } else if let Some(node) = self.built.get(&number) {
            return node.clone();
        }
        let node = if level == TILE_LEVEL {
            self.tile(number).into()
        } else {
            self.build_parent(self.children(number), level)
        };
        self.built.insert(number, node.clone());
        node
    }

    fn build_parent(&mut self, children: [u32; 4], level: u8) -> Node {
        Node::inner(level, children.map(|child| self.build(child, level - 1)))
    }

    fn into_cells(mut self) -> Result<Cells, Fault> {
        let root = self.entries.len() as u32 - 1;
        let mut level = self.entries[root as usize].level();
        let mut children = self.children(root);
        if level <= TILE_LEVEL {
            let half = 1 << (level - 1);
            let tiles = self.tile(root).map(|tile| (Point::default(), tile)).into_iter();
            return Ok(Cells::from_tiles(tiles).moved(Point::new(-half, -half)));
        }
        while level > MAX_LEVEL {
            let parts = children.map(|child| self.children(child));
            if (0..16).any(|i| i / 4 + i % 4 != 3 && parts[i / 4][i % 4] != 0) {
                return Err(Fault::TooLarge);
            }
            level -= 1;
            children = array::from_fn(|i| parts[i][3 - i]);
        }
        Ok(Cells::from_root(self.build_parent(children, level), level))
    }
}

pub fn read(text: &str, rules: &Rulebook) -> Result<RawPattern, ReadError> {
    let mut tree = Tree { entries: vec![Entry::Leaf([0; 8])], built: FxHashMap::default() };
    let mut raw =
        RawPattern { origin: Some(Point::default() - golly_origin(Edges::Endless)), ..RawPattern::default() };
    for (number, line) in lines(text).filter(|line| !line.1.is_empty()).skip(1) {
        let outcome = match line.split_at_checked(2) {
            Some(("#R", _)) if tree.entries.len() > 1 && raw.spec.rule.states() > 2 => {
                Err(Fault::Line(excerpt(line)))
            }
            Some(("#R", rule)) => RuleSpec::read(rule, rules).map(|spec| raw.spec = spec),
            Some(("#G", generation)) => {
                read_generation(generation).map(|generation| raw.generation = generation)
            }
            _ if let Some(note) = line.strip_prefix('#') => {
                raw.caption.read_tagged(note);
                Ok(())
            }
            _ if line.starts_with(['.', '*', '$']) => read_leaf(line).map(|leaf| tree.entries.push(leaf)),
            _ => tree.read_inner(line, &raw.spec).map(|inner| tree.entries.push(inner)),
        };
        outcome.and(check_count(tree.entries.len() - 1)).map_err(|fault| fault.at(number))?;
    }
    Ok(RawPattern { cells: tree.into_cells()?, ..raw })
}

#[derive(Default)]
struct Writer {
    /// Golly takes leaves of 8×8 cells only under its own two-state rules, and never under a rule file.
    has_states: bool,
    out: String,
    numbers: FxHashMap<Entry, u32>,
    seen: FxHashMap<usize, u32>,
}

impl Writer {
    /// A file that could not be read again is not written.
    fn check(&self) -> Result<(), Fault> {
        check_count(self.numbers.len()).and(check_length(self.out.len()))
    }

    fn put(&mut self, entry: Entry) -> u32 {
        if [Entry::Leaf([0; 8]), Entry::States([0; 4]), Entry::Inner(entry.level(), [0; 4])].contains(&entry)
        {
            return 0;
        }
        let next = self.numbers.len() as u32 + 1;
        *self.numbers.entry(entry).or_insert_with(|| {
            match entry {
                Entry::Leaf(rows) => {
                    for row in &rows[..=rows.iter().rposition(|&row| row != 0).unwrap_or(0)] {
                        let cells =
                            (0..8 - row.leading_zeros()).map(|x| if (row >> x) & 1 == 1 { '*' } else { '.' });
                        self.out.extend(cells.chain(['$']));
                    }
                }
                Entry::States([nw, ne, sw, se]) => self.out += &format!("1 {nw} {ne} {sw} {se}"),
                Entry::Inner(level, [nw, ne, sw, se]) => {
                    self.out += &format!("{level} {nw} {ne} {sw} {se}");
                }
            }
            self.out.push('\n');
            next
        })
    }

    /// `leaf` gives the entry for a level and a corner, if that square is a leaf.
    fn put_part(&mut self, level: u8, corner: Point, leaf: &dyn Fn(u8, Point) -> Option<Entry>) -> u32 {
        let entry = leaf(level, corner).unwrap_or_else(|| {
            Entry::Inner(
                level,
                array::from_fn(|i| self.put_part(level - 1, corner + quarter(level, i), leaf)),
            )
        });
        self.put(entry)
    }

    fn put_tile(&mut self, tile: &Tile) -> u32 {
        if self.has_states {
            let states = tile.states();
            let state = |Point { x, y }| states[(y * TILE + x) as usize];
            self.put_part(TILE_LEVEL, Point::default(), &|level, corner| {
                (level == 1).then(|| Entry::States(array::from_fn(|i| state(corner + quarter(1, i)))))
            })
        } else {
            let rows = tile.plane(0);
            self.put_part(TILE_LEVEL, Point::default(), &|level, Point { x, y }| {
                (level == LEAF_LEVEL)
                    .then(|| Entry::Leaf(array::from_fn(|row| (rows[y as usize + row] >> x) as u8)))
            })
        }
    }

    fn put_node(&mut self, node: &Node, level: u8) -> u32 {
        let number = match node {
            _ if node.is_empty() || self.check().is_err() => return 0,
            _ if let Some(&number) = self.seen.get(&node.address()) => number,
            Node::Leaf(tile) => self.put_tile(tile),
            _ => {
                let children = array::from_fn(|i| self.put_node(node.child(i), level - 1));
                self.put(Entry::Inner(level, children))
            }
        };
        self.seen.insert(node.address(), number);
        number
    }
}

pub fn write(Pattern { board, caption }: &Pattern) -> Result<String, Fault> {
    let shift = golly_origin(Edges::Endless) - golly_origin(board.edges);
    let cells = memory::within_share(|| board.cells.moved(shift)).ok_or(Fault::Memory)?;
    let out = format!("[M2] (Kletka)\n#R {}\n#G {}\n", RuleSpec::write(board), board.generation);
    let mut writer = Writer {
        has_states: board.rule.states() > 2 || matches!(board.rule, Rule::File(_)),
        out: out + &caption::write(caption, caption::HASH_TAGS),
        ..Writer::default()
    };
    writer.put_node(&cells.root, cells.level);
    writer.check().map(|()| writer.out)
}
