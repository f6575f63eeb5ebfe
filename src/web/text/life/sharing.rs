//! The words of Share, and of the embed.

texts! {
    START_PLAYING = "Start playing", "Сразу запускать";
    COPY_LINK = "Copy the link", "Копировать ссылку";
    IN_YOUR_PAGE = "In your own page", "На вашей странице";
    ABOUT_EMBEDDING = "Paste this HTML into a blog or a lesson. It shows the pattern with its labels.",
        "Вставьте этот HTML в блог или урок: там будет узор с его подписями.";
    HTML = "HTML", "HTML";
    COPY_HTML = "Copy the HTML", "Копировать HTML";
    PREVIEW = "See how it looks", "Посмотреть";
    HTML_COPIED = "The HTML is copied.", "HTML скопирован.";
    COPY_BY_HAND = "The browser keeps its clipboard closed: copy it from the field.",
        "Нет доступа к буферу обмена: скопируйте из поля.";
    TOO_LONG_FOR_A_CODE = "This link is too long for a QR code.", "Для QR-кода эта ссылка слишком длинна.";

    EMBEDDED_BOARD = "Life's board. W, A, S and D pan, and plus and minus zoom.",
        "Поле «Жизни». W, A, S и D двигают его, плюс и минус меняют масштаб.";
    OPEN_IN_KLETKA = "Open in Kletka", "Открыть в «Клетке»";
    NO_LINK = "The address names no pattern. Add one after #, as in #glider.",
        "В адресе нет узора. Добавьте его после #, например #glider.";
}
