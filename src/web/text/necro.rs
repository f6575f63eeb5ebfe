//! Necromancer's words. A scenario's title and description are in its own file, and every number comes from the ruleset.

pub mod upgrades;

texts! {
    STORED_GAME = "the saved Necromancer game", "сохранение «Некроманта»";
    STORED_WAITING = "the unfinished Necromancer game", "незаконченную партию «Некроманта»";
    STORED_EARLIER = "Necromancer's earlier games", "прежние партии «Некроманта»";
    STORED_RECORDS = "Necromancer's earlier best times", "прежние рекорды «Некроманта»";
    STORED_PROFILE = "Necromancer's best results", "рекорды «Некроманта»";
    NO_GAME_WAITS = "it was finished or given up", "партия закончена или брошена";
    RECORDS_KEPT = "{0} best {0|result|results}", "{0} {0|рекорд|рекорда|рекордов}";
    EARLIER_KEPT = "{0} {0|game|games}, and the last is {1}", "{0} {0|партия|партии|партий}, последняя — {1}";
    NO_EARLIER_GAMES = "no games", "партий нет";
    START = "Start", "Начать";
    LOAD = "Load", "Загрузить";
    SAVE = "Save", "Сохранить";
    PAUSE = "Pause", "Пауза";
    TODAY = "Today's run", "Забег дня";
    DAILY = "Run of {0}", "Забег {0}";
    RUN = "Run", "Забег";
    CHOOSE = "Choose a scenario", "Выбор сценария";
    RESULTS = "Best results", "Рекорды";
    NO_RESULTS = "There are none yet. Play a game to its end.", "Их пока нет. Доиграйте партию до конца.";
    OLD_RESULTS = "Best results by the earlier rules", "Лучшие результаты по прежним правилам";
    OLD_TIMES = "Best times by the earlier rules", "Рекорды по прежним правилам";
    DIFFICULTY = "Difficulty", "Сложность";
    EASY = "Easy", "Легко";
    NORMAL = "Normal", "Нормально";
    HARD = "Hard", "Сложно";
    BEST_SCORE = "best {0}", "рекорд {0}";
    SEED = "Seed", "Сид";
    GENERATE = "Generate a map", "Случайный сценарий";
    GENERATED = "Map {0}", "Карта {0}";
    ABOUT_GENERATED = "The same seed always gives the same graveyard.", "С одним и тем же сидом кладбище всегда одинаковое.";
    BAD_SEED = "A seed is a whole number from 0 to 18446744073709551615.", "Сид — это целое число от 0 до 18446744073709551615.";
    WHO_PLAYS = "Who plays", "Кто играет";
    SEXTON = "Sexton", "Могильщик";
    ALCHEMIST = "Alchemist", "Алхимик";
    WITCH = "Witch", "Ведьма";
    STARTS_WITH = "{0}: starts with {1} and {2}.", "{0}: с самого начала «{1}» и «{2}».";
    EARN_BY_NIGHTS = "{0}: outlive {1} {1|night|nights} to earn him.", "{0}: откроется, когда переживёте {1} {1|ночь|ночи|ночей}.";
    EARN_BY_HORDE = "{0}: gather a horde of {1} to earn her.", "{0}: откроется, когда соберёте орду из {1} зомби.";
    EARNED = "A new necromancer is yours: {0}", "Открыт новый некромант: {0}";
    EARNED_SEVERAL = "New necromancers are yours: {0}", "Открыты новые некроманты: {0}";

    FIELD = "The graveyard. Arrows move, Space casts, E heals.", "Кладбище. Стрелки — идти, пробел — кастануть, E — лечиться.";
    MINIMAP = "Minimap", "Миникарта";
    HEALTH = "Health", "Здоровье";
    MANA = "Mana", "Мана";
    SOULS = "Souls for the next upgrade", "Души на следующее улучшение";
    ZOMBIES = "Zombies: {0}", "Зомби: {0}";
    ALIENS = "Aliens: {0}", "Инопланетяне: {0}";
    CAST = "Cast", "Кастануть";
    HEAL = "Heal", "Лечиться";
    CHARGE = "Charge", "Натиск";
    BURST = "Burst", "Взрыв";
    GRAVE_STEP = "Grave step", "Могильный шаг";
    SPACE = "Space", "Пробел";
    HORDE_CAP = "Horde cap {0}", "В орде до {0}";
    ALARM_IN = "Alarm in {0} s", "Тревога через {0} с";
    HASTE_FOR = "Haste {0} s", "Скорость {0} с";
    FROST_FOR = "Frost {0} s", "Мороз {0} с";

    NIGHT = "Night {0} of {1}", "Ночь {0} из {1}";
    THE_SAUCER = "The saucer", "Тарелка";
    KILL_ALL = "Clear the graveyard", "Очистите кладбище";
    SURVIVE = "Survive until dawn: {0}", "Доживите до рассвета: {0}";
    BREAK_BEACONS = "Break the beacons: {0} of {1}", "Разбейте маяки: {0} из {1}";
    DEFEND_CRYPT = "Defend the crypt: {0}", "Защитите склеп: {0}";
    AWAIT_CAPTAIN = "The captain lands in {0}", "Капитан высадится через {0}";
    HUNT_CAPTAIN = "Hunt the captain down", "Выследите и убейте капитана";
    BREAK_PYLONS = "Break its pylons: {0} of {1}", "Разбейте пилоны: {0} из {1}";
    GROUND_SAUCER = "Burst the zombies that it lifts: {0} of {1}", "Взрывайте зомби в её луче: {0} из {1}";
    KILL_CREW = "Kill the crew", "Перебейте экипаж";
    RAISE_SAUCER = "Cast at the wreck, and raise it", "Кастаните на обломки и поднимите её";

    SAVED = "Saved", "Сохранено";
    NOT_SAVED = "The game could not be stored", "Сохранить не удалось";
    SAVED_OVER = "Saved. Pause to undo it", "Сохранено. Отменить можно на паузе";
    NOT_SAVED_OVER = "Not saved: the earlier save could not be kept", "Не сохранено: не удалось сберечь прежнее сохранение";
    SAVE_IS_BACK = "The save from {0} is back", "Возвращено сохранение на {0}";
    LOADED = "Loaded", "Загружено";
    NO_SAVE = "There is no saved game to load.", "Сохранённой игры пока нет.";
    NOTHING_TO_SAVE = "Only a game in progress can be saved.", "Сохранить можно только незаконченную игру.";
    GAME_IS_OVER = "The game is over.", "Игра окончена.";
    SHIELDED = "The shield stops bolts from the front", "Щит отражает заклинания спереди";
    ALARM = "Alarm! More aliens are coming", "Тревога! Идут новые пришельцы";
    FLED = "The captain has fled. Follow the gold arrow", "Капитан сбежал. Идите по золотой стрелке";
    CRYPT_ATTACKED = "The crypt is under attack", "Склеп атакуют";

    PRESS = "press {0}", "нажмите {0}";
    TAP = "tap {0}", "нажмите «{0}»";
    MOVE_BY_KEYS = "Walk with the arrow keys, or with W, A, S and D.", "Идите: стрелки или W, A, S, D.";
    MOVE_BY_TOUCH = "Slide a thumb on the left half of the screen to walk.", "Чтобы идти, ведите пальцем по левой половине экрана.";
    MOVE_BY_GAMEPAD = "Walk with the left stick.", "Идите: левый стик.";
    RAISE_GRAVES = "Stand near the glowing graves, and {0} to raise them all.", "Встаньте у светящихся могил и {0}: поднимутся все.";
    RAISE_ALIEN = "The ring shows your target. A cast turns a living alien too: {0}.", "Кольцо показывает цель. Поднять можно и живого пришельца: {0}.";
    RAISE_CORPSES = "One cast raises a whole pile of corpses, before it fades: {0}.", "Одно заклинание поднимает всю груду трупов, пока она не истлела: {0}.";
    TAKE_SOUL = "Walk near a soul to take it. Souls give mana, and in a run they buy upgrades.", "Подойдите к душе. Души дают ману, а в забеге — улучшения.";
    SPELL_TIP = "{0} Try it: {1}.", "{0} Попробуйте: {1}.";
    FIGHT_WAITS = "The fight waits for you", "Бой ждёт вас";

    CHOOSE_UPGRADE = "Choose an upgrade", "Выберите улучшение";
    LET_GO = "Let go for a moment, then choose.", "Отпустите кнопки на миг и выбирайте.";
    PICK_BY_GAMEPAD = "Pick with the stick, then press A.", "Выберите стиком и нажмите A.";
    BUILD = "{0} build", "Путь: {0}";
    RANK = "{0}, rank {1}", "{0}, ранг {1}";
    WHOLE_BUILD = "The whole build", "Вся сборка";
    PAUSED = "Paused", "Пауза";
    RESUME = "Resume", "Продолжить";
    RESTART = "Restart", "Заново";
    MENU = "Menu", "Меню";
    MUSIC = "Music", "Музыка";
    AUTO_CAST = "Auto-cast", "Автокаст";
    UNDO_LOAD = "Undo the load", "Отменить загрузку";
    UNDO_SAVE = "Undo the save", "Вернуть сохранение";
    EARLIER_GAMES = "Earlier games", "Прежние партии";
    ABOUT_EARLIER_GAMES = "Choose one to go on with it. The game that you leave is kept.", "Выберите партию, чтобы продолжить её. Та, которую вы оставите, не пропадёт.";
    DISPLACED_BY_LOAD = "Left for a loaded game", "Прервана загрузкой";
    DISPLACED_BY_SAVE = "A save that was replaced", "Заменённое сохранение";
    DISPLACED_BY_UNDO = "Left for an earlier game", "Оставлена ради прежней";
    REALLY_GIVE_UP = "Give up this game?", "Бросить эту партию?";
    UNSAVED_PLAY = "What you have not saved will be lost.", "Всё, что не сохранено, пропадёт.";
    GIVE_UP = "Give it up", "Бросить";
    OLD_RULES = "This game keeps its earlier rules: a cast flies {0} {0|cell|cells} in a straight line, one bite kills, zombies rot, and souls must be stepped on.",
        "В этой партии прежние правила: заклинание летит на {0} {0|клетку|клетки|клеток} по прямой, укус убивает сразу, зомби истлевают, а на души надо наступать.";
    WON = "The graveyard is quiet again", "На кладбище снова тихо";
    SAUCER_RAISED = "The saucer is yours", "Тарелка теперь ваша";
    LOST = "The necromancer has fallen", "Некромант повержен";
    CRYPT_LOST = "The crypt has fallen", "Склеп разрушен";
    KILLED_BY = "The last blow: {0}", "Последний удар: {0}";
    SCORE = "Score", "Очки";
    TIME = "Time", "Время";
    LARGEST_HORDE = "Largest horde", "Орда";
    RAISED = "Aliens raised", "Поднято зомби";
    BEST = "Best", "Рекорд";
    GAME = "Game", "Партия";
    REACHED = "Reached", "Итог";
    VICTORY = "Victory", "Победа";
    DEFEAT = "Defeat", "Поражение";
    UPGRADES = "Upgrades", "Улучшения";
    RESULT_LINE = "Kletka Necromancer {0}: {1}, {2} {2|point|points}, a horde of {3}, {4}", "«Клетка», Некромант {0}: {1}, {2} {2|очко|очка|очков}, орда из {3}, {4}";
    COPY_RESULT = "Copy the result", "Скопировать итог";
    COPIED = "Copied", "Скопировано";
    NOT_COPIED = "The browser would not copy. Select the line instead", "Браузер не дал скопировать. Выделите строку сами";
    AGAIN = "Again", "Ещё раз";
    NEXT = "Next", "Дальше";
    NEXT_RUN = "Next run", "Новый забег";
    WATCH_REPLAY = "Watch replay", "Смотреть повтор";
    REPLAYING = "Replay", "Повтор";
    SPEED = "Speed ×{0}", "Скорость ×{0}";
    STOP_REPLAY = "Stop", "Стоп";

    ABOUT_CAST = "Cast raises its target, and every corpse and grave next to it.", "Заклинание поднимает цель, а с ней все соседние трупы и могилы.";
    ABOUT_HEAL = "Heal eats your weakest zombie for {0} health.", "Лечение съедает самого слабого зомби и даёт {0} здоровья.";
    ABOUT_CHARGE = "Charge rushes the horde at a place, at double speed.", "Натиск бросает орду в одно место с двойной скоростью.";
    ABOUT_BURST = "Burst explodes the zombies nearest its target, for {0} each.", "Взрыв подрывает ближайших к цели зомби, каждого на {0} урона.";
    ABOUT_GRAVE_STEP = "Grave step is a dash through anyone, and nothing hurts you meanwhile.", "Могильный шаг — рывок сквозь кого угодно, и в нём вас не ранить.";

    GRUNT = "Grunt", "Громила";
    SKITTER = "Skitter", "Шмыга";
    SHOOTER = "Shooter", "Стрелок";
    WARDEN = "Warden", "Страж";
    MORTAR = "Mortar", "Мортира";
    CLEANER = "Cleaner", "Чистильщик";
    ABDUCTOR = "Abductor", "Похититель";
    CAPTAIN = "Captain", "Капитан";
    BEACON = "Beacon", "Маяк";
    PYLON = "Pylon", "Пилон";
    ABOUT_GRUNT = "It claws whoever is next to it.", "Бьёт того, кто рядом.";
    ABOUT_SKITTER = "They come in packs, slip past zombies and run at you.", "Бегут стаей прямо на вас, проскакивая мимо зомби.";
    ABOUT_SHOOTER = "Its beam pierces a line. Step off the red stripes.", "Его луч прошивает линию. Сойдите с красной штриховки.";
    ABOUT_WARDEN = "It cannot be raised until its shield breaks.", "Его не поднять, пока не разбит щит.";
    ABOUT_MORTAR = "It shells three cells by three, over any wall.", "Накрывает квадрат три на три через любую стену.";
    ABOUT_CLEANER = "It burns corpses before you can raise them.", "Сжигает трупы, пока вы их не подняли.";
    ABOUT_ABDUCTOR = "It lifts a zombie away, unless you kill or raise it first.", "Уносит зомби, если его раньше не убить или не поднять.";
    ABOUT_CAPTAIN = "His hammer flattens a crowd. Only his corpse can be raised.", "Его молот сметает толпу. Поднять можно только его труп.";
    ABOUT_BEACON = "It calls more aliens. Lead the horde to it, or cast at it.", "Зовёт подмогу. Приведите к нему орду или бейте заклинанием.";
    ABOUT_PYLON = "It shields the saucer. Mind the beam while you break it.", "Защищает тарелку. Ломайте его и берегитесь луча.";

    BONUS_HEALTH = "Potion: {0} health", "Лечилка: {0} здоровья";
    BONUS_MANA = "Crystal: {0} mana", "Кристалл: {0} маны";
    BONUS_HASTE = "Haste: you are faster for {0} s", "Скорость: вы быстрее на {0} с";
    BONUS_FROST = "Frost: aliens are at half speed for {0} s", "Мороз: пришельцы вдвое медленнее на {0} с";
    BONUS_HARVEST = "Harvest: your weaker zombies burst, and each gives {0} mana", "Жатва: слабые зомби взрываются, и каждый даёт {0} маны";

    THE_FIGHT = "Kill, raise, spend", "Убить, поднять, потратить";
    RULES_RUN = "A run is {0} nights of about {1} seconds, and then the saucer. Each night has its own goal, and the aliens grow stronger. A scenario from the list is one short fight.",
        "Забег — это {0} ночей примерно по {1} секунд, а потом тарелка. У каждой ночи своя цель, и пришельцы всё сильнее. Сценарий из списка — один короткий бой.";
    RULES_MARKS = "Every attack is marked first. Red stripes will hit you: step off them. Orange corners are meant for others, but hurt whoever walks in. Aliens block your way, and zombies swap places with you.",
        "Каждый удар сначала отмечен. Красная штриховка — удар по вам: сойдите с неё. Оранжевые уголки — удар по другим, но он заденет любого, кто туда зайдёт. Пришельцы не дают пройти, а с зомби вы меняетесь местами.";
    ABOUT_NECROMANCER = "You have {0} health and {1} mana, which comes back at {2} a second.", "У вас {0} здоровья и {1} маны. Мана прибывает по {2} в секунду.";
    ABOUT_ZOMBIE = "A zombie stands on a pale ring. It has {0} health, bites for {1}, and keeps its kind: a raised shooter shoots. The horde holds {2}, and {3} more each night.",
        "Зомби стоит на светлом кольце. У него {0} здоровья, укус — {1}, и он помнит, кем был: поднятый стрелок стреляет. В орде {2} мест, и каждую ночь ещё {3}.";
    ABOUT_CORPSE = "A corpse can be raised for {0} s, so cast now or wait for a pile. A grave gives one zombie a night.",
        "Труп можно поднять в течение {0} с: кастуйте сразу или ждите груду. Могила даёт одного зомби за ночь.";
    ABOUT_SOUL = "A soul flies to you from {0} cells. It gives {1} mana, and counts toward the next upgrade.", "Душа летит к вам за {0} клетки. Она даёт {1} маны и приближает улучшение.";
    SPELLS = "Spells", "Заклинания";
    COSTS = "{0} mana.", "{0} маны.";
    EVERY = "Every {0} s.", "Раз в {0} с.";
    REACHES = "It reaches {0} {0|cell|cells}.", "Дальность: {0} {0|клетка|клетки|клеток}.";
    WITHOUT_A_ZOMBIE = "With no zombie, {0}.", "Без зомби — {0}.";
    ENEMIES = "Aliens", "Инопланетяне";
    ALIEN_NUMBERS = "Health {0}, blow {1}.", "Здоровье {0}, удар {1}.";
    BONUSES = "Bonuses", "Бонусы";
    KEY_MOVE = "Walk", "Идти";
    KEY_CHOOSE = "Choose an upgrade", "Выбрать улучшение";
    KEY_SAVE = "Save, load", "Сохранить, загрузить";
    OTHER_CONTROLS = "Mouse, touch and gamepad", "Мышь, касания и геймпад";
    BY_HOLDING = "Hold Cast down to go on casting. Auto-cast, on the pause screen, casts for you and keeps the mana for a Heal.",
        "Держите «Кастануть», чтобы колдовать без остановки. «Автокаст» на паузе колдует за вас и бережёт ману на лечение.";
    BY_MOUSE = "The mouse aims. A click casts, and a right click orders a charge.", "Мышь целится. Щелчок — кастануть, правый щелчок — натиск.";
    BY_TOUCH = "The left half of the screen is a stick. Tap a spell, or drag from its button to aim it.", "Левая половина экрана — стик. Нажмите на заклинание или потяните от его кнопки, чтобы прицелиться.";
    BY_GAMEPAD = "On a gamepad the left stick walks and the right aims. A or RT is Cast, X Heal, RB Charge, Y Burst and B Grave step. Start pauses, and in menus A presses and B goes back.",
        "На геймпаде левый стик — идти, правый — целиться. A или RT — кастануть, X — лечиться, RB — натиск, Y — взрыв, B — могильный шаг. Start — пауза; в меню A нажимает, B возвращает.";
}
