//! The words of the catalogue.

pub use super::figures::{GUNS, OSCILLATORS, SPACESHIPS, STILL_LIFES};

texts! {
    SEARCH = "Search the catalogue", "Поиск по каталогу";
    SEARCH_HINT = "Search: snark, p30, Gosper…", "Поиск: snark, p30, Gosper…";
    KIND = "Kind", "Вид";
    PERIOD = "Period", "Период";
    SPEED = "Speed", "Скорость";
    LARGEST_SIDE = "Size", "Размер";
    OF_PERIOD = "Period {0}", "Период {0}";
    UP_TO = "Up to {0} × {0}", "До {0} × {0}";
    THAT_SETTLE = "Those that settle", "Затихающие";
    THAT_DIE = "Those that die", "Гибнущие";
    THAT_GO_ON = "Those that go on", "Не затихающие";
    BROWSE = "All {0} named patterns", "Весь каталог: {0}";
    FOUND = "{0} {0|pattern|patterns}", "{0} {0|узор|узора|узоров}";
    NONE_FOUND = "No pattern answers to that.", "Ничего не нашлось.";
    LOADING = "Loading the catalogue…", "Каталог загружается…";
    NOT_LOADED = "The catalogue could not be loaded.", "Каталог не загрузился.";
    LINK_NEEDS_IT = "The catalogue could not be loaded. Reload the page to open the link.",
        "Каталог не загрузился. Обновите страницу, чтобы открыть ссылку.";
    NO_SUCH_NAME = "No pattern is called “{0}”. Figures has a search.", "Узора «{0}» нет. В «Фигурах» есть поиск.";
    FACTS_FROM = "Names, cells and credits:", "Названия, клетки и авторы:";
    CREDIT = "From the Life Lexicon, by Stephen Silver and others (CC BY-SA 3.0).",
        "По словарю Life Lexicon Стивена Силвера и других (CC BY-SA 3.0).";

    AS_NAMED = "{0}", "{0}";
    ALSO_CALLED = "Also called: {0}.", "Другие названия: {0}.";
    STILL_LIFE = "A still life.", "Натюрморт.";
    OSCILLATOR = "An oscillator of period {0}.", "Осциллятор с периодом {0}.";
    SPACESHIP = "A spaceship of period {0}, speed {1} {2}.", "Корабль с периодом {0}, скорость {1} {2}.";
    ORTHOGONAL = "orthogonal", "по прямой";
    DIAGONAL = "diagonal", "по диагонали";
    OBLIQUE = "oblique", "наискось";
    GUN = "A gun of period {0}.", "Ружьё с периодом {0}.";
    SEPARATE_OBJECTS = "Separate objects that never meet.", "Отдельные объекты, которые не встретятся.";
    SETTLES = "It settles after {0} {0|generation|generations}.", "Затихает через {0} {0|поколение|поколения|поколений}.";
    DIES = "It dies after {0} {0|generation|generations}.", "Гибнет через {0} {0|поколение|поколения|поколений}.";
    GOES_ON = "It goes on changing, and was not seen to settle.", "Всё время меняется: затихнет ли, неизвестно.";
    SIZE = "{0} {0|cell|cells} in {1}\u{a0}×\u{a0}{2}.", "{0} {0|клетка|клетки|клеток}, {1}\u{a0}×\u{a0}{2}.";
}
