//! The rules that have names. A file or the player may give the name in the place of the rule.

/// Each name, with the rule in Golly's notation or as the text of a rule file.
pub const NAMED_RULES: &[(&str, &str)] = &[
    ("Life", "B3/S23"),
    ("HighLife", "B36/S23"),
    ("Day & Night", "B3678/S34678"),
    ("Seeds", "B2/S"),
    ("Life without Death", "B3/S012345678"),
    ("Maze", "B3/S12345"),
    ("Coral", "B3/S45678"),
    ("Replicator", "B1357/S1357"),
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Diamoeba", "B35678/S5678"),
    ("Morley", "B368/S245"),
    ("DryLife", "B37/S23"),
    ("Pedestrian Life", "B38/S23"),
    ("tlife", "B3/S2-i34q"),
    ("LeapLife", "B2n3/S23-q"),
    ("Just Friends", "B2-a/S12"),
    ("AntiLife", "B0123478/S01234678"),
    ("Rule 30", "W30"),
    ("Rule 90", "W90"),
    ("Rule 110", "W110"),
    ("Toom's rule", "MAPAwM/Pw"),
    ("Brian's Brain", "/2/3"),
    ("Star Wars", "345/2/4"),
    ("Lava", "12345/45678/8"),
    ("Bloomerang", "234/34678/24"),
    ("LifeHistory", "B3/S23History"),
    ("LifeSuper", "B3/S23Super"),
    ("Bosco's rule", "R5,C2,S33-57,B34-45"),
    ("Majority", "R4,C2,S40-80,B41-80"),
    ("Waffle", "R7,C2,S99-199,B75-170"),
    ("WireWorld", WIREWORLD),
];

/// A head becomes a tail, a tail wire, and wire a head where one or two heads are beside it.
pub(super) const WIREWORLD: &str = include_str!("WireWorld.rule");

/// No name is nearly so long, and a rule file is longer.
const LONGEST: usize = 60;

/// Finds a rule by its name, ignoring case, spaces and punctuation.
pub(super) fn notation_of(name: &str) -> Option<&'static str> {
    let letters = |name: &str| {
        name.to_ascii_lowercase()
            .replace("and", "")
            .replace(|c: char| c.is_ascii_punctuation() || c.is_whitespace(), "")
    };
    let wanted = letters(Some(name).filter(|name| name.len() < LONGEST)?);
    let wanted = if matches!(&*wanted, "conway" | "conwayslife" | "conwaylife") { "life" } else { &wanted };
    NAMED_RULES.iter().find(|(name, _)| letters(name) == wanted).map(|&(_, notation)| notation)
}
