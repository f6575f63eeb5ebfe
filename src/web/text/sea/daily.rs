//! Battleship's words for today's fleet.

texts! {
    ONE_A_DAY = "One a day", "На сегодня";
    TODAYS_FLEET = "Today's fleet", "Эскадра дня";
    SINK_IT = "Sink today's fleet", "Топить эскадру дня";
    FLEET_OF = "The fleet of {0}", "Эскадра за {0}";
    INVITATION = "The same for everyone. Beat the admiral!", "Одна на всех. Обгоните адмирала!";
    BEGUN = "Go on from shot {0}", "Продолжить с выстрела {0}";
    STREAK = "{0} {0|day|days} in a row", "{0} {0|день|дня|дней} подряд";
    BRIEF = "{0}. {1}", "{0}. {1}";
    ITS_RULES = "School rules: ships never touch, and sinkings are silent.", "Школьные правила: корабли не касаются, «убит» не говорят.";
    PAR = "Par is {0} {0|shot|shots}, which the best computer needs.", "Норматив — {0} {0|выстрел|выстрела|выстрелов}, как у адмирала.";
    UNDER_PAR = "{0} under par, which is {1}.", "На {0} лучше норматива ({1}).";
    OVER_PAR = "{0} over par, which is {1}.", "На {0} хуже норматива ({1}).";
    AT_PAR = "Exactly par: the admiral needed {0} too.", "Ровно норматив: у адмирала тоже {0}.";
    SHARE = "Share", "Поделиться";
    TRY_AGAIN = "Try again", "Ещё раз";
    BACK = "Back", "Назад";
    LINE = "Kletka Battleship, fleet of {0}: {1} {1|shot|shots}, par {2}, skill {3}%, {4}.",
        "Морской бой в «Клетке», эскадра за {0}: {1} {1|выстрел|выстрела|выстрелов}, норматив {2}, мастерство {3}%, {4}.";
    LINE_OF_GIVING_UP = "Kletka Battleship, fleet of {0}: given up. Par is {1}.", "Морской бой в «Клетке», эскадра за {0}: флаг спущен. Норматив — {1}.";
    LATER_ATTEMPT = "a later attempt", "вне зачёта";
    GIVING_UP = "You will see the fleet, and this attempt will count as given up.", "Вы увидите эскадру, а попытка засчитается как сданная.";
    DAY_HAS_NOT_COME = "That day's fleet has not put to sea yet. Days turn at midnight UTC.", "Эта эскадра ещё не вышла в море. День меняется в полночь по UTC.";
    RULES = "Today's fleet is one hidden School fleet for everyone, and changes at midnight UTC. Par is the number of shots that the admiral needs for it. Each day on which you shoot at it adds to your streak.",
        "Эскадра дня — одна спрятанная школьная эскадра для всех; она меняется в полночь по UTC. Норматив — число выстрелов, за которое её топит адмирал. Каждый день, когда вы по ней стреляли, продлевает серию.";
}
