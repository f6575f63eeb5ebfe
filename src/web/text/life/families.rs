//! The words for the families of rule, the grids and the states, and for what Identify can tell in each.

texts! {
    ALL_RULES = "All rules", "Все правила";
    PRESS_ONE = "Press a rule to see it run. Any rule can also be typed under Rule, in Golly's notation.",
        "Нажмите на правило, чтобы увидеть его в деле. Любое правило можно и набрать в поле «Правило», в нотации Golly.";
    TRYING = "{0}: draw on it, or try Random.", "{0}: рисуйте или нажмите «Случайно».";
    A_SOUP = "random cells", "случайные клетки";
    A_PATTERN = "a pattern", "узор";

    COUNTING = "Life and its kin", "«Жизнь» и её родня";
    ABOUT_COUNTING = "B lists the numbers of neighbours at which a cell is born, and S those at which it survives.",
        "После B идут числа соседей, при которых клетка рождается, после S — при которых выживает.";
    LETTERS = "Non-totalistic rules", "Нетоталистические правила";
    ABOUT_LETTERS = "Letters after a number say how the neighbours must lie, or after a minus, how they must not.",
        "Буквы после числа говорят, как должны стоять соседи, а после минуса — как не должны.";
    NEIGHBOURHOODS = "Hexagons and crosses", "Шестиугольники и кресты";
    ABOUT_NEIGHBOURHOODS = "With H the cells are hexagons with six neighbours, and with V only the four at the sides count.",
        "С буквой H клетки шестиугольные и соседей шесть, а с буквой V считаются только четыре по сторонам.";
    MAPS = "Wolfram and MAP rules", "Правила Вольфрама и MAP";
    ABOUT_MAPS = "In Wolfram's rules each row makes the next, and MAP spells out the fate of every arrangement of 3×3 cells.",
        "В правилах Вольфрама каждая строка порождает следующую, а MAP задаёт исход для каждого расположения 3×3 клеток.";
    BACKGROUND = "Birth from nothing", "Рождение из ничего";
    ABOUT_BACKGROUND = "Under B0 empty space comes alive, so on the endless plane only the cells that differ from it are drawn.",
        "При B0 оживает пустота, поэтому на поле без краёв видны только клетки, отличные от фона.";
    GENERATIONS = "Generations", "«Поколения»";
    ABOUT_GENERATIONS = "A cell fades through several states before it is gone: the rule gives survival, birth and the number of states.",
        "Клетка угасает постепенно, через несколько состояний. Правило задаёт выживание, рождение и число состояний.";
    HISTORY = "History and Super", "С историей и Super";
    ABOUT_HISTORY = "Any two-state rule with History after it marks where cells have been, and lets you draw marks and walls. Super adds colours and labels.",
        "Любое правило с двумя состояниями и словом History помнит, где были клетки, и позволяет рисовать пометки и стены. Super добавляет цвета и надписи.";
    FILES = "WireWorld and rule files", "WireWorld и файлы правил";
    ABOUT_FILES = "Signals run along wires in WireWorld, and any other of Golly's .rule files can be opened with its pattern.",
        "В WireWorld сигналы бегут по проводам. Любой другой файл .rule из Golly можно открыть вместе с его узором.";
    LARGER = "Larger than Life", "«Больше, чем жизнь»";
    ABOUT_LARGER = "A cell counts all its neighbours within a range of up to 500, in a square, a diamond or a circle.",
        "Клетка считает соседей в радиусе до 500: в квадрате, ромбе или круге.";
    NOT_RUN = "Not run", "Не поддерживаются";
    ABOUT_NOT_RUN = "Von Neumann's 29-state machines, rules in three dimensions or on triangles, hexagonal rules with letters, and other wide neighbourhoods.",
        "Автоматы фон Неймана с 29 состояниями, трёхмерные и треугольные правила, шестиугольные правила с буквами и прочие широкие окрестности.";

    OTHER_GRIDS = "Other grids", "Другие поля";
    KLEIN_BOTTLE = "Klein bottle", "Бутылка Клейна";
    CROSS_SURFACE = "Cross-surface", "Проективная плоскость";
    SPHERE = "Sphere", "Сфера";
    SHIFTED_TORUS = "Shifted torus", "Тор со сдвигом";
    TUBE = "Endless tube", "Бесконечная труба";
    CHANNEL = "Endless strip", "Бесконечная полоса";
    ARROWS_MEET = "Edges of one colour are joined so that their arrows meet.", "Края одного цвета склеены так, что их стрелки совпадают.";
    COMES_BACK_MIRRORED = "What crosses between arrows that point opposite ways comes back mirrored.",
        "Если стрелки на краях смотрят в разные стороны, узор возвращается отражённым.";
    STATE_TO_DRAW = "State to draw", "Каким состоянием рисовать";
    PEN = "State to draw: {0}", "Рисовать состоянием {0}";
    DYING = "dying", "угасает";
    WAS_ALIVE = "was alive", "была живой";
    MARKED_ALIVE = "marked, alive", "помечена, живая";
    MARKED_DEAD = "marked, dead", "помечена, мёртвая";
    FIRST_ALIVE = "alive from the start", "живая с начала";
    WALL = "wall", "стена";
    SECOND_MARK_ALIVE = "second mark, alive", "вторая пометка, живая";
    SECOND_MARK_DEAD = "second mark, dead", "вторая пометка, мёртвая";
    WITH_BLUE_TRAIL = "alive, with a blue trail", "живая, с синим следом";
    BLUE_TRAIL = "blue trail", "синий след";
    WITH_TEAL_TRAIL = "alive, with a teal trail", "живая, с бирюзовым следом";
    TEAL_TRAIL = "teal trail", "бирюзовый след";
    WITHOUT_TRAIL = "alive, with no trail", "живая, без следа";
    FADING_LABEL = "label, fading", "надпись, гаснет";
    LABEL_TO_FADE = "label that fades at a touch", "надпись, гаснет от касания";
    CYCLING_LABEL = "label, changing colour", "надпись, меняет цвет";
    LABEL_TO_CYCLE = "label that lights at a touch", "надпись, загорается от касания";
    HEAD = "head of a signal", "голова сигнала";
    TAIL = "tail of a signal", "хвост сигнала";
    WIRE = "wire", "провод";

    BECOMES = "{0} From then on: {1}", "{0} Дальше: {1}";
    NOT_AS_A_WHOLE = "As a whole it has neither died nor repeated in {0} {0|generation|generations}, and that is as far as Identify looked.",
        "За {0} {0|поколение|поколения|поколений} узор в целом не погиб и не повторился. Дальше поиск не шёл.";
    WITHIN_EDGES = "It was run within the board's edges.", "Края поля учитывались.";
    NO_APGCODE_IN_RULE = "The rule {0} has no apgcodes here. They are for two-state rules of range 1 that look the same turned any way.",
        "Для правила {0} здесь нет кодов apgcode. Они есть у правил радиуса 1 с двумя состояниями, одинаковых при любом повороте.";
    NO_APGCODE_WITH_WALLS = "An apgcode cannot hold walls (state 6).", "Код apgcode не хранит стены (состояние 6).";
    NO_APGCODE_WITH_EDGES = "It repeats only with this board's edges, which an apgcode cannot hold.",
        "Узор повторяется только с краями этого поля, а код apgcode их не хранит.";
    TOO_LARGE_FOR_APGCODE = "It is too large for an apgcode.", "Узор слишком велик для кода apgcode.";
    NO_PERIOD_FOR_APGCODE = "An apgcode needs a period, and none was found in {0} {0|generation|generations}.",
        "Для кода apgcode нужен период, а за {0} {0|поколение|поколения|поколений} он не найден.";
    NO_APGCODE_YET = "It has no apgcode until it has settled, in {0} {0|generation|generations}.",
        "Кода apgcode нет, пока узор не успокоится: это будет через {0} {0|поколение|поколения|поколений}.";
}
