//! The words of the duel.

texts! {
    DUEL = "Duel", "Дуэль";
    STORED_DUEL = "the Life duel", "дуэль в «Жизни»";
    BOARD = "The duel’s board. Arrows move the cursor, Enter chooses a cell, and C confirms the move.",
        "Поле дуэли. Стрелки двигают курсор, Enter выбирает клетку, C подтверждает ход.";

    NEW_DUEL = "New duel", "Новая дуэль";
    INTRODUCTION = "Life for two. Kill a cell or give birth to one, and the board makes a generation. Leave your opponent without cells.",
        "«Жизнь» на двоих. Убейте или создайте клетку — и сменится поколение. Оставьте соперника без клеток.";
    LEARN = "Learn in a minute", "Научиться за минуту";
    OPPONENT = "Play the computer, or a friend at this device", "Соперник: компьютер или друг рядом";
    FRIEND = "Friend", "Друг";
    EASY = "Easy", "Лёгкий";
    MEDIUM = "Medium", "Средний";
    HARD = "Hard", "Трудный";
    YOUR_COLOUR = "Your colour. White starts", "Ваш цвет. Начинают белые";
    WOULD_BE_LOST = "If you begin, the duel under way will be lost.", "Если начать новую, прежняя дуэль пропадёт.";
    BEGIN = "Begin", "Начать";

    YOU = "You", "Вы";
    COMPUTER = "Computer · {0}", "Компьютер · {0}";
    MOVE_OF = "Move {0} of\u{a0}{1}", "Ход {0} из\u{a0}{1}";
    REPLAY_OF = "Replay, move\u{a0}{0}", "Повтор, ход\u{a0}{0}";
    EXERCISE_OF = "Lesson {0} of {1}", "Урок {0} из {1}";
    NEXT_GENERATION = "in the next generation", "в следующем поколении";

    PASS = "Pass", "Пас";
    CONFIRM = "Confirm", "Сделать ход";
    REPLAY = "Replay", "Повтор";
    LESSON = "Lesson", "Урок";
    MOVES_SHOWN = "Moves made", "Сделано ходов";
    EARLIER = "Earlier move", "Предыдущий ход";
    LATER = "Later move", "Следующий ход";
    PLAY = "Play", "Смотреть";

    YOUR_MOVE = "Your move.", "Ваш ход.";
    TO_MOVE = "{0} to move.", "{0} ходят.";
    HOW_TO_MOVE = "Press a live cell to kill it, or an empty one to give birth.", "Нажмите на живую клетку, чтобы убить, или на пустую, чтобы создать.";
    PASS_CHOSEN = "A pass lets the generation run as shown. Confirm it, or press a cell.", "После паса поколение сменится, как показано. Сделайте ход или нажмите на клетку.";
    KILL_CHOSEN = "You kill the crossed cell. Highlighted squares show what that changes. Confirm, or try another.",
        "Вы убиваете клетку с крестом. Выделено то, что это изменит. Сделайте ход или выберите другую.";
    BIRTH_CHOSEN = "Two crossed cells pay for the birth. Highlighted squares show what that changes. Confirm, or try others.",
        "Две клетки с крестом — плата за новую. Выделено то, что это изменит. Сделайте ход или выберите другие.";
    TWO_SACRIFICES = "A birth costs two of your own cells. Press the first to sacrifice.", "Новая клетка стоит двух ваших. Нажмите на первую жертву.";
    ONE_SACRIFICE = "Press a second cell of your own to sacrifice.", "Нажмите на вторую свою клетку, которой жертвуете.";
    TOO_FEW_TO_SACRIFICE = "A birth costs two of your own cells, and you have only one.", "Новая клетка стоит двух ваших, а у вас только одна.";
    THINKING = "The computer is thinking…", "Компьютер думает…";
    PASSES = "{0} passes.", "{0} пасуют.";
    KILLS = "{0} kills a cell.", "{0} убивают клетку.";
    GIVES_BIRTH = "{0} gives birth.", "{0} создают клетку.";
    PASSED = "{0} passed.", "{0} спасовали.";
    KILLED = "{0} killed a cell.", "{0} убили клетку.";
    GAVE_BIRTH = "{0} gave birth.", "{0} создали клетку.";
    END_OF_REPLAY = "This is the latest position.", "Это последняя позиция.";
    COMPUTER_FAILED = "The computer could not be loaded.", "Не удалось загрузить компьютерного соперника.";

    YOU_WIN = "You win!", "Вы победили!";
    COMPUTER_WINS = "The computer wins.", "Победил компьютер.";
    WIPED_OUT = "{0} has no cells left.", "{0} остались без клеток.";
    BOTH_WIPED_OUT = "Both colours died in one generation.", "Оба цвета погибли в одном поколении.";
    COUNTED = "After {0} moves each, white has {1} and black has {2}.", "После {0} ходов у белых {1}, у чёрных {2}.";

    IS_OVER = "The duel is over.", "Дуэль окончена.";
    IS_SOLVED = "This exercise is solved.", "Это задание выполнено.";
    ILLEGAL_MOVE = "That move cannot be made.", "Так ходить нельзя.";
    CHOOSE_FIRST = "First press a cell, or Pass.", "Сначала нажмите на клетку или «Пас».";
    NEEDS_SACRIFICES = "A birth needs two of your own cells as sacrifices.", "Для новой клетки нужно пожертвовать двумя своими.";
    NOT_OWN_SACRIFICE = "Press a cell of your own to sacrifice. To choose another move, first press the framed square.",
        "Жертвовать можно только своими. Чтобы выбрать другой ход, сначала нажмите на место в рамке.";
    NOTHING_TO_REPLAY = "No move has been made yet.", "Ещё не сделано ни одного хода.";
    IN_REPLAY = "This is a replay. Close it to play.", "Это повтор. Чтобы играть, закройте его.";
    NOT_QUITE = "Not quite.", "Не совсем.";

    PASS_TASK = "One generation follows each move. Slashed cells will die, and tiny ones will be born. Press Pass, then Confirm.",
        "После хода сменяется поколение: перечёркнутые клетки умрут, крошечные родятся. Нажмите «Пас» и «Сделать ход».";
    PASS_SOLVED = "Survivors keep their colour. Each newborn had three parents and two were white, so it is white.",
        "Выжившие сохраняют цвет. У каждой новой клетки было три родителя, из них два белых, поэтому она белая.";
    BIRTH_TASK = "All your white cells are about to die! First press the circled empty square, then the two lone cells to sacrifice.",
        "Все ваши белые клетки гибнут! Нажмите сначала обведённое пустое место, потом две одинокие жертвы.";
    BIRTH_SOLVED = "You are saved. Cells that would die anyway make the cheapest sacrifices.",
        "Вы спасены. Выгоднее всего жертвовать клетками, которые и так умрут.";
    KILL_TASK = "A move can also kill any one cell. Find a kill that brings black’s next count to 0, and confirm it.",
        "Ещё ходом можно убить любую клетку. Найдите такую, чтобы у чёрных осталось 0, и сделайте ход.";
    KILL_SOLVED = "Whoever has no cells loses. If both last 50 moves, the larger number wins. You are ready!",
        "У кого нет клеток, тот проиграл. А после 50 ходов побеждает тот, у кого их больше. Вы готовы!";

    WILL_DIE = "will die", "умрёт";
    WILL_BE_BORN = "will be born", "родится";
    CHANGED = "changed by this move", "изменит этот ход";
    LAST_MOVE = "the last move", "прошлый ход";

    PLACE = "column {0}, row {1}", "столбец {0}, строка {1}";
    CELL = "{0}: {1}.", "{0}: {1}.";
    EMPTY = "empty", "пусто";
    SURVIVOR = "{0}, will survive", "{0}, выживет";
    DOOMED = "{0}, will die", "{0}, умрёт";
    NEWBORN = "{0} will be born", "родится {0}";
    WHITE_CELL = "white", "белая";
    BLACK_CELL = "black", "чёрная";
    ADDED_AT = "New cell: {0}.", "Новая клетка: {0}.";
    REMOVED_AT = "Removed: {0}.", "Убрана: {0}.";
    CIRCLED_AT = "Circled: {0}.", "Обведено: {0}.";
    COUNTS = "White has {0} and black {1}. Next generation: {2} and {3}.", "У белых {0}, у чёрных {1}. В следующем поколении: {2} и {3}.";

    A_MOVE = "A move", "Ход";
    RULES_MOVE = "Kill any live cell, yours or not; or give birth on an empty square by sacrificing two of your own cells; or pass. White starts.",
        "Убейте любую живую клетку, свою или чужую; или создайте клетку на пустом месте, пожертвовав двумя своими; или спасуйте. Начинают белые.";
    RULES_GENERATION = "Then one generation runs. A cell with two or three live neighbours survives and keeps its colour, and any other dies. An empty square with three is born, in the colour of most of them.",
        "Затем сменяется поколение. Клетка с двумя или тремя живыми соседями выживает и сохраняет цвет, остальные умирают. На пустом месте с тремя соседями рождается клетка цвета большинства из них.";
    THE_END = "The end", "Конец дуэли";
    RULES_END = "Whoever has no cells loses. After 50 moves each, the larger number of cells wins.",
        "У кого не осталось клеток, тот проиграл. Когда оба сделают по 50 ходов, побеждает тот, у кого клеток больше.";
    THE_PREVIEW = "The preview", "Что будет дальше";
    RULES_PREVIEW = "Nothing happens until you confirm, so try as many moves as you like. The number after each arrow is that colour’s next count.",
        "Пока ход не сделан, можно пробовать сколько угодно. Число после стрелки — сколько клеток будет у этого цвета.";
    KEY_CURSOR = "On the board: move the cursor", "На поле: двигать курсор";
    KEY_CHOOSE = "Choose the cell, or take that choice back", "Выбрать клетку или отменить выбор";
    KEY_CLEAR = "Clear the move, or close the replay", "Сбросить выбор или закрыть повтор";
    KEY_UNDO = "Take back a move against the computer", "Взять ход назад в игре с компьютером";
}
