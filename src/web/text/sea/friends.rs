//! Battleship's words for playing a friend: here, online, or by a challenge.

texts! {
    PLAYER_ONE = "Player 1", "Игрок 1";
    PLAYER_TWO = "Player 2", "Игрок 2";
    FRIEND = "Friend", "Друг";
    YOUR_FRIEND = "Your friend", "Ваш друг";
    YOUR_NAME = "Your name (optional)", "Ваше имя (по желанию)";
    ABOUT_A_FRIEND_HERE = "Place in secret, then lay the device between you.", "Расставьте тайком и положите устройство между собой.";
    NAME_PLACE_YOUR_FLEET = "{0}, place your fleet", "{0}, расставьте корабли";
    PASS_THE_DEVICE = "Pass the device to {0}", "{0}, возьмите устройство";
    I_AM = "I am {0}", "Я — {0}";
    SERIES = "Series: {0} {1} : {2} {3}", "Серия: {0} {1} : {2} {3}";
    SHORT_SERIES = "Series {0} : {1}", "Серия {0} : {1}";
    SINKINGS_ARE_SILENT = "Sinkings are silent.", "«Убит» не говорим.";
    SINKINGS_ARE_ANNOUNCED = "Sinkings are announced.", "«Убит» говорим.";

    LEAVE = "Leave", "Выйти";
    REALLY_LEAVE = "Leave this game?", "Выйти из партии?";
    END_THE_GAME = "End the game", "Закончить партию";
    LEAVING_A_PERSON = "Both fleets and the series score will be lost.", "Обе расстановки и счёт серии пропадут.";
    LEAVING_ONLINE = "The game with this friend, and your series, will end.", "Партия с этим другом и ваша серия закончатся.";
    LEAVING_A_CHALLENGE = "A link that you have sent goes on working. What you have not sent will be lost.",
        "Отправленная ссылка продолжит работать. То, что вы не отправили, пропадёт.";
    DELETING_A_BATTLE_ONLINE = "You will resign the battle, and your series will end.", "Вы сдадитесь в этом бою, и ваша серия закончится.";
    WHO_GIVES_UP = "Who gives up?", "Кто сдаётся?";
    GIVES_UP = "{0} gives up", "Сдаётся {0}";
    TWO_PEOPLE = "{0} and {1}", "{0} и {1}";
    ONLINE_WITH = "Online: {0}", "По сети: {0}";
    CHALLENGE_WITH = "A challenge: {0}", "Вызов: {0}";
    AFTER_SHOTS = "{0}, after {1} {1|shot|shots}", "{0}, {1} {1|выстрел|выстрела|выстрелов}";
    BEFORE_A_BATTLE = "{0}, before the battle", "{0}, перед боем";
    AWAITING_AN_ANSWER = "{0}, waiting for the answer", "{0}, ждём ответа";
    WITH_A_REPLY_TO_SEND = "{0}, with your reply to send", "{0}, осталось отправить ответ";
    WITH_A_RESULT_TO_SEND = "{0}, with the result to send", "{0}, осталось отправить итог";

    LINK = "The link", "Ссылка";
    COPY = "Copy the link", "Копировать";
    COPIED = "The link is copied.", "Ссылка скопирована.";
    NOT_COPIED = "The browser would not copy. Select the link above.", "Браузер не дал скопировать. Выделите ссылку сами.";
    SHARE = "Share", "Отправить";
    GREETING_OF_AN_INVITATION = "Play Battleship with me.", "Сыграем в морской бой?";
    GREETING_OF_A_CHALLENGE = "How few shots do you need to sink my fleet?", "За сколько выстрелов потопишь мою эскадру?";
    GREETING_OF_A_RESULT = "The result of our Battleship challenge.", "Итог нашего морского боя.";
    OWN_LINK = "This is your own link. Your friend must open it on their device, or in another browser.",
        "Это ваша собственная ссылка. Друг должен открыть её на своём устройстве или в другом браузере.";

    ABOUT_A_CHALLENGE = "Send your fleet as a link. Whoever needs fewer shots wins.", "Пришлите эскадру ссылкой. Побеждает тот, кто стрелял меньше.";
    ABOUT_A_REPLY = "Your fleet goes back together with your score.", "Ваша эскадра уйдёт вместе с вашим счётом.";
    ON_TRUST = "It is played on trust: a link scrambles the fleet, but cannot keep it secret.",
        "Игра идёт на доверии: в ссылке эскадра запутана, но не засекречена.";
    SEND_THE_CHALLENGE = "Send the challenge", "Отправьте вызов";
    HOW_TO_CHALLENGE = "Your friend sinks this fleet, and sends back a link with their own.", "Друг потопит эту эскадру и пришлёт ссылку со своей.";
    HOW_TO_REPLY = "The link holds this fleet and your score.", "В ссылке — эта эскадра и ваш счёт.";
    BRIEF = "{0} challenges you: sink this fleet in as few shots as you can.", "{0} бросает вызов: потопите эскадру, стреляя как можно меньше.";
    BRIEF_OF_A_REPLY = "{0} has had a go at your fleet. Now sink theirs in fewer shots.", "{0} отвечает на вызов. Потопите эту эскадру быстрее, чем потопили вашу.";
    GIVING_UP_A_CHALLENGE = "It will count as 100 shots.", "Это засчитается как 100 выстрелов.";
    DONE_IN = "Done in {0} {0|shot|shots}", "{0} {0|выстрел|выстрела|выстрелов}!";
    GIVEN_UP = "Given up", "Флаг спущен";
    A_DRAW = "A draw", "Ничья";
    NEEDED = "{0}: {1} {1|shot|shots}", "{0}: {1} {1|выстрел|выстрела|выстрелов}";
    NEEDED_EVERY_CELL = "{0}: all {1} shots, or gave up", "{0}: все {1} выстрелов или спущенный флаг";
    ADMIRAL_IS_TRYING = "The admiral is trying this fleet…", "Адмирал пробует эту эскадру…";
    ADMIRAL_NEEDED = "The admiral needed {0} {0|shot|shots} for this fleet.", "Адмирал потопил эту эскадру за {0} {0|выстрел|выстрела|выстрелов}.";
    SEND_ONE_BACK = "Send one back", "Ответить";
    SEND_THE_RESULT = "Send the result", "Отправить итог";
    RESULT_IS_UNSENT = "The result has not been sent", "Итог не отправлен";
    ONLY_THE_LINK_TELLS = "Your friend learns who won only from its link.", "Друг узнает, кто победил, только по ссылке.";
    SEND_IT_NOW = "Send it now", "Отправить сейчас";
    DISCARD_IT = "Discard the result", "Удалить итог";
    RESULT_OF_A_CHALLENGE = "The challenge is over", "Итог вызова";
    CHALLENGER = "The challenger", "Автор вызова";
    CHALLENGED = "The friend who answered", "Автор ответа";

    ABOUT_ONLINE = "Place your fleet, and you get an invitation to send.", "Расставьте корабли — и получите приглашение для друга.";
    NO_RELAY = "This site has no relay for online play. A challenge needs none.", "У сайта нет сервера для игры по сети. Вызову он не нужен.";
    CHALLENGE_INSTEAD = "Send a challenge instead", "Отправить вызов";
    INVITED = "{0} invites you to a battle online.", "{0} приглашает вас на бой по сети.";
    INVITE_A_FRIEND = "Invite a friend", "Пригласите друга";
    HOW_TO_INVITE = "Send this link to one friend. The battle begins when they have placed their fleet.",
        "Отправьте ссылку одному другу. Бой начнётся, когда он расставит корабли.";
    WAITING = "Waiting for your friend", "Ждём друга";
    WAITING_FOR = "Your fleet is ready. The battle begins when {0} is ready too, and has this page open.",
        "Ваша эскадра готова. Бой начнётся, когда {0} расставит корабли и будет на связи.";
    HOST_IS_UNHEARD = "Your fleet is ready. Nothing has come from your friend yet: ask them to open Battleship again.",
        "Ваша эскадра готова. От друга пока нет вестей: попросите его снова открыть морской бой.";
    AWAITING_THE_ANSWER = "Waiting for the answer.", "Ждём ответа.";
    TITLE_YOUR_SHOT = "Your shot!", "Ваш выстрел!";
    TITLE_THEIR_SHOT = "Your friend's shot", "Стреляет друг";
    CONNECTING = "Connecting…", "Соединяемся…";
    LACKS_A_RELAY = "This site has no relay.", "У сайта нет сервера.";
    UNREACHABLE = "No connection. Trying again…", "Нет связи. Пробуем снова…";
    LOGIN_REFUSED = "The relay refuses the login.", "Сервер отказывает во входе.";
    SUBSCRIPTION_REFUSED = "The relay refuses the subscription.", "Сервер отказывает в подписке.";
    PUBLICATION_REFUSED = "The relay refuses our messages.", "Сервер не пропускает сообщения.";
    CHECK_THE_NETWORK = "Check your network. No move is lost.", "Проверьте сеть. Ходы не пропадут.";
    TELL_THE_OWNER = "Tell the site's owner, or send a challenge.", "Сообщите владельцу сайта или отправьте вызов.";
    LEAVING_IS_UNREPORTED = "Your friend will be told that you left once this page connects.", "Друг узнает о вашем выходе, когда появится связь.";
    IN_ANOTHER_TAB = "Another tab is playing.", "Игра идёт в другой вкладке.";
    FRIEND_IS_NEWER = "Your friend's site is newer. Update yours.", "У друга сайт новее. Обновите свой.";
    IS_HERE = "{0} is here.", "{0} на связи.";
    IS_AWAY = "{0} is away.", "{0} не на связи.";
    NOBODY_YET = "Your friend is not here yet.", "Друга пока нет.";
    REMATCH = "Rematch", "Реванш";
    WANTS_A_REMATCH = "{0} wants a rematch.", "{0} ждёт реванша.";
    ACCEPT_THE_REMATCH = "Accept the rematch", "Принять реванш";
    REMATCH_IS_ASKED = "You have asked {0} for a rematch.", "Вы предложили реванш. {0} пока не отвечает.";
    REMATCH_IS_AGREED = "{0} wants the rematch too.", "{0} тоже хочет реванша.";
    REACT = "Send a reaction", "Послать реакцию";
    AHOY = "Ahoy!", "Привет!";
    WELL_DONE = "Good shot!", "Меткий выстрел!";
    LAUGHTER = "Ha ha!", "Ха-ха!";
    OUCH = "Ouch!", "Ой-ой!";
    STILL_THERE = "Still there?", "Вы здесь?";
    GOOD_GAME = "Good game!", "Славный бой!";
    REACTION_OF = "{0}: {1}", "{0}: {1}";
    MUTE_REACTIONS = "Mute my friend's reactions", "Не показывать реакции друга";
    AWAITS_REVEAL = "Your friend's fleet must be revealed first.", "Сначала должна открыться эскадра друга.";
    MATCH_IS_OVER = "This game cannot go on.", "Эту партию нельзя продолжить.";
    VERIFIED = "Verified: {0} answered every shot truly.", "Проверено: {0} играет честно.";
    UNVERIFIED = "Unverified: {0} has not revealed their fleet.", "Не проверено: {0} пока не открывает эскадру.";
    COUNTS_ONCE_CHECKED = "A win counts only once the winner's fleet is checked.", "Победа засчитывается только после проверки эскадры.";
    MAY_HAVE_WON = "{0} wins?", "Побеждает {0}?";
    NO_RESULT = "No result", "Без итога";
    FOUL_PLAY = "Foul play!", "Нечестная игра!";
    NO_BATTLE = "No battle", "Боя не будет";
    HAS_LEFT = "{0} has left the game.", "{0} выходит из партии.";
    SEAT_TAKEN = "The seat is taken: somebody else accepted this invitation first.", "Место занято: это приглашение уже принял кто-то другой.";
    LEFT_BEHIND = "This game has gone on from another copy of your data, and cannot go on here.",
        "Партия продолжилась с другой копии ваших данных, и здесь её не доиграть.";
    DISAGREEMENT = "{0} has answered a move that this device did not make. Their page is at fault, or this is an old copy of the game.",
        "{0} отвечает на ход, которого здесь не было. Либо виновата та страница, либо здесь старая копия партии.";
    LIED = "{0} lied about the shot at {1}.", "{0}: ложный ответ на выстрел {1}.";
    MOVED_SHIPS = "{0} moved a ship after the battle began.", "{0}: корабль передвинут после начала боя.";
    ILLEGAL_FLEET = "{0} played with a fleet that breaks the rules.", "{0}: эскадра расставлена не по правилам.";
    IMPOSSIBLE_ANSWERS = "{0} gave answers that no fleet could give.", "{0}: таких ответов не даёт ни одна эскадра.";
    ILLEGAL_SHOT = "{0} made a shot that the rules forbid.", "{0}: выстрел не по правилам.";
    INVENTED_A_MOVE = "{0} answered a move that you never made.", "{0}: ответ на ход, которого вы не делали.";
    CHANGED_STORY = "{0} took back an earlier move.", "{0}: прежний ход взят назад.";
    RIGGED_TOSS = "{0} rigged the toss.", "{0}: жребий подстроен.";

    WITH_A_FRIEND = "With a friend", "С другом";
    RULES_HERE = "At one device, each places behind a cover. In the battle the boards show only shots, and the one that is outlined is to be shot at.",
        "За одним устройством каждый расставляет корабли тайком. В бою на полях видны только выстрелы, а стрелять надо по обведённому полю.";
    RULES_ONLINE = "Online, your fleet stays on your device until the end. Then both fleets are revealed, and every answer is checked: only then does a win count. Either of you can close the page and come back.",
        "По сети эскадра не покидает ваше устройство до конца боя. Затем обе эскадры открываются и каждый ответ проверяется: только тогда победа засчитывается. Страницу можно закрыть и вернуться позже.";
    RULES_CHALLENGE = "In a challenge you send each other a fleet as a link, and sink it whenever you like. Whoever needs fewer shots wins.",
        "В вызове вы обмениваетесь эскадрами по ссылке и топите их когда удобно. Побеждает тот, кому хватило меньшего числа выстрелов.";
}
