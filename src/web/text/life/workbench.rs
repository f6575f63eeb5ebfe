//! The words of Life's later download.

texts! {
    STORED_BATTLE = "the Life battle", "битва в «Жизни»";
    RESULT = "Result", "Итог";
    WINNER = "{0} wins!", "{0} победили!";
    DRAW = "A draw", "Ничья";
    POINTS = "{0} : {1}", "{0} : {1}";
    SERIES = "Series: player 1 has {0}, player 2 has {1}", "Серия: у игрока 1 — {0}, у игрока 2 — {1}";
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
