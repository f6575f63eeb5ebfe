//! The rules that a necromancer, a curse or a day's twist changes. `{0}` is the quirk's power.

texts! {
    FREE = "{1} costs nothing.", "«{1}» ничего не стоит.";
    COST = "{1} costs {0} mana.", "«{1}» стоит {0} маны.";
    COOLDOWN = "{1} is ready every {0} s.", "«{1}» — раз в {0} с.";
    REGROWTH = "Graves fill again every {0} s.", "Могилы снова полны каждые {0} с.";
    ROT = "Zombies rot by {0} a second.", "Зомби гниют: {0} в секунду.";
    STRIDES = "Mana comes by walking, {0} a step.", "Мана прибывает только на ходу: {0} за шаг.";
    DRUM = "Zombies in the drum's ring deal {0}%, and the rest half.", "В кольце барабана зомби наносят {0}% урона, вне его — половину.";
    BLOOD = "Spells cost health, and every {0} mana heal a point.", "Заклинания стоят здоровья, а каждые {0} маны лечат на единицу.";
    REAPING = "A cast deals {0} to the living, and raises only the dead.", "Живым заклинание наносит {0} урона, а поднимает только мёртвых.";
    CORPSE_TIME = "Corpses last {0} s.", "Трупы лежат {0} с.";
}
