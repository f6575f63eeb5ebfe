//! Turns keys, sticks and the mouse into at most one command a frame.

use std::collections::VecDeque;

use crate::necro::{Command, Dir, Pos, SECOND, Spell, Tip, World};

/// How many presses can wait for the present action to end. Beyond that, the oldest is dropped.
const BUFFER: usize = 3;
/// A spell that will be ready within this many frames waits for that, and is not refused.
const NEARLY_READY: u16 = 20;
/// Cast goes on casting once it has been held down for this long, so that a tap casts once.
const HOLD_TIME: u16 = 15;
/// A mouse that lies still for longer than this no longer aims.
const AIM_TIME: u16 = 3 * SECOND;
/// A stick does nothing within this share of its travel.
pub const DEAD_ZONE: f64 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Go(Dir),
    Use(Spell),
}

/// A place that is pointed at, in cells from the necromancer.
#[derive(Debug, Clone, Copy)]
struct Pointer {
    offset: Pos,
    left: u16,
}

#[derive(Debug, Clone, Default)]
pub struct Controls {
    steps: VecDeque<Dir>,
    /// Each spell, with the offset that was pointed at when it was pressed.
    spells: VecDeque<(Spell, Option<Pos>)>,
    /// The keys that are down, the latest last.
    held: Vec<Dir>,
    /// The ways that a stick leans, the stronger last.
    tilted: Vec<Dir>,
    pointer: Option<Pointer>,
    /// For how many frames Cast has been held down.
    cast_held_for: Option<u16>,
    auto_casts: bool,
}

impl Controls {
    pub fn press(&mut self, key: Key) {
        match key {
            Key::Go(dir) => {
                self.release(dir);
                self.hold(dir);
                buffer(&mut self.steps, dir);
            }
            Key::Use(spell) => buffer(&mut self.spells, (spell, self.pointer.map(|pointer| pointer.offset))),
        }
    }

    /// Presses a key that will be released later. Cast is then held as well.
    pub fn push_down(&mut self, key: Key) {
        self.press(key);
        if key == Key::Use(Spell::Cast) {
            self.hold_cast();
        }
    }

    /// Holds a key that is known to be down, although its press may have been missed.
    pub fn hold(&mut self, dir: Dir) {
        if !self.held.contains(&dir) {
            self.held.push(dir);
        }
    }

    pub fn release(&mut self, dir: Dir) {
        self.held.retain(|&held| held != dir);
    }

    pub fn hold_cast(&mut self) {
        self.cast_held_for.get_or_insert(0);
    }

    /// Says whether Cast was held for long enough to cast by itself.
    pub fn release_cast(&mut self) -> bool {
        self.cast_held_for.take() >= Some(HOLD_TIME)
    }

    pub fn set_auto_cast(&mut self, on: bool) {
        self.auto_casts = on;
    }

    /// Lets go of everything, for when keys and sticks may come up without the page being told.
    pub fn release_all(&mut self) {
        self.tilted.clear();
        self.held.clear();
        self.cast_held_for = None;
    }

    /// A stick's place, from -1 to 1 rightwards and downwards. A stick goes eight ways.
    pub fn tilt(&mut self, right: f64, down: f64) {
        let was_level = self.tilted.is_empty();
        let across = (right.abs(), if right < 0.0 { Dir::Left } else { Dir::Right });
        let along = (down.abs(), if down < 0.0 { Dir::Up } else { Dir::Down });
        let ((less, weaker), (more, stronger)) =
            if across.0 < along.0 { (across, along) } else { (along, across) };
        self.tilted.clear();
        if more > DEAD_ZONE {
            self.tilted.extend((less > more / 2.0).then_some(weaker));
            self.tilted.push(stronger);
            // A flick between two frames still makes a step.
            if was_level {
                buffer(&mut self.steps, stronger);
            }
        }
    }

    /// Aims at a place so many cells from the necromancer, or leaves the aim to the spells.
    pub fn point(&mut self, offset: Option<Pos>) {
        self.pointer = offset.map(|offset| Pointer { offset, left: AIM_TIME });
    }

    pub fn aim(&self, world: &World) -> Option<Pos> {
        self.pointer.map(|pointer| from_player(world, pointer.offset))
    }

    /// Forgets the presses that wait, but not what is held down.
    pub fn drop_presses(&mut self) {
        self.steps.clear();
        self.spells.clear();
    }

    /// The command for the world's next frame. Call it once a frame.
    pub fn next(&mut self, world: &World) -> Option<Command> {
        self.pointer.take_if(|pointer| {
            pointer.left -= 1;
            pointer.left == 0
        });
        self.cast_held_for = self.cast_held_for.map(|frames| frames.saturating_add(1));
        // A step goes first, so that he walks evenly. A spell that needs him to stand would then never get its turn.
        if world.casts_while_walking() {
            self.next_step(world).or_else(|| self.next_spell(world))
        } else {
            self.next_spell(world).or_else(|| self.next_step(world))
        }
    }

    fn ways(&self) -> &[Dir] {
        if self.held.is_empty() { &self.tilted } else { &self.held }
    }

    fn next_step(&mut self, world: &World) -> Option<Command> {
        let facing = world.player.facing;
        if !world.is_free_for(Command::Move(facing)) {
            return None;
        }
        let is_open = |dir: Dir| world.is_passable(world.player.at.toward(dir));
        let pressed = self.steps.pop_front();
        // Of two ways that are held, the one that he did not take last comes first.
        let mut ways: Vec<_> = self.ways().iter().rev().take(2).copied().collect();
        match ways[..] {
            [latest, earlier] if latest == earlier.turned(2) => ways.truncate(1),
            [latest, _] if latest == facing => ways.reverse(),
            _ => {}
        }
        let wanted = pressed.or(ways.first().copied())?;
        let dir = (pressed.into_iter().chain(ways.iter().copied()).find(|&dir| is_open(dir)))
            .or_else(|| round_the_corner(world, wanted).filter(|_| ways == [wanted]));
        match dir {
            Some(dir) => Some(Command::Move(dir)),
            None => (pressed.is_some() && wanted != facing).then_some(Command::Turn(wanted)),
        }
    }

    fn next_spell(&mut self, world: &World) -> Option<Command> {
        self.spells.retain(|&(spell, _)| world.command_for(spell, None).is_some());
        let Some(&(spell, offset)) = self.spells.front() else { return self.unpressed_cast(world) };
        // A grave step goes the way that he is walking, and only from a stand to where he points.
        let ahead =
            self.ways().last().filter(|_| spell == Spell::GraveStep).map(|&dir| world.player.at.toward(dir));
        let aim = ahead.or(offset.map(|offset| from_player(world, offset)));
        let is_nearly_ready =
            world.spells.cooldown(spell).is_some_and(|left| (2..=NEARLY_READY).contains(&left));
        let command = world
            .command_for(spell, aim)
            .filter(|&command| world.is_free_for(command) && !is_nearly_ready)?;
        // A press that first needs a turn stays in the queue.
        self.spells.pop_front_if(|_| matches!(command, Command::Use(..)));
        Some(command)
    }

    /// The cast of a held button or of auto-cast. It is never refused, and takes no more than half the health. It
    /// leaves the mana to a spell that a lesson is teaching. Auto-cast also leaves the mana for a Heal, and leaves a
    /// lesson's hints to the player.
    fn unpressed_cast(&self, world: &World) -> Option<Command> {
        let is_held = self.cast_held_for >= Some(HOLD_TIME);
        let is_learning_a_spell =
            world.guide.holds_the_fight() && matches!(world.guide.tip, Some(Tip::Spell(_)));
        if is_learning_a_spell || (!is_held && (!self.auto_casts || world.guide.holds_the_fight())) {
            return None;
        }
        let can_spare = match world.blood_price(Spell::Cast) {
            Some(price) => 2 * (world.vitals.health - price) >= world.full_health(),
            None => {
                is_held || world.vitals.mana >= world.spell(Spell::Cast).cost + world.spell(Spell::Heal).cost
            }
        };
        let aim = self.aim(world);
        let can_cast = || world.allows(Spell::Cast).is_ok() && !world.cast_plan(aim).is_empty();
        let command = (can_spare && can_cast()).then(|| world.command_for(Spell::Cast, aim))??;
        world.is_free_for(command).then_some(command)
    }
}

fn buffer<T>(queue: &mut VecDeque<T>, press: T) {
    if queue.len() == BUFFER {
        queue.pop_front();
    }
    queue.push_back(press);
}

fn from_player(world: &World, offset: Pos) -> Pos {
    world.player.at.moved(offset.x, offset.y)
}

/// The step aside that would get him past the corner of a wall.
fn round_the_corner(world: &World, dir: Dir) -> Option<Dir> {
    let here = world.player.at;
    let leads_past = |side: &Dir| {
        world.is_passable(here.toward(*side)) && world.map.is_free(here.toward(*side).toward(dir))
    };
    [dir.turned(1), dir.turned(3)]
        .into_iter()
        .find(leads_past)
        .filter(|_| !world.map.is_free(here.toward(dir)))
}
