//! The words of My patterns.

texts! {
    MY_PATTERNS = "My patterns", "Мои узоры";
    KEEP_THIS_BOARD = "Keep this board", "Сохранить поле";
    KEPT_PATTERNS = "Kept", "Сохранённые";
    NONE_KEPT = "Name the board above and keep it. It stays in this browser.", "Назовите поле и сохраните его. Оно останется в этом браузере.";
    REPLACED_BOARDS = "Replaced", "Заменённые";
    NONE_REPLACED = "When your board is cleared, or a file, a link or a figure replaces it, it waits here.",
        "Если вы очистите поле или его заменят файл, ссылка или фигура, оно будет ждать здесь.";
    RULE_FILES = "Rule files", "Файлы правил";
    DELETED_ENTRIES = "Deleted", "Удалённые";
    SUMMARY = "{0} · {1} {1|cell|cells}, generation {2}", "{0} · {1} {1|клетка|клетки|клеток}, поколение {2}";
    RULE_FILE = "A rule file", "Файл правила";
    NO_NAME = "No name", "Без названия";
    RENAME = "Rename", "Переименовать";
    USE = "Use", "Применить";
    DELETE = "Delete", "Удалить";
    DELETE_ALL = "Delete all", "Удалить все";
    RESTORE = "Restore", "Вернуть";
    BRING_IT_BACK = "Undo Delete", "Вернуть удалённое";
    DELETE_FOR_GOOD = "Delete for good", "Удалить навсегда";
    SURE_TO_DELETE = "Everything under Deleted will be gone for good.", "Всё из раздела «Удалённые» пропадёт навсегда.";
    YES_DELETE = "Yes, delete", "Да, удалить";
    KEPT = "Kept.", "Сохранено.";
    RENAMED = "Renamed.", "Переименовано.";
    DELETED = "Moved to Deleted.", "Перенесено в «Удалённые».";
    RESTORED = "Restored.", "Возвращено.";
    GONE = "Deleted for good.", "Удалено навсегда.";
    NOT_STORED = "That could not be stored, and is only in this tab for now.", "Записать не удалось: пока это есть только в этой вкладке.";
    NOTHING_TO_KEEP = "The board is empty.", "Поле пусто.";
    DATABASE_IS_CLOSED = "Cannot open it: the browser keeps its database closed.", "Не удалось открыть: браузер не открывает свою базу данных.";
    ENTRY_IS_DAMAGED = "Cannot open it: the stored data is damaged, or another tab has deleted it.",
        "Не удалось открыть: данные повреждены или удалены в другой вкладке.";
    STATES_MERGED = "{0} lacks some of the board’s states, so they were merged or dropped.",
        "В правиле {0} есть не все состояния поля, поэтому они слились или пропали.";
    EARLIER_IS_SHELVED = "The earlier board is in My patterns.", "Прежнее поле — в «Моих узорах».";
}
