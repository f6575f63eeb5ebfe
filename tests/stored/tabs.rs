//! Tabs that share one storage.

use std::collections::BTreeSet;

use kletka::stored::{Saving, SetAside, Slot, Stored, Trouble, Versions};
use proptest::prelude::*;

use crate::{common::seeded, edits::Edits, memory::Memory};

/// Uses its slot as the site's pages do.
struct Tab {
    slot: Slot,
    shown: Edits,
    /// It has edits that it has not yet given to the slot.
    is_ahead: bool,
}

impl Tab {
    fn open(store: &Memory) -> Self {
        let mut slot = Slot::of::<Edits>();
        Self { shown: slot.load(store).unwrap_or_default(), slot, is_ahead: false }
    }

    fn edit(&mut self, edit: u32) {
        self.shown.0.push(edit);
        self.is_ahead = true;
    }

    fn flush(&mut self, store: &Memory) -> Option<Saving> {
        std::mem::take(&mut self.is_ahead).then(|| self.slot.save(store, self.shown.write()))
    }

    fn write(&mut self, store: &Memory, edit: u32) -> Option<Saving> {
        self.edit(edit);
        self.flush(store)
    }

    fn hear(&mut self, store: &Memory) {
        self.flush(store);
        if let Some(value) = self.slot.follow(store) {
            self.shown = value;
        }
    }
}

/// Two tabs that have each made an edit without hearing of the other's.
fn diverged(store: &Memory) -> [Tab; 2] {
    let [mut first, mut second] = [Tab::open(store), Tab::open(store)];
    assert_eq!(
        [first.write(store, 1), second.write(store, 2)],
        [Some(Saving::Written), Some(Saving::KeptApart)]
    );
    [first, second]
}

#[test]
fn an_untouched_tab_follows_and_then_builds_on_the_other() {
    let store = Memory::default();
    let [mut first, mut second] = [Tab::open(&store), Tab::open(&store)];
    first.write(&store, 1);
    second.hear(&store);
    assert_eq!((second.write(&store, 2), store.versions()), (Some(Saving::Written), vec![vec![1, 2]]));
}

#[test]
fn the_same_change_in_both_tabs_is_no_conflict() {
    let store = Memory::default();
    let [mut first, mut second] = [Tab::open(&store), Tab::open(&store)];
    first.write(&store, 1);
    assert_eq!((second.write(&store, 1), store.versions()), (Some(Saving::AlreadyThere), vec![vec![1]]));
}

#[test]
fn where_both_have_changed_each_goes_on_with_its_own_version() {
    let store = Memory::default();
    let [mut first, mut second] = diverged(&store);
    for (tab, edit) in [(&mut first, 3), (&mut second, 4)] {
        tab.hear(&store);
        tab.write(&store, edit);
    }
    assert_eq!(store.versions(), [[1, 3], [2, 4]]);
    assert_eq!(second.slot.versions(&store), Versions { number: 2, count: 2, is_imported: false });
}

#[test]
fn after_a_reload_each_version_can_be_seen_and_the_one_that_is_kept_reaches_every_tab() {
    let store = Memory::default();
    let mut others = diverged(&store);
    let mut tab = Tab::open(&store);
    for shown in [2, 1, 2] {
        tab.slot.turn_to_next(&store);
        tab.hear(&store);
        assert_eq!(tab.shown.0, [shown]);
    }
    tab.slot.keep(&store);
    assert_eq!(tab.slot.versions(&store).count, 1);
    for other in &mut others {
        other.hear(&store);
        assert_eq!(other.shown.0, [2]);
    }
}

#[test]
fn the_version_that_was_not_kept_can_be_brought_back_after_a_reload() {
    let store = Memory::default();
    let [_, mut second] = diverged(&store);
    second.slot.keep(&store);
    let [other] = &SetAside::all(&store)[..] else { panic!("one version is set aside") };
    assert_eq!((other.key(), Tab::open(&store).shown.0), (Edits::KEY, vec![2]));
    other.bring_back(&store).unwrap();
    let mut tab = Tab::open(&store);
    tab.slot.turn_to_next(&store);
    tab.hear(&store);
    assert_eq!((tab.shown.0, SetAside::all(&store)), (vec![1], Vec::new()));
}

#[test]
fn a_version_that_there_is_no_room_to_set_aside_stays() {
    let store = Memory::default();
    let [_, mut second] = diverged(&store);
    store.is_full.set(true);
    second.slot.keep(&store);
    assert_eq!((second.slot.trouble(), store.versions()), (Some(Trouble::Full), vec![vec![1], vec![2]]));
}

#[test]
fn a_failed_write_is_held_and_tried_again() {
    let store = Memory::default();
    let mut tab = Tab::open(&store);
    store.is_full.set(true);
    assert_eq!((tab.write(&store, 1), tab.slot.trouble()), (Some(Saving::Failed), Some(Trouble::Full)));
    assert_eq!(tab.slot.load(&store), Some(Edits(vec![1])));
    store.is_full.set(false);
    tab.slot.try_again(&store);
    assert_eq!((store.versions(), tab.slot.trouble()), (vec![vec![1]], None));
}

#[test]
fn what_was_made_over_an_unreadable_value_is_written_once_that_is_discarded() {
    for (text, trouble) in [("{", Trouble::Damaged), (r#"{"version":9}"#, Trouble::Newer)] {
        let store = Memory::default();
        store.put(Edits::KEY, text);
        let mut tab = Tab::open(&store);
        tab.write(&store, 1);
        assert_eq!((tab.slot.trouble(), store.texts.borrow()[Edits::KEY].as_str()), (Some(trouble), text));
        tab.slot.discard(&store);
        assert_eq!((tab.slot.trouble(), store.versions()), (None, vec![vec![1]]));
    }
}

#[test]
fn discarding_spares_a_sound_value_that_another_tab_has_written_since() {
    let store = Memory::default();
    store.put(Edits::KEY, "{");
    let [mut first, mut second] = [Tab::open(&store), Tab::open(&store)];
    first.slot.discard(&store);
    first.write(&store, 1);
    second.slot.discard(&store);
    assert_eq!(store.versions(), [[1]]);
}

#[derive(Debug, Clone, Copy)]
enum Step {
    Edit,
    Flush,
    /// The browser tells of another tab's write, which may be late or never.
    Hear,
    Reload,
    LeaveAndComeBack,
    ShowTheOther,
    KeepThisOne,
    FillOrFreeStorage,
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    use Step::*;
    let rare =
        prop::sample::select(vec![Reload, LeaveAndComeBack, ShowTheOther, KeepThisOne, FillOrFreeStorage]);
    let step = prop_oneof![3 => Just(Edit), 2 => Just(Flush), 2 => Just(Hear), 4 => rare];
    prop::collection::vec((0..2usize, step), 0..80)
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// The player has a say in one place: leaving a tab that warns of what is unsaved.
    #[test]
    fn no_edit_is_lost_without_the_players_say(steps in steps()) {
        let store = Memory::default();
        let mut tabs = [Tab::open(&store), Tab::open(&store)];
        let mut owed = BTreeSet::new();
        for (number, (index, step)) in (0..).zip(steps) {
            let tab = &mut tabs[index];
            match step {
                Step::Edit => {
                    tab.edit(number);
                    owed.insert(number);
                }
                Step::Flush => _ = tab.flush(&store),
                Step::Hear => tab.hear(&store),
                Step::Reload => {
                    tab.flush(&store);
                    tab.slot.try_again(&store);
                    if tab.slot.unsaved().is_some() {
                        prop_assert!(store.is_full.get() && tab.slot.trouble().is_some());
                        let stored = store.versions().concat();
                        owed.retain(|edit| stored.contains(edit) || !tab.shown.0.contains(edit));
                    }
                    *tab = Tab::open(&store);
                }
                Step::LeaveAndComeBack => {
                    tab.flush(&store);
                    tab.shown = tab.slot.load(&store).unwrap_or_default();
                }
                Step::ShowTheOther | Step::KeepThisOne => {
                    tab.hear(&store);
                    if tab.slot.trouble().is_none() && tab.slot.versions(&store).count > 1 {
                        if matches!(step, Step::KeepThisOne) {
                            tab.slot.keep(&store);
                        } else {
                            tab.slot.turn_to_next(&store);
                        }
                        tab.hear(&store);
                    }
                }
                Step::FillOrFreeStorage => store.is_full.set(!store.is_full.get()),
            }
            let unwritten = tabs.iter().filter(|tab| tab.is_ahead || tab.slot.unsaved().is_some());
            let kept: BTreeSet<_> = unwritten.flat_map(|tab| tab.shown.0.clone()).chain(store.versions().concat()).collect();
            prop_assert!(owed.is_subset(&kept), "after step {number}, {owed:?} are owed and {kept:?} are kept");
        }
        store.is_full.set(false);
        for tab in &mut tabs {
            tab.hear(&store);
        }
        prop_assert!(owed.is_subset(&store.versions().concat().into_iter().collect()));
    }
}
