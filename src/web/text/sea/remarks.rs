//! What each of the computer's four characters says: when the score is even, when it is ahead or behind, late in a
//! close battle, and at the end.

texts! {
    RECRUIT_EVEN = "Which end do I shoot from?", "А с какого конца стрелять?";
    RECRUIT_AHEAD = "Is it meant to be this easy?", "Ой, а так и надо?";
    RECRUIT_BEHIND = "I feel a little seasick.", "Что-то меня укачало.";
    RECRUIT_LATE = "I can't bear to look!", "Боюсь смотреть!";
    RECRUIT_WON = "Wait till I write home!", "Напишу об этом маме!";
    RECRUIT_LOST = "Back to peeling potatoes.", "Пойду чистить картошку.";

    CADET_EVEN = "Eyes shut, and fire!", "Зажмурился — и пли!";
    CADET_AHEAD = "Luck counts as tactics.", "Везение — тоже тактика.";
    CADET_BEHIND = "This wasn't in the manual.", "Такого в уставе не было.";
    CADET_LATE = "Neck and neck!", "Идём нос в нос!";
    CADET_WON = "That's worth a stripe!", "За такое дадут нашивку!";
    CADET_LOST = "I'll go and swab the deck.", "Пойду драить палубу.";

    CAPTAIN_EVEN = "Steady as she goes.", "Так держать.";
    CAPTAIN_AHEAD = "Thirty years at sea, you know.", "Тридцать лет в море, знаете ли.";
    CAPTAIN_BEHIND = "I have weathered worse.", "Видали шторма и похуже.";
    CAPTAIN_LATE = "Now we need good eyes.", "Теперь смотрим в оба.";
    CAPTAIN_WON = "All by the chart.", "Всё строго по карте.";
    CAPTAIN_LOST = "Well sailed. My cap is off.", "Снимаю фуражку.";

    ADMIRAL_EVEN = "I have considered everything.", "Я всё предусмотрел.";
    ADMIRAL_AHEAD = "Just as I calculated.", "Как я и рассчитывал.";
    ADMIRAL_BEHIND = "Enjoy it while it lasts.", "Радуйтесь, пока можете.";
    ADMIRAL_LATE = "Patience wins the last mile.", "Последняя миля — за терпеливым.";
    ADMIRAL_WON = "It was arithmetic.", "Простая арифметика.";
    ADMIRAL_LOST = "I shall remember this.", "Я это запомню.";
}
