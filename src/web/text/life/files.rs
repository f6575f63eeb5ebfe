//! What Life says about a file or a rule that it reads or writes.

texts! {
    OPENED_NAMED = "Opened “{0}”.", "Открыто: «{0}».";
    GOLLY_FAR_CELLS = "Golly misplaces cells so far out in RLE: give it Macrocell.",
        "В RLE Golly сместит такие далёкие клетки: для него выберите Macrocell.";
    GOLLY_LONG_ROWS = "Golly breaks rows so long in plaintext: give it Macrocell.",
        "В простом тексте Golly разорвёт такие длинные строки: для него выберите Macrocell.";
    GOLLY_IGNORES_THE_RULE = "Golly ignores the rule and edges in plaintext: give it RLE.",
        "В простом тексте Golly не прочтёт правило и края: для него выберите RLE.";
    GOLLY_INVERTS_B0 = "Golly runs B0 rules differently, in any format.", "Правила с B0 Golly считает иначе, в любом формате.";
    GOLLY_LARGER_MACROCELL = "Golly cannot read Larger than Life from Macrocell: give it RLE.",
        "Golly не читает Macrocell с правилами «Больше, чем жизнь»: для него выберите RLE.";
    GOLLY_FAR_LARGER_CELLS = "Golly cannot read Larger than Life cells so far out, in any format.",
        "С правилами «Больше, чем жизнь» Golly не прочтёт такие далёкие клетки ни в каком формате.";
    RULE_FILE_LEFT_OUT = "Macrocell cannot hold the rule file: keep that beside it, or save RLE.", "Macrocell не хранит файл правила: держите его рядом или выберите RLE.";
    ONE_OF_SEVERAL = "It is one of {0} patterns.", "Это один узор из {0}.";
    MISTAKE_IN_THE_FILE = "A mistake in line {0}: {1}.", "Ошибка в строке {0}: {1}.";
    MISTAKE_IN_THE_COMMENTS = "Line {0} of the comments: {1}.", "Строка {0} комментариев: {1}.";
    UNKNOWN_COMMAND = "“{0}” is not a command that is known here", "команда «{0}» здесь неизвестна";
    WRONG_VALUE = "{0} lacks a value, or has a wrong one", "у {0} нет значения, или оно неверно";
    OUT_OF_ORDER = "T goes back to an earlier generation", "T возвращается к более раннему поколению";
    UNCLOSED_TEXT = "a text lacks its closing quote", "у текста нет закрывающей кавычки";
    UNCLOSED_BLOCK = "[[ lacks its ]]", "у [[ нет парных ]]";

    CANNOT_OPEN = "Cannot open it: {0}.", "Не удалось открыть: {0}.";
    CANNOT_OPEN_LINE = "Cannot open it, line {1}: {0}.", "Не удалось открыть: строка {1}, {0}.";
    CANNOT_WRITE = "Cannot write it: {0}.", "Не удалось сохранить: {0}.";
    CANNOT_SET = "Unchanged: {0}.", "Правило осталось прежним: {0}.";
    NO_PATTERN = "there is no pattern in it", "здесь нет узора";
    NOT_TEXT = "it is not text", "это не текст";
    BAD_GZIP = "its gzip data is damaged or cut short", "архив gzip повреждён или обрезан";
    TOO_LONG = "the text is larger than 64 MB", "текст больше 64 МБ";
    LONG_COMMENTS = "its comments are longer than a million characters", "комментарии длиннее миллиона знаков";
    TOO_LARGE = "the pattern has too many cells, or they are spread too widely", "клеток слишком много или они слишком разбросаны";
    NO_MEMORY = "it needs more memory than this tab has left", "этой вкладке не хватает для него памяти";
    BAD_NUMBER = "the number {0} is too large", "число {0} слишком велико";
    BAD_CHARACTER = "“{0}” does not belong in a pattern", "недопустимый знак «{0}»";
    BAD_STATE = "there is no state {0} in a rule of {1} states", "состояния {0} нет: в этом правиле их {1}";
    ONLY_TWO_STATES = "plaintext holds only two states, so choose RLE", "простой текст хранит только два состояния, выберите RLE";
    BAD_LINE = "“{0}” cannot be understood", "не удаётся разобрать «{0}»";
    RULE_REFUSED = "the rule {0} {1}", "правило {0} {1}";
    NO_NOTATION = "is not written like B3/S23, or in any other notation that is read", "записано не как B3/S23 и не в другой известной нотации";
    NO_LARGER_NOTATION = "is not written like R5,C2,S33-57,B34-45", "записано не как R5,C2,S33-57,B34-45";
    FEWER_NEIGHBOURS = "counts more than a cell's {0} neighbours", "считает больше соседей, чем есть у клетки ({0})";
    NO_SUCH_LETTER = "has {0}, which is no arrangement of neighbours", "содержит {0}, а такого расположения соседей нет";
    BAD_STATES = "needs from 2 to 256 states", "должно иметь от 2 до 256 состояний";
    NOT_RUN = "is one of {0}, which are not run", "не поддерживается: это {0}";
    VON_NEUMANNS = "von Neumann's 29-state machines and their 32-state relatives", "автомат фон Неймана с 29 состояниями или его родич с 32";
    THREE_DIMENSIONS = "the rules in three dimensions", "трёхмерное правило";
    WIDE_NEIGHBOURHOOD = "the rules on a wide neighbourhood other than the square, the diamond and the circle", "правило с широкой окрестностью, отличной от квадрата, ромба и круга";
    HEXAGONAL_LETTERS = "the hexagonal rules with letters", "шестиугольное правило с буквами";
    TRIANGLES = "the rules on triangles", "правило на треугольниках";
    MCELL_FAMILIES = "MCell's own families of rule", "собственное семейство правил MCell";
    NEEDS_RULE_FILE = "that rule is not built in, so open its file, {0}.rule", "это правило не встроено, откройте его файл {0}.rule";
    IN_RULE_FILE = "in {0}.rule, {1}", "в файле {0}.rule {1}";
    IN_RULE_FILE_LINE = "in {0}.rule, line {2}, {1}", "в файле {0}.rule, строка {2}, {1}";
    RULE_LACKS = "{0} is missing", "не хватает {0}";
    RULE_CUT_SHORT = "the tree does not end in its root", "дерево не заканчивается корнем";
    RULE_TOO_LARGE = "the rule is too large, or its symmetries and variables would make it so", "правило слишком велико или станет таким из-за симметрий и переменных";
    BAD_ZIP = "the zip is damaged, locked, or packed in a way that is not read", "архив zip повреждён, защищён паролем или сжат неизвестным способом";
    BAD_RANGE = "needs a range from 1 to 500", "должно иметь радиус от 1 до 500";
    NEEDS_PLAIN_EDGES = "the rule {0} cannot reach across a twisted or shifted edge", "правило {0} не работает на склейке с поворотом или сдвигом";
    BAD_MAP = "needs 86, 22 or 6 characters of Base64 after MAP", "должно иметь после MAP 86, 22 или 6 знаков Base64";
    BAD_WOLFRAM = "needs an even number up to 254", "должно иметь чётный номер до 254";
    B0_NEEDS_A_GRID = "the rule {0} has birth with no neighbours (B0), which needs edges", "в правиле {0} есть рождение без соседей (B0), ему нужны края";
    BAD_GRID = "the grid :{0} is not written like P20,20, T20,20, T20+1,20, T0,20, K20*,20, C20,20 or S20",
        "поле :{0} записано не как P20,20, T20,20, T20+1,20, T0,20, K20*,20, C20,20 или S20";
    GRID_TOO_LARGE = "the grid :{0} is too large: a side may be at most 2,000,000,000 cells",
        "поле :{0} слишком велико: сторона должна быть не длиннее 2 000 000 000 клеток";
    OFF_GRID = "some cells lie outside the grid that it names", "часть клеток лежит за пределами указанного поля";
    UNKNOWN_NODE = "node {0} is used before it is defined", "узел {0} использован раньше, чем задан";
    WRONG_LEVEL = "node {0} has the wrong level", "у узла {0} не тот уровень";
    APGCODE_WITHOUT_CELLS = "the apgcode of a growing or oversized pattern does not hold its cells", "в apgcode растущего или слишком большого узора нет самих клеток";
    BAD_LINK = "the link is damaged or cut short", "ссылка повреждена или обрезана";
    NEWER_LINK = "the link was made by a newer version", "ссылка создана более новой версией сайта";
    TOO_LONG_FOR_A_LINK = "the pattern is too large for a link", "узор слишком велик для ссылки";
}
