//! The words of the notices about storage, and of Export and Import.

texts! {
    LIFE_BOARD = "the Life board", "поле «Жизни»";
    LIFE_PATTERNS = "your Life patterns", "ваши узоры «Жизни»";
    DISCARD = "Discard it", "Удалить";
    KEEP = "Keep it", "Оставить";
    BLOCKED = "This browser blocks storage, so the games cannot save. You can still play.",
        "Браузер не даёт хранить данные, поэтому игры не сохраняются. Играть всё равно можно.";
    FULL = "Cannot save {0}: it is too large for the room left in storage. You can still play.",
        "Не удаётся сохранить {0}: в хранилище не хватает места. Играть всё равно можно.";
    DAMAGED = "Cannot read {0}: the stored data is damaged. Nothing is saved over it unless you discard it.",
        "Не удаётся прочитать {0}: данные повреждены. Пока вы их не удалите, поверх ничего не запишется.";
    NEWER = "Cannot read {0}: a newer version of the site stored it. Nothing is saved over it unless you discard it.",
        "Не удаётся прочитать {0}: данные записаны более новой версией сайта. Пока вы их не удалите, поверх ничего не запишется.";
    THIS_VERSION = "This is version {0}", "Это версия {0}";
    IMPORTED_VERSION = "This is version {0}, from the imported file", "Это версия {0}, из импортированного файла";
    SHOW_THE_OTHER = "Show the other", "Показать другую";
    LATER = "Later", "Позже";
    NO_WORKER = "Cannot read {0}: a part of the site could not be loaded. What is stored is safe.",
        "Не удаётся прочитать {0}: не загрузилась часть сайта. Сохранённое цело.";
    VERSIONS = "There are {1} versions of {0}. {2}{3}. {4}", "Сайт хранит {0} в {1} {1|версии|версиях|версиях}. {2}{3}. {4}";
    OTHERS_ARE_SHELVED = "What you do not keep goes to My patterns.", "Невыбранное попадёт в «Мои узоры».";
    OTHERS_ARE_SET_ASIDE = "What you do not keep waits on the home page.", "Невыбранное будет ждать на главной странице.";
    KEEP_THIS_ONE = "Keep this one", "Оставить эту";

    SET_ASIDE = "{0}: a version that you did not keep", "{0}: версия, которую вы не выбрали";
    BRING_BACK = "Bring back", "Вернуть";
    BROUGHT_BACK = "Brought back. The game will ask again which version to keep.", "Версия возвращена. Игра снова спросит, какую оставить.";
    NO_ROOM_TO_BRING_BACK = "There is no room left in storage to bring it back.", "В хранилище нет места, чтобы её вернуть.";
    DELETE_FOR_GOOD = "Delete for good", "Удалить навсегда";
    DELETE_THE_VERSION = "Delete this version for good?", "Удалить эту версию навсегда?";

    EXPORT = "Export", "Экспорт";
    IMPORT = "Import", "Импорт";
    ABOUT_BACKUPS = "Your games are kept in this browser, which may clear them. Export saves them all as a file.",
        "Игры хранятся в этом браузере, и он может их стереть. «Экспорт» сохранит всё в один файл.";
    NOTHING_TO_EXPORT = "Nothing is stored yet.", "Пока ничего не сохранено.";
    IMPORT_DOES_NOT_FIT = "Not all of it was imported: storage is full. What was here is safe.",
        "Импортировано не всё: в хранилище нет места. Прежние данные не пострадали.";
    NOT_A_BACKUP = "That is not a file that Export made.", "Этот файл создан не кнопкой «Экспорт».";
    BACKUP_DAMAGED = "That file is damaged or cut short at line {0}.", "Файл повреждён или обрезан в строке {0}.";
    BACKUP_NEWER = "A newer version of the site made that file.", "Файл создан более новой версией сайта.";
    EXPORTING = "Gathering everything…", "Собираем всё вместе…";
    CANCELLED = "Cancelled. What was here is safe.", "Отменено. Прежние данные не пострадали.";
    EXPORTED_SO_FAR = "Gathering everything… {0} MB so far.", "Собираем всё вместе… Уже {0} МБ.";
    IMPORTING = "Reading the file…", "Читаем файл…";
    IN_SEVERAL_FILES = "Downloading {0} files. Import takes them in any order.",
        "Скачивается {0} {0|файл|файла|файлов}. Импортировать их можно в любом порядке.";
    LACKS_THE_DATABASE = "The browser keeps its database closed, so of Life’s boards only those in this tab are included.",
        "Браузер не открывает свою базу данных, поэтому из полей «Жизни» вошли только те, что есть в этой вкладке.";
    BATTLES_LEFT_OUT = "Left out, since the file would give your fleet away: {0}.", "Не вошло, чтобы файл не выдал ваш флот: {0}.";
    BATTLE_WITH = "the online battle with {0}", "бой по сети с игроком {0}";
    NAMELESS_BATTLE = "an online battle", "бой по сети";
    UNREADABLE_BATTLE = "a Battleship game that cannot be read", "партия в морской бой, которую не удаётся прочитать";
    AND_THEN = "{0}, {1}", "{0}, {1}";
    IMPORTED = "Imported. A game that already had something stored will ask which to keep.",
        "Импорт завершён. Если у игры уже были свои данные, она спросит, какие оставить.";
    IMPORT_BLOCKED = "Not all of it was imported: this browser blocks storage.", "Импортировано не всё: браузер запрещает хранить данные.";
    IMPORT_MEETS_DAMAGE = "Life’s boards were not imported, since the stored patterns cannot be read. Open Life to deal with those first.",
        "Поля «Жизни» не импортированы: не удаётся прочитать уже сохранённые узоры. Сначала откройте «Жизнь» и решите, что с ними делать.";
    IMPORT_INCOMPLETE = "Imported, except {0} Life {0|board that is|boards that are} damaged in the file.",
        "Импортировано всё, кроме {0} {0|повреждённого поля|повреждённых полей|повреждённых полей} «Жизни».";
    BACKUP_TOO_LARGE = "That file is too large: Export writes none over 1 GB, or with over {0} values.",
        "Файл слишком велик: «Экспорт» не создаёт файлов больше 1 ГБ или с числом записей больше {0}.";
}
