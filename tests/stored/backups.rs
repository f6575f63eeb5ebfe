//! Everything that is stored, out to a file and back.

use kletka::{
    life::Saved,
    stored::{Backup, BackupFault, MAX_BACKUP_BYTES, Preferences, Slot, Store, Stored, Trouble},
};

use crate::{
    memory::{Edits, Memory},
    sample, write,
};

fn holding(values: &[(&str, Vec<u32>)]) -> Memory {
    let store = Memory::default();
    for (key, edits) in values {
        store.put(key, &write(&Edits(edits.clone())));
    }
    store
}

fn copy(from: &Memory, to: &Memory) -> Result<(), Trouble> {
    Backup::read(&Backup::of(from).write()).unwrap().restore(to)
}

#[test]
fn a_backup_brings_back_every_value_and_version_and_nothing_of_other_sites() {
    let old = holding(&[(Edits::KEY, vec![1]), ("kletka.edits.other.1", vec![2]), ("theirs", vec![3])]);
    for key in ["kletka.life", "kletka.necro", "kletka.necro.earlier", "kletka.sea", "kletka.sea.logbook"] {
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
        (Err(Trouble::Full), vec![vec![2]])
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
    let text = Backup::of(&holding(&[(Edits::KEY, vec![1])])).write();
    let many = vec![r#"{"key":"kletka.a","value":{"version":1}}"#; 101].join(",");
    for (file, fault) in [
        (String::new(), BackupFault::NotABackup),
        ("x = 3, y = 1\n3o!".to_owned(), BackupFault::NotABackup),
        (sample("v1/kletka.life.json"), BackupFault::NotABackup),
        (text.replace("kletka.edits", "theirs"), BackupFault::NotABackup),
        (text.lines().take(5).collect::<Vec<_>>().join("\n"), BackupFault::Damaged { line: 5 }),
        (r#"{"kletka":2,"anything":[]}"#.to_owned(), BackupFault::Newer),
        (" ".repeat(MAX_BACKUP_BYTES + 1), BackupFault::TooLarge),
        (format!(r#"{{"kletka":1,"values":[{many}]}}"#), BackupFault::TooLarge),
    ] {
        assert_eq!(Backup::read(&file).err(), Some(fault));
    }
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let store = Memory::default();
    let text = sample("backup-1.json");
    Backup::read(&text).unwrap().restore(&store).unwrap();
    assert_eq!(Backup::of(&store).write().replace(".imported", ""), text);
    let mut slot = Slot::of::<Saved>();
    let mut populations = Vec::new();
    for _ in 0..2 {
        populations.push(slot.load::<Saved>(&store).unwrap().board.cells.population());
        slot.turn_to_next(&store);
    }
    assert_eq!(populations, [1, 2]);
}
