//! A page and its worker, with every message in bytes.

use kletka::{
    life::{
        Action, Board, CameraFollower, Caption, Edges, Game, Raster, Rect, Rule, Speed, ViewArea,
        engine::Choice,
        formats::Pattern,
        job::{Answer, Inbox, Job, JobRunner, JumpClient, Message, Parcels, Reply, Request},
        memory, shades, soup,
    },
    rng::Seed,
};

use crate::{figure, game_of, play, run, sandbox};

const IN_VIEW: ViewArea = ViewArea { dots: Rect { left: 5, top: 9, right: 105, bottom: 59 }, shift: 1 };

struct Page {
    game: Game,
    client: JumpClient,
    worker: JobRunner,
    /// Whether the worker finds that it has taken long.
    is_slow: bool,
    /// The bytes that have crossed, either way.
    crossed: usize,
}

impl Page {
    fn running(board: Board) -> Self {
        let mut game = game_of(board);
        play(&mut game, [Action::StartOrPause]);
        Self { game, client: JumpClient::default(), worker: JobRunner::default(), is_slow: false, crossed: 0 }
    }

    fn carry<M: Message>(&mut self, message: M) -> M {
        let mut inbox = Inbox::default();
        let mut parcels = Parcels::of(message).inspect(|parcel| self.crossed += parcel.len());
        parcels.find_map(|parcel| inbox.open(&parcel).unwrap()).unwrap()
    }

    fn ask(&mut self, job: &Job) -> Reply {
        let request = self.carry(Request { job: job.clone(), room: memory::room_for_a_worker() });
        let reply = self.worker.run(request.job, &mut |_| self.is_slow);
        let Answer::Done { reply, .. } = self.carry(Answer::Done { reply, has_grown: false }) else {
            panic!("no reply")
        };
        reply
    }

    fn land(&mut self) {
        let jump = sandbox(&self.game).jump().unwrap().clone();
        let request = self.client.request(&jump, Some(IN_VIEW));
        let Reply::Landed(landing, None) = self.ask(&Job::Jump(request)) else { panic!("no landing") };
        self.client.landed(&jump, &landing);
        self.game.land(jump.id, landing);
    }

    fn tick(&mut self, times: usize) {
        for _ in 0..times {
            self.game.tick();
            self.land();
        }
    }

    fn fetch_cells(&mut self) {
        self.game.fetch_cells();
        self.land();
    }
}

fn large() -> Board {
    Board::new(soup(Rect::sized(900, 900), 40, &mut Seed(2).rng()), Rule::LIFE, Edges::Endless)
}

fn after(generations: u64) -> Board {
    run(&large(), generations, Choice::Dense)
}

#[test]
fn while_a_large_pattern_runs_only_what_is_in_view_crosses() {
    let mut page = Page::running(large());
    page.tick(1);
    page.crossed = 0;
    page.tick(9);
    assert!(page.crossed < 9 * 1200, "{} bytes", page.crossed);

    let (game, cells) = (&page.game, after(10).cells);
    assert_eq!(
        (game.generation(), game.population(), game.bounds()),
        (10, cells.population(), cells.bounds())
    );
    assert_eq!(
        shades(game, IN_VIEW.dots, IN_VIEW.shift)[0].1,
        Raster::new(&cells, IN_VIEW.dots, IN_VIEW.shift)
    );
    assert_eq!(game.populations().iter().len(), 11);
}

#[test]
fn fetching_the_cells_brings_the_board_on_show_and_the_run_goes_on_without_sending_it_back() {
    let mut page = Page::running(large());
    page.tick(3);
    page.fetch_cells();
    assert_eq!((page.game.board(), page.game.snapshot()), (&after(3), None));
    assert_eq!(page.game.populations().iter().len(), 4);

    page.crossed = 0;
    page.tick(1);
    assert_eq!(page.game.generation(), 4);
    assert!(page.crossed < 1000, "{} bytes", page.crossed);
}

#[test]
fn fetching_the_cells_waits_for_the_jump_that_is_under_way() {
    let mut page = Page::running(large());
    page.tick(1);
    page.game.tick();
    assert_eq!(page.game.fetch_cells(), []);
    page.land();
    page.land();
    assert_eq!((page.game.board(), page.game.snapshot()), (&after(2), None));
}

#[test]
fn a_run_that_was_shown_in_snapshots_is_one_step_of_undo() {
    let mut page = Page::running(large());
    for _ in 0..2 {
        page.tick(2);
        page.fetch_cells();
    }
    play(&mut page.game, [Action::Undo]);
    assert_eq!(page.game.board(), &large());
    play(&mut page.game, [Action::Redo]);
    assert_eq!(page.game.board(), &after(4));
}

#[test]
fn a_worker_that_has_been_ended_is_sent_the_board_again() {
    let mut page = Page::running(large());
    page.tick(3);
    (page.worker, page.client) = Default::default();
    assert_eq!(page.ask(&Job::Snapshot(IN_VIEW)), Reply::Lost);
    page.fetch_cells();
    assert_eq!(page.game.board(), &after(3));
}

#[test]
fn an_edit_is_sent_to_the_worker() {
    let mut page = Page::running(large());
    page.tick(1);
    page.fetch_cells();
    play(&mut page.game, [Action::Erase(Rect::sized(50, 50)), Action::StartOrPause]);
    let edited = page.game.board().clone();
    page.tick(1);
    page.fetch_cells();
    assert_eq!(page.game.board(), &run(&edited, 1, Choice::Dense));
}

#[test]
fn a_pan_between_generations_gets_another_snapshot() {
    let mut page = Page::running(large());
    page.tick(2);
    let view_area = ViewArea { dots: Rect::sized(70, 30), shift: 0 };
    let Reply::Snapshot(snapshot) = page.ask(&Job::Snapshot(view_area)) else { panic!("nothing was seen") };
    page.game.replace_snapshot(snapshot.clone());
    assert_eq!(page.game.snapshot().unwrap().dots, Raster::new(&after(2).cells, view_area.dots, 0));

    page.tick(1);
    page.game.replace_snapshot(snapshot);
    assert_eq!(page.game.generation(), 3, "a late one is ignored");
}

#[test]
fn the_camera_follows_a_snapshot_as_it_does_a_board() {
    let mut pages = [true, false].map(|ages| {
        // Seeds spreads at the speed of light.
        let mut page = Page::running(Board { rule: "B2/S".parse().unwrap(), ..large() });
        page.game.set_ages(ages);
        page.game.set_speed(Speed(9));
        page
    });
    let [whole, from_snapshots] = pages.each_mut().map(|page| {
        let mut follower = CameraFollower::new(&page.game);
        follower.resize(&page.game, [800.0, 600.0], [0.0; 2]);
        let first = follower.camera();
        for _ in 0..4 {
            page.tick(1);
            follower.update(&page.game);
        }
        assert_ne!(follower.camera(), first);
        follower.camera()
    });
    assert_eq!(whole, from_snapshots);
}

#[test]
fn a_small_pattern_and_one_whose_ages_are_shown_come_back_whole() {
    let mut small = Page::running(figure("Acorn"));
    small.game.set_speed(Speed::FASTEST);
    let mut aging = Page::running(large());
    aging.game.set_ages(true);
    for mut page in [small, aging] {
        page.tick(2);
        assert_eq!(page.game.snapshot(), None);
        assert_eq!(sandbox(&page.game).recent().len(), 2);
    }
}

#[test]
fn a_caption_stops_and_loops_a_run_that_is_shown_in_snapshots() {
    for (command, ticks, expected, runs_on) in [("STOP 3", 3, after(3), false), ("LOOP 4", 4, large(), true)]
    {
        let mut page = Page::running(large());
        let caption = Caption::new("", "", &format!("[[ {command} ]]"));
        play(&mut page.game, [Action::open(Pattern { board: large(), caption }), Action::StartOrPause]);
        page.tick(3);
        for _ in 3..ticks {
            page.game.tick();
        }
        assert_eq!((page.game.board(), page.game.snapshot()), (&expected, None));
        assert_eq!(page.game.is_running(), runs_on);
    }
}

#[test]
fn a_slow_worker_answers_a_run_before_it_has_done_and_goes_on_later() {
    let mut page = Page::running(large());
    page.is_slow = true;
    page.tick(1);
    assert_eq!(page.game.generation(), 0);

    page.game.set_ages(true);
    page.game.set_speed(Speed(10));
    page.tick(1);
    let reached = page.game.generation();
    assert!((1..2048).contains(&reached));
    assert_eq!(page.game.board(), &after(reached));

    play(&mut page.game, [Action::Stop]);
    page.game.act(Action::GoTo(2048)).unwrap();
    page.land();
    assert_eq!(page.game.board(), &after(2048));
}

#[test]
fn a_pattern_is_measured_without_packing_it() {
    for cells in [large().cells, run(&figure("Gosper glider gun"), 1 << 30, Choice::Auto).cells] {
        let size = cells.pack().len();
        assert_eq!([size, size - 1].map(|most| cells.packed_size_within(most)), [Some(size), None]);
    }
}

#[test]
fn a_large_pattern_crosses_in_small_parcels() {
    let board = large().with_cells(&soup(Rect::sized(4096, 4096), 40, &mut Seed(2).rng()));
    let request = || Request { job: Job::Identify(board.clone()), room: 0 };
    let lengths: Vec<_> = Parcels::of(request()).map(|parcel| parcel.len()).collect();
    assert!(lengths.len() > 7 && lengths.iter().all(|&length| length < 270_000), "{lengths:?}");
    assert_eq!(Page::running(large()).carry(request()).job, request().job);
}
