//! A stored value that cannot be read, under each key of local storage.

use kletka::{
    life::search::Search,
    necro::{self, Profile, Records},
    sea::{self, Logbook},
    stored::{Preferences, SavedDuel, Slot, Stored, Trouble},
};

use crate::{memory::Memory, open, sample, write};

fn assert_is_reported_and_kept_until_discarded<T: Stored>() {
    let name = format!("v1/{}.json", T::KEY);
    let (sound, value) = (sample(&name), open::<T>(&name));
    for (text, trouble) in [
        (&sound[..sound.len() - 9], Trouble::Damaged),
        (r#"{"version":1,"data":{"some":["thing"]}}"#, Trouble::Damaged),
        (&sound.replacen(r#""version":1"#, r#""version":99"#, 1), Trouble::Newer),
    ] {
        let store = Memory::default();
        let stored = || store.texts.borrow()[T::KEY].clone();
        store.put(T::KEY, text);
        let mut slot = Slot::of::<T>();
        assert!(slot.load::<T>(&store).is_none(), "{text}");
        assert_eq!(slot.trouble(), Some(trouble), "{text}");

        slot.save(&store, value.write());
        assert_eq!(stored(), text);
        slot.discard(&store);
        assert_eq!((slot.trouble(), stored()), (None, write(&value)));
    }
}

#[test]
fn a_truncated_misshapen_or_newer_value_is_reported_and_kept_until_it_is_discarded() {
    assert_is_reported_and_kept_until_discarded::<Preferences>();
    assert_is_reported_and_kept_until_discarded::<Search>();
    assert_is_reported_and_kept_until_discarded::<SavedDuel>();
    assert_is_reported_and_kept_until_discarded::<sea::Game>();
    assert_is_reported_and_kept_until_discarded::<Logbook>();
    assert_is_reported_and_kept_until_discarded::<sea::puzzle::PuzzleBook>();
    assert_is_reported_and_kept_until_discarded::<necro::Game>();
    assert_is_reported_and_kept_until_discarded::<Profile>();
    assert_is_reported_and_kept_until_discarded::<Records>();
}
