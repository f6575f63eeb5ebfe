//! Life's words.

pub mod families;
pub mod figures;
pub mod files;
pub mod objects;
pub mod patterns;
pub mod workbench;

pub use files::*;

texts! {
    NEW_GRID = "New grid", "Новое поле";
    WIDTH = "Width", "Ширина";
    HEIGHT = "Height", "Высота";
    RANDOM = "Random", "Случайно";
    PERCENT = "Percentage to fill", "Процент заполнения";
    CLEAR = "Clear", "Очистить";
    FIGURES = "Figures", "Фигуры";
    STEP = "Step", "Шаг";
    START = "Start", "Старт";
    PAUSE = "Pause", "Пауза";
    PAUSE_AND_END = "Pause: end battle", "Пауза: конец битвы";
    SPEED = "Speed", "Скорость";
    RATE = "{0}/s", "{0}/с";
    RATE_THOUSANDS = "{0}k/s", "{0} тыс/с";
    RATE_MILLIONS = "{0}M/s", "{0} млн/с";
    RATE_IN_FULL = "{0} {0|generation|generations} a second", "{0} {0|поколение|поколения|поколений} в секунду";
    NEIGHBOUR = "Neighbour", "Соседи";
    FLASHES = "Flashes", "Вспышки";
    MODE = "Mode", "Режим";
    BATTLE = "Battle", "Битва";
    MORE = "More", "Ещё";
    BACK_TO_CLASSIC = "Back to classic", "К классике";

    BOARD = "Board. Arrows move the cursor, and Enter flips its cell.", "Поле. Стрелки двигают курсор, Enter меняет клетку.";
    CELL = "Column {0}, row {1}: {2}", "Столбец {0}, строка {1}: {2}";
    ALIVE = "alive", "живая";
    STATE = "state {0}", "состояние {0}";
    DEAD = "dead", "мёртвая";
    GENERATION = "Generation", "Поколение";
    POPULATION = "Population", "Население";
    GRAPH = "Population graph", "График населения";
    WELCOME = "Draw some cells, or try Random or Figures. Then press Start.", "Нарисуйте клетки или выберите фигуру, затем нажмите «Старт».";
    TITLE = "Conway’s Game of Life", "Игра «Жизнь» Конвея";
    THE_RULE = "A cell with three live neighbours is born, one with two or three lives on, and all others die.",
        "Клетка с тремя живыми соседями рождается, с двумя или тремя живёт дальше, а остальные умирают.";
    SHOW_ME = "Show me", "Покажите";
    TOUR_IS_OVER = "Your own board is back.", "Ваше поле снова на месте.";
    YOUR_TURN = "Your turn: draw some cells or try Figures, and press Start.", "Теперь вы: нарисуйте клетки или выберите фигуру и нажмите «Старт».";
    PLAY_WITH_THAT = "Keep that pattern", "Оставить тот узор";
    NOTHING_TO_RUN = "The board is empty. Something to run?", "Поле пусто. Что запустить?";
    RUN_A_GUN = "A glider gun", "Ружьё";
    RUN_A_SOUP = "Random cells", "Случайные клетки";
    DIED_AT = "The pattern died at generation {0}.", "Все клетки погибли в поколении {0}.";
    DIED = "The pattern has died.", "Все клетки погибли.";
    STILL = "The pattern has become still.", "Узор замер.";
    OSCILLATOR = "It repeats, with period {0}.", "Узор повторяется с периодом {0}.";
    SPACESHIP = "A spaceship: period {0}, speed {1}.", "Космический корабль: период {0}, скорость {1}.";
    FOLLOWED = "The board was changed in another tab.", "Поле изменено в другой вкладке.";

    WHITE = "White", "Белые";
    BLACK = "Black", "Чёрные";
    LEADS = "leads", "впереди";
    PLAYER = "{0} (player {1})", "{0} (игрок {1})";
    LENGTH = "Length of the battle", "Длительность битвы";
    UNTIL_STOPPED = "Until stopped", "До остановки";
    HUNDRED_GENERATIONS = "100 generations", "100 поколений";
    TURN = "{0} to place: {1} {1|piece|pieces} left.", "{0} ходят: в запасе {1} {1|фишка|фишки|фишек}.";
    COMPUTER_PLACES = "The computer ({0}) is thinking: {1} {1|piece|pieces} left.", "{0}: компьютер думает. В запасе {1} {1|фишка|фишки|фишек}.";
    BATTLE_IS_ON = "Each living cell scores a point a generation.", "Каждая живая клетка приносит очко за поколение.";
    LONE_PIECES_DIE = "Place ten pieces each. Every living cell of yours scores a point a generation. Lone pieces die: keep yours together.",
        "Поставьте по десять фишек. Каждая живая клетка приносит очко за поколение. Одинокие фишки гибнут: держите свои вместе.";
    SCORED_AT_100 = "The battle is scored at generation 100.", "Итог подводится в поколении 100.";
    SETTLED = "The board has settled.", "Позиция устоялась.";
    FINISH = "Finish", "Завершить";
    TAKE_BACK = "Take back", "Взять ход назад";
    WINS = "{0} wins, {1} to {2}!", "{0} победили со счётом {1} : {2}!";
    DRAW_RESULT = "A draw.", "Ничья.";
    WIN_IS_COUNTED = "{0}’s win is counted.", "{0}: победа зачтена.";
    DRAW_IS_COUNTED = "A draw is counted.", "Зачтена ничья.";
    COUNTDOWN = "Next battle in {0} s", "Новая битва через {0} с";
    BATTLE_LEFT = "The battle was not over.", "Битва не была окончена.";
    RESUME_BATTLE = "Go on with it", "Продолжить";
    COMPUTER_PLAYS = "Computer", "Компьютер";
    NOBODY = "Off", "Нет";
    AS_BLACK = "Plays black", "За чёрных";
    AS_WHITE = "Plays white", "За белых";

    SHOWPIECE = "{0}: see it at generation {1}.", "{0}: взгляните на поколение {1}.";
    JUMP = "Jump there", "Перейти";
    PRESS_START = "Press Start to see it run.", "Нажмите «Старт», чтобы запустить.";
    ADD_TO_MINE = "Add it to mine", "Добавить к моему";
    GO_ENDLESS = "Remove the edges", "Убрать края";
    PLACE_IT = "Press a cell to put it down.", "Нажмите на клетку, чтобы поставить.";
    STILL_IN_HAND = "It is still in your hand: put down another, or put it away.", "Фигура осталась в руке: поставьте ещё одну или уберите её.";
    REMOVE_THE_WALLS = "Remove the walls", "Убрать стены";
    FIGURE_TOO_LARGE = "It is larger than this board.", "Фигура больше этого поля.";
    TURN_IT = "Turn", "Повернуть";
    ADVANCE = "Advance", "Шаг фигуры";
    MIRROR = "Mirror", "Отразить";
    PUT_AWAY = "Put away", "Убрать";

    TOOL = "Tool", "Инструмент";
    DRAW = "Draw", "Рисовать";
    SELECT = "Select", "Выделять";
    PAN = "Pan", "Обзор";
    SELECTING = "Selecting", "Выделение";
    PANNING = "Panning", "Обзор";
    SELECT_IS_ON = "The Select tool is on: drag to select cells.", "Включено выделение: ведите по клеткам, чтобы выделить их.";
    PAN_IS_ON = "The Pan tool is on: drag to move the view.", "Включён обзор: ведите по полю, чтобы сдвинуть его.";
    BACK_TO_DRAWING = "Back to drawing", "Снова рисовать";
    CUT = "Cut", "Вырезать";
    COPY = "Copy", "Копировать";
    PASTE = "Paste", "Вставить";
    MOVE = "Move", "Переместить";
    TURN_SELECTION = "Turn the selection", "Повернуть выделенное";
    MIRROR_SELECTION = "Mirror the selection", "Отразить выделенное";
    ERASE = "Erase the selection", "Стереть выделенное";
    ADVANCE_SELECTION = "Advance the selection", "Шаг выделенного";
    NUDGE_LEFT = "Nudge left", "Сдвинуть влево";
    NUDGE_UP = "Nudge up", "Сдвинуть вверх";
    NUDGE_DOWN = "Nudge down", "Сдвинуть вниз";
    NUDGE_RIGHT = "Nudge right", "Сдвинуть вправо";
    REDO = "Redo", "Вернуть";
    ZOOM_IN = "Zoom in", "Крупнее";
    ZOOM_OUT = "Zoom out", "Мельче";
    FIT = "Fit", "Показать всё";
    FOLLOW = "Follow", "Следить";
    PLACE = "x {0}  y {1}", "x {0}  y {1}";
    SIZE = "{0} × {1}", "{0} × {1}";
    COUNTS_TOO_SMALL = "The cells are too small to show their counts.", "Клетки слишком мелкие, чисел не видно.";
    COUNTS_TOO_LARGE = "Neighbour counts are shown only for rules of range 1.", "Число соседей видно только в правилах с радиусом 1.";
    AGAINST_THE_BACKGROUND = "Under B0 the plane itself comes alive: only the cells that differ from it are shown.", "При B0 оживает вся плоскость: показаны клетки, отличные от фона.";
    ZOOM_TO_READ = "Zoom to read", "Увеличить";
    AGES = "Ages and trails", "Возраст и следы";
    STEP_BACK = "Step back", "Шаг назад";
    RESET = "Reset", "К началу";
    GO_TO = "Go to generation", "К поколению";
    GO = "Go", "Перейти";
    PROGRESS = "Progress", "Ход вычислений";
    MADE = "{0} made", "готово {0}";
    EDGES = "Edges", "Края";
    WALLS = "Walls", "Стены";
    WRAP = "Wrap-around", "Склейка";
    ENDLESS = "Endless", "Без краёв";
    CUT_THEM_OFF = "Cut them off", "Отрезать";
    RULE = "Rule", "Правило";
    APPLY = "Apply", "Задать";
    PRESETS = "Named rules", "Известные правила";
    OWN_RULE = "Your own rule", "Своё правило";
    OPEN = "Open", "Открыть";
    SAVE = "Save", "Сохранить";
    SHARE = "Share", "Поделиться";
    FORMAT = "File format", "Формат файла";
    PLAINTEXT = "Plaintext", "Простой текст";
    LINK = "Link", "Ссылка";

    COPIED = "Copied as RLE.", "Скопировано в формате RLE.";
    COPIED_ONLY_HERE = "The browser keeps its clipboard closed: Paste works only on this board.", "Браузер не дал доступа к буферу обмена: вставить можно только на это поле.";
    WORKING = "Working…", "Минутку…";
    OPENED = "Opened.", "Открыто.";
    BRING_BACK = "Bring mine back", "Вернуть прежнее";
    OTHER_RULE = "Its rule is {0}, unlike the board's.", "У узора другое правило: {0}.";
    USE_ITS_RULE = "Use it", "Применить";
    LINK_WAITS = "The engine could not be loaded. Reload the page to open the link.", "Движок не загрузился. Обновите страницу, чтобы открыть ссылку.";
    RULE_OPENED = "The rule is now {0}.", "Теперь правило — {0}.";
    LINK_COPIED = "The link is copied.", "Ссылка скопирована.";
    COPY_THE_LINK = "The browser keeps its clipboard closed: copy the link from under Save.", "Нет доступа к буферу обмена: скопируйте ссылку из поля под кнопкой «Сохранить».";

    FIELD_FAULT = "{0}: {1}", "{0}: {1}";
    SIDE_OUT_OF_RANGE = "enter a whole number from {0} to {1}.", "введите целое число от {0} до {1}.";
    FLASHES_ARE_ON = "Turn Flashes off first.", "Сначала выключите вспышки.";
    IN_PICTURE_MODE = "Not in picture mode: press Mode to go back to classic.", "Недоступно в режиме с изображениями: нажмите «Режим».";
    PIECES_ARE_BEING_PLACED = "Not while the pieces are being placed.", "Недоступно, пока расставляют фишки.";
    BATTLE_IS_RUNNING = "Not during a battle.", "Недоступно во время битвы.";
    BATTLE_IS_OVER = "The battle is over: Clear starts another.", "Битва окончена: «Очистить» начнёт новую.";
    NO_FILES_IN_BATTLE = "Go back to classic to open a pattern.", "Чтобы открыть узор, вернитесь в классический режим.";
    NOTHING_TO_REDO = "There is nothing to redo.", "Возвращать нечего.";
    NOTHING_TO_COPY = "The selection is empty, so the clipboard is as it was.", "В выделенном нет клеток: буфер обмена остался прежним.";
    NOTHING_TO_PASTE = "There is nothing to paste.", "Вставлять нечего.";
    TOO_LONG_TO_PASTE = "The text is larger than 8 MB: open it as a file.", "Текст больше 8 МБ: откройте его как файл.";
    NOTHING_WOULD_BE_LEFT = "Nothing would be left of it in the next generation.", "В следующем поколении от этого ничего не останется.";
    SELECT_FIRST = "Select some cells first.", "Сначала выделите клетки.";
    AT_THE_START = "This is where the run began.", "Это исходная позиция.";
    CELL_IS_TAKEN = "That cell is taken.", "Эта клетка занята.";
    COMPUTERS_TURN = "It is the computer's turn.", "Сейчас ход компьютера.";
    LENGTH_IS_SETTLED = "The length is chosen before the first piece.", "Длительность выбирают до первой фишки.";
    VOID_WOULD_FILL = "Birth with no neighbours (B0) would fill the endless plane: it needs edges.", "Рождение без соседей (B0) заполнило бы бесконечное поле: нужны края.";
    WIDE_OVER_A_TWIST = "A wide neighbourhood cannot reach across a twisted or shifted edge.", "Широкая окрестность не работает на склейке с поворотом или сдвигом.";
    WOULD_CUT_OFF = "These edges would cut off {0} {0|cell|cells}.", "Эти края отрежут {0} {0|клетку|клетки|клеток}.";
    CROSSES_A_WALL = "{0} {0|cell falls|cells fall} beyond a wall.", "За стеной {0|окажется|окажутся|окажутся} {0} {0|клетка|клетки|клеток}.";
    TOO_LARGE_TO_HOLD = "Too large to pick up: the most is 250,000 live cells, in 4096 squares of 64×64, and 65,536 a side.", "Выделено слишком много: предел — 250 000 живых клеток в 4096 квадратах 64×64 и 65 536 клеток по стороне.";
    TOO_LARGE_TO_EDIT = "This pattern is too large to be cut so.", "Узор слишком велик для такой правки.";
    STROKE_TOO_LONG = "Zoom in to draw.", "Чтобы рисовать, увеличьте масштаб.";
    GENERATION_OUT_OF_RANGE = "Enter a generation from {0} to 2^60.", "Введите поколение от {0} до 2^60.";
    NOT_A_COUNT = "Enter a whole number up to 2^60, such as 1 000 000 or 1.5e6.", "Введите целое число до 2^60, например 1 000 000 или 1.5e6.";
    OUT_OF_MEMORY = "Stopped: the pattern has outgrown the engines' memory.", "Остановлено: для этого узора не хватает памяти.";
    OUT_OF_SPACE = "Stopped: the pattern has reached the end of the plane.", "Остановлено: узор дошёл до конца плоскости.";
    OUT_OF_TIME = "Stopped: generations are counted only up to 2^60.", "Остановлено: поколения считаются только до 2^60.";
    WORKER_FAILED = "The engine could not be loaded, or ran out of memory. The board is as it was.", "Движок не загрузился или ему не хватило памяти. Поле осталось прежним.";

    HOW_CELLS_LIVE = "How cells live", "Как живут клетки";
    RULES_LIFE = "Each cell has eight neighbours. A dead cell with three live ones is born. A live cell with two or three survives; any other dies. Press or drag to draw, then Step or Start.",
        "У каждой клетки восемь соседей. В мёртвой клетке с тремя живыми соседями зарождается жизнь. Живая клетка с двумя или тремя соседями продолжает жить, иначе умирает. Рисуйте нажатием или перетаскиванием, затем нажмите «Шаг» или «Старт».";
    RULES_VIEWS = "Neighbour shows each cell's count. Flashes marks the cells that were just born, and those that just died; with Neighbour on, those that are about to. Mode draws the same game as flowers on soil.",
        "«Соседи» показывают число живых соседей каждой клетки. «Вспышки» выделяют только что родившиеся и умершие клетки, а вместе с «Соседями» — те, которым это предстоит. «Режим» показывает ту же игру в картинках: цветы на грядке.";
    RULES_BATTLE = "White and black place ten pieces each, in turn, and then the board runs. Every live cell takes the colour of most of its neighbours, and scores a point each generation. The battle ends when all cells are dead, or when you pause it. Clear and New grid end it too, and it counts in the series.",
        "Белые и чёрные по очереди ставят по десять фишек, затем начинается смена поколений. Каждая живая клетка берёт цвет большинства соседей и приносит очко за поколение. Битва кончается, когда все клетки погибли или вы нажали паузу. «Очистить» и «Новое поле» тоже завершают её, и она идёт в зачёт серии.";
    RULES_COMPUTER = "Before the first piece you can choose a battle of 100 generations, whose result does not depend on when it is stopped. The computer can take either colour, and always plays so. Rematch changes the colours.",
        "До первой фишки можно выбрать битву на 100 поколений: её итог не зависит от того, когда нажали паузу. Компьютер может играть любым цветом и всегда играет так. «Реванш» меняет цвета.";
    RULES_CAMERA = "The buttons on the board zoom, undo and go back to the start. The wheel or a pinch zooms too; the middle button, Space with a drag, or two fingers pan. On the endless plane the camera follows a run until you move it.",
        "Кнопки на поле меняют масштаб, отменяют ход и возвращают к началу. Масштаб меняют и колесом мыши или двумя пальцами; средняя кнопка, пробел с перетаскиванием или два пальца двигают поле. На поле без краёв камера следит за узором, пока вы её не сдвинете.";
    RULES_EDITING = "More holds selection, other edges and other rules: All rules has some of each kind to try. To time a collision, advance or nudge the selection alone. Go to generation takes numbers such as 5000, 1.5e6 or 2^40.",
        "Под кнопкой «Ещё» — выделение, другие края и правила: в списке «Все правила» есть примеры каждого рода. Чтобы подстроить столкновение, сдвиньте выделенное или сделайте шаг только им. Номер поколения можно писать как 5000, 1.5e6 или 2^40.";
    RULES_IDENTIFY = "Identify says what the board or the selection is, or how long it lives and what it leaves. Heat is the number of cells that change in a generation, and an apgcode is an object's standard short name.",
        "«Определить» говорит, что на поле или в выделенном, или сколько узор живёт и что оставляет. Активность — число клеток, меняющихся за поколение, а apgcode — общепринятое короткое имя объекта.";
    RULES_FILES = "Open, drop or paste RLE, plaintext, Life 1.05, Life 1.06, macrocell, MCell, a rule file, a zip or an apgcode. Share puts the whole board into a link. My patterns keeps boards in this browser.",
        "Откройте, перетащите или вставьте RLE, Life 1.05, Life 1.06, macrocell, MCell, простой текст, файл правила, zip или apgcode. «Поделиться» помещает всё поле в ссылку. «Мои узоры» хранят поля в этом браузере.";
    KEY_FOLLOW = "Follow the pattern, or stop following", "Следить за узором или перестать";
    KEY_IDENTIFY = "Identify the board or the selection", "Определить узор или выделенное";
    KEY_ADVANCE = "Advance only the figure or the selection", "Шаг только для фигуры или выделенного";
    KEY_NUDGE = "Nudge the selection, also up and down", "Сдвинуть выделенное, также вверх и вниз";
    KEY_CURSOR = "On the board: move the cursor; with Shift, select", "На поле: двигать курсор; с Shift — выделять";
    KEY_FLIP = "On the board: flip the cell, or put a figure down", "На поле: изменить клетку или поставить фигуру";
    KEY_RUN = "Start or pause", "Старт или пауза";
    KEY_STEP = "Step, step back", "Шаг, шаг назад";
    KEY_PAN = "Pan", "Двигать поле";
    KEY_ZOOM = "Zoom in, zoom out, fit", "Крупнее, мельче, показать всё";
    KEY_TOOLS = "Draw, select, pan", "Рисовать, выделять, двигать поле";
    KEY_TURN = "Turn or mirror a figure or the selection", "Повернуть или отразить фигуру или выделенное";
    KEY_MOVE = "Pick the selection up", "Переместить выделенное";
    KEY_UNDO = "Undo, redo", "Отменить, вернуть";
    KEY_CLIPBOARD = "Select all, cut, copy, paste", "Выделить всё, вырезать, копировать, вставить";
}
