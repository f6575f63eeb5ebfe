//! Battleship's words for its three sets of rules, for ships with names, and for a salvo.

texts! {
    SCHOOL = "School", "Школа";
    CLASSIC = "Classic", "Классика";
    SALVO = "Salvo", "Залп";
    RULES_NAMED = "{0} rules", "Правила: {0}";
    WITH_RULES = "{0} {1} rules.", "{0} Правила: {1}.";
    UNDER_RULES = "{0} ({1})", "{0} ({1})";
    WHICH_RULES = "Which rules?", "По каким правилам?";
    ABOUT_SCHOOL = "Ten ships that never touch. A hit earns another shot, and nobody says what has sunk.",
        "Десять кораблей, которые не касаются. Попал — стреляй ещё, а «убит» не говорят.";
    ABOUT_CLASSIC = "Five named ships that may touch. One shot a turn, and “You sank my battleship!”",
        "Пять кораблей с названиями, можно вплотную. Один выстрел за ход, о потопленных сообщают.";
    ABOUT_SALVO = "As Classic, but each ship afloat fires in every turn. It is the quickest game.",
        "Как в классике, но за ход стреляет каждый уцелевший корабль. Самая быстрая игра.";
    RULES_ARE_SET = "This game's rules are settled. Leave it to choose others.", "Правила этой партии уже заданы. Чтобы сменить их, выйдите из неё.";
    UNKNOWN_RULES = "This link is for rules that this page does not know. Update the site, or ask your friend for other rules.",
        "Эта ссылка — для правил, которых страница не знает. Обновите сайт или попросите друга выбрать другие правила.";

    CARRIER = "Carrier", "Авианосец";
    BATTLESHIP = "Battleship", "Линкор";
    CRUISER = "Cruiser", "Крейсер";
    SUBMARINE = "Submarine", "Подлодка";
    DESTROYER = "Destroyer", "Эсминец";
    NAMED_SHIP = "{0}, {1} {1|deck|decks}", "{0}, {1} {1|палуба|палубы|палуб}";
    MY_CARRIER = "You sank my carrier!", "Мой авианосец потоплен!";
    MY_BATTLESHIP = "You sank my battleship!", "Мой линкор потоплен!";
    MY_CRUISER = "You sank my cruiser!", "Мой крейсер потоплен!";
    MY_SUBMARINE = "You sank my submarine!", "Моя подлодка потоплена!";
    MY_DESTROYER = "You sank my destroyer!", "Мой эсминец потоплен!";
    CARRIER_SUNK = "carrier sunk", "потоплен авианосец";
    BATTLESHIP_SUNK = "battleship sunk", "потоплен линкор";
    CRUISER_SUNK = "cruiser sunk", "потоплен крейсер";
    SUBMARINE_SUNK = "submarine sunk", "потоплена подлодка";
    DESTROYER_SUNK = "destroyer sunk", "потоплен эсминец";
    SHIP_IS_LOST = "{0} lost!", "Потеря: {0}!";
    A_SHIP = "Ship", "корабль";
    SHIP_IS_SUNK = "Sunk!", "Убит!";
    SHIPS_SUNK = "{0} {0|ship|ships} sunk", "{0|потоплен|потоплено|потоплено} {0} {0|корабль|корабля|кораблей}";
    DOES_NOT_FIT = "A ship may not lie on another or leave the board.", "Корабль не должен лежать на другом или выходить за поле.";
    FIRST_CLASSIC_SHOT = "Your shot: one a turn. Ships may touch.", "Ваш выстрел: один за ход. Корабли могут касаться.";

    FIRE = "Fire", "Огонь";
    YOUR_SALVO = "Your salvo: aim at {0} {0|cell|cells}.", "Ваш залп: выберите {0} {0|клетку|клетки|клеток}.";
    SALVO_OF = "{0}: aim at {1} {1|cell|cells}.", "{0}: выберите {1} {1|клетку|клетки|клеток}.";
    AIM_MORE = "Aim at {0} more.", "Выберите ещё {0}.";
    READY_TO_FIRE = "The salvo is ready: press Fire.", "Залп готов: нажмите «Огонь».";
    LAST_TURN = "Last turn: sink all to draw.", "Последний ход: потопите всех — ничья.";
    LAST_TURN_IN_VAIN = "Last turn: your fleet fires as it sinks.", "Последний ход: тонущие ещё стреляют.";
    ALL_FOUND_BY = "Every deck found by the other side, in {0} {0|shot|shots}.", "Противник нашёл все палубы за {0} {0|выстрел|выстрела|выстрелов}.";
    SALVO_REPORT = "{0}: {1} {1|hit|hits} of {2}.", "{0}: в цель {1} из {2}.";
    SALVO_WITH_SINKINGS = "{0}: {1} of {2}, {3}.", "{0}: {1} из {2}, {3}.";
    SALVO_IS_INCOMPLETE = "Aim a shot for each of your ships afloat.", "Наведите по выстрелу за каждый уцелевший корабль.";
    OTHER_SIDE_FIRES = "The other side fires next.", "Сейчас залп за другой стороной.";
    SALVO_IS_FULL = "Press an aim to take it back.", "Нажмите на прицел, чтобы снять его.";
    BOTH_FLEETS_SUNK = "Both fleets have gone down.", "Обе эскадры на дне.";
    RECORD_WITH_DRAWS = "Against the {0}: {1} won, {2} lost, {3} drawn.",
        "{0} и вы: {1} {1|победа|победы|побед}, {2} {2|поражение|поражения|поражений}, {3} {3|ничья|ничьи|ничьих}.";
    DRAWN = "Drawn", "Ничьих";

    CHOSEN_RULES = "These are the {0} rules. Others are chosen above the board, before a battle.", "Это правила «{0}». Другие выбираются над полем перед боем.";
    RULES_FLEET = "A carrier of five decks, a battleship of four, a cruiser and a submarine of three, and a destroyer of two. Ships are straight, and may touch.",
        "Пятипалубный авианосец, четырёхпалубный линкор, трёхпалубные крейсер и подлодка и двухпалубный эсминец. Корабли прямые и могут касаться друг друга.";
    RULES_CLASSIC = "Chance picks who shoots first; after that, the last winner does. A turn is one shot: a hit is a red cross, and a miss is a dot. Whoever sinks all five ships first wins.",
        "Кто стреляет первым в первом бою, решает жребий; дальше начинает победитель. Ход — один выстрел: попадание — красный крест, промах — точка. Побеждает тот, кто первым потопит все пять кораблей.";
    RULES_SALVO = "Aim at as many cells as you have ships afloat, and press Fire: only then are the shots answered. Whoever shot second has the last turn, with the ships that they had before the last salvo, and draws by sinking the rest of the other fleet.",
        "Выберите столько клеток, сколько у вас уцелело кораблей, и нажмите «Огонь»: только тогда придут ответы. Кто стрелял вторым, делает последний ход кораблями, которые были у него до последнего залпа, и сводит бой вничью, если потопит остаток чужой эскадры.";
    RULES_MARKS = "A ship that sinks is named and drawn, and leaves the list by the board. A right click, a long press or Mark notes a cell as empty, and a drag hatches many.",
        "Потопленный корабль называют, рисуют и вычёркивают из списка у поля. Правый клик, долгое нажатие или кнопка «Отметка» помечают клетку как пустую, а протяжка штрихует сразу несколько.";
    OTHER_SHOT = "Shot {0} of {1}: {2} at {3}%, {4}. The salvo passed over {5} at {6}%.", "Выстрел {0} из {1}: {2}, шанс {3}%, {4}. Залп упустил {5}, шанс {6}%.";
    HEAT_LEGEND = "Numbers are the percent chance of a hit. The ring is the shot, dashed rings are the rest of its salvo, and the square is a better cell.",
        "Числа — шанс попадания в процентах. Кольцо — выстрел, пунктир — остальной залп, рамка — клетка получше.";
    KEY_FIRE = "Fire the salvo", "Дать залп";
}
