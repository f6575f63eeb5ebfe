//! Battleship's words.

pub mod daily;
pub mod friends;
pub mod puzzle;
pub mod remarks;
pub mod rulesets;

texts! {
    ROW_LETTERS = "ABCDEFGHIJ", "АБВГДЕЖЗИК";
    STORED_BATTLE = "the Battleship game", "партию в морской бой";
    STORED_LOGBOOK = "the Battleship logbook", "судовой журнал";
    BATTLES_LOGGED = "{0} {0|battle|battles}", "{0} {0|бой|боя|боёв}";
    YOU = "You", "Вы";
    AS_IT_IS = "{0}", "{0}";
    RECRUIT = "Recruit", "Салага";
    CADET = "Cadet", "Юнга";
    CAPTAIN = "Captain", "Капитан";
    ADMIRAL = "Admiral", "Адмирал";
    A_NEW_BATTLE = "A new battle", "Новый бой";
    WHOM_TO_PLAY = "Whom will you play?", "С кем играем?";
    THE_COMPUTER = "The computer", "Компьютер";
    A_FRIEND_HERE = "A friend here", "Друг рядом";
    A_FRIEND_ONLINE = "A friend online", "Друг по сети";
    A_CHALLENGE = "A challenge", "Вызов";
    OPPONENT = "Opponent", "Противник";
    ABOUT_RECRUIT = "Wastes shots beside the ships that he hits. Start here.", "Зря палит рядом с подбитыми. Начните с него.";
    ABOUT_CADET = "Shoots at random, but finishes what he hits.", "Стреляет наугад, но подбитое добивает.";
    ABOUT_CAPTAIN = "Aims where the most ships could still lie.", "Целится туда, где корабль вероятнее всего.";
    ABOUT_ADMIRAL = "Weighs whole fleets, and learns your habits.", "Просчитывает расстановку и помнит ваши привычки.";

    PLACE_YOUR_FLEET = "Place your fleet", "Расстановка кораблей";
    YOUR_FLEET = "Your fleet", "Ваша эскадра";
    HOW_TO_PLACE = "How will you place?", "Как расставим?";
    AT_RANDOM = "At random", "Случайно";
    BY_HAND = "By hand", "Самостоятельно";
    AS_LAST_TIME = "As last time", "Как раньше";
    HOW_TO_DRAG = "Drag each ship to the board, or click it and then a cell. A right click turns it.",
        "Перетащите корабль на поле или нажмите на него, затем на клетку. Правый клик поворачивает.";
    HOW_TO_DRAG_BY_TOUCH = "Drag a ship to the board, or tap it and then a cell.", "Перетащите корабль или нажмите на него, затем на клетку.";
    HOW_TO_EDIT = "Drag a ship to move it. A right click turns it.", "Корабль можно перетащить, а правым кликом повернуть.";
    HOW_TO_EDIT_BY_TOUCH = "Drag a ship, or tap it and then Turn.", "Корабль можно перетащить или повернуть.";
    SHIP = "Ship of {0} {0|deck|decks}", "Корабль, {0} {0|палуба|палубы|палуб}";
    TURN = "Turn", "Повернуть";
    PICK_FIRST = "Choose a ship first.", "Сначала выберите корабль.";
    SHUFFLE = "Shuffle", "Перемешать";
    CLEAR = "Clear", "Очистить";
    TO_THE_DOCK = "Back to the dock", "Вернуть в док";
    SINKINGS = "Sinkings", "«Убит»";
    SILENT = "Silent", "Молчим";
    ANNOUNCED = "Announced", "Говорим";
    START = "Start", "Играть";
    FITS = "It fits here.", "Здесь можно.";
    DOES_NOT_FIT = "A ship may not touch another or leave the board.", "Корабль не должен касаться другого или выходить за поле.";
    FLEET_IS_INCOMPLETE = "Place every ship first.", "Сначала расставьте все корабли.";

    TO_BATTLE = "To battle!", "Морской бой!";
    YOU_WIN = "You win!", "Вы победили!";
    WINS = "{0} wins", "Побеждает {0}";
    SHOT = "{0}: {1}, {2}.", "{0}: {1}, {2}.";
    AIMED_AT = "Aimed at {0}.", "Прицел на {0}.";
    YOUR_SHOT = "Your shot.", "Ваш выстрел.";
    YOUR_FIRST_SHOT = "Your shot: pick a cell. A hit earns another.", "Ваш выстрел: выберите клетку. Попали — стреляйте ещё.";
    WHOSE_SHOT = "{0} to shoot.", "Стреляет {0}.";
    ALL_FOUND = "Every deck found, in {0} {0|shot|shots}.", "Все палубы найдены за {0} {0|выстрел|выстрела|выстрелов}.";
    RESIGNED = "{0} resigned.", "{0}: флаг спущен.";
    MISS = "miss", "промах";
    HIT = "hit", "попадание";
    SUNK = "sunk", "потоплен";
    DECK = "deck", "палуба";
    NO_SHIP_HERE = "no ship here", "здесь пусто";
    RULED_OUT = "ruled out", "клетка исключена";
    LAST_SHOT = "last shot", "последний выстрел";
    AIMED = "aimed at", "под прицелом";
    BEST_CELL = "best cell", "лучшая клетка";
    ALREADY_SHOT = "That cell has already been shot.", "По этой клетке уже стреляли.";
    MARKED = "That cell is marked as empty: hold it to clear that.", "Клетка отмечена как пустая: удерживайте, чтобы снять.";
    RULED_OUT_BY_HITS = "Your hits rule that cell out.", "Ваши попадания исключают эту клетку.";
    NOT_YOUR_TURN = "It is not your turn.", "Сейчас не ваш ход.";
    AWAITS_ANSWER = "Your last shot has no answer yet.", "На прошлый выстрел ещё нет ответа.";
    NOT_NOW = "The battle is over.", "Бой окончен.";
    CHECKLIST = "The enemy's fleet: tick off the ships that you have found", "Эскадра противника: вычёркивайте найденные корабли";
    MARK = "Mark", "Отметка";
    RESIGN = "Resign", "Сдаться";
    REALLY_RESIGN = "Give up this battle?", "Сдаться в этом бою?";
    STRIKE_THE_FLAG = "Strike the flag", "Спустить флаг";
    PLAY_AGAIN = "Play again", "Ещё раз";
    NEXT_RANK = "Try the {0}", "Дальше: {0}";
    RECORD = "Against the {0}: {1} won, {2} lost.", "{0} и вы: {1} {1|победа|победы|побед}, {2} {2|поражение|поражения|поражений}.";
    DECKS_FOUND = "Decks found", "Найдено палуб";
    OUT_OF = "{0}/{1}", "{0}/{1}";
    SHOTS = "{0} {0|shot|shots}", "{0} {0|выстрел|выстрела|выстрелов}";

    NOTE_ON_TOUCHING = "Ships never touch, not even at a corner: the cells around a ship are empty.",
        "Корабли не касаются даже углами: клетки вокруг корабля пусты.";
    NOTE_ON_SILENCE = "Nobody says when a ship has gone down. Shoot at its ends to find out.",
        "Здесь не говорят «убит». Чтобы это узнать, стреляйте у концов корабля.";
    NOTE_ON_THE_LIST = "The small ships are the enemy's fleet. Tick off those that you have found.",
        "Кораблики в списке — эскадра противника. Вычёркивайте найденные.";
    OFFER_OF_MARKS = "No ship can lie at a hit's corners. Mark such cells for you from now on?",
        "По углам от попадания пусто. Отмечать такие клетки за вас?";
    GOT_IT = "Got it", "Ясно";
    YES = "Yes", "Да";
    NO = "No", "Нет";

    PUT_ASIDE = "Put it aside", "Отложить";
    WAS_PUT_ASIDE = "The game is kept under Unfinished.", "Партия ждёт в «Отложенных».";
    OTHER_WAS_PUT_ASIDE = "Your other game is kept under Unfinished.", "Прежняя партия ждёт в «Отложенных».";
    UNFINISHED = "Unfinished", "Отложенные";
    UNFINISHED_GAMES = "Unfinished games", "Отложенные партии";
    RESUME = "Go on", "Продолжить";
    DELETE = "Delete", "Удалить";
    REALLY_DELETE = "Delete this game?", "Удалить эту партию?";
    DELETE_THE_GAME = "Delete the game", "Удалить партию";

    REVIEW = "Review", "Разбор";
    SHOTS_OF = "{0}: chances of a hit, in %", "{0}: шансы попасть, в %";
    EARLIER = "Earlier shot", "Предыдущий выстрел";
    LATER = "Next shot", "Следующий выстрел";
    FIRST_SHOT = "This is the first shot.", "Это первый выстрел.";
    FINAL_SHOT = "This is the last shot.", "Это последний выстрел.";
    SHOT_NUMBER = "Shot", "Выстрел";
    BEST_SHOT = "Shot {0} of {1}: {2} at {3}%, {4}. No cell was clearly better.", "Выстрел {0} из {1}: {2}, шанс {3}%, {4}. Явно лучшей клетки не было.";
    OTHER_SHOT = "Shot {0} of {1}: {2} at {3}%, {4}. The best was {5} at {6}%.", "Выстрел {0} из {1}: {2}, шанс {3}%, {4}. Лучшая клетка — {5}, шанс {6}%.";
    HEAT_LEGEND = "Numbers are the percent chance of a hit. The ring is the shot; the square is the best cell.",
        "Числа — шанс попадания в процентах. Кольцо — выстрел, рамка — лучшая клетка.";
    WORKING = "Weighing the shots: {0} of {1}…", "Оцениваем выстрелы: {0} из {1}…";
    COSTLIEST = "Costliest shots:", "Главные ошибки:";
    NOTHING_COSTLY = "No shot gave a chance away.", "Ни один шанс не упущен.";
    COSTLY_SHOT = "#{0}: −{1}%", "№{0}: −{1}%";
    RACE = "The race: decks found after each shot", "Гонка: сколько палуб найдено после каждого выстрела";
    RACE_OF = "{0}: {1} {1|deck|decks} in {2} {2|shot|shots}", "{0}: {1} за {2} {2|выстрел|выстрела|выстрелов}";
    SUMMARY = "Skill: {0}% of the best chances were taken. Luck: {1}.", "Мастерство: {0}% от наилучшей игры. Удача: {1}.";
    LUCKY = "{0} hits more than those chances promised", "на {0} попадания больше ожидаемого";
    UNLUCKY = "{0} hits fewer than those chances promised", "на {0} попадания меньше ожидаемого";
    NO_SHOTS = "No shots were fired.", "Выстрелов не было.";
    OTHER_SIDE = "The other side", "Другая сторона";
    END_REVIEW = "Done", "Готово";

    OPTIONS = "Options", "Настройки";
    AUTO_MARK = "Mark the cells that my hits rule out", "Отмечать клетки, исключённые моими попаданиями";
    ANNOUNCE = "Announce sunk ships under School rules too (set before a battle)", "Сообщать о потопленных и в школьных правилах (задаётся до боя)";
    PACE = "The computer's pace", "Темп компьютера";
    INSTANT = "Instant", "Мгновенно";
    BRISK = "Brisk", "Бодро";
    UNHURRIED = "Unhurried", "Не спеша";
    LOGBOOK = "Logbook", "Судовой журнал";
    WON = "Won", "Побед";
    LOST = "Lost", "Поражений";
    MEAN_SHOTS = "Mean shots to win", "Выстрелов на победу";

    THE_FLEET = "The fleet", "Эскадра";
    RULES_FLEET = "One ship of four decks, two of three, three of two and four of one. Ships are straight and never touch, not even at a corner.",
        "Один четырёхпалубный корабль, два трёхпалубных, три двухпалубных и четыре однопалубных. Корабли прямые и не касаются друг друга даже углами.";
    RULES_PLACING = "Drag a ship, or tap it and then a cell. Its frame is green where it may go, and red and dashed where it may not. A right click, or Turn, turns it about its first deck.",
        "Перетащите корабль или нажмите на него, затем на клетку. Рамка зелёная там, где ставить можно, и красная пунктирная, где нельзя. Правый клик или кнопка «Повернуть» поворачивают его вокруг первой палубы.";
    THE_BATTLE = "The battle", "Бой";
    RULES_BATTLE = "Chance picks who shoots first; after that, the last winner does. A hit is a red cross and earns another shot; a miss is a dot. Whoever finds all twenty decks first wins.",
        "Кто стреляет первым в первом бою, решает жребий; дальше начинает победитель. Попадание — красный крест и ещё один выстрел, промах — точка. Побеждает тот, кто первым найдёт все двадцать палуб.";
    RULES_MARKS = "Nobody says when a ship has gone down: work it out. A right click, a long press or Mark notes a cell as empty, and a drag hatches many. Tick off ships in the list by the board.",
        "Никто не говорит «ранен» или «убит»: догадайтесь сами. Правый клик, долгое нажатие или кнопка «Отметка» помечают клетку как пустую, а протяжка штрихует сразу несколько. Найденные корабли можно вычёркивать из списка у поля.";
    RULES_COMPUTER = "The computer is told only what you are told. The cells that it has ruled out are shaded on your board.",
        "Компьютер знает не больше вашего. Клетки, которые он исключил, заштрихованы на вашем поле.";
    KEY_AIM = "Move the cursor, or the ship in the hand", "Двигать курсор или взятый корабль";
    KEY_ENTER = "Pick a ship up, put it down, or shoot", "Взять корабль, поставить его или выстрелить";
    KEY_TURN = "Turn the ship", "Повернуть корабль";
    KEY_DOCK = "Send the ship back to the dock", "Вернуть корабль в док";
    KEY_LET_GO = "Let go of the ship", "Отпустить корабль";
    KEY_UNDO = "Undo a change to the fleet", "Отменить изменение в расстановке";
    KEY_MARK = "Mark the cell as empty", "Отметить клетку как пустую";
}
