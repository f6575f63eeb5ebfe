//! Turns presses and releases, from keys or the pad, into one command at a time.

use std::collections::VecDeque;

use crate::necro::{Command, Dir, Spell, World};

/// A press in a new direction only turns, until it has been held for this many frames.
const TAP: u32 = 9;
/// Presses that wait for the present action to end. More than this, and the oldest is dropped.
const BUFFER: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Go(Dir),
    /// A direction with Shift.
    Face(Dir),
    Cast,
    Heal,
}

#[derive(Debug, Clone, Copy)]
struct Press {
    key: Key,
    frames: u32,
    down: bool,
}

#[derive(Debug, Clone, Copy)]
struct Held {
    dir: Dir,
    frames: u32,
}

#[derive(Debug, Clone, Default)]
pub struct Controls {
    waiting: VecDeque<Press>,
    /// The directions that are down, the latest last.
    held: Vec<Held>,
}

impl Controls {
    pub fn press(&mut self, key: Key) {
        if let Key::Go(dir) = key {
            self.release(dir);
            self.held.push(Held { dir, frames: 0 });
        }
        self.waiting.push_back(Press { key, frames: 0, down: true });
        if self.waiting.len() > BUFFER {
            self.waiting.pop_front();
        }
    }

    pub fn release(&mut self, dir: Dir) {
        self.held.retain(|held| held.dir != dir);
        for press in &mut self.waiting {
            if press.key == Key::Go(dir) {
                press.down = false;
            }
        }
    }

    /// The command for the world's next frame. Call it once a frame.
    pub fn next(&mut self, world: &World) -> Option<Command> {
        for held in &mut self.held {
            held.frames += 1;
        }
        for press in &mut self.waiting {
            press.frames += u32::from(press.down);
        }
        if !world.takes(Command::Move(Dir::Up)) {
            return None;
        }
        let Some(press) = self.waiting.pop_front() else {
            return self.held.last().filter(|held| held.frames >= TAP).map(|held| Command::Move(held.dir));
        };
        Some(match press.key {
            Key::Go(dir) if dir == world.player.facing || press.frames >= TAP => Command::Move(dir),
            Key::Go(dir) | Key::Face(dir) => Command::Turn(dir),
            Key::Cast => Command::Use(Spell::Cast, None),
            Key::Heal => Command::Use(Spell::Heal, None),
        })
    }
}
