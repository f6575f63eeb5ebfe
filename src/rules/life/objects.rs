//! The objects that are known by their apgcodes, each with its usual English name.

/// Every ready figure that repeats.
#[rustfmt::skip]
pub const FIGURE_CODES: &[(&str, &str)] = &[
    ("xs4_33", "Block"),
    ("xs6_696", "Beehive"),
    ("xs7_2596", "Loaf"),
    ("xs5_253", "Boat"),
    ("xs4_252", "Tub"),
    ("xs8_6996", "Pond"),
    ("xs7_178c", "Eater"),
    ("xp2_7", "Blinker"),
    ("xp2_7e", "Toad"),
    ("xp2_318c", "Beacon"),
    ("xp2_2a54", "Clock"),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "Pulsar"),
    ("xp5_idiidiz01w1", "Octagon 2"),
    ("xp8_gk2gb3z11", "Figure eight"),
    ("xp8_4b23021eaz57840c4d2", "Kok's galaxy"),
    ("xp14_j9d0d9j", "Tumbler"),
    ("xp15_4r4z4r4", "Pentadecathlon"),
    ("xp30_w33z8kqrqk8zzzw33", "Queen bee shuttle"),
    ("xp30_w33z8kqrqk8zzzx33", "Queen bee shuttle"),
    ("xq4_153", "Glider"),
    ("xq4_6frc", "Lightweight spaceship"),
    ("xq4_27dee6", "Middleweight spaceship"),
    ("xq4_27deee6", "Heavyweight spaceship"),
    ("xq7_3nw17862z6952", "Loafer"),
    ("xq10_o5995ozes88sezw33", "Copperhead"),
];

/// What else is often found in ash.
#[rustfmt::skip]
pub const OTHER_CODES: &[(&str, &str)] = &[
    ("xs6_356", "Ship"),
    ("xs7_25ac", "Long boat"),
    ("xs6_25a4", "Barge"),
    ("xs8_69ic", "Mango"),
    ("xs12_g8o653z11", "Ship-tie"),
    ("xs14_g88m952z121", "Half-bakery"),
    ("xs8_25ak8", "Long barge"),
    ("xs6_bd", "Snake"),
    ("xs6_39c", "Aircraft carrier"),
    ("xs8_35ac", "Long ship"),
    ("xs10_g8o652z01", "Boat-tie"),
    ("xs9_4aar", "Hat"),
    ("xs14_69bqic", "Paperclip"),
    ("xs9_31ego", "Integral sign"),
    ("xs8_3pm", "Shillelagh"),
    ("xs14_g88b96z123", "Big S"),
    ("xs16_g88m996z1221", "Bi-pond"),
    ("xs8_178k8", "Tub with tail"),
    ("xs8_312ko", "Canoe"),
];
