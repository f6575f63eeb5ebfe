//! Necromancer's feats, their prizes, and the book that lists them.

texts! {
    NIGHTS = "Outlive {0} {0|night|nights} in a run", "Переживите {0} {0|ночь|ночи|ночей} за забег";
    NIGHTS_IN = "{1}: outlive {0} {0|night|nights}", "{1}: переживите {0} {0|ночь|ночи|ночей}";
    ENDLESS_NIGHTS = "Fight on after a win, for {0} {0|night|nights}", "После победы продержитесь ещё {0} {0|ночь|ночи|ночей}";
    HORDE = "Gather a horde of {0}", "Соберите орду из {0} зомби";
    CURSE = "Win under curse {0}", "Победите с проклятием {0}";
    RUNS = "Play {0} {0|run|runs} to the end", "Доиграйте {0} {0|забег|забега|забегов}";
    WINS = "Win a run", "Выиграйте забег";
    WINS_IN = "{0}: win a run", "{0}: выиграйте забег";
    WINS_AS = "{0}: win a run", "{0}: выиграйте забег";
    KILLS = "Kill {0} aliens in all", "Убейте {0} пришельцев за всё время";
    RAISED = "Raise {0} zombies in all", "Поднимите {0} зомби за всё время";
    BURSTS = "Use Burst {0} times", "Примените «Взрыв» {0} раз";
    CHARGES = "Use Charge {0} times", "Примените «Натиск» {0} раз";
    GRAVE_STEPS = "Use Grave step {0} times", "Сделайте {0} могильных шагов";
    EVOLUTIONS = "Discover {0} {0|evolution|evolutions}", "Откройте {0} {0|эволюцию|эволюции|эволюций}";

    A_HERO = "Necromancer: {0}", "Некромант: {0}";
    A_REGION = "Region: {0}", "Край: {0}";
    AN_UPGRADE = "Upgrade: {0}", "Улучшение: {0}";
    TO_EARN = "{0} is not yours yet. {1}.", "Ещё не открыто: {0}. {1}.";
    DONE = "Feat done: {0}. {1}", "Подвиг: «{0}». {1}";
    EARNED = "Now yours: {0}", "Открыто: {0}";
    EARNED_AND_MORE = "Now yours: {0}, and {1} more", "Открыто: {0} и ещё {1}";
    NEW_PRIZES = "Now yours", "Открыто";
    ON_THE_CARDS = "It can be on the cards from the next run on.", "Попадается на картах со следующего забега.";
    ON_THE_START_SCREEN = "Choose it on the start screen.", "Выбирается на начальном экране.";
    PROGRESS = "{0} of {1}", "{0} из {1}";
    IS_DONE = "Done.", "Готово.";
    NEAREST = "The nearest feats", "Ближайшие подвиги";

    BOOK = "The book", "Книга";
    PAGE = "Page", "Страница";
    FEATS = "Feats", "Подвиги";
    RUNS_PAGE = "Runs", "Забеги";
    FEATS_DONE = "{0} of {1} are done, and the nearest come first. An upgrade that you earn can be on the cards from the next run on.", "Совершено {0} из {1}, сначала идут ближайшие. Открытое улучшение попадается на картах со следующего забега.";
    NOT_MET = "Not met yet", "Ещё не встречался";
    IS_MADE = "You have made it.", "Уже открыта.";
    NO_RUNS = "The last fifty runs will be listed here.", "Здесь будут последние пятьдесят забегов.";
}
