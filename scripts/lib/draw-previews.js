// Draws the pictures in public/previews from the site's own art, colours and handwriting.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { inProject, launchOptions } from "./browser.js";
import { PICTURE_SIZE } from "./previews.js";

const { width: WIDTH, height: HEIGHT } = PICTURE_SIZE;
/** The side of a square of the paper. */
const SQUARE = 42;

/** @param {string[]} path */
const read = (...path) => readFileSync(inProject(...path), "utf8");

/** @param {string} content @param {number} x @param {number} y @param {number} scale @param {number} degrees */
const put = (content, x, y, scale = 1, degrees = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${content}</g>`;

/** A drawing of `art/`. @param {string} id */
const art = (id, attributes = "") => `<use href="#${id}" ${attributes}/>`;

/** @param {string} content */
const mirrored = (content) => `<g transform="scale(-1 1)">${content}</g>`;

/** @param {string} words @param {number} x @param {number} y @param {number} size */
const write = (words, x, y, size, colour = "ink", anchor = "start") =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="var(--${colour})" text-anchor="${anchor}">${words}</text>`;

/** A stroke of the red pen under a heading. @param {number} x @param {number} y @param {number} length */
const underline = (x, y, length) =>
  `<path class="pen red" stroke-width="6" d="M${x} ${y}q${length * 0.45} -14 ${length} -5"/>`;

/** @param {number} x @param {number} y */
const brand = (x, y) =>
  `<g class="icon" color="var(--ink)">${art("i-logo", `x="${x}" y="${y - 44}" width="54" height="54"`)}</g>` +
  write("Kletka", x + 62, y, 58);

const PAPER = `
  <pattern id="squares" width="${SQUARE}" height="${SQUARE}" patternUnits="userSpaceOnUse">
    <path d="M0 1h${SQUARE}M1 0v${SQUARE}" stroke="var(--rule)" stroke-width="2"/>
  </pattern>
  <rect width="100%" height="100%" fill="var(--page)"/><rect width="100%" height="100%" fill="url(#squares)"/>
  <path d="M64 0v${HEIGHT}" stroke="var(--margin)" stroke-width="4"/>`;

/** A card of the home page. @param {string} game @param {string} name */
const card = (game, name) => `
  <rect x="-157" y="5" width="324" height="300" rx="10" fill="var(--shadow)"/>
  <rect x="-162" width="324" height="300" rx="10" fill="var(--card)" stroke="var(--ink)" stroke-width="3"/>
  ${art(`card-${game}`, 'x="-150" y="12" width="300" height="200"')}${write(name, 0, 275, 62, "ink", "middle")}`;

/** One step of Life from a pattern: the cells that stay, are born and die, each one unit wide. @param {string[]} rows */
function cells(rows) {
  /** @param {number} x @param {number} y */
  const cell = (x, y) => {
    const was = rows[y]?.[x] === "o";
    const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].filter((dy) => rows[y + dy]?.[x + dx] === "o")).length;
    const is = around === 3 || (around === 4 && was);
    const kind = is ? (was ? "live" : "born") : was && "died";
    return kind ? `<rect x="${x}" y="${y}" width="1" height="1" fill="url(#${kind}-cell)"/>` : "";
  };
  return rows.flatMap((row, y) => [...row].map((_, x) => cell(x, y))).join("");
}

const COLONY = [
  ".............",
  ".o.......oo..",
  "..o.....o..o.",
  "ooo......oo..",
  ".............",
  ".....oo......",
  "....oo.o.....",
  "...o..oo.o...",
  "...oo...oo...",
  "....o.oo.o...",
  ".............",
  "...........o.",
  "...oo......o.",
  "...oo......o.",
  ".............",
];

/** A board of ten by ten cells of 40 units. Each thing is a drawing, its column and row, and whether it is upright. */
function board(/** @type {[id: string, column: number, row: number, isUpright?: boolean][]} */ things) {
  const drawn = things.map(([id, column, row, isUpright]) =>
    put(art(id), 40 * (isUpright ? column + 1 : column), 40 * row, 1, isUpright ? 90 : 0),
  );
  const labels = [..."ABCDEFGHIJ"].map(
    (letter, index) =>
      write(letter, -22, 40 * index + 30, 30, "ink", "middle") +
      write(String(index + 1), 40 * index + 18, -12, 30, "ink", "middle"),
  );
  return art("pen-border") + labels.join("") + drawn.join("");
}

/** The paper's squares grow with a board, so that they still line up. @param {string} content */
const onLargeSquares = (content) =>
  PAPER.replace('id="squares"', 'id="squares" patternTransform="translate(-1 -23) scale(1.190476)"') +
  put(content, 650, 78, 50 / 40);

const WARSHIP = art("warship", 'x="-150" width="300" height="200"');

const LETTER = `
  <rect x="-100" y="-64" width="200" height="128" rx="6" fill="var(--card)" stroke="var(--ink)" stroke-width="4"/>
  <path class="pen" stroke-width="3.5" d="M-98-61 0 14l98-75M-98 61l70-68M98 61 28-7"/>
  <circle cy="12" r="33" fill="var(--red)"/>
  <g class="icon" color="var(--card)">${art("i-anchor", 'x="-23" y="-11" width="46" height="46"')}</g>`;

/** A walker of Necromancer's, with its feet at the origin. @param {string} id @param {string} [feet] Their colour. */
const walker = (id, feet) =>
  put((feet ? art("feet-side", `class="sprite" fill="${feet}"`) : "") + art(`${id}-side`), -25, -47);

/** The sky is flat, since a gradient would show bands in a palette of 256 colours. @param {string} scenery */
const night = (scenery) => `
  <rect width="100%" height="100%" fill="#171540"/>
  <path stroke="#dfe6ff" stroke-width="4" stroke-linecap="round"
    d="M40 130h.1M300 36h.1M520 50h.1M760 40h.1M1160 50h.1M1130 300h.1M30 260h.1M640 365h.1M450 360h.1M850 290h.1"/>
  <path d="M0 470q200-80 440-25t760-25v210H0z" fill="#222a52"/>
  <g opacity=".5">
    ${scenery}
  </g>
  <path d="M0 530q290-50 600-8t600-8v116H0z" fill="#1f3438"/>`;

const MOON = `<circle r="74" fill="#fff6d6" fill-opacity=".07"/><circle r="52" fill="#f5eecf"/>
  <path d="M-18-18h.1M18 18h.1M-12 24h.1" stroke="#ddd3aa" stroke-width="15" stroke-linecap="round"/>`;

/** @param {string[]} scenery What stands on the far hill. @param {string[]} parts */
const atNight = (scenery, ...parts) => `<g class="necro">${night(scenery.join(""))}${parts.join("")}</g>`;

/** @type {Record<keyof typeof import("./previews.js").PICTURES, string[]>} */
const SCENES = {
  home: [
    PAPER,
    `<g class="icon" color="var(--ink)">${art("i-logo", 'x="350" y="36" width="130" height="130"')}</g>`,
    write("Kletka", 490, 152, 170),
    write("Three games played on squares", 622, 238, 70, "red", "middle"),
    put(card("life", "Life"), 262, 290, 1, -3),
    put(card("necro", "Necromancer"), 622, 282, 1, 1),
    put(card("sea", "Battleship"), 982, 290, 1, 3),
  ],
  life: [
    PAPER,
    brand(104, 84),
    write("Life", 104, 330, 280),
    underline(112, 388, 380),
    write("Draw a few cells", 108, 476, 72, "text"),
    write("and watch them grow", 108, 552, 72, "text"),
    put(cells(COLONY), 15 * SQUARE + 1, 1, SQUARE),
  ],
  necro: [
    atNight(
      [put(art("tomb"), 510, 385, 1.7), put(art("dead-tree"), 690, 325, 3), put(art("cross"), 850, 395, 1.3)],
      brand(56, 72),
      write("Necromancer", 50, 228, 168, "accent"),
      write("Raise the aliens as zombies", 62, 310, 68),
      '<path d="M980 190 905 560q115 30 230 0l-75-370z" fill="#ff8ab5" fill-opacity=".2"/>',
      put(art("boss"), 1020, 150, 1.3),
      put(walker("raised-giant", "#477536"), 110, 580, 2.9),
      put(walker("necromancer", "#4a2f8f"), 285, 605, 4.6),
      put(walker("raised-grunt", "#5c9447"), 460, 605, 3.1),
      put(art("grave"), 565, 500, 2.3),
      put(mirrored(walker("skitter")), 780, 605, 2.5),
      put(mirrored(walker("grunt", "#b82b62")), 950, 600, 3.4),
      put(mirrored(walker("shooter", "#b5621a")), 1125, 600, 3.5),
    ),
  ],
  "necro-challenge": [
    atNight(
      [put(art("cross"), 200, 375, 1.3), put(art("dead-tree"), 970, 325, 2.6)],
      brand(56, 72),
      put(MOON, 1100, 76, 0.75),
      write("A Necromancer challenge", 620, 120, 66, "ink", "middle"),
      write("Can you beat my score?", 594, 250, 132, "accent", "middle"),
      put(walker("raised-giant", "#477536"), 95, 570, 2.6),
      put(walker("raised-grunt", "#5c9447"), 215, 610, 2.5),
      put(walker("necromancer", "#4a2f8f"), 375, 605, 4.9),
      write("vs", 580, 480, 170, "red", "middle"),
      put(mirrored(walker("raised-shooter", "#3a8560")), 1145, 555, 2.6),
      put(mirrored(walker("raised-villager", "#5c9447")), 1030, 612, 2.7),
      put(mirrored(walker("witch", "#2a2038")), 850, 605, 4.9),
    ),
  ],
  sea: [
    onLargeSquares(
      board([
        ["ship-4", 1, 1],
        ["ship-3", 8, 2, true],
        ["ship-3", 3, 6],
        ["ship-2", 1, 4, true],
        ["ship-2", 4, 3],
        ["ship-2", 7, 8],
        ["ship-1", 6, 0],
        ["ship-1", 0, 8],
        ["ship-1", 3, 9],
        ["ship-1", 9, 6],
        ["ink-hit", 3, 6],
        ["ink-hit", 4, 6],
        ["ink-hit", 5, 6],
        ["ink-hit", 2, 1],
        ["ink-hit", 8, 3],
        ["ink-miss", 2, 3],
        ["ink-miss", 6, 2],
        ["ink-miss", 7, 5],
        ["ink-miss", 1, 7],
        ["ink-miss", 5, 8],
        ["ink-miss", 9, 0],
      ]),
    ),
    brand(104, 84),
    write("Battleship", 92, 236, 138),
    underline(104, 280, 470),
    put(WARSHIP, 335, 285, 1.62),
  ],
  "sea-invitation": [
    PAPER,
    brand(104, 84),
    write("Battleship online", 1150, 84, 58, "ink", "end"),
    write("You are invited", 620, 215, 150, "red", "middle"),
    write("to a battle!", 620, 335, 130, "red", "middle"),
    put(WARSHIP, 285, 335, 1.42),
    put(mirrored(WARSHIP), 965, 335, 1.42),
    put(LETTER, 625, 490, 1.05, -7),
  ],
  "sea-challenge": [
    onLargeSquares(
      board([
        ["ink-hit", 1, 7],
        ["ink-hit", 2, 7],
        ["ink-hit", 8, 1],
        ["ink-miss", 1, 1],
        ["ink-miss", 0, 7],
        ["ink-miss", 2, 4],
        ["ink-miss", 8, 2],
        ["ink-miss", 7, 6],
        ["ink-miss", 8, 8],
        ["ink-miss", 5, 9],
      ]) + write("?", 150, 310, 380, "red", "middle"),
    ),
    brand(104, 84),
    write("Can you sink", 92, 220, 112, "red"),
    write("my fleet?", 98, 335, 112, "red"),
    put(art("captain"), 92, 385, 2.7),
    write("A Battleship", 310, 485, 58),
    write("challenge", 314, 548, 58),
  ],
};

/** Runs in the page: the pixels of a PNG, as red, green, blue and alpha. Both are in Base64. @param {string} png */
async function decode(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context?.drawImage(image, 0, 0);
  const bytes = context?.getImageData(0, 0, image.width, image.height).data ?? [];
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {number} colour */
const channels = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** @param {number} one @param {number} other */
const distance = (one, other) =>
  [16, 8, 0].reduce((sum, shift) => sum + (((one >> shift) & 255) - ((other >> shift) & 255)) ** 2, 0);

/** Chooses 256 colours. Each is the one whose pixels the earlier choices match worst. @param {number[]} pixels */
function choosePalette(pixels) {
  /** @type {Map<number, { colour: number, count: number, error: number, index: number }>} */
  const uses = new Map();
  for (const colour of pixels) {
    const use = uses.get(colour) ?? { colour, count: 0, error: 2 ** 18, index: 0 };
    use.count++;
    uses.set(colour, use);
  }
  const all = [...uses.values()];
  const palette = Array.from({ length: 256 }, (_, index) => {
    const { colour } = all.reduce((worst, use) => (use.count * use.error > worst.count * worst.error ? use : worst));
    for (const use of all) {
      const error = distance(use.colour, colour);
      if (error < use.error) Object.assign(use, { error, index });
    }
    return colour;
  });
  return { palette, indices: Buffer.from(pixels.map((colour) => uses.get(colour)?.index ?? 0)) };
}

/** A PNG with a palette, which is a third of the size of Chromium's own. @param {Buffer} rgba */
function encode(rgba) {
  const { palette, indices } = choosePalette(
    Array.from({ length: WIDTH * HEIGHT }, (_, at) => rgba.readUIntBE(4 * at, 3)),
  );
  /** @param {number} value */
  const word = (value) => Buffer.of(value >>> 24, value >>> 16, value >>> 8, value);
  /** @param {string} type @param {Buffer[]} parts */
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
  };
  // Each row begins with its filter, and 0 is none.
  const rows = Array.from({ length: HEIGHT }, (_, y) => [Buffer.of(0), indices.subarray(y * WIDTH, (y + 1) * WIDTH)]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", word(WIDTH), word(HEIGHT), Buffer.of(8, 3, 0, 0, 0)),
    chunk("PLTE", Buffer.from(palette.flatMap(channels))),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()), { level: 9 })),
    chunk("IEND"),
  ]);
}

const drawings = readdirSync(inProject("art"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".svg"))
  .map((file) => read("art", file));
const font = readFileSync(inProject("public/fonts/caveat-latin.woff2"), "base64");
const styles = ["tokens", "base", "art"]
  .map((name) => read("style", `${name}.css`))
  .join("")
  .replace("fonts/caveat-latin.woff2", `data:font/woff2;base64,${font}`);

const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, "--disable-lcd-text"] });
const page = await browser.newPage({ viewport: PICTURE_SIZE, colorScheme: "light" });
mkdirSync(inProject("public/previews"), { recursive: true });
for (const [name, parts] of Object.entries(SCENES)) {
  await page.setContent(`<!doctype html><style>${styles}</style><div class="art">${drawings.join("")}</div>
    <svg width="${WIDTH}" height="${HEIGHT}" style="display: block; font: 600 1em Caveat">${parts.join("")}</svg>`);
  await page.evaluate(() => document.fonts.load("600 1em Caveat"));
  const pixels = await page.evaluate(decode, (await page.screenshot()).toString("base64"));
  const picture = encode(Buffer.from(pixels, "base64"));
  writeFileSync(inProject("public/previews", `${name}.png`), picture);
  console.log(`${name}.png: ${Math.round(picture.length / 1000)} KB`);
}
await browser.close();
