//! What the player can ask of the game.

mod lesson;

pub use self::lesson::Lesson;
use super::{
    AtWalls, Board, Caption, Edges, Placing, Point, Rect, Rule, Saved, Size,
    battle::{Battle, Colour},
    formats::Pattern,
};

/// The kinds of button, each of which is open or closed as a whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    NewGrid,
    Random,
    Clear,
    Figures,
    Step,
    /// Start or Pause.
    Run,
    Neighbours,
    Flashes,
    Mode,
    Battle,
    Undo,
    Redo,
    /// Step back and Reset.
    Rewind,
    /// Drawing, files, the rule and the edges.
    Edit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    NewGrid(Size),
    /// Fills the board or, on the endless plane, `view`.
    Random {
        view: Rect,
    },
    /// Puts a soup in a rectangle, which may reach across joined edges, and leaves the rest of the board.
    FillAtRandom(Rect),
    Clear,
    /// Puts a cell in the pen's state, or erases one that is in it, and begins a stroke. In a battle, places a piece.
    Press(Point),
    /// Goes on with the stroke.
    DragTo(Point),
    /// Cells that would land beyond a wall are refused, unless the player has said what to do.
    Place(Placing, Option<AtWalls>),
    /// The rectangle may reach across joined edges.
    Erase(Rect),
    /// Stops the run or the jump, and does nothing else.
    Stop,
    Step,
    StartOrPause,
    StepBack,
    Reset,
    GoTo(u64),
    /// Goes to the nearest generation of the timeline. Such actions that follow one another are one step of undo.
    Seek(u64),
    Undo,
    /// Undoes all that came after the board of this edition, if undo still reaches it.
    UndoTo(u64),
    Redo,
    ToggleNeighbours,
    ToggleFlashes,
    ToggleMode,
    /// Begins a battle, or changes who plays one that is being placed.
    Battle {
        computer: Option<Colour>,
    },
    /// Chooses between a battle of 100 generations and one that goes on until it is stopped.
    TimeBattle(bool),
    /// After a battle, begins the next with the colours changed.
    Rematch,
    /// Shows a battle that was stored, or that another tab has played on.
    ShowBattle(Box<Battle>),
    BackToClassic,
    /// Takes back [`Self::BackToClassic`].
    ResumeBattle,
    /// Shows a step of the tour. The player's own board and settings wait until it ends.
    Tour(Lesson),
    /// Opening a pattern or beginning a battle also ends the tour.
    EndTour,
    SetRule(Rule),
    SetEdges {
        edges: Edges,
        may_cut: bool,
    },
    /// Sets the rule and the edges at once, as they are typed.
    SetWorld {
        rule: Rule,
        edges: Edges,
        may_cut: bool,
    },
    /// Opens a file, a link or a figure, with its own rule and edges. The commands in its caption are obeyed.
    Open(Box<Pattern>),
    /// Changes the caption. Changes that follow one another are one step of undo.
    Describe(Caption),
    /// Takes the board as another tab has left it. During a battle the board goes to the sandbox that waits.
    Follow(Box<Saved>),
}

impl Action {
    pub fn open(pattern: impl Into<Pattern>) -> Self {
        Self::Open(Box::new(pattern.into()))
    }

    /// Whether the cells are sure to stay as they are, and on show.
    pub fn leaves_the_cells(&self, board: &Board) -> bool {
        let keeps_them = |rule: &Rule| rule.takes_as_they_are(&board.cells, &board.rule);
        match self {
            Self::SetRule(rule) => keeps_them(rule),
            Self::SetWorld { rule, edges, .. } => *edges == board.edges && keeps_them(rule),
            Self::Stop
            | Self::ToggleNeighbours
            | Self::ToggleFlashes
            | Self::ToggleMode
            | Self::Describe(_) => true,
            _ => false,
        }
    }

    pub fn control(&self) -> Control {
        match self {
            Self::NewGrid(_) => Control::NewGrid,
            Self::Random { .. } | Self::FillAtRandom(_) => Control::Random,
            Self::Clear => Control::Clear,
            Self::Step | Self::GoTo(_) | Self::Seek(_) => Control::Step,
            Self::StartOrPause => Control::Run,
            Self::StepBack | Self::Reset => Control::Rewind,
            Self::Undo | Self::UndoTo(_) => Control::Undo,
            Self::Redo => Control::Redo,
            Self::ToggleNeighbours => Control::Neighbours,
            Self::ToggleFlashes => Control::Flashes,
            Self::ToggleMode => Control::Mode,
            Self::Battle { .. } | Self::ResumeBattle => Control::Battle,
            _ => Control::Edit,
        }
    }
}
