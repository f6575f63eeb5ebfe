//! Why an action was refused. A refused action has changed nothing.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The ship would touch another or leave the board.
    DoesNotFit,
    FleetIsIncomplete,
    NothingToUndo,
    AlreadyShot,
    Marked,
    /// The option has marked the cell, and the player cannot clear that.
    RuledOut,
    NotYourTurn,
    /// The last shot has not been answered yet.
    AwaitsAnswer,
    /// A salvo is fired only once each ship afloat has its aim.
    SalvoIsIncomplete,
    SalvoIsFull,
    /// A day's fleet cannot be seen before that day.
    DayHasNotCome,
    /// A puzzle gives the cell, so the player cannot change it.
    CellIsGiven,
    /// The link was made in this very browser, for a friend.
    OwnLink,
    /// The action belongs to another stage of the game.
    NotNow,
}
