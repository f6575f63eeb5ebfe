//! What the game's actions do during a battle.

use super::{event::Event, state::GameState};
use crate::{
    life::{
        Action, Refusal, Size,
        battle::{self, Battle, BattleRefusal, Phase},
    },
    rng::Seed,
};

impl GameState {
    /// Gives the event, if any, that follows [`Event::Done`].
    pub(super) fn act_in_battle(&mut self, action: Action) -> Result<Option<Event>, Refusal> {
        let dials = self.dials();
        let open = self.check(action.control());
        let is_running = self.is_running();
        let battle = self.battle.as_mut().expect("the caller has seen a battle");
        let mut seed = || Seed(self.rng.word());
        match action {
            Action::Press(cell) => match battle.place(cell) {
                // A stray tap does nothing, and gets no message.
                Ok(()) | Err(BattleRefusal::CellIsNotInPlay) => {}
                Err(refusal) => return Err(refusal.into()),
            },
            Action::DragTo(_) => {}
            Action::Undo if open.is_ok() => battle.take_back()?,
            Action::Follow(_) => self.sandbox.act(action, dials, &mut self.rng)?,
            Action::BackToClassic => {
                self.left_battle =
                    self.battle.take().filter(|battle| battle.population() > 0 && !battle.is_over());
            }
            Action::Battle { computer } if !is_running => {
                if battle.phase() != Phase::Placing {
                    *battle = battle.next(battle.size(), seed());
                }
                battle.set_computer(computer);
            }
            Action::TimeBattle(is_timed) => battle.set_timed(is_timed)?,
            Action::Rematch if battle.is_over() => *battle = battle.rematch(seed()),
            Action::ShowBattle(other) => *battle = *other,
            Action::Clear => return Ok(restart(battle, battle.size(), seed())),
            Action::NewGrid(size) => {
                Refusal::unless_sides_within(size, battle::SIDES)?;
                return Ok(restart(battle, size, seed()));
            }
            Action::StartOrPause if is_running => battle.finish(),
            _ => open?,
        }
        Ok(None)
    }
}

/// A running battle is first ended as Pause would end it, so that nobody can wipe out a loss.
fn restart(battle: &mut Battle, size: Size, seed: Seed) -> Option<Event> {
    let was_running = matches!(battle.phase(), Phase::Running { .. });
    battle.finish();
    let winner = battle.leader();
    *battle = battle.next(size, seed);
    was_running.then_some(Event::BattleCounted { winner })
}
