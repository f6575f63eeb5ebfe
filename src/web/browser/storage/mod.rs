//! Versioned values in local storage, and Life's boards in the [`database`]. What a tab may write is decided by
//! [`kletka::stored::Slot`] and [`kletka::stored::archive::Archive`].

mod backends;
pub mod database;
mod events;
mod local;
mod notices;
mod slots;
mod watchers;

pub use kletka::stored::Cause;
use kletka::stored::{Backup, Preferences, Saving, SetAside, Store, Stored, Trouble};

use self::local::Local;
pub use self::{
    backends::Report,
    events::listen,
    notices::report,
    slots::Named,
    watchers::{flush, set_on_show, watch, watch_key},
};

/// The latest value, which may be one that this tab has not managed to write.
pub fn load<T: Named>() -> Option<T> {
    slots::with::<T, _>(|slot| slot.load(&Local))
}

/// The value that another tab has stored since this tab last looked. The caller must show it.
pub fn follow<T: Named>() -> Option<T> {
    slots::with::<T, _>(|slot| slot.follow(&Local))
}

pub fn save<T: Named>(value: &T) -> Saving {
    let saving = slots::with::<T, _>(|slot| slot.save(&Local, value.write()));
    if saving != Saving::Failed && T::KEY != Preferences::KEY {
        local::ask_to_persist();
    }
    saving
}

/// Shows a closed notice about the value again. A page calls this when the player asks for what the trouble prevents.
pub fn remind<T: Named>() {
    notices::remind(T::KEY);
}

/// Changes the latest value, so that the results of two tabs add up.
pub fn amend<T: Named + Default>(change: impl FnOnce(&mut T)) -> T {
    let mut value = load().unwrap_or_default();
    change(&mut value);
    save(&value);
    value
}

/// Whether the browser lets the site store nothing at all.
pub fn is_blocked() -> bool {
    matches!(Local.get(Preferences::KEY), Err(Trouble::Blocked))
}

/// Calls `show` with each value that another tab stores, for as long as the component lives.
pub fn keep_up<T: Named>(show: impl Fn(T) + 'static) {
    watch::<T>(
        || {},
        move |_| {
            if let Some(value) = follow() {
                show(value);
            }
        },
    );
}

/// Everything in local storage, and whatever this tab has not been able to store there.
pub fn small_values() -> Backup {
    flush();
    let mut backup = Backup::of(&Local);
    for (key, value) in slots::unsaved() {
        backup.add_unsaved(key, value);
    }
    backup
}

/// Lets the pages take what an import has stored.
pub fn follow_an_import() {
    watchers::follow(None);
    local::ask_to_persist();
}

/// The versions that the player did not keep.
pub fn set_aside() -> Vec<SetAside> {
    SetAside::all(&Local)
}

pub fn bring_back(version: &SetAside) -> Result<(), Trouble> {
    version.bring_back(&Local).map(|()| watchers::follow(None))
}

pub fn delete(version: &SetAside) {
    version.delete(&Local);
}

/// Calls `refresh` whenever another tab or an import may have changed storage, for as long as the component lives.
pub fn on_any_change(refresh: impl Fn() + 'static) {
    watch_key("", || {}, move |_| refresh());
}
