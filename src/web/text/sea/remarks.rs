//! What each of the computer's four characters says.

use kletka::sea::REMARK_SETS;

use crate::text::Text;

/// A set has a remark for each [`Mood`](kletka::sea::Mood), in its order: a greeting, when the character is ahead or
/// behind, late in a close battle, and when he has won or lost.
pub type Remarks = [[Text; 6]; REMARK_SETS as usize];

pub const RECRUIT: Remarks = [
    [
        Text::new(&["Which end do I shoot from?", "А с какого конца стрелять?"]),
        Text::new(&["Is it meant to be this easy?", "Ой, а так и надо?"]),
        Text::new(&["I feel a little seasick.", "Что-то меня укачало."]),
        Text::new(&["I can't bear to look!", "Боюсь смотреть!"]),
        Text::new(&["Wait till I write home!", "Напишу об этом маме!"]),
        Text::new(&["Back to peeling potatoes.", "Пойду чистить картошку."]),
    ],
    [
        Text::new(&["They gave me a real hat!", "Мне выдали бескозырку!"]),
        Text::new(&["Did I do that?", "Это всё я?"]),
        Text::new(&["Should there be water in here?", "А тут должна быть вода?"]),
        Text::new(&["My knees are knocking.", "У меня коленки дрожат."]),
        Text::new(&["I only shut my eyes!", "Я только глаза закрыл!"]),
        Text::new(&["At least I can swim.", "Хорошо, что я плаваю."]),
    ],
    [
        Text::new(&["Is port left or right?", "Бак — это спереди?"]),
        Text::new(&["Sorry! Was that yours?", "Ой! Это был ваш?"]),
        Text::new(&["Where do we keep the buckets?", "Где у нас вёдра?"]),
        Text::new(&["Is it nearly supper?", "А скоро ужин?"]),
        Text::new(&["Do I get a medal now?", "А медаль дадут?"]),
        Text::new(&["Don't tell the boatswain.", "Только боцману ни слова."]),
    ],
    [
        Text::new(&["I read half of the manual.", "Я прочёл полустава."]),
        Text::new(&["I think I like the navy.", "Кажется, флот мне по душе."]),
        Text::new(&["Could we start over?", "А можно сначала?"]),
        Text::new(&["I've bitten all my nails.", "Я сгрыз все ногти."]),
        Text::new(&["Pinch me, somebody!", "Ущипните меня!"]),
        Text::new(&["I'll stick to paper boats.", "Вернусь к бумажным корабликам."]),
    ],
    [
        Text::new(&["The cook said I could try.", "Кок разрешил попробовать."]),
        Text::new(&["This lever is my favourite.", "Вот мой любимый рычаг."]),
        Text::new(&["I want to go ashore.", "Я хочу на берег."]),
        Text::new(&["Tell me when it's over.", "Скажите, когда кончится."]),
        Text::new(&["So that's how it's done!", "Так вот как это делается!"]),
        Text::new(&["It was a lovely ship, too.", "А красивый был корабль."]),
    ],
];

pub const CADET: Remarks = [
    [
        Text::new(&["Eyes shut, and fire!", "Зажмурился — и пли!"]),
        Text::new(&["Luck counts as tactics.", "Везение — тоже тактика."]),
        Text::new(&["This wasn't in the manual.", "Такого в уставе не было."]),
        Text::new(&["Neck and neck!", "Идём нос в нос!"]),
        Text::new(&["That's worth a stripe!", "За такое дадут нашивку!"]),
        Text::new(&["I'll go and swab the deck.", "Пойду драить палубу."]),
    ],
    [
        Text::new(&["I have a good feeling today.", "Чую, сегодня мой день."]),
        Text::new(&["Who needs a chart?", "Кому нужны эти карты?"]),
        Text::new(&["The sun is in my eyes.", "Мне солнце в глаза."]),
        Text::new(&["One lucky shot will do it.", "Один удачный выстрел — и всё."]),
        Text::new(&["Top of the class at last!", "Наконец-то я отличник!"]),
        Text::new(&["I'll sit the exam again.", "Приду на пересдачу."]),
    ],
    [
        Text::new(&["Last one afloat wins!", "Чур, я не тону!"]),
        Text::new(&["Hope the captain sees this.", "Вот бы капитан видел."]),
        Text::new(&["I meant that as a warning.", "Это были предупредительные."]),
        Text::new(&["Now it's getting good.", "Вот теперь интересно."]),
        Text::new(&["Ring the ship's bell!", "Бейте в рынду!"]),
        Text::new(&["Best of three?", "Давайте до двух побед?"]),
    ],
    [
        Text::new(&["I polished every gun.", "Я надраил все пушки."]),
        Text::new(&["The wind is with me.", "Ветер мне попутный."]),
        Text::new(&["Who moved your ships?", "Кто передвинул ваши корабли?"]),
        Text::new(&["My lucky cap, don't fail me.", "Не подведи, бескозырка."]),
        Text::new(&["Cocoa for the whole crew!", "Всей команде какао!"]),
        Text::new(&["There goes my shore leave.", "Прощай, увольнительная."]),
    ],
    [
        Text::new(&["Ready or not, here I come!", "Кто не спрятался, я не виноват!"]),
        Text::new(&["I could get used to this.", "К этому можно привыкнуть."]),
        Text::new(&["Just warming up the guns.", "Я пока пристреливаюсь."]),
        Text::new(&["All hands, hold your breath!", "Всем задержать дыхание!"]),
        Text::new(&["Call me captain now.", "Зовите меня капитаном."]),
        Text::new(&["Teach me that one day.", "Научите меня так же."]),
    ],
];

pub const CAPTAIN: Remarks = [
    [
        Text::new(&["Steady as she goes.", "Так держать."]),
        Text::new(&["Thirty years at sea, you know.", "Тридцать лет в море, знаете ли."]),
        Text::new(&["I have weathered worse.", "Видали шторма и похуже."]),
        Text::new(&["Now we need good eyes.", "Теперь смотрим в оба."]),
        Text::new(&["All by the chart.", "Всё строго по карте."]),
        Text::new(&["Well sailed. My cap is off.", "Снимаю фуражку."]),
    ],
    [
        Text::new(&["Fine weather for a battle.", "Славная погода для боя."]),
        Text::new(&["The old compass never lies.", "Старый компас не врёт."]),
        Text::new(&["All hands to the pumps.", "Все к помпам."]),
        Text::new(&["It comes down to nerve.", "Теперь всё решат нервы."]),
        Text::new(&["A tidy piece of work.", "Чистая работа."]),
        Text::new(&["That one goes in the log.", "Это я занесу в журнал."]),
    ],
    [
        Text::new(&["Let me light my pipe first.", "Дайте раскурить трубку."]),
        Text::new(&["You leave a wide wake.", "За вами широкий след."]),
        Text::new(&["The tide will turn.", "Будет и у нас прилив."]),
        Text::new(&["Close enough to shake hands.", "Сошлись борт к борту."]),
        Text::new(&["Set a course for home.", "Курс на родной порт."]),
        Text::new(&["I'd have you as first mate.", "Взял бы вас старпомом."]),
    ],
    [
        Text::new(&["Weigh anchor.", "С якоря сниматься."]),
        Text::new(&["I know these waters.", "Эти воды мне знакомы."]),
        Text::new(&["You have sailed before.", "Вы, я вижу, не новичок."]),
        Text::new(&["Hold her steady, lads.", "Спокойно, ребята."]),
        Text::new(&["Come aboard and dry off.", "Идите к нам, обсохните."]),
        Text::new(&["The sea chose you today.", "Сегодня море за вас."]),
    ],
    [
        Text::new(&["The glass is rising.", "Барометр идёт вверх."]),
        Text::new(&["Slow and thorough does it.", "Не спеша, квадрат за квадратом."]),
        Text::new(&["My beard is getting wet.", "У меня уже борода мокрая."]),
        Text::new(&["The harbour is in sight.", "Уже виден маяк."]),
        Text::new(&["Another tale for the tavern.", "Будет что рассказать в порту."]),
        Text::new(&["Lower the boats. Well fought.", "Шлюпки на воду. Славный бой."]),
    ],
];

pub const ADMIRAL: Remarks = [
    [
        Text::new(&["I have considered everything.", "Я всё предусмотрел."]),
        Text::new(&["Just as I calculated.", "Как я и рассчитывал."]),
        Text::new(&["Enjoy it while it lasts.", "Радуйтесь, пока можете."]),
        Text::new(&["Patience wins the last mile.", "Последняя миля — за терпеливым."]),
        Text::new(&["It was arithmetic.", "Простая арифметика."]),
        Text::new(&["I shall remember this.", "Я это запомню."]),
    ],
    [
        Text::new(&["Let us not waste the morning.", "Не будем терять утро."]),
        Text::new(&["You place as I thought.", "Вы расставили, как я и думал."]),
        Text::new(&["A rounding error.", "Погрешность округления."]),
        Text::new(&["Few possibilities remain.", "Вариантов осталось немного."]),
        Text::new(&["You may keep your sword.", "Кортик можете оставить."]),
        Text::new(&["Improbable. But well done.", "Маловероятно. Но браво."]),
    ],
    [
        Text::new(&["I have read your file.", "Я читал ваше личное дело."]),
        Text::new(&["The odds are quite clear.", "Шансы вполне ясны."]),
        Text::new(&["I must wipe my monocle.", "Надо протереть монокль."]),
        Text::new(&["Now every shot counts twice.", "Теперь каждый выстрел за два."]),
        Text::new(&["As forecast, to the minute.", "По плану, минута в минуту."]),
        Text::new(&["I shall revise my tables.", "Придётся пересчитать таблицы."]),
    ],
    [
        Text::new(&["Tea will be served after.", "Чай подадут после боя."]),
        Text::new(&["Do take notes.", "Советую конспектировать."]),
        Text::new(&["Luck is not a method.", "Удача — ещё не метод."]),
        Text::new(&["An instructive ending.", "Поучительный эндшпиль."]),
        Text::new(&["A case for the textbooks.", "Пример для учебника."]),
        Text::new(&["The Admiralty need not know.", "Адмиралтейству знать незачем."]),
    ],
    [
        Text::new(&["Surprise me, if you can.", "Удивите меня, если сможете."]),
        Text::new(&["The net is closing.", "Кольцо сжимается."]),
        Text::new(&["How very irregular.", "Это против всяких расчётов."]),
        Text::new(&["You are a worthy problem.", "Вы достойная задача."]),
        Text::new(&["Which was to be proved.", "Что и требовалось доказать."]),
        Text::new(&["You have earned a salute.", "Вы заслужили салют."]),
    ],
];
