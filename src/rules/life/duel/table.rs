//! A duel as a player meets it: the move that is being chosen, the replay and the lesson.

use super::{
    Cell, ComputerTurn, Draft, Duel, Exercise, HEIGHT, Lesson, Move, Opponent, Outcome, Position, Preview,
    Refusal, WIDTH,
};

/// What the board shows. The duel waits during a replay or the lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Play,
    /// The position after so many moves, with the next move previewed.
    Replay(usize),
    Lesson(Lesson),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Press(Cell),
    /// Chooses to pass, or takes that choice back.
    Pass,
    ClearDraft,
    Confirm,
    Undo,
    Start(Opponent),
    /// Starts a duel with the colours changed.
    Rematch,
    /// Shows the position after so many moves, or the last if there are fewer.
    Replay(usize),
    Teach(Exercise),
    /// Leaves the replay or the lesson.
    Resume,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// The draft or the screen has changed, and the duel has not.
    Shown,
    /// A duel has been started, or a move taken back.
    Reset,
    Moved(Move),
    Ended(Outcome),
    ExerciseSolved,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    duel: Duel,
    screen: Screen,
    draft: Draft,
    /// Whether the draft is the move that Undo has just taken back, and not one that a person has chosen since.
    is_draft_undone: bool,
}

impl Table {
    pub fn new(duel: Duel) -> Self {
        Self { duel, screen: Screen::Play, draft: Draft::Empty, is_draft_undone: false }
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The columns and rows that are on show, from the top left.
    pub fn size(&self) -> [u8; 2] {
        if matches!(self.screen, Screen::Lesson(_)) { Lesson::SIZE } else { [WIDTH, HEIGHT] }
    }

    pub fn preview(&self) -> Preview {
        let draft = match self.screen {
            Screen::Replay(number) => self.duel.moves().get(number).map_or(Draft::Empty, |&next| next.into()),
            _ => self.draft,
        };
        Preview::new(*self.position(), draft)
    }

    /// The move that has led to the present position. A replay and the lesson show none.
    pub fn last_move(&self) -> Option<Move> {
        self.duel.moves().last().copied().filter(|_| self.screen == Screen::Play)
    }

    /// Whether a person has chosen to pass.
    pub fn is_passing(&self) -> bool {
        self.draft == Draft::Pass && self.check_turn().is_ok()
    }

    pub fn shows_a_result(&self) -> bool {
        self.check_turn() == Err(Refusal::DuelIsOver)
    }

    /// The cells that the lesson points out.
    pub fn hints(&self) -> Vec<Cell> {
        match self.screen {
            Screen::Lesson(lesson) if !lesson.is_solved() => lesson.exercise.hints(),
            _ => Vec::new(),
        }
    }

    /// Whether an action is open. An exercise judges a move only when it is confirmed.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Press(_) | Action::Pass | Action::ClearDraft => self.check_turn(),
            Action::Confirm => self.check_turn().and(self.draft.to_move()).map(drop),
            Action::Undo if self.screen != Screen::Play => Err(Refusal::NothingToUndo),
            Action::Undo if self.is_choosing() => Ok(()),
            Action::Undo => self.duel.move_to_undo().map(drop),
            Action::Replay(_) if self.duel.moves().is_empty() => Err(Refusal::NothingToReplay),
            _ => Ok(()),
        }
    }

    pub fn act(&mut self, action: Action) -> Result<Event, Refusal> {
        self.check(action)?;
        match action {
            Action::Press(cell) => self.choose(self.draft.pressed(cell, self.position())?),
            Action::Pass if self.draft != Draft::Pass => self.choose(Draft::Pass),
            Action::Pass | Action::ClearDraft => self.choose(Draft::Empty),
            Action::Confirm => return self.play_the_draft(),
            Action::Undo if self.is_choosing() => self.choose(Draft::Empty),
            Action::Undo => {
                (self.draft, self.is_draft_undone) = (self.duel.undo()?.into(), true);
                return Ok(Event::Reset);
            }
            Action::Start(opponent) => return Ok(self.start(opponent)),
            Action::Rematch => return Ok(self.start(self.duel.opponent().swapped())),
            Action::Replay(number) => self.show(Screen::Replay(number.min(self.duel.moves().len()))),
            Action::Teach(exercise) => self.show(Screen::Lesson(Lesson::at(exercise))),
            Action::Resume => self.show(Screen::Play),
        }
        Ok(Event::Shown)
    }

    /// There is one while the computer has yet to choose its move.
    pub fn computer_turn(&self) -> Option<ComputerTurn> {
        self.duel.computer_turn().filter(|_| self.screen == Screen::Play && self.draft == Draft::Empty)
    }

    /// Previews the computer's move, unless the duel has changed since it began to think.
    pub fn computer_chooses(&mut self, turn: &ComputerTurn, chosen: Move) {
        if self.computer_turn().as_ref() == Some(turn) {
            self.draft = chosen.into();
        }
    }

    pub fn has_computer_chosen(&self) -> bool {
        self.check_turn() == Err(Refusal::ComputersTurn) && self.draft != Draft::Empty
    }

    /// Makes the move that the computer has chosen.
    pub fn computer_confirms(&mut self) -> Result<Event, Refusal> {
        if self.has_computer_chosen() { self.play_the_draft() } else { Err(Refusal::NothingChosen) }
    }

    /// Takes over the duel as another tab has changed it. The lesson goes on.
    pub fn follow(&mut self, duel: Duel) {
        if !matches!(self.screen, Screen::Lesson(_)) {
            self.show(Screen::Play);
        }
        self.duel = duel;
    }

    fn position(&self) -> &Position {
        match &self.screen {
            Screen::Play => self.duel.position(),
            Screen::Replay(number) => &self.duel.positions()[*number],
            Screen::Lesson(lesson) => &lesson.position,
        }
    }

    /// Whether a person may choose a move now.
    fn check_turn(&self) -> Result<(), Refusal> {
        match self.screen {
            Screen::Play if self.duel.position().outcome().is_some() => Err(Refusal::DuelIsOver),
            Screen::Play if self.duel.computer_turn().is_some() => Err(Refusal::ComputersTurn),
            Screen::Replay(_) => Err(Refusal::InReplay),
            Screen::Lesson(lesson) if lesson.is_solved() => Err(Refusal::ExerciseIsSolved),
            _ => Ok(()),
        }
    }

    /// Whether a person has begun to choose a move. Undo then takes back only that choice.
    fn is_choosing(&self) -> bool {
        self.draft != Draft::Empty && !self.is_draft_undone && self.check_turn().is_ok()
    }

    fn choose(&mut self, draft: Draft) {
        (self.draft, self.is_draft_undone) = (draft, false);
    }

    fn play_the_draft(&mut self) -> Result<Event, Refusal> {
        let chosen = self.draft.to_move()?;
        let event = if let Screen::Lesson(lesson) = &mut self.screen {
            lesson.play(chosen)?;
            Event::ExerciseSolved
        } else {
            self.duel.play(chosen)?;
            self.duel.position().outcome().map_or(Event::Moved(chosen), Event::Ended)
        };
        self.draft = Draft::Empty;
        Ok(event)
    }

    fn start(&mut self, opponent: Opponent) -> Event {
        *self = Self::new(self.duel.successor(opponent));
        Event::Reset
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.draft) = (screen, Draft::Empty);
    }
}
