//! Who is where, and which cells are open.

use super::State;
use crate::necro::{Activity, Body, Phase, Pos, Strike};

impl State {
    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        let zombies = self.horde.iter().map(|zombie| &zombie.body);
        self.aliens.iter().map(|alien| &alien.body).chain(zombies).chain([&self.player])
    }

    pub fn is_in_view(&self, at: Pos) -> bool {
        let reach = self.rules.view_reach;
        (at.x - self.player.at.x).abs() <= reach.x && (at.y - self.player.at.y).abs() <= reach.y
    }

    /// Whether the player can step onto a cell. A zombie there makes way.
    pub fn is_passable(&self, at: Pos) -> bool {
        self.map.is_free(at)
            && self.aliens.index_at(at).is_none()
            && self.crypt.is_none_or(|crypt| crypt.at != at)
    }

    pub(in crate::necro) fn is_vacant(&self, at: Pos) -> bool {
        self.is_passable(at) && at != self.player.at && self.horde.index_at(at).is_none()
    }

    /// The cells that the saucer's beam will burn next.
    pub fn swept_cells(&self) -> Vec<Pos> {
        let beam = self.boss.into_iter().flat_map(|saucer| saucer.beam(&self.rules.saucer));
        beam.filter(|&at| self.map.is_free(at)).collect()
    }

    pub fn cells_of(&self, strike: &Strike) -> Vec<Pos> {
        let mut cells = strike.shape.cells(strike.at);
        cells.retain(|&at| self.map.is_free(at));
        cells
    }

    /// The cells of the zombies that hang under the saucer.
    pub fn in_tractor_beam(&self) -> Vec<Pos> {
        let lifted = self.horde.iter().filter(|zombie| zombie.body.activity == Activity::Lifted);
        let is_the_saucers =
            |&at: &Pos| self.phase() == Some(Phase::Abducting) && self.aliens.abductor_of(at).is_none();
        lifted.map(|zombie| zombie.body.at).filter(is_the_saucers).collect()
    }
}
