//! The words of More, Identify, the file jobs, the tour and a battle's result.

texts! {
    STUDY = "Study", "Разбор";
    EDIT = "Edit", "Правка";
    WORLD = "World", "Мир";
    FILE = "File", "Файл";
    HOW_TO_SELECT = "Choose the Select tool, and drag over some cells. Random then fills only those.",
        "Возьмите «Выделять» и обведите клетки. «Случайно» заполнит только их.";

    IDENTIFY = "Identify", "Определить";
    NOTHING_TO_IDENTIFY = "There are no cells to identify.", "Здесь нет клеток: определять нечего.";
    LOOKED_AT = "Generation {0}…", "Поколение {0}…";
    STILL_LIFE = "Still life", "Натюрморт";
    OSCILLATOR = "Oscillator", "Осциллятор";
    SPACESHIP = "Spaceship, speed {0}", "Корабль, скорость {0}";
    NAMED = "{0} · {1}", "{0} · {1}";
    GUN = "A gun, with period {0}.", "Ружьё с периодом {0}.";
    DIES = "It dies after {0} {0|generation|generations}.", "Гибнет через {0} {0|поколение|поколения|поколений}.";
    SETTLES = "It settles after {0} {0|generation|generations}.", "Успокаивается через {0} {0|поколение|поколения|поколений}.";
    HAS_SETTLED = "Separate objects that never meet.", "Отдельные объекты, которые никогда не встретятся.";
    UNKNOWN = "It has not repeated, died or settled in {0} {0|generation|generations}, and that is as far as Identify looked.",
        "За {0} {0|поколение|поколения|поколений} узор не повторился, не погиб и не успокоился. Дальше поиск не шёл.";
    TOO_LARGE_TO_IDENTIFY = "It is too large to identify. Select a part of it.", "Узор слишком велик. Выделите его часть.";
    OF_THE_SELECTION = "This is the selection on its own.", "Это выделенное, само по себе.";
    WITHOUT_EDGES = "It was run without the board's edges.", "Края поля не учитывались.";
    COUNTED_FROM = "Counted from generation {0}.", "Отсчёт с поколения {0}.";
    ONLY_IN_LIFE = "Guns are found only under B3/S23.", "Ружья определяются только для B3/S23.";
    AS_A_WHOLE = "As a whole: {0}", "В целом: {0}";
    PERIOD = "Period", "Период";
    SHIFT = "Shift", "Сдвиг";
    BOUNDING_BOX = "Bounding box", "Габариты";
    HEAT = "Heat", "Активность";
    APGCODE = "apgcode", "apgcode";
    AS_IT_IS = "{0}", "{0}";
    TALLY = "{0} × {1}", "{0} × {1}";
    PRESS_TO_SEE = "Press one to see where they are.", "Нажмите, чтобы увидеть, где они.";
    LEFT_WHEN_ALONE = "These are left when it runs alone, without edges.", "Это останется, если запустить узор отдельно и без краёв.";
    RUN_IT_ALONE = "Run it so", "Запустить так";
    COPY_APGCODE = "Copy apgcode", "Копировать apgcode";
    APGCODE_COPIED = "The apgcode is copied.", "Код apgcode скопирован.";
    COPY_THE_APGCODE = "The browser keeps its clipboard closed: copy the apgcode from under Identify.",
        "Нет доступа к буферу обмена: скопируйте код под кнопкой «Определить».";
    NO_APGCODE = "Only a still life, an oscillator or a spaceship has an apgcode.", "Код apgcode есть только у натюрмортов, осцилляторов и кораблей.";

    NAME = "Name", "Название";
    AUTHOR = "Author", "Автор";
    COMMENTS = "Comments", "Комментарии";
    DROP_COMMANDS = "Remove its labels and commands", "Убрать подписи и команды";

    OPENING = "Opening", "Чтение";
    SAVING = "Saving {0}", "Запись {0}";
    COPYING = "Copying", "Копирование";
    MAKING_A_LINK = "Making a link", "Ссылка";
    CANCELLED = "Cancelled.", "Отменено.";
    TOO_MANY_JOBS = "Four files are under way. Wait, or cancel one.", "В работе уже четыре файла. Подождите или отмените один.";

    RLE = "RLE", "RLE";
    MACROCELL = "Macrocell", "Macrocell";
    PNG = "PNG picture", "Картинка PNG";
    GIF = "GIF of a period", "GIF за период";
    NOTHING_TO_DRAW = "There are no cells to draw.", "Здесь нет клеток: рисовать нечего.";
    NO_PERIOD = "A GIF shows one period, and this pattern does not repeat as it stands.", "GIF показывает один период, а этот узор пока не повторяется.";
    NO_PERIOD_WITHIN = "A GIF shows one period, and this pattern has not repeated in {0} {0|generation|generations}.",
        "GIF показывает один период, а этот узор не повторился за {0} {0|поколение|поколения|поколений}.";
    TOO_LARGE_FOR_A_GIF = "The pattern is too large for a GIF. Save it as a PNG.", "Узор слишком велик для GIF. Сохраните его как PNG.";
    COPY_RLE = "Copy RLE", "Копировать RLE";
    TOO_LONG_TO_COPY = "The text is larger than 8 MB: use Save.", "Текст больше 8 МБ: нажмите «Сохранить».";
    SAVE_INSTEAD = "The browser keeps its clipboard closed: use Save.", "Нет доступа к буферу обмена: нажмите «Сохранить».";

    STORED_BATTLE = "the Life battle", "битва в «Жизни»";
    RESULT = "Result", "Итог";
    WINNER = "{0} wins!", "{0} победили!";
    DRAW = "A draw", "Ничья";
    POINTS = "{0} : {1}", "{0} : {1}";
    SERIES = "Series: player 1 ({2}) has {0}, player 2 has {1}", "Серия: у игрока 1 ({2}) — {0}, у игрока 2 — {1}";
    SERIES_WITH_COMPUTER = "Series: you have {0}, the computer has {1}", "Серия: у вас — {0}, у компьютера — {1}";
    WITH_DRAWS = "{0}, with {1} {1|draw|draws}", "{0}, {1} {1|ничья|ничьи|ничьих}";
    REMATCH = "Rematch", "Реванш";
    COLOURS_CHANGE = "The players change colours.", "Игроки меняются цветами.";

    TOUR = "Tour", "Экскурсия";
    STEP_OF = "{0} ({1} of {2})", "{0} ({1} из {2})";
    NEXT = "Next", "Дальше";
    BACK = "Back", "Назад";
    DONE = "Done", "Готово";
    LEAVE = "Leave", "Выйти";
    FIRST_STEP = "This is the first step.", "Это первый шаг.";
    TOUR_RULE = "The rule", "Правило";
    ABOUT_RULE = "Each number counts live neighbours. An empty cell with 3 is born; a live one without 2 or 3 dies. Press Step a few times.",
        "Числа — это живые соседи. Пустая клетка с 3 рождается, живая без 2 или 3 умирает. Нажмите «Шаг» несколько раз.";
    TOUR_GLIDER = "A glider", "Планер";
    ABOUT_GLIDER = "No cell ever moves, and yet these five will walk away. Press Start.",
        "Клетки не двигаются, и всё же эти пять уйдут вдаль. Нажмите «Старт».";
    TOUR_GUN = "The gun", "Ружьё";
    ABOUT_GUN = "It makes a new glider every 30 generations, for ever. Press a cell in its way to jam it, and Start again.",
        "Каждые 30 поколений — новый планер, и так без конца. Поставьте клетку в механизм и снова нажмите «Старт».";
    TOUR_ACORN = "The acorn", "Жёлудь";
    ABOUT_ACORN = "Seven cells take 5206 generations to settle. Young cells are orange, and old ones blue.",
        "Семь клеток успокоятся только через 5206 поколений. Молодые клетки оранжевые, старые синие.";
    TOUR_HUGE = "A huge pattern", "Огромный узор";
    ABOUT_HUGE = "A row of 20,000 cells grows into 1.7 million, by the same rule. Zoom in anywhere to see them.",
        "По тому же правилу из ряда в 20 000 клеток вырастает 1,7 миллиона. Увеличьте любое место.";
}
