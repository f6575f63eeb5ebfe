//! The cards of Necromancer's nights.

texts! {
    CHOOSE = "Dawn. Choose the next night", "Рассвет. Выберите следующую ночь";
    SURVIVE = "The hunt", "Облава";
    ABOUT_SURVIVE = "Outlive the night. A searchlight strikes if you stand still even briefly.", "Доживите до рассвета. Стоит чуть задержаться на месте — ударит прожектор.";
    BEACONS = "Beacons", "Маяки";
    ABOUT_BEACONS = "Break {0} beacons. A charging horde breaks them fastest.", "Разбейте {0} маяка. Быстрее всего они падают в натиске.";
    CRYPT = "The crypt", "Склеп";
    ABOUT_CRYPT = "Keep the crypt standing until dawn.", "Не дайте разрушить склеп до рассвета.";
    CAPTAIN = "The captain", "Капитан";
    ABOUT_CAPTAIN = "Hunt the captain down. He flees twice.", "Выследите капитана. Он дважды сбежит.";
    HIVES = "Hives", "Ульи";
    ABOUT_HIVES = "Destroy {0} armoured hives. Explosions crack them best.", "Уничтожьте {0} бронированных улья. Лучше всего их берут взрывы.";
    LANTERNS = "Lanterns", "Фонари";
    ABOUT_LANTERNS = "Light {1} lanterns all over the map, by walking to each.", "Зажгите {1} фонарей по всей карте: к каждому надо подойти.";
    ASKS_FOR = "Asks for: {0}", "Главное: {0}";
    ASKS_TO_MOVE = "Asks for: moving", "Главное: не стоять на месте";
    ALIENS = "Mostly: {0}, {1}", "В основном: {0}, {1}";
    REWARD_UPGRADE = "Reward: a free upgrade", "Награда: улучшение даром";
    REWARD_REROLLS = "Reward: {0} more rerolls", "Награда: ещё {0} смены карт";
    REWARD_HEALTH = "Reward: +{1} to your health, healed in full", "Награда: +{1} к здоровью и полное лечение";
    REWARD_CHAMPION = "Reward: a raised captain", "Награда: поднятый капитан";
}
