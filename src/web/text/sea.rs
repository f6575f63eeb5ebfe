//! Battleship's words.

texts! {
    ROW_LETTERS = "ABCDEFGHIJ", "АБВГДЕЖЗИК";
    STORED_BATTLE = "the Battleship game", "партию в морской бой";
    STORED_LOGBOOK = "the Battleship logbook", "судовой журнал";
    BATTLES_LOGGED = "{0} {0|battle|battles}", "{0} {0|бой|боя|боёв}";
    YOU = "You", "Вы";
    PLAYER_ONE = "Player 1", "Игрок 1";
    PLAYER_TWO = "Player 2", "Игрок 2";
    CADET = "Cadet", "Юнга";
    CAPTAIN = "Captain", "Капитан";
    ADMIRAL = "Admiral", "Адмирал";
    A_FRIEND = "A friend", "Друг";
    OPPONENT = "Opponent", "Противник";
    ABOUT_CADET = "Shoots at random, but finishes what he hits.", "Стреляет наугад, но подбитое добивает.";
    ABOUT_CAPTAIN = "Aims where the most ships could still lie.", "Целится туда, где корабль вероятнее всего.";
    ABOUT_ADMIRAL = "Weighs whole fleets, and learns your habits.", "Просчитывает расстановку и помнит ваши привычки.";
    ABOUT_FRIEND = "Two people take turns at this device.", "Двое играют по очереди на этом устройстве.";

    PLACE_YOUR_FLEET = "Place your fleet", "Расстановка кораблей";
    NAME_PLACE_YOUR_FLEET = "{0}, place your fleet", "{0}, расставьте корабли";
    YOUR_FLEET = "Your fleet", "Ваша эскадра";
    HOW_TO_PLACE = "How will you place?", "Как расставим?";
    AT_RANDOM = "At random", "Случайно";
    BY_HAND = "By hand", "Самостоятельно";
    AS_LAST_TIME = "As last time", "Как в прошлый раз";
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
    START = "Start", "Играть";
    FITS = "It fits here.", "Здесь можно.";
    DOES_NOT_FIT = "A ship may not touch another or leave the board.", "Корабль не должен касаться другого или выходить за поле.";
    FLEET_IS_INCOMPLETE = "Place every ship first.", "Сначала расставьте все корабли.";

    PASS_THE_DEVICE = "Pass the device to {0}", "{0}, возьмите устройство";
    I_AM = "I am {0}", "Я — {0}";
    HAND_OVER = "Pass the turn", "Передать ход";
    TO_BATTLE = "To battle!", "Морской бой!";
    YOU_WIN = "You win!", "Вы победили!";
    WINS = "{0} wins", "Победил {0}";
    SHOT = "{0}: {1}, {2}.", "{0}: {1}, {2}.";
    YOUR_SHOT = "Your shot.", "Ваш выстрел.";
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
    BEST_CELL = "best cell", "лучшая клетка";
    ALREADY_SHOT = "That cell has already been shot.", "По этой клетке уже стреляли.";
    MARKED = "That cell is marked as empty.", "Эта клетка отмечена как пустая.";
    NOT_YOUR_TURN = "It is not your turn.", "Сейчас не ваш ход.";
    AWAITS_ANSWER = "Your last shot has no answer yet.", "На прошлый выстрел ещё нет ответа.";
    NOT_NOW = "The battle is over.", "Бой окончен.";
    CHECKLIST = "The enemy's fleet: tick off the ships that you have found", "Эскадра противника: вычёркивайте найденные корабли";
    MARK = "Mark", "Отметка";
    RESIGN = "Resign", "Сдаться";
    REALLY_RESIGN = "Give up this battle?", "Сдаться в этом бою?";
    STRIKE_THE_FLAG = "Strike the flag", "Спустить флаг";
    PLAY_AGAIN = "Play again", "Ещё раз";

    REVIEW = "Review", "Разбор";
    SHOTS_OF = "{0}: shot by shot", "{0}: выстрел за выстрелом";
    EARLIER = "Earlier shot", "Предыдущий выстрел";
    LATER = "Next shot", "Следующий выстрел";
    FIRST_SHOT = "This is the first shot.", "Это первый выстрел.";
    FINAL_SHOT = "This is the last shot.", "Это последний выстрел.";
    SHOT_NUMBER = "Shot", "Выстрел";
    BEST_SHOT = "Shot {0} of {1}: {2} at {3}%, {4}. That was the best cell.", "Выстрел {0} из {1}: {2}, шанс {3}%, {4}. Это была лучшая клетка.";
    OTHER_SHOT = "Shot {0} of {1}: {2} at {3}%, {4}. The best was {5} at {6}%.", "Выстрел {0} из {1}: {2}, шанс {3}%, {4}. Лучшая клетка — {5}, шанс {6}%.";
    HEAT_LEGEND = "Numbers are the percent chance of a hit. The ring is the shot; the square is the best cell.",
        "Числа — шанс попадания в процентах. Кольцо — выстрел, рамка — лучшая клетка.";
    SUMMARY = "Skill: {0}% of the best chances were taken. Luck: {1}.", "Мастерство: {0}% от наилучшей игры. Удача: {1}.";
    LUCKY = "{0} hits more than those chances promised", "на {0} попадания больше ожидаемого";
    UNLUCKY = "{0} hits fewer than those chances promised", "на {0} попадания меньше ожидаемого";
    NO_SHOTS = "No shots were fired.", "Выстрелов не было.";
    OTHER_SIDE = "The other side", "Другая сторона";
    END_REVIEW = "Done", "Готово";

    OPTIONS = "Options", "Настройки";
    AUTO_MARK = "Mark the cells that my hits rule out", "Отмечать клетки, исключённые моими попаданиями";
    ANNOUNCE = "Announce sunk ships to both sides (set before a battle)", "Сообщать обеим сторонам о потопленных (задаётся до боя)";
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
    RULES_MARKS = "Nobody says when a ship has gone down: work it out. A right click, or Mark, notes a cell as empty. Tick off ships in the list by the board.",
        "Никто не говорит «ранен» или «убит»: догадайтесь сами. Правый клик или кнопка «Отметка» помечают клетку как пустую. Найденные корабли можно вычёркивать из списка у поля.";
    RULES_COMPUTER = "The computer is told only what you are told. The cells that it has ruled out are shaded on your board.",
        "Компьютер знает не больше вашего. Клетки, которые он исключил, заштрихованы на вашем поле.";
    KEY_AIM = "Move the cursor, or the ship in the hand", "Двигать курсор или взятый корабль";
    KEY_ENTER = "Pick a ship up, put it down, or shoot", "Взять корабль, поставить его или выстрелить";
    KEY_TURN = "Turn the ship", "Повернуть корабль";
    KEY_LET_GO = "Let go of the ship", "Отпустить корабль";
    KEY_UNDO = "Undo a change to the fleet", "Отменить изменение в расстановке";
    KEY_MARK = "Mark the cell as empty", "Отметить клетку как пустую";
}
