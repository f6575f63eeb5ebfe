//! Necromancer's words. A scenario's title and description are in its own file.

texts! {
    STORED_GAME = "the saved Necromancer game", "сохранение «Некроманта»";
    STORED_WAITING = "the unfinished Necromancer game", "незаконченную партию «Некроманта»";
    STORED_RECORDS = "Necromancer's best results", "рекорды «Некроманта»";
    NO_GAME_WAITS = "it was finished or given up", "партия закончена или брошена";
    RECORDS_KEPT = "{0} best {0|time|times}", "{0} {0|рекорд|рекорда|рекордов}";
    START = "Start", "Начать";
    LOAD = "Load", "Загрузить";
    SAVE = "Save", "Сохранить";
    PAUSE = "Pause", "Пауза";
    LEARN = "First time? Take the lesson", "Впервые? Пройдите урок";
    CHOOSE = "Choose a scenario", "Выбор сценария";
    DIFFICULTY = "Difficulty", "Сложность";
    EASY = "Easy", "Легко";
    NORMAL = "Normal", "Нормально";
    HARD = "Hard", "Сложно";
    BEST_TIME = "best {0}", "рекорд {0}";
    SEED = "Seed", "Сид";
    GENERATE = "Generate a map", "Случайный сценарий";
    GENERATED = "Map {0}", "Карта {0}";
    ABOUT_GENERATED = "The same seed always gives the same graveyard.", "С одним и тем же сидом кладбище всегда одинаковое.";
    BAD_SEED = "A seed is a whole number from 0 to 18446744073709551615.", "Сид — это целое число от 0 до 18446744073709551615.";

    FIELD = "The graveyard. Arrows move, Space casts, E heals.", "Кладбище. Стрелки — идти, пробел — кастануть, E — лечиться.";
    MINIMAP = "Minimap", "Миникарта";
    PAD = "Touch pad: hold a side to walk, tap it to turn", "Крестовина: держите, чтобы идти; коснитесь, чтобы повернуться";
    HEALTH = "Health", "Здоровье";
    MANA = "Mana", "Мана";
    ZOMBIES = "Zombies: {0}", "Зомби: {0}";
    ALIENS = "Aliens: {0}", "Инопланетяне: {0}";
    CAST = "Cast", "Кастануть";
    HEAL = "Heal", "Лечиться";
    SPACE = "Space", "Пробел";
    ALARM_IN = "Alarm in {0} s", "Тревога через {0} с";
    HASTE_FOR = "Haste {0} s", "Скорость {0} с";
    FROST_FOR = "Frost {0} s", "Мороз {0} с";

    SAVED = "Saved", "Сохранено";
    NOT_SAVED = "The game could not be stored", "Сохранить не удалось";
    LOADED = "Loaded", "Загружено";
    NO_SAVE = "There is no saved game to load.", "Сохранённой игры пока нет.";
    NOTHING_TO_SAVE = "Only a game in progress can be saved.", "Сохранить можно только незаконченную игру.";
    GAME_IS_OVER = "The game is over.", "Игра окончена.";
    NO_MANA = "Not enough mana", "Не хватает маны";
    UNHURT = "You are not hurt", "Здоровье и так полное";
    SHIELDED = "The shield stops bolts from the front", "Щит отражает заклинания спереди";
    ALARM = "Alarm! A squad is hunting you", "Тревога! На вас идёт отряд";

    HINT_MOVE = "Walk to the right: hold the right arrow key, or D.", "Идите направо: удерживайте стрелку вправо или D.";
    HINT_MOVE_BY_TOUCH = "Walk to the right: hold the right side of the pad.", "Идите направо: удерживайте правую стрелку крестовины.";
    HINT_CAST = "Face an alien. When it steps onto your three lit cells, Cast (Space).", "Повернитесь к пришельцу. Когда он встанет на одну из трёх клеток перед вами, кастаните (пробел).";
    HINT_CAST_BY_TOUCH = "Face an alien. When it steps onto your three lit cells, tap Cast.",
        "Повернитесь к пришельцу. Когда он встанет на одну из трёх клеток перед вами, нажмите «Кастануть».";
    HINT_STAY_BEHIND = "It is your zombie now. Stay behind it, and let it bite.", "Теперь это ваш зомби. Держитесь за ним, пусть кусает.";
    HINT_TAKE_SOUL = "Step on the soul before it fades: it gives mana.", "Наступите на душу, пока она не растаяла: это мана.";
    HINT_HEAL = "You are hurt. Stand somewhere safe and Heal (E).", "Вы ранены. Встаньте в тихом месте и полечитесь (E).";
    HINT_HEAL_BY_TOUCH = "You are hurt. Stand somewhere safe and tap Heal.", "Вы ранены. Встаньте в тихом месте и нажмите «Лечиться».";
    HINT_FINISH = "Find the rest on the minimap, and clear the graveyard.", "Найдите остальных на миникарте и очистите кладбище.";

    PAUSED = "Paused", "Пауза";
    RESUME = "Resume", "Продолжить";
    RESTART = "Restart", "Заново";
    MENU = "Menu", "Меню";
    UNDO_LOAD = "Undo the load", "Отменить загрузку";
    REALLY_GIVE_UP = "Give up this game?", "Бросить эту партию?";
    UNSAVED_PLAY = "What you have not saved will be lost.", "Всё, что не сохранено, пропадёт.";
    GIVE_UP = "Give it up", "Бросить";
    WON = "The graveyard is quiet again", "На кладбище снова тихо";
    LOST = "The necromancer has fallen", "Некромант повержен";
    TIME = "Time", "Время";
    RAISED = "Aliens raised", "Поднято зомби";
    BEST = "Best", "Рекорд";
    AGAIN = "Again", "Ещё раз";
    NEXT = "Next", "Дальше";
    WATCH_REPLAY = "Watch replay", "Смотреть повтор";
    REPLAYING = "Replay", "Повтор";
    STOP_REPLAY = "Stop", "Стоп";

    THE_FIGHT = "The fight", "Бой";
    RULES_GOAL = "Clear the graveyard of aliens, and stay alive. One hit ends an alien. Squads sleep until you come near, but every alarm wakes the nearest.",
        "Очистите кладбище от инопланетян и останьтесь в живых. Каждому из них хватает одного удара. Отряды спят, пока вы не подойдёте, но каждая тревога будит ближайший.";
    RULES_MARKS = "Before it strikes, an alien marks cells in red stripes: step off them. Walking into an alien hurts; walking into a zombie swaps places.",
        "Перед ударом пришелец отмечает клетки красной штриховкой: сойдите с них. Наткнуться на пришельца больно, а с зомби вы меняетесь местами.";
    ABOUT_NECROMANCER = "You. Cast (25 mana) raises the first alien within three cells ahead. Heal (30 mana) gives 35 health. Mana comes back by itself only up to 25.",
        "Вы. Заклинание (25 маны) превращает в зомби первого пришельца в трёх клетках впереди. Лечение (30 маны) даёт 35 здоровья. Сама мана восстанавливается только до 25.";
    ABOUT_ZOMBIE = "A zombie follows you, and bites aliens dead. Each bite wears it down, and it rots.", "Зомби ходит за вами и загрызает пришельцев. С каждым укусом он слабеет, а со временем истлевает.";
    ABOUT_SOUL = "A killed alien leaves a soul for ten seconds. Step on it for 10 mana.", "Убитый пришелец на десять секунд оставляет душу. Наступите на неё: это 10 маны.";
    ABOUT_GRUNT = "A grunt claws the cell ahead.", "Громила бьёт по клетке перед собой.";
    ABOUT_SHOOTER = "A shooter burns the first unit on a line of six, even one of its own.", "Стрелок сжигает первого на линии в шесть клеток, даже своего.";
    ABOUT_WARDEN = "A warden is slow and hits hard. Its shield stops a bolt from the front.", "Страж медлителен и бьёт сильно. Его щит отбивает заклинание спереди.";
    BONUSES = "Bonuses", "Бонусы";
    BONUS_HEALTH = "Potion: 40 health", "Лечилка: 40 здоровья";
    BONUS_MANA = "Crystal: 50 mana", "Кристалл: 50 маны";
    BONUS_HASTE = "Haste: you are faster for 10 seconds", "Скорость: вы быстрее на 10 секунд";
    BONUS_FROST = "Frost: aliens are at half speed for 10 seconds", "Мороз: пришельцы вдвое медленнее на 10 секунд";
    BONUS_HARVEST = "Harvest: your weaker zombies burst, killing aliens and giving mana", "Жатва: слабые зомби взрываются, убивая пришельцев и давая ману";
    KEY_MOVE = "Walk; a short tap in a new direction only turns", "Идти; короткое нажатие в новую сторону только поворачивает";
    KEY_MOVE_TOO = "The same", "То же самое";
    KEY_TURN = "With a direction: turn on the spot", "С направлением: повернуться на месте";
    KEY_SAVE = "Save, load", "Сохранить, загрузить";
}
