//! The words of the soup search and of collisions.

texts! {
    DISCOVER = "Discover", "Поиск";
    STILL_LIFE = "Still life of {0} {0|cell|cells}", "Натюрморт из {0} {0|клетки|клеток|клеток}";
    OSCILLATOR = "Oscillator, period {0}", "Осциллятор, период {0}";
    SPACESHIP = "Spaceship, period {0}", "Корабль, период {0}";
    NO_CENSUS = "This needs a rule of two states and range 1 that looks the same turned any way.",
        "Нужно правило радиуса 1 с двумя состояниями, одинаковое при любом повороте.";

    RULES = "Discover has two searches. Search soups runs random squares by the thousand and counts what they leave; press an object to see it form. Find a collision tries the spaceship in your hand against the selection in every lane and timing; press an outcome to set it up.",
        "На вкладке «Поиск» два инструмента. «Поиск в супах» тысячами запускает случайные квадраты и считает, что от них осталось; нажмите на объект, чтобы увидеть, как он возник. «Найти столкновение» пробует корабль из руки против выделенного со всех сторон и в любой момент; нажмите на исход, чтобы расставить его.";

    SEARCH_SOUPS = "Search soups", "Поиск в супах";
    STORED_SEARCH = "the soup search", "поиск в супах";
    WHAT_SOUPS_ARE = "A soup is a random square of 16×16 cells. Run them by the thousand, and see what rare things they leave.",
        "Суп — это случайный квадрат 16×16. Запустите их тысячами и посмотрите, какие редкости от них остаются.";
    SO_FAR = "{0} {0|soup|soups} in {1}, with {2} {2|kind|kinds} of object.",
        "{0} {0|суп|супа|супов} в {1}, {2} {2|вид|вида|видов} объектов.";
    PER_SECOND = "{0} a second.", "{0} в секунду.";
    IS_PAUSED = "Paused.", "Пауза.";
    GO_ON = "Go on", "Продолжить";
    EXPORT_CSV = "Export CSV", "Скачать CSV";
    NEW_SEARCH = "New search", "Новый поиск";
    OTHER_RULE = "The board's rule is now {0}. A new search will be in that rule.",
        "Сейчас на поле правило {0}. Новый поиск пойдёт по нему.";
    ROOT = "Root", "Корень";
    WHAT_A_ROOT_IS = "Soups are made from this text and a number. The same root gives the same soups, here and in the program apgsearch.",
        "Супы получаются из этого текста и номера. Один корень даёт одни и те же супы, здесь и в программе apgsearch.";
    NOT_A_ROOT = "A root has 1 to {0} Latin letters, digits or underscores.",
        "В корне от 1 до {0} латинских букв, цифр или подчёркиваний.";
    WOULD_BE_LOST = "The table of {0} {0|soup|soups} will be thrown away. Export it first to keep it.",
        "Таблица по {0} {0|супу|супам|супам} будет стёрта. Чтобы сохранить её, сначала скачайте CSV.";
    START_AFRESH = "Start afresh", "Начать заново";
    EXPLOSIVE = "{0} is an explosive rule: {1} of {2} {2|soup|soups} kept growing. Such soups leave no census, and slow the search.",
        "Правило {0} взрывное: {1} из {2} {2|супа|супов|супов} продолжали расти. Такие супы не дают переписи и замедляют поиск.";
    FULL = "The table is full. Export it, and start a new search.", "Таблица заполнена. Скачайте её и начните новый поиск.";
    OBJECT = "Object", "Объект";
    COUNT = "Count", "Число";
    SHARE = "Share", "Доля";
    PERCENT = "{0}%", "{0} %";
    ONE_IN = "1 in {0}", "1 из {0}";
    COMMONEST_FIRST = "Commonest first", "Сначала частые";
    PRESS_AN_OBJECT = "Press an object to see where it forms.", "Нажмите на объект и увидите, где он возник.";
    LONGEST_LIVED = "Lived longest", "Долгожители";
    GROWING = "Kept growing: {0}", "Продолжали расти: {0}";
    UNSETTLED = "Did not settle: {0}", "Не успокоились: {0}";
    SOUP = "Soup {0}", "Суп {0}";
    LIVED = "{0} {0|generation|generations}", "{0} {0|поколение|поколения|поколений}";
    RUN_TO = "{0} {0|generation|generations} tried", "проверено {0} {0|поколение|поколения|поколений}";
    SOUP_SETTLES = "This soup settles after {0} {0|generation|generations}. Press Start.",
        "Этот суп успокаивается через {0} {0|поколение|поколения|поколений}. Нажмите «Старт».";
    SOUP_GROWS = "This soup was still growing at generation {0}. Press Start.",
        "В поколении {0} этот суп ещё рос. Нажмите «Старт».";
    SOUP_GOES_ON = "By generation {0} this soup had not settled, or had an object of a very long period. Press Start.",
        "К поколению {0} этот суп не успокоился, или в нём объект с очень длинным периодом. Нажмите «Старт».";
    FORMS_HERE = "{0}: it forms here, in generation {1}.", "{0}: возникает здесь, в поколении {1}.";
    REWIND = "Rewind", "Отмотать";
    WATCH_IT_FORM = "Press Start or Step, and watch it form in the outline.", "Нажмите «Старт» или «Шаг» и смотрите на рамку.";
    IS_NOT_THERE = "This soup does not leave that object.", "От этого супа такой объект не остаётся.";
    MY_BOARD = "My board", "Моё поле";
    BACK_TO_SEARCH = "Soup search", "К поиску";

    FIND_A_COLLISION = "Find a collision", "Найти столкновение";
    HOW_TO_COLLIDE = "Tries the spaceship in your hand against the selection, or else the whole board, from every side and at every timing.",
        "Корабль из руки бьёт по выделенному или по всему полю со всех сторон и в любой момент.";
    NOT_UNDER_B0 = "Under a rule with B0 this needs the endless plane.", "При правиле с B0 нужно бесконечное поле.";
    NOT_WITH_WALLS = "Neither the ship nor the target can have walls (state 6). Select a target without them.",
        "Ни в корабле, ни в цели не должно быть стен (состояние 6). Выделите цель без них.";
    NO_TARGET = "Put something on the board for the ship to hit.", "Поставьте на поле что-нибудь, во что врежется корабль.";
    NOT_A_SHIP = "Take a spaceship in the hand first: choose one from Figures, or copy and paste one.",
        "Сначала возьмите в руку корабль: выберите его в «Фигурах» или скопируйте и вставьте.";
    TAKE_A_GLIDER = "Try a glider", "Взять планер";
    NOT_PERIODIC = "The target must repeat, as a still life, an oscillator or a spaceship does. Select one.",
        "Цель должна повторяться, как натюрморт, осциллятор или корабль. Выделите такую.";
    TARGET_TOO_LARGE = "There are too many collisions to try. Select a smaller target.",
        "Столкновений слишком много. Выделите цель поменьше.";
    OUTCOMES = "{0} {0|outcome|outcomes}. Press one to set it up.", "{0} {0|исход|исхода|исходов}. Нажмите на исход, чтобы расставить.";
    SET_UP = "The ship is in place. Press Start.", "Корабль на месте. Нажмите «Старт».";
    SET_UP_WITHOUT_EDGES = "The ship is in place, and the edges are gone. Press Start.",
        "Корабль на месте, края убраны. Нажмите «Старт».";
    MISSES = "It hits nothing", "Пролетит мимо";
    EATEN = "The ship is eaten, and the rest stays", "Корабль съеден, остальное цело";
    LEAVES = "It will leave: {0}", "Останется: {0}";
    ALL_DIES = "Everything dies", "Всё погибнет";
    NOTHING_NEW = "Nothing new", "Ничего нового";
    UNTOUCHED = "{0} (and {1} {1|object|objects} that would be left anyway)",
        "{0} (и {1} {1|объект|объекта|объектов} — как и без корабля)";
    OTHER_KINDS = "{0} other {0|kind|kinds}", "ещё {0} {0|вид|вида|видов}";
    KEEPS_GROWING = "The pattern keeps growing", "Узор продолжает расти";
    DOES_NOT_SETTLE = "The pattern does not settle in the time tried", "Узор не успокоился за отведённое время";
    NO_FORECAST = "The board has too many cells for a forecast", "На поле слишком много клеток для прогноза";
    MISSES_BEFORE_EDGE = "It hits nothing before the edge", "До края поля ни во что не врежется";
    NEEDS_EDGES = "It will leave {0} {0|cell|cells}. Some reach an edge, so no objects are named",
        "Останется {0} {0|клетка|клетки|клеток}. Узор доходит до края, поэтому объекты не названы";
    UNCOUNTED = "It will leave {0} {0|cell|cells}, too many for a census",
        "Останется {0} {0|клетка|клетки|клеток}: для переписи это слишком много";
    WORKING_IT_OUT = "Working out what it will leave…", "Считаем, что останется…";
    DRAG_TO_AIM = "Drag the ship to see what it would leave", "Тяните корабль, чтобы увидеть, что останется";
}
