//! Necromancer's regions, with the aliens, the hazards and the bosses that are their own.

texts! {
    REGION = "Region", "Край";
    REGIONS = "Regions", "Края";
    GRAVEYARD = "The graveyard", "Кладбище";
    MARSH = "The marsh", "Болото";
    ABBEY = "The abbey", "Аббатство";

    LEAPER = "Leaper", "Прыгун";
    ABOUT_LEAPER = "It jumps over the horde, onto the place that it has marked.", "Перепрыгивает орду и падает туда, куда целился.";
    BLOATER = "Bloater", "Пузырь";
    ABOUT_BLOATER = "Killed, it bursts into skitters. Raise it alive.", "Если его убить, из него выбегут шмыги. Поднимайте живьём.";
    MENDER = "Mender", "Лекарь";
    ABOUT_MENDER = "It heals the aliens about it. Raised, it heals your horde.", "Лечит пришельцев вокруг. Поднятый лечит вашу орду.";
    LANCER = "Lancer", "Копейщик";
    ABOUT_LANCER = "It runs down a marked line, through everyone on it.", "Проносится по отмеченной линии сквозь всех, кто на ней.";
    LIGHTNING = "Lightning", "Молния";
    ABOUT_LIGHTNING = "From the third night it strikes near you, and hurts aliens too.", "С третьей ночи бьёт рядом с вами и ранит пришельцев тоже.";
    BOG = "Mire", "Трясина";
    ABOUT_BOG = "It wells up near you, and halves the pace of whoever steps in.", "Проступает рядом с вами и вдвое замедляет всех, кто в неё ступит.";
    BLIZZARD = "Blizzard", "Метель";
    ABOUT_BLIZZARD = "It sweeps a whole row, hurts everyone there, and freezes aliens.", "Проносится по всему ряду, ранит всех и замораживает пришельцев.";
}
