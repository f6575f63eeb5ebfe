//! The words of a pattern's card, its labels and its tour.

texts! {
    LABEL = "Label", "Подписи";
    LABELLING = "Labelling", "Подписи";
    HOW_TO_LABEL = "Press where a label should go, or drag an arrow. Press a label to change it, or drag it.",
        "Нажмите на клетку — подпись, проведите — стрелка. Подпись можно нажать или перетащить.";
    NEW_LABEL = "Label", "Подпись";
    TEXT = "The label's text", "Текст подписи";
    ARROW_IS_CHOSEN = "An arrow", "Стрелка";
    DELETE = "Delete", "Удалить";
    NO_ROOM = "There is no room for a label there: it is too far out, or the comments are full.",
        "Подпись сюда не поставить: слишком далеко, или комментарии заполнены.";

    ABOUT_THE_PATTERN = "About the pattern", "Об узоре";
    CLOSE_THE_CARD = "Close the card", "Закрыть карточку";
    UNNAMED = "A pattern", "Узор";
    NUMBERED = "Pattern {0}", "Узор {0}";
    IN_A_LIST = "{0} of {1}: {2}", "{0} из {1}: {2}";
    OTHER_PATTERNS = "The patterns that came together", "Узоры, открытые вместе";
    GOES_ON_UNDER_MORE = "… The rest is under More, on the File tab.", "… Продолжение — в «Ещё», на вкладке «Файл».";

    POINTS_OF_INTEREST = "Sights: {0}", "Мест: {0}";
    POINT_OF = "{0} of {1}", "{0} из {1}";
    NEXT_POINT = "Next sight", "Следующее место";
    PREVIOUS_POINT = "Previous sight", "Предыдущее место";
}
