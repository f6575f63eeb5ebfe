//! What a backup may hold of Battleship: nothing that shows a fleet in an online match, or lets its reader play one.

use sha2::{Digest, Sha256};

use crate::{
    rng::Seed,
    sea::{Area, Fleet, Game, Logbook, Opponent, Stage, Table},
    stored::{Envelope, Stored, Unreadable},
};

/// Takes a stored `kletka.sea`, and gives it without its online matches, with the friend's name for each one that was
/// left out. A name is empty if it is not known.
///
/// A finished match goes too, since its secret serves for the rematch. So does any other game with the same fleet.
/// A match that the player has left goes without being named.
pub fn for_backup(envelope: &Envelope) -> Result<(Envelope, Vec<String>), Unreadable> {
    let mut game = Game::read(envelope)?;
    let fleets = online_fleets(&game);
    let is_secret = |table: &Table| {
        is_online(table) || table.own_fleet().is_some_and(|fleet| fleets.contains(&fleet.decks()))
    };
    let names: Vec<_> = game.tables().filter(|table| is_secret(table)).map(friends_name).collect();
    if names.is_empty() && game.left_matches.is_empty() {
        return Ok((envelope.clone(), names));
    }
    game.left_matches.clear();
    game.aside.retain(|table| !is_secret(table));
    if is_secret(&game.table) {
        game.put_in_front(game.new_table());
    }
    game.seed = unrelated_to(game.seed);
    Ok((game.write(), names))
}

/// Takes a stored `kletka.sea.logbook`, and gives it without the fleets that are in use online in any of `games`, which
/// are the stored versions of `kletka.sea`. "As last time" takes a fleet from the logbook.
pub fn logbook_for_backup(envelope: &Envelope, games: &[Envelope]) -> Result<Envelope, Unreadable> {
    let mut logbook = Logbook::read(envelope)?;
    let games = games.iter().filter_map(|game| Game::read(game).ok());
    let fleets: Vec<_> = games.flat_map(|game| online_fleets(&game)).collect();
    let whole = logbook.clone();
    for page in &mut logbook.pages {
        page.fleets.retain(|fleet| !fleets.contains(&fleet.decks()));
    }
    Ok(if logbook == whole { envelope.clone() } else { logbook.write() })
}

fn is_online(table: &Table) -> bool {
    table.opponent() == Opponent::Online && (table.online().is_some() || table.stage != Stage::Choosing)
}

/// The decks alone are compared, since the same ships can be used under other rules.
fn online_fleets(game: &Game) -> Vec<Area> {
    game.tables().filter(|table| is_online(table)).filter_map(Table::own_fleet).map(Fleet::decks).collect()
}

fn friends_name(table: &Table) -> String {
    table.online().and_then(|online| online.friend()).unwrap_or_default().as_str().to_owned()
}

/// A fleet that was placed at random can be drawn again from the game's seed.
fn unrelated_to(seed: Seed) -> Seed {
    let digest = Sha256::digest(seed.0.to_le_bytes());
    Seed(u64::from_le_bytes(std::array::from_fn(|index| digest[index])))
}
