use kletka::necro::PressGuard;

/// The screen comes at 10 s, between presses that come at an even pace from before it.
fn takes_one_of_presses_every(period: u32) -> bool {
    let mut guard = PressGuard::default();
    (0..20_000_u32).any(|now| {
        if now == 10_000 {
            guard.note_screen(now.into());
        }
        let is_press = now % period == 0;
        let is_taken = is_press && now >= 10_000 && guard.time_left(now.into()) == 0.0;
        if is_press {
            guard.note_fighting_press(now.into());
        }
        is_taken
    })
}

#[test]
fn steady_clicking_from_the_fight_presses_nothing_even_at_one_click_a_second() {
    assert_eq!([90, 330, 500, 770, 1000].map(takes_one_of_presses_every), [false; 5]);
    assert!(takes_one_of_presses_every(1500));
}

#[test]
fn a_screen_opens_only_after_it_has_been_seen_and_an_early_press_never_hastens_that() {
    let mut guard = PressGuard::default();
    guard.note_screen(2000.0);
    guard.note_fighting_press(100.0);
    guard.note_early_key(200.0);
    assert_eq!([2000.0, 2600.0].map(|now| guard.time_left(now)), [600.0, 0.0]);
}
