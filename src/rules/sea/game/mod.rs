//! The Battleship page as a value: choosing, placing, fighting, and who is at the device.

mod action;
mod board_view;
mod daily;
mod fighting;
mod lessons;
mod links;
mod matches;
mod options;
mod placing;
mod remarks;
mod state;
mod table;

pub(crate) use self::table::LeftMatch;
pub use self::{
    action::{Action, Event},
    board_view::BoardView,
    daily::fleet_of_day,
    lessons::Lesson,
    options::{Opponent, Options, Pace},
    remarks::{Mood, REMARK_SETS, Remark},
    state::Game,
    table::{Seat, Stage, Table},
};
use super::{Refusal, Side};

impl Game {
    /// A refused action changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::SetOptions(options) => self.options = options,
            Action::SetName(side, name) => self.names[side] = name,
            Action::DismissLesson => self.lessons.dismiss(self.lesson().ok_or(Refusal::NotNow)?),
            Action::Uncover if self.is_covered => self.is_covered = false,
            Action::Leave if self.can_leave() => {
                let table = self.put_in_front(self.new_table());
                self.discard(table);
            }
            Action::Invite(secret) => self.invite(secret)?,
            Action::AcceptInvitation(invitation, secret) => self.accept_invitation(invitation, secret)?,
            Action::React(reaction) => {
                let online = self.table.online_mut().filter(|online| online.can_react());
                online.ok_or(Refusal::NotNow)?.react(reaction);
                return Ok(vec![Event::Reaction(Side::First, reaction)]);
            }
            Action::TakeUpChallenge(challenge) => self.take_up_challenge(challenge)?,
            Action::TakeUpDaily { day, today } => self.take_up_daily(day, today)?,
            Action::PutAside => self.switch_to(self.new_table()),
            Action::Resume(index) if index < self.aside.len() => self.resume(index),
            Action::Delete(index) if index < self.aside.len() => self.delete(index),
            Action::Turn(ship) | Action::Dock(ship) | Action::Tick(ship)
                if ship >= self.ruleset().ships().len() =>
            {
                return Err(Refusal::NotNow);
            }
            _ if self.is_covered => return Err(Refusal::NotNow),
            _ if self.battle().is_some() => return self.fight(action),
            _ => self.prepare(action)?,
        }
        Ok(Vec::new())
    }

    fn delete(&mut self, index: usize) {
        let mut table = self.aside.remove(index);
        if table.is_under_way() {
            table.resign(Side::First);
        }
        self.discard(table);
    }
}
