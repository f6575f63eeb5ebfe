//! The names of the figures and their groups, and a sentence on each.

use kletka::life::figures::{FIGURES, Figure};

use crate::text::Text;

texts! {
    SPACESHIPS = "Spaceships", "Космические корабли";
    OSCILLATORS = "Oscillators", "Осцилляторы";
    STILL_LIFES = "Still lifes", "Натюрморты";
    GUNS = "Guns", "Ружья";
    METHUSELAHS = "Methuselahs", "Долгожители";
    PUFFERS = "Puffers", "Паровозы";
    SHOWPIECES = "Showpieces", "Диковинки";
    ABOUT_SPACESHIPS = "They come back to their shape, a little further on.", "Принимают прежний вид, но чуть дальше.";
    ABOUT_OSCILLATORS = "They go through a few shapes and begin again.", "Проходят несколько фаз и начинают сначала.";
    ABOUT_STILL_LIFES = "Nothing is born in them, and nothing dies.", "В них никто не рождается и не умирает.";
    ABOUT_GUNS = "They stay in place and fire gliders without end.", "Стоят на месте и без конца выпускают планеры.";
    ABOUT_METHUSELAHS = "Tiny seeds that take a long time to settle.", "Крошечные семена, которые долго не успокаиваются.";
    ABOUT_PUFFERS = "They travel, and leave a trail behind.", "Движутся и оставляют за собой след.";
    ABOUT_SHOWPIECES = "Simple starts that are best seen far in the future.", "Простые узоры, на которые стоит взглянуть в далёком будущем.";
}

/// The figure's name, and a sentence on what it does.
pub fn describe(figure: &Figure) -> (Text, Text) {
    DESCRIPTIONS[FIGURES.iter().position(|known| known == figure).unwrap_or_default()]
}

/// Whether a name in these tables is the English name that the rules use.
pub(super) const fn is_named(text: Text, name: &str) -> bool {
    text.0[0].eq_ignore_ascii_case(name)
}

const _: () = {
    let mut index = 0;
    while index < FIGURES.len() {
        assert!(is_named(DESCRIPTIONS[index].0, FIGURES[index].name), "DESCRIPTIONS must follow FIGURES");
        index += 1;
    }
};

#[rustfmt::skip]
const DESCRIPTIONS: [(Text, Text); FIGURES.len()] = [
    (Text(&["Glider", "Планер"]), Text(&[
        "The smallest ship: it crawls a cell diagonally every 4 generations.",
        "Самый маленький корабль: клетка по диагонали за 4 поколения."])),
    (Text(&["Lightweight spaceship", "Лёгкий корабль"]), Text(&[
        "It flies straight, twice as fast as a glider.",
        "Летит прямо, вдвое быстрее планера."])),
    (Text(&["Middleweight spaceship", "Средний корабль"]), Text(&[
        "A cell longer than the lightweight, and just as fast.",
        "На клетку длиннее лёгкого корабля и так же быстр."])),
    (Text(&["Heavyweight spaceship", "Тяжёлый корабль"]), Text(&[
        "The longest of the three: one cell more, and it would break up.",
        "Самый длинный из трёх: ещё клетка, и он развалился бы."])),
    (Text(&["Loafer", "Бездельник"]), Text(&[
        "It pushes a loaf along, a cell every 7 generations.",
        "Толкает перед собой каравай: клетка за 7 поколений."])),
    (Text(&["Copperhead", "Медноголовка"]), Text(&[
        "A slow ship with a block in tow: a cell every 10 generations.",
        "Медленный корабль с блоком на буксире: клетка за 10 поколений."])),
    (Text(&["Blinker", "Мигалка"]), Text(&[
        "Three cells that lie flat and stand upright by turns.",
        "Три клетки, которые то лежат, то стоят."])),
    (Text(&["Toad", "Жаба"]), Text(&[
        "It puffs out and sinks back every 2 generations.",
        "Раздувается и опадает каждые 2 поколения."])),
    (Text(&["Beacon", "Бакен"]), Text(&[
        "Two blocks whose inner corners flash.",
        "Два блока, у которых мигают внутренние углы."])),
    (Text(&["Clock", "Часы"]), Text(&[
        "Its hands tick to and fro.",
        "Стрелки качаются туда и обратно."])),
    (Text(&["Pulsar", "Пульсар"]), Text(&[
        "A star of 48 cells that throbs every 3 generations.",
        "Звезда из 48 клеток, пульсирует с периодом 3."])),
    (Text(&["Octagon 2", "Восьмиугольник"]), Text(&[
        "A ring that folds in and opens every 5 generations.",
        "Кольцо сжимается и раскрывается за 5 поколений."])),
    (Text(&["Figure eight", "Восьмёрка"]), Text(&[
        "Two squares that flare up and are back in 8 generations.",
        "Два квадрата вспыхивают и возвращаются через 8 поколений."])),
    (Text(&["Kok's galaxy", "Галактика Кока"]), Text(&[
        "Four arms that seem to whirl, with period 8.",
        "Четыре рукава будто вращаются, период 8."])),
    (Text(&["Tumbler", "Тумблер"]), Text(&[
        "It turns upside down every 7 generations.",
        "Переворачивается каждые 7 поколений."])),
    (Text(&["Pentadecathlon", "Пентадекатлон"]), Text(&[
        "A bar that stretches and shrinks back in 15 generations.",
        "Брусок растягивается и сжимается за 15 поколений."])),
    (Text(&["Queen bee shuttle", "Челнок-пчела"]), Text(&[
        "It flies between two blocks and is back in 30 generations.",
        "Летает между двумя блоками и возвращается через 30 поколений."])),
    (Text(&["Block", "Блок"]), Text(&[
        "The commonest still life: each cell has three neighbours.",
        "Самый частый натюрморт: у каждой клетки три соседа."])),
    (Text(&["Beehive", "Улей"]), Text(&[
        "Six cells in a ring, often left in groups of four.",
        "Кольцо из шести клеток; ульи часто остаются четвёрками."])),
    (Text(&["Loaf", "Каравай"]), Text(&[
        "Seven cells that hold one another still.",
        "Семь клеток удерживают друг друга."])),
    (Text(&["Boat", "Лодка"]), Text(&[
        "The only still life of five cells.",
        "Единственный натюрморт из пяти клеток."])),
    (Text(&["Tub", "Ящик"]), Text(&[
        "Four cells round an empty one.",
        "Четыре клетки вокруг пустой."])),
    (Text(&["Pond", "Пруд"]), Text(&[
        "A ring of eight cells, which two gliders can make.",
        "Кольцо из восьми клеток; его могут собрать два планера."])),
    (Text(&["Eater", "Пожиратель"]), Text(&[
        "It swallows a glider that meets its head, and heals.",
        "Глотает планер, летящий в голову, и восстанавливается."])),
    (Text(&["Gosper glider gun", "Ружьё Госпера"]), Text(&[
        "The first gun found: a glider every 30 generations, for ever.",
        "Первое найденное ружьё: планер каждые 30 поколений, без конца."])),
    (Text(&["Simkin glider gun", "Ружьё Симкина"]), Text(&[
        "A gun of few cells: a glider every 120 generations.",
        "Ружьё из немногих клеток: планер каждые 120 поколений."])),
    (Text(&["R-pentomino", "R-пентамино"]), Text(&[
        "Five cells that boil for 1103 generations and send out six gliders.",
        "Пять клеток бурлят 1103 поколения и выпускают шесть планеров."])),
    (Text(&["Diehard", "Крепкий орешек"]), Text(&[
        "Seven cells that vanish without trace at generation 130.",
        "Семь клеток бесследно исчезают в поколении 130."])),
    (Text(&["Acorn", "Жёлудь"]), Text(&[
        "Seven cells that grow into 633 over 5206 generations.",
        "Из семи клеток за 5206 поколений вырастают 633."])),
    (Text(&["B-heptomino", "B-гептамино"]), Text(&[
        "It surges forward, and settles at generation 148.",
        "Рвётся вперёд и успокаивается в поколении 148."])),
    (Text(&["Pi-heptomino", "Пи-гептамино"]), Text(&[
        "A symmetric burst that settles at generation 173.",
        "Симметричная вспышка, стихает в поколении 173."])),
    (Text(&["Thunderbird", "Буревестник"]), Text(&[
        "Six cells that spread their wings for 243 generations.",
        "Шесть клеток расправляют крылья 243 поколения."])),
    (Text(&["Rabbits", "Кролики"]), Text(&[
        "Nine cells that breed for 17,331 generations.",
        "Девять клеток плодятся 17 331 поколение."])),
    (Text(&["Puffer train", "Паровоз"]), Text(&[
        "Two ships escort an engine that trails thick smoke.",
        "Два корабля ведут двигатель, за которым тянется густой дым."])),
    (Text(&["Block-laying switch engine", "Укладчик блоков"]), Text(&[
        "Ten cells that leave a zigzag of blocks for ever.",
        "Десять клеток без конца выкладывают зигзаг из блоков."])),
    (Text(&["Blinker puffer", "Паровоз мигалок"]), Text(&[
        "It drops a blinker every 8 generations.",
        "Оставляет мигалку каждые 8 поколений."])),
    (Text(&["Fractal line", "Фрактальная линия"]), Text(&[
        "A row of 20,000 cells draws triangles within triangles.",
        "Ряд из 20 000 клеток рисует треугольники в треугольниках."])),
    (Text(&["Endless row", "Бесконечный ряд"]), Text(&[
        "One row of 39 cells, some of them dead, that grows for ever.",
        "Один ряд длиной 39 клеток растёт без конца."])),
    (Text(&["Five by five", "Пять на пять"]), Text(&[
        "It fits in five cells by five, and grows for ever.",
        "Умещается в квадрат пять на пять и растёт без конца."])),
];
