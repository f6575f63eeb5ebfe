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

    BORER = "The borer", "Бур";
    ABOUT_BORER = "It digs after you, and bursts up underfoot. Charge it before it dives.", "Роет за вами и вырывается из-под ног. Бросьте на него орду, пока не нырнул.";
    TRIPOD = "The tripod", "Треножник";
    ABOUT_TRIPOD = "It stamps after you, and burns your row or column. Break its legs.", "Шагает за вами и выжигает ваш ряд или столбец. Ломайте ему ноги.";
    LEG = "Tripod's leg", "Нога треножника";
    ABOUT_LEG = "It comes down where you stood. Break all three.", "Опускается туда, где вы стояли. Сломайте все три.";
    HOOD = "Tripod's hood", "Колпак треножника";
    ABOUT_HOOD = "It sends out rings of fire. Burst cracks it best.", "Пускает огненные кольца. Лучше всего его берёт взрыв.";
    ABOUT_SAUCER = "Break its pylons, burst the zombies that it lifts, and kill its crew.", "Разбейте её пилоны, взорвите зомби в её луче и перебейте экипаж.";
    DODGE_BORER = "It is digging towards you", "Он роет к вам";
    BREAK_BORER = "Charge the borer: {0}% left", "В натиск на бур: осталось {0}%";
    BREAK_LEGS = "Break its legs: {0} of {1}", "Сломайте ноги: {0} из {1}";
    BURST_HOOD = "Burst its hood: {0}% left", "Взрывайте колпак: осталось {0}%";
}
