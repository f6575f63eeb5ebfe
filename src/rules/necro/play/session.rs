//! The Necromancer page as a value: the menu or a game, with its pause and its replay.

use super::{Challenge, Controls, Deeds, Game, Marks, Mode, Profile, Replay, Setup};
use crate::{
    daily::Day,
    necro::{Choice, Command, Difficulty, Ending, Event, Pos, Refusal, Source, Spell, Step, World},
    rng::Seed,
};

/// How many frames of a replay can be played in the time of one.
pub const REPLAY_SPEEDS: [u8; 3] = [1, 4, 12];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// A run on one of the drawn scenarios, by chance.
    StartRun,
    StartDaily(Day),
    /// The game of a friend's link.
    TakeUp(Challenge),
    /// One short fight.
    Start(Source),
    /// A fight on a map whose seed the player has typed.
    StartGenerated(Seed),
    /// The same scenario, seed and difficulty.
    Restart,
    /// After a fight, the next scenario at the same difficulty. After a run, a new run.
    Next,
    Choose(Choice),
    /// Back to the menu.
    Leave,
    Pause,
    Resume,
    TogglePause,
    WatchReplay,
    /// Goes to the next of the [`REPLAY_SPEEDS`].
    ChangeReplaySpeed,
    StopReplay,
    /// A loaded game starts paused, unless it is over.
    Load(Box<Game>),
    /// Shows a game that was left, paused, or else the menu.
    Restore(Waiting),
}

impl Action {
    /// Whether the action begins a new game or goes to the menu.
    pub fn is_moving_on(&self) -> bool {
        matches!(
            self,
            Self::StartRun
                | Self::StartDaily(_)
                | Self::TakeUp(_)
                | Self::Start(_)
                | Self::StartGenerated(_)
                | Self::Restart
                | Self::Next
                | Self::Leave
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SessionEvent {
    /// Another world is on show, or the menu.
    NewScene,
    Paused,
    Resumed,
    SpeedChanged,
    Fight(Event),
    /// The player has pressed a spell that cannot be used now.
    Refused(Spell),
    /// The game has just ended. A replay's end is a [`Self::NewScene`].
    Ended(Ending),
}

/// The unfinished game that waits for a player who has left the page. A waiting game is no save.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Waiting(pub Option<Box<Game>>);

#[derive(Debug, Clone)]
struct Play {
    game: Game,
    /// A replay is on show in place of the game.
    replay: Option<Replay>,
    speed: u8,
    paused: bool,
}

impl Play {
    fn paused(game: Game) -> Self {
        Self { paused: game.world().ending().is_none(), ..Self::of(game) }
    }

    fn of(game: Game) -> Self {
        Self { game, replay: None, speed: 1, paused: false }
    }
}

/// Takes an [`Action`], or steps one frame, and answers with [`SessionEvent`]s.
///
/// ```
/// use kletka::necro::{Action, Dir, Key, Profile, Session};
/// use kletka::rng::Seed;
///
/// let mut session = Session::new(Seed(1));
/// session.act(Action::StartRun, &Profile::default()).unwrap();
/// let start = session.world().unwrap().player.at;
/// session.controls().press(Key::Go(Dir::Right));
/// session.step();
/// assert_eq!(session.world().unwrap().player.at, start.toward(Dir::Right));
/// ```
#[derive(Debug, Clone)]
pub struct Session {
    /// With no game, the menu is on show.
    play: Option<Play>,
    /// The controls outlast pauses and games, so that a key that is held as play begins walks.
    controls: Controls,
    /// What has been done since the profile was last told.
    deeds: Deeds,
    seed: Seed,
    seeds_taken: u64,
}

impl Session {
    pub fn new(seed: Seed) -> Self {
        Self { play: None, controls: Controls::default(), deeds: Deeds::default(), seed, seeds_taken: 0 }
    }

    pub fn game(&self) -> Option<&Game> {
        self.play.as_ref().map(|play| &play.game)
    }

    /// The world on show, which during a replay is not the game's.
    pub fn world(&self) -> Option<&World> {
        self.play.as_ref().map(|play| play.replay.as_ref().map_or(play.game.world(), Replay::world))
    }

    /// How the game has ended, unless its replay is on show.
    pub fn ending(&self) -> Option<Ending> {
        self.game().filter(|_| !self.is_replaying())?.world().ending()
    }

    pub fn is_paused(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.paused)
    }

    pub fn is_replaying(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.replay.is_some())
    }

    /// How many frames are played in the time of one.
    pub fn speed(&self) -> u8 {
        self.play.as_ref().map_or(1, |play| play.speed)
    }

    /// Whether the player is being asked to choose. A replay makes its own choices.
    pub fn is_asking(&self) -> bool {
        self.is_player_in_control() && self.world().is_some_and(|world| world.waits_for_choice())
    }

    /// Whether frames are being played.
    pub fn is_running(&self) -> bool {
        self.play.is_some() && !self.is_paused() && self.ending().is_none() && !self.is_asking()
    }

    /// A game that is over is not saved.
    pub fn game_to_save(&self) -> Option<&Game> {
        self.game().filter(|game| game.world().ending().is_none())
    }

    pub fn waiting(&self) -> Waiting {
        Waiting(self.game_under_way().cloned().map(Box::new))
    }

    /// Whether [`Action::Leave`] or [`Action::Restart`] would throw away play that `save` does not hold.
    pub fn has_play_beyond(&self, save: Option<&Game>) -> bool {
        self.game_under_way().is_some_and(|game| Some(game) != save)
    }

    fn game_under_way(&self) -> Option<&Game> {
        self.game_to_save().filter(|game| game.world().frame > 0)
    }

    pub fn deeds(&self) -> &Deeds {
        &self.deeds
    }

    /// Hands over the deeds for the profile, and begins to count anew.
    pub fn take_deeds(&mut self) -> Deeds {
        std::mem::take(&mut self.deeds)
    }

    /// A new seed for a generated map, short enough to read out.
    pub fn next_short_seed(&mut self) -> Seed {
        Seed(self.next_seed().0 % 1_000_000)
    }

    pub fn act(&mut self, action: Action, profile: &Profile) -> Result<Vec<SessionEvent>, Refusal> {
        let setup = self.game().map(Game::setup).ok_or(Refusal::NoGame);
        let event = match action {
            Action::StartRun => self.start_run(profile),
            Action::StartDaily(day) => {
                let marks = Marks { is_first_attempt: !profile.streak.has_played(day), ..Marks::default() };
                self.show(Some(Play::of(Game { marks, ..Game::new(Setup::daily(day)) })))
            }
            Action::TakeUp(challenge) => self.show(Some(Play::of(challenge.game()))),
            Action::Start(source) => self.start(source, profile.difficulty),
            Action::StartGenerated(seed) => {
                self.begin(Setup::fight(Source::Generated, seed, profile.difficulty))
            }
            Action::Restart => self.restart(setup?, profile),
            Action::Next => match setup? {
                Setup { mode: Mode::Fight, source, difficulty, .. } => self.start(source.next(), difficulty),
                _ => self.start_run(profile),
            },
            Action::Choose(choice) => return self.choose(choice),
            Action::ChangeReplaySpeed => self.change_replay_speed()?,
            Action::Leave => self.show(None),
            Action::Pause => self.set_paused(true)?,
            Action::Resume => self.set_paused(false)?,
            Action::TogglePause => self.set_paused(!self.is_paused())?,
            Action::WatchReplay => self.set_replaying(true)?,
            Action::StopReplay => self.set_replaying(false)?,
            Action::Load(game) => {
                self.show(Some(Play::paused(Game { marks: Marks { has_load: true, ..game.marks }, ..*game })))
            }
            Action::Restore(Waiting(game)) => self.show(game.map(|game| Play::paused(*game))),
        };
        Ok(vec![event])
    }

    /// Presses that are made outside the fight are dropped when it goes on. What is still held then counts.
    pub fn controls(&mut self) -> &mut Controls {
        &mut self.controls
    }

    fn is_player_in_control(&self) -> bool {
        !self.is_paused() && !self.is_replaying() && self.ending().is_none()
    }

    /// The cell that the player is pointing at.
    pub fn aim(&self) -> Option<Pos> {
        self.controls.aim(self.game().filter(|_| self.is_player_in_control())?.world())
    }

    /// Plays one frame of the game or of its replay, unless the fight stands still.
    pub fn step(&mut self) -> Vec<SessionEvent> {
        let is_running = self.is_running();
        let Some(play) = self.play.as_mut().filter(|_| is_running) else { return Vec::new() };
        let command = play.replay.is_none().then(|| self.controls.next(play.game.world())).flatten();
        let Step { events, verdict } =
            play.replay.as_mut().map_or_else(|| self.deeds.play(&mut play.game, command), Replay::step);
        let refused = match (command, verdict) {
            (Some(Command::Use(spell, _)), Err(_)) => Some(SessionEvent::Refused(spell)),
            _ => None,
        };
        refused.into_iter().chain(self.with_ending(events)).collect()
    }

    /// Wraps a frame's events, and adds the end of the game or of the replay if the frame has brought it.
    fn with_ending(&mut self, fight: Vec<Event>) -> Vec<SessionEvent> {
        let last = if self.play.as_ref().and_then(|play| play.replay.as_ref()).is_some_and(Replay::is_over) {
            self.set_replaying(false).ok()
        } else {
            self.ending().map(SessionEvent::Ended)
        };
        fight.into_iter().map(SessionEvent::Fight).chain(last).collect()
    }

    /// Presses that were made while the offer was on show are dropped. A key that is still held goes on working.
    fn choose(&mut self, choice: Choice) -> Result<Vec<SessionEvent>, Refusal> {
        let is_on_show = !self.is_paused() && !self.is_replaying();
        let is_offered = is_on_show && self.world().is_some_and(|world| world.choices().contains(&choice));
        let play = self.play.as_mut().filter(|_| is_offered).ok_or(Refusal::NotOffered)?;
        self.controls.drop_presses();
        let fight = self.deeds.play(&mut play.game, Some(Command::Choose(choice))).events;
        Ok([SessionEvent::Resumed].into_iter().chain(self.with_ending(fight)).collect())
    }

    fn change_replay_speed(&mut self) -> Result<SessionEvent, Refusal> {
        let play = self.play.as_mut().filter(|play| play.replay.is_some()).ok_or(Refusal::NoReplay)?;
        play.speed = REPLAY_SPEEDS.into_iter().find(|&speed| speed > play.speed).unwrap_or(REPLAY_SPEEDS[0]);
        Ok(SessionEvent::SpeedChanged)
    }

    fn start_run(&mut self, profile: &Profile) -> SessionEvent {
        let seed = self.next_seed();
        self.begin(profile.next_run(seed))
    }

    /// Whoever has been through the first night's hints is spared them. A friend's game keeps its rules and its score
    /// to beat.
    fn restart(&mut self, setup: Setup, profile: &Profile) -> SessionEvent {
        let is_spared = setup.mode == Mode::FirstRun && profile.is_taught;
        let setup = if is_spared { Setup { mode: Mode::Run, ..setup } } else { setup };
        if let Some(game) = self.game().filter(|game| game.marks.to_beat.is_some()) {
            let challenge = Challenge { setup, rules: game.world().rules, to_beat: game.marks.to_beat };
            return self.show(Some(Play::of(challenge.game())));
        }
        self.begin(setup)
    }

    fn next_seed(&mut self) -> Seed {
        let seed = self.seed.branch(self.seeds_taken);
        self.seeds_taken += 1;
        seed
    }

    fn start(&mut self, source: Source, difficulty: Difficulty) -> SessionEvent {
        let seed = if source == Source::Generated { self.next_short_seed() } else { self.next_seed() };
        self.begin(Setup::fight(source, seed, difficulty))
    }

    fn begin(&mut self, setup: Setup) -> SessionEvent {
        self.show(Some(Play::of(Game::new(setup))))
    }

    fn show(&mut self, play: Option<Play>) -> SessionEvent {
        // The touch stick goes with the field, and cannot report that it has been let go.
        if play.is_none() {
            self.controls.tilt(0.0, 0.0);
        }
        self.play = play;
        self.forget_presses();
        SessionEvent::NewScene
    }

    fn forget_presses(&mut self) {
        self.controls.drop_presses();
        self.controls.point(None);
    }

    fn set_paused(&mut self, paused: bool) -> Result<SessionEvent, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        self.play.as_mut().ok_or(Refusal::NoGame)?.paused = paused;
        self.forget_presses();
        Ok(if paused { SessionEvent::Paused } else { SessionEvent::Resumed })
    }

    fn set_replaying(&mut self, replays: bool) -> Result<SessionEvent, Refusal> {
        let game = self.play.take().ok_or(Refusal::NoGame)?.game;
        Ok(self.show(Some(Play { replay: replays.then(|| game.replay()), ..Play::of(game) })))
    }
}
