//! Keeps the board and the battle over a reload, and the same in every tab.

mod battle;
mod board;

pub use self::{
    battle::keep_battle,
    board::{keep_board, read_board, take_board},
};
