//! Everything that is stored, out to a file and back.

use kletka::stored::{
    Backup, BackupFault, LeftOut, MAX_BACKUP_VALUES, Preferences, SetAside, Slot, Store, Stored, Trouble,
    archive::ImportFault,
};

use crate::{
    edits::Edits,
    memory::{Browser, Memory},
    read, sample, write,
};

fn holding(values: &[(&str, Vec<u32>)]) -> Memory {
    let store = Memory::default();
    for (key, edits) in values {
        store.put(key, &write(&Edits(edits.clone())));
    }
    store
}

/// The text of the file that a browser with this in its local storage exports.
fn exported(store: &Memory) -> String {
    Browser::with_local(store).tab().export().remove(0)
}

fn import(text: &str, store: &Memory) -> Result<(), ImportFault> {
    let browser = Browser::with_local(store);
    let outcome = browser.tab().import(text);
    store.texts.replace(browser.local.texts.take());
    outcome
}

fn copy(from: &Memory, to: &Memory) -> Result<(), ImportFault> {
    import(&exported(from), to)
}

#[test]
fn a_backup_brings_back_every_value_and_version_and_nothing_of_other_sites() {
    let old = holding(&[(Edits::KEY, vec![1]), ("kletka.edits.other.1", vec![2]), ("theirs", vec![3])]);
    for key in [
        "kletka.life.battle",
        "kletka.life.duel",
        "kletka.necro",
        "kletka.necro.earlier",
        "kletka.sea",
        "kletka.sea.logbook",
    ] {
        old.put(key, &sample(&format!("v1/{key}.json")));
    }
    let new = Memory::default();
    copy(&old, &new).unwrap();
    old.remove("theirs");
    assert!(new.texts.borrow().values().eq(old.texts.borrow().values()));
    assert!(old.keys().iter().all(|key| key.contains("other") || new.keys().contains(key)));
}

#[test]
fn what_was_stored_stays_first_and_a_second_import_adds_nothing() {
    let (old, new) = (holding(&[(Edits::KEY, vec![1])]), holding(&[(Edits::KEY, vec![2])]));
    for _ in 0..2 {
        copy(&old, &new).unwrap();
        assert_eq!(new.versions(), [[2], [1]]);
    }
    let mut slot = Slot::of::<Edits>();
    assert!(!slot.versions(&new).is_imported);
    slot.turn_to_next(&new);
    assert!(slot.versions(&new).is_imported);
}

#[test]
fn preferences_are_replaced() {
    let (old, new) = (Memory::default(), Memory::default());
    old.put(Preferences::KEY, &write(&Preferences { muted: true, ..Preferences::default() }));
    new.put(Preferences::KEY, &write(&Preferences::default()));
    copy(&old, &new).unwrap();
    assert_eq!(new.texts, old.texts);
}

#[test]
fn a_damaged_value_on_either_side_costs_the_sound_one_nothing() {
    let (sound, damaged) = (holding(&[(Edits::KEY, vec![1])]), Memory::default());
    damaged.put(Edits::KEY, "{");
    copy(&sound, &damaged).unwrap();
    let misshapen = Memory::default();
    misshapen.put(Edits::KEY, r#"{"version":1,"data":"no list"}"#);
    copy(&misshapen, &sound).unwrap();
    for (store, turns) in [(damaged, 0), (sound, 1)] {
        let mut slot = Slot::of::<Edits>();
        for _ in 0..turns {
            slot.turn_to_next(&store);
        }
        assert_eq!((slot.load::<Edits>(&store), slot.trouble()), (None, Some(Trouble::Damaged)));
        slot.discard(&store);
        assert_eq!(slot.load(&store), Some(Edits(vec![1])));
    }
}

#[test]
fn an_import_into_full_storage_fails_and_changes_nothing() {
    let new = holding(&[(Edits::KEY, vec![2])]);
    new.is_full.set(true);
    assert_eq!(
        (copy(&holding(&[(Edits::KEY, vec![1])]), &new), new.versions()),
        (Err(ImportFault::Storage(Trouble::Full)), vec![vec![2]])
    );
}

#[test]
fn what_could_not_be_stored_is_exported_as_the_version_to_show() {
    let mut backup = Backup::of(&holding(&[(Edits::KEY, vec![1])]));
    backup.add_unsaved(Edits::KEY, Edits(vec![1, 2]).write());
    let new = Memory::default();
    backup.restore(&new).unwrap();
    assert_eq!(new.versions(), [vec![1, 2], vec![1]]);
}

#[test]
fn another_file_is_refused_with_its_cause() {
    let text = exported(&holding(&[(Edits::KEY, vec![1])]));
    let many = vec![r#"{"key":"kletka.a","value":{"version":1}}"#; MAX_BACKUP_VALUES + 1].join(",");
    for (file, fault) in [
        (String::new(), BackupFault::NotABackup),
        ("x = 3, y = 1\n3o!".to_owned(), BackupFault::NotABackup),
        (sample("v1/kletka.life.json"), BackupFault::NotABackup),
        (text.replace("kletka.edits", "theirs"), BackupFault::NotABackup),
        (text.lines().take(5).collect::<Vec<_>>().join("\n"), BackupFault::Damaged { line: 5 }),
        (r#"{"kletka":3,"anything":[]}"#.to_owned(), BackupFault::Newer),
        (format!(r#"{{"kletka":1,"values":[{many}]}}"#), BackupFault::TooLarge),
    ] {
        assert_eq!(import(&file, &Memory::default()), Err(ImportFault::File(fault)));
    }
}

#[test]
fn an_import_keeps_the_language_and_the_theme_if_the_file_has_none() {
    let (old, new) = (Memory::default(), Memory::default());
    old.put(Preferences::KEY, &write(&Preferences { muted: true, ..Preferences::default() }));
    let chosen = Preferences { lang: Some("ru".into()), dark: Some(true), muted: false };
    new.put(Preferences::KEY, &write(&chosen));
    copy(&old, &new).unwrap();
    assert_eq!(
        read::<Preferences>(&new.texts.borrow()[Preferences::KEY]).unwrap(),
        Preferences { muted: true, ..chosen }
    );
}

#[test]
fn a_version_that_was_set_aside_is_imported_as_such_and_only_once() {
    let (old, new) =
        (holding(&[(Edits::KEY, vec![1]), ("kletka.edits.aside.1", vec![2])]), Memory::default());
    for _ in 0..2 {
        copy(&old, &new).unwrap();
        assert_eq!((new.versions(), SetAside::all(&new).len()), (vec![vec![1], vec![2]], 1));
    }
}

#[test]
fn no_version_of_an_online_battle_goes_into_a_backup_and_each_is_named() {
    let online = sample("v2/kletka.sea-host.json");
    let store = Memory::default();
    for key in ["kletka.sea", "kletka.sea.other.1", "kletka.sea.aside.1"] {
        store.put(key, &online);
    }
    store.put("kletka.sea.other.2", &online.replacen('2', "99", 1));
    store.put("kletka.sea.logbook", &sample("v2/kletka.sea.logbook.json"));
    let mut backup = Backup::of(&store);
    let left_out = backup.leave_out_live_battles();
    assert!(matches!(
        left_out[..],
        [LeftOut::Battle { .. }, LeftOut::Battle { .. }, LeftOut::Battle { .. }, LeftOut::Unreadable]
    ));
    let text = serde_json::to_string(&backup).unwrap();
    let longest_word = online.split('"').max_by_key(|word| word.len()).unwrap();
    assert!(!text.contains(longest_word) && text.contains("kletka.sea.logbook"));
}

#[test]
fn a_fleet_that_is_in_use_online_does_not_reach_a_backup_through_the_logbook() {
    let online = sample("v2/kletka.sea-host.json");
    let logbook = sample("v2/kletka.sea.logbook.json");
    let fleet_in =
        |text: &str| text.split('"').find(|word| word.len() == 100 && word.contains('#')).unwrap().to_owned();
    let store = Memory::default();
    store.put("kletka.sea", &online);
    store.put("kletka.sea.logbook", &logbook.replace(&fleet_in(&logbook), &fleet_in(&online)));
    let mut backup = Backup::of(&store);
    backup.leave_out_live_battles();
    let text = serde_json::to_string(&backup).unwrap();
    assert!(!text.contains(&fleet_in(&online)) && text.contains("kletka.sea.logbook"));
}
