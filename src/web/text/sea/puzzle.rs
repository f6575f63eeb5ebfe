//! Battleship solitaire's words.

texts! {
    STORED_PUZZLES = "the Battleship puzzles", "головоломки морского боя";
    TODAYS_PUZZLE = "Today's puzzle", "Задача дня";
    PUZZLE_OF = "The puzzle of {0}", "Задача за {0}";
    EASY_PUZZLE = "An easy puzzle", "Лёгкая задача";
    MEDIUM_PUZZLE = "A medium puzzle", "Средняя задача";
    HARD_PUZZLE = "A hard puzzle", "Трудная задача";
    INVITATION = "Find the fleet by logic alone.", "Найдите эскадру одной логикой.";
    BEGUN = "Go on from {0}", "Продолжить с {0}";
    SOLVED_IN = "Solved in {0}!", "Решено за {0}!";
    BOARD = "The hidden fleet", "Спрятанная эскадра";
    SHIPS_TO_FIND = "The ships to find", "Корабли, которые надо найти";
    FOUND = "{0}, found", "{0}, найден";
    TIME = "Time", "Время";
    ROW_COUNT = "Row {0}: {1} of {2} decks. Fill the rest with water", "Строка {0}: палуб {1} из {2}. Залить остальное водой";
    COLUMN_COUNT = "Column {0}: {1} of {2} decks. Fill the rest with water", "Столбец {0}: палуб {1} из {2}. Залить остальное водой";
    WATER = "water", "вода";
    GIVEN_WATER = "given water", "дано: вода";
    GIVEN_ONE_DECKER = "given one-decker", "дано: однопалубный";
    GIVEN_LEFT_END = "given left end", "дано: левый конец";
    GIVEN_RIGHT_END = "given right end", "дано: правый конец";
    GIVEN_TOP_END = "given top end", "дано: верхний конец";
    GIVEN_BOTTOM_END = "given bottom end", "дано: нижний конец";
    GIVEN_MIDDLE = "given middle deck", "дано: средняя палуба";
    WOULD_BE_A_DECK = "would be a deck", "была бы палуба";
    WOULD_BE_WATER = "would be water", "была бы вода";
    HINTED = "hinted", "подсказка";
    WRONG = "wrong", "ошибка";
    CELL_IS_GIVEN = "That cell is given, and cannot be changed.", "Эта клетка дана, и изменить её нельзя.";
    HOW_TO_PLAY = "Find the hidden ships. A number counts the decks (ship cells) in its line. Press a cell for water, and again for a deck. Press a ticked number to flood its line. Rules explains the solid shapes.",
        "Найдите корабли. Число — сколько палуб в линии. Нажатие ставит воду, второе — палубу. Число с галочкой заливает линию водой. О сплошных фигурах — в «Правилах».";
    MISPLACED = "The framed decks cannot all be right: ships are straight, have at most four decks, and never touch, not even at a corner.",
        "Палубы в рамках не могут быть верны все: корабли прямые, не длиннее четырёх палуб и не касаются даже углами.";
    NOT_YET = "There are twenty decks, but not yet the right ones. Look at the counts and the list, or ask for a hint.",
        "Палуб двадцать, но не все на месте. Сверьтесь с числами и списком или возьмите подсказку.";

    HINT = "Hint", "Подсказка";
    FILL_IT_IN = "Fill it in", "Вписать";
    RUB_IT_OUT = "Rub it out", "Стереть";
    MORE = "More puzzles", "Ещё задачи";
    NOTHING_TO_CLEAR = "There is nothing to clear.", "Стирать нечего.";
    EASY = "Easy", "Лёгкая";
    MEDIUM = "Medium", "Средняя";
    HARD = "Hard", "Трудная";
    ABOUT_EASY = "Counting is enough.", "Хватит простого счёта.";
    ABOUT_MEDIUM = "Think where the ships that are left can lie.", "Надо думать, где поместятся оставшиеся корабли.";
    ABOUT_HARD = "Few cells are given, and you must look ahead.", "Дано мало клеток, и надо считать наперёд.";
    ABOUT_TODAYS = "It is of medium level, and the same for everyone.", "Средней сложности, одна для всех.";
    UNFINISHED = "{0}, at {1}", "{0}, {1}";

    WITH_HINTS = "{0} {0|hint|hints}", "{0} {0|подсказка|подсказки|подсказок}";
    WITHOUT_HINTS = "no hints", "без подсказок";
    RESULT = "Every ship is found, with {0}.", "Все корабли найдены: {0}.";
    LINE = "{0} in Kletka's Battleship: solved in {1}, {2}.", "{0} в морском бое «Клетки»: решено за {1}, {2}.";
    LINE_OF_A_DAY = "Kletka's Battleship puzzle of {0}: solved in {1}, {2}, {3}.", "Клетка, морская задача за {0}: решено за {1}, {2}, {3}.";

    NOT_A_DECK = "Your deck in the red frame is a mistake: no fleet that fits the clues has one there.", "Палуба в красной рамке — ошибка: с ней эскадру не расставить.";
    NOT_WATER = "Your water in the red frame is a mistake: the fleet needs a deck there.", "Вода в красной рамке — ошибка: эскадре там нужна палуба.";
    WHY_GIVEN_END = "A bullet shape is the end of a ship: the ship goes on at its flat side, and has water on every other.",
        "Скруглённая клетка — конец корабля: он продолжается с плоской стороны, а со всех остальных — вода.";
    WHY_GIVEN_ONE_DECKER = "A circle is a whole ship of one deck, so it has water all around.", "Круг — целый однопалубный корабль, так что вокруг него вода.";
    WHY_GIVEN_MIDDLE = "A square lies between two other decks, and here they can lie only one way.",
        "Квадратная клетка лежит между двумя палубами, а здесь они встают только так.";
    WHY_CORNERS = "Ships are straight and never touch, so a deck has water at its corners.", "Корабли прямые и не касаются, поэтому по углам от палубы — вода.";
    WHY_EMPTY_ROW = "This row's number is 0, so all of it is water.", "У этой строки число 0, значит, вся она — вода.";
    WHY_EMPTY_COLUMN = "This column's number is 0, so all of it is water.", "У этого столбца число 0, значит, весь он — вода.";
    WHY_FULL_ROW = "This row has its {0} {0|deck|decks} already, so the rest is water.", "В этой строке уже есть {0} {0|палуба|палубы|палуб}, остальное — вода.";
    WHY_FULL_COLUMN = "This column has its {0} {0|deck|decks} already, so the rest is water.", "В этом столбце уже есть {0} {0|палуба|палубы|палуб}, остальное — вода.";
    WHY_ROW_NEEDS = "This row needs {0} {0|deck|decks}, and has room for no more, so each blank cell is a deck.",
        "Число этой строки — {0}, и места осталось ровно столько: каждая пустая клетка — палуба.";
    WHY_COLUMN_NEEDS = "This column needs {0} {0|deck|decks}, and has room for no more, so each blank cell is a deck.",
        "Число этого столбца — {0}, и места осталось ровно столько: каждая пустая клетка — палуба.";
    WHY_NO_LONGER_SHIP = "No ship that is left has more than {0} {0|deck|decks}, so this one ends here, in water.",
        "У оставшихся кораблей не больше {0} {0|палубы|палуб|палуб}, так что этот кончается здесь, дальше — вода.";
    WHY_FEW_PLACES = "A ship of {0} {0|deck|decks} fits only in the shaded cells, and the fleet cannot do without the highlighted ones: they are decks.",
        "Корабль на {0} {0|палубу|палубы|палуб} помещается только в затенённых клетках, и без выделенных эскадру не расставить: там палубы.";
    WHY_EVERY_SHIP_COVERS = "Whichever of the remaining ships lies on the shaded decks, it runs on into the highlighted cells.",
        "Какой бы из оставшихся кораблей ни лежал на затенённых палубах, он займёт и выделенные клетки.";
    WHY_EVERY_SHIP_TOUCHES = "Whichever of the remaining ships lies on the shaded decks, it touches the highlighted cells, so they are water.",
        "Какой бы из оставшихся кораблей ни лежал на затенённых палубах, он коснётся выделенных клеток: там вода.";
    WHY_NO_SHIP_FITS = "None of the ships that are left fits over the highlighted cells, so they are water.", "Ни один из оставшихся кораблей не встаёт на выделенные клетки: там вода.";
    WHY_NOT_A_DECK = "A deck in the highlighted cell would force the dashed marks, and then {0}, so it is water.",
        "Палуба в выделенной клетке повлекла бы пунктирные пометки, и тогда {0}. Значит, там вода.";
    WHY_NOT_WATER = "Water in the highlighted cell would force the dashed marks, and then {0}, so it is a deck.",
        "Вода в выделенной клетке повлекла бы пунктирные пометки, и тогда {0}. Значит, там палуба.";
    TOO_MANY_DECKS = "the shaded line would have too many decks", "в затенённой линии было бы слишком много палуб";
    TOO_LITTLE_ROOM = "the shaded line would lack room for its decks", "в затенённой линии не хватило бы места";
    SHIPS_TOUCH = "two ships would touch", "два корабля коснулись бы";
    SURPLUS_SHIP = "there would be one ship of {0} {0|deck|decks} too many", "появился бы лишний корабль на {0} {0|палубу|палубы|палуб}";
    NO_ROOM_FOR_SHIPS = "a ship of {0} {0|deck|decks} would find no room", "не поместился бы корабль на {0} {0|палубу|палубы|палуб}";

    THE_PUZZLE = "The puzzle", "Задача";
    RULES_FLEET = "A deck is one cell of a ship. The School fleet is hidden: one ship of four decks, two of three, three of two and four of one. Ships are straight and never touch, not even at a corner. The number by each row and column is the count of its decks.",
        "Спрятана школьная эскадра: один четырёхпалубный корабль, два трёхпалубных, три двухпалубных и четыре однопалубных. Корабли прямые и не касаются даже углами. Число у строки или столбца — сколько там палуб.";
    RULES_GIVEN = "A few cells are given in solid ink. A circle is a ship of one deck, a bullet shape is the end of a ship, and a square lies between two other decks.",
        "Несколько клеток даны сплошными чернилами. Круг — однопалубный корабль, скруглённая — конец корабля, квадратная лежит между двумя другими палубами.";
    RULES_MOVES = "A press makes a cell water, then a deck, and then blank, and a drag does the same to many. A right click puts a deck at once. A press on a number fills the rest of its line with water. The puzzle is solved when all twenty decks are in place.",
        "Нажатие делает клетку водой, затем палубой, затем снова пустой, а протяжка меняет сразу несколько. Правый клик сразу ставит палубу. Нажатие на число заливает остаток линии водой. Задача решена, когда все двадцать палуб на месте.";
    RULES_HINTS = "Each puzzle has one solution, and needs no guessing. Hint shows the next step and its reason, or your mistake.",
        "У каждой задачи одно решение, и угадывать не придётся. Подсказка показывает следующий шаг и его причину или вашу ошибку.";
    KEY_MOVE = "Move the cursor", "Двигать курсор";
    KEY_CYCLE = "Water, deck, or blank", "Вода, палуба или пусто";
    KEY_DECK = "Put a deck, or take it out", "Поставить или убрать палубу";
    KEY_ROW = "Fill the rest of the row with water", "Залить остаток строки водой";
    KEY_COLUMN = "Fill the rest of the column with water", "Залить остаток столбца водой";
    KEY_HINT = "Show a hint, or do what it says", "Показать подсказку или выполнить её";
}
