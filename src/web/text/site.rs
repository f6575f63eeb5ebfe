//! The words of the header, the home page and the notices.

texts! {
    LANGUAGE_CODE = "en", "ru";
    LANGUAGE_NAME = "English", "Русский";
    THOUSANDS = ",", "\u{a0}";
    DECIMAL = "{0}.{1}", "{0},{1}";
    SENTENCES = "{0} {1}", "{0} {1}";

    KLETKA = "Kletka", "Клетка";
    MOTTO = "Three games played on squares", "Три игры на листке в клетку";
    PAGE_TITLE = "{0} · Kletka", "{0} · Клетка";
    GAMES = "Games", "Игры";
    DARK_THEME = "Chalkboard theme", "Тёмная тема";
    SOUND = "Sound", "Звук";
    LIFE = "Life", "Жизнь";
    LIFE_BLURB = "Draw a few cells and watch them grow, glide and fight.",
        "Нарисуйте несколько клеток и смотрите, как они растут, летают и сражаются.";
    NECRO = "Necromancer", "Некромант";
    NECRO_BLURB = "Aliens have landed in your graveyard. Raise them as zombies.",
        "На ваше кладбище высадились инопланетяне. Сделайте из них зомби.";
    SEA = "Battleship", "Морской бой";
    SEA_BLURB = "Hide ten ships, and outguess a friend or an admiral who never peeks.",
        "Спрячьте десять кораблей и перехитрите друга или адмирала, который не подглядывает.";
    HOME_NOTE = "No account and no tracking. After one visit it works offline.",
        "Без регистрации и слежки. После первого визита работает без сети.";
    NOT_FOUND = "This page is torn out", "Эта страница вырвана";
    GO_HOME = "Back to the games", "Вернуться к играм";
    LOADING = "Loading {0}…", "Загружается игра «{0}»…";
    DOWNLOAD_FAILED = "The game could not be downloaded. If you are online, try again or reload. What was saved is safe.",
        "Не удалось загрузить игру. Если сеть есть, повторите или обновите страницу. Ваши сохранения целы.";
    DOWNLOAD_STALLED = "Nothing is arriving. Check your connection, and wait or reload.",
        "Загрузка остановилась. Проверьте подключение к сети и подождите или обновите страницу.";
    TRY_AGAIN = "Try again", "Повторить";
    RELOAD_THE_PAGE = "Reload the page", "Обновить страницу";

    RULES = "Rules", "Правила";
    KEYS = "Keys", "Клавиши";
    CLOSE = "Close", "Закрыть";
    CANCEL = "Cancel", "Отмена";
    UNDO = "Undo", "Отменить";
    NOTHING_TO_UNDO = "There is nothing to undo.", "Отменять нечего.";

    DOWNLOADING = "Downloading {0}.", "Скачивается {0}.";
    DOWNLOAD_REFUSED = "The browser refused the download.", "Браузер не дал скачать файл.";
    FILE_UNREADABLE = "The browser could not read that file.", "Браузер не смог прочитать файл.";
    EXPORT = "Export", "Экспорт";
    IMPORT = "Import", "Импорт";
    ABOUT_BACKUPS = "Your games are kept in this browser, which may clear them. Export saves them all as a file.",
        "Игры хранятся в этом браузере, и он может их стереть. «Экспорт» сохранит всё в один файл.";
    PART_FAILED = "This needs a small download, which failed. If you are online, reload.",
        "Часть сайта не загрузилась. Если сеть есть, обновите страницу.";
    NOTHING_TO_EXPORT = "Nothing is stored yet.", "Пока ничего не сохранено.";
    IMPORTED = "Imported. A game that already had something stored will ask which to keep.",
        "Импорт завершён. Если у игры уже были свои данные, она спросит, какие оставить.";
    IMPORT_BLOCKED = "Nothing was imported: this browser blocks storage.", "Импорт не удался: браузер запрещает хранить данные.";
    IMPORT_DOES_NOT_FIT = "Not all of it was imported: storage is full. What was here is safe.",
        "Импортировано не всё: в хранилище нет места. Прежние данные не пострадали.";
    NOT_A_BACKUP = "That is not a file that Export made.", "Этот файл создан не кнопкой «Экспорт».";
    BACKUP_DAMAGED = "That file is damaged or cut short at line {0}.", "Файл повреждён или обрезан в строке {0}.";
    BACKUP_NEWER = "A newer version of the site made that file.", "Файл создан более новой версией сайта.";
    BACKUP_TOO_LARGE = "That file is too large: the most is 20 MB and 100 values.", "Файл слишком велик: предел — 20 МБ и 100 записей.";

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
    VERSIONS = "{1} versions of {0} are kept until you choose one. {2}{3}.",
        "Сайт хранит {0} в {1} {1|версии|версиях|версиях}, пока вы не выберете одну. {2}{3}.";
    THIS_VERSION = "This is version {0}", "Это версия {0}";
    IMPORTED_VERSION = "This is version {0}, from the imported file", "Это версия {0}, из импортированного файла";
    SHOW_THE_OTHER = "Show the other", "Показать другую";
    KEEP_THIS_ONE = "Keep only this one", "Оставить только эту";
    LATER = "Later", "Позже";
    PREFERENCES = "your preferences", "ваши настройки";
    BAD_SEED = "The seed in the address is ignored: it must be a whole number from 0 to 18446744073709551615.",
        "Параметр seed в адресе не учтён: нужно целое число от 0 до 18446744073709551615.";
}
