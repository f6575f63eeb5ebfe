//! The rules that a necromancer, a curse or a day's twist changes. `{0}` is the quirk's power.

texts! {
    FREE = "{1} costs nothing.", "Заклинание «{1}» бесплатно.";
    COST = "{1} costs {0} mana.", "Заклинание «{1}» стоит {0} маны.";
    COOLDOWN = "{1} is ready every {0}\u{a0}s.", "Заклинание «{1}» готово раз в {0}\u{a0}с.";
    REGROWTH = "Graves fill again every {0}\u{a0}s.", "Могилы снова полны каждые {0}\u{a0}с.";
    ROT = "Zombies rot by {0} a second.", "Зомби гниют: {0} в секунду.";
    STRIDES = "Mana comes by walking, {0} a step.", "Мана прибывает только на ходу: {0} за шаг.";
    DRUM = "Zombies inside the drum's ring deal {0}% damage, and those outside {1}%.", "В кольце барабана зомби наносят {0}% урона, вне его — {1}%.";
    BLOOD = "Spells cost health, and every {0} mana heal a point.", "Заклинания стоят здоровья, а каждые {0} маны лечат на единицу.";
    REAPING = "A cast deals {0} to the living, and raises only the dead.", "Живым заклинание наносит {0} урона, а поднимает только мёртвых.";
    CORPSE_TIME = "Corpses last {0}\u{a0}s.", "Трупы лежат {0}\u{a0}с.";
    PATIENCE = "The searchlight waits {0}% of its time.", "Прожектор ждёт {0}% обычного времени.";
    HAZARDS = "The region's hazard comes {0} times as often, from the first night.", "Напасть края приходит в {0} раза чаще, и с первой ночи.";
    COLD_DAWN = "Dawn neither heals you nor leaves a potion.", "Рассвет не лечит и не оставляет лечилку.";
    SWIFT_ALIENS = "Aliens walk {0}% faster.", "Пришельцы ходят на {0}% быстрее.";
    HORDE_CAP = "The horde holds {0}% of its number.", "В орде {0}% обычного числа мест.";
    WEAK_HEAL = "Heal gives {0} health.", "Лечение даёт {0} здоровья.";
    CARDS = "A choice has {0} cards.", "На выбор даётся {0} карты.";
    PRICE = "Upgrades cost {0}% of their souls.", "Улучшения стоят {0}% обычной цены.";
    BOSS_HEALTH = "The boss has {0}% of its health.", "У босса {0}% обычного здоровья.";

    CURSE = "Curse {0}", "Проклятие {0}";
    CURSES = "Curses", "Проклятия";
    NO_CURSE = "No curse", "Без проклятия";
    FEWER_CURSES = "One curse fewer", "На одно проклятие меньше";
    MORE_CURSES = "One curse more", "На одно проклятие больше";
    WITH_THE_EARLIER = "{0} The earlier curses hold too.", "{0} Прежние проклятия тоже действуют.";
    WIN_TO_OPEN = "Win under this curse to open the next.", "Победите с этим проклятием, чтобы открыть следующее.";
    ABOUT_CURSES = "Each win opens the next curse. They add up.", "Каждая победа открывает следующее проклятие. Они складываются.";
}
