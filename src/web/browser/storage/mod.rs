//! Versioned values in local storage, and Life's boards in the [`database`]. What a tab may write is decided by
//! [`kletka::stored::Slot`] and [`kletka::stored::archive::Archive`].

pub mod database;
mod local;
mod reports;
mod slots;
mod watchers;

pub use kletka::stored::Cause;
use kletka::stored::{Backup, Envelope, Preferences, Saving, SetAside, Store, Stored, Trouble};

use self::local::Local;
pub use self::{
    reports::{Report, report},
    watchers::{flush, listen, set_on_show, watch, watch_key},
};
use crate::text::Text;

/// A stored value that a notice can speak of.
pub trait Named: Stored {
    const NAME: Text;

    /// A few words that tell one version from another, for a value that the page does not show.
    fn summary(&self) -> Option<String> {
        None
    }
}

/// Whether a value whose key begins so is stored or waits to be, or storage is blocked and cannot tell.
pub fn may_hold(prefix: &str) -> bool {
    let waits = slots::unsaved().iter().any(|(key, _)| key.starts_with(prefix));
    waits || Local.get(prefix).is_err() || Local.keys().iter().any(|key| key.starts_with(prefix))
}

/// The latest value, which may be one that this tab has not managed to write.
pub fn load<T: Named>() -> Option<T> {
    let mut value = None;
    slots::of::<T>(&mut |entry| value = entry.slot.load(&Local));
    value
}

/// What another tab has stored since this one last looked. The caller must show it.
pub fn follow<T: Named>() -> Option<T> {
    let mut value = None;
    slots::of::<T>(&mut |entry| value = entry.slot.follow(&Local));
    value
}

pub fn save<T: Named>(value: &T) -> Saving {
    slots::of::<T>(&mut |_| {});
    save_envelope::<T>(&value.write())
}

/// The same for a value that is written out already. It brings none of the type's readers into the caller's download.
pub fn save_envelope<T: Named>(envelope: &Envelope) -> Saving {
    let mut saving = Saving::Failed;
    slots::unread(T::KEY, T::NAME, &mut |entry| saving = entry.slot.save(&Local, envelope.clone()));
    if saving != Saving::Failed && T::KEY != Preferences::KEY {
        local::ask_to_persist();
    }
    saving
}

/// Brings back a dismissed notice, for when the player asks for what it prevents.
pub fn remind<T: Named>() {
    reports::remind(T::KEY);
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
    watch_key("", Box::new(|| {}), Box::new(move |_| refresh()));
}
