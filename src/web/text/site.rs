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
    QR_CODE = "QR code", "QR-код";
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
    SHOW_MORE = "Show more", "Показать ещё";
    TRY_AGAIN = "Try again", "Повторить";
    RELOAD_THE_PAGE = "Reload the page", "Обновить страницу";

    RULES = "Rules", "Правила";
    KEYS = "Keys", "Клавиши";
    FULL_SCREEN = "Full screen", "Во весь экран";
    STREAK = "Your streak: {0} {0|day|days}.", "Ваша серия: {0} {0|день|дня|дней}.";
    NEXT_DAILY = "A new game comes in {0} h {1} min.", "Новая игра — через {0} ч {1} мин.";
    FIRST_ATTEMPT = "first attempt", "с первой попытки";
    ABOUT_THE_LINK = "About that link", "Об этой ссылке";
    LINK_DAMAGED = "The link is cut short or damaged. Ask your friend to send the whole of it again.",
        "Ссылка обрезана или повреждена. Попросите друга прислать её целиком.";
    LINK_NEWER = "A newer version of the site made the link. Update this page, and open the link again.",
        "Ссылка создана более новой версией сайта. Обновите сайт и откройте её снова.";
    SHARE = "Share", "Поделиться";
    SEND_RESULT = "Send the result", "Отправить итог";
    COPY_RESULT = "Copy the result", "Скопировать итог";
    RESULT_COPIED = "Copied, with its link", "Скопировано вместе со ссылкой";
    RESULT_NOT_COPIED = "The browser would not copy. Select the text instead", "Браузер не дал скопировать. Выделите текст сами";
    CLOSE = "Close", "Закрыть";
    CANCEL = "Cancel", "Отмена";
    UNDO = "Undo", "Отменить";
    NOTHING_TO_UNDO = "There is nothing to undo.", "Отменять нечего.";

    DOWNLOADING = "Downloading {0}.", "Скачивается {0}.";
    DOWNLOAD_REFUSED = "The browser refused the download.", "Браузер не дал скачать файл.";
    FILE_UNREADABLE = "The browser could not read that file.", "Браузер не смог прочитать файл.";
    PART_FAILED = "This needs a small download, which failed. If you are online, reload.",
        "Часть сайта не загрузилась. Если сеть есть, обновите страницу.";

    PREFERENCES = "your preferences", "ваши настройки";
    BAD_SEED = "The seed in the address is ignored: it must be a whole number from 0 to 18446744073709551615.",
        "Параметр seed в адресе не учтён: нужно целое число от 0 до 18446744073709551615.";
}
