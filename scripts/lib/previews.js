// The pages of a release, and what a chat shows for a link to each.
//
// As a program, it refuses a bad KLETKA_ADDRESS before a long build: node scripts/lib/previews.js /base/path/

import { fileURLToPath } from "node:url";
import { mustReplace } from "./files.js";

export const PICTURE_SIZE = { width: 1200, height: 630 };

/** What each picture in `public/previews` shows, by its name. `scripts/previews` draws them. */
export const PICTURES = {
  home: "The name Kletka on squared paper, above a card for each of its three games.",
  life: "The word Life on squared paper, beside green cells that are being born and dying.",
  necro: "A necromancer leads zombies against aliens and their saucer, in a graveyard at night.",
  "necro-challenge": "“Can you beat my score?” Two necromancers face each other with their hordes.",
  sea: "The word Battleship beside a fleet in blue ink, with its hits crossed out in red.",
  "sea-invitation": "“You are invited to a battle!” Two warships in ink face each other, with a sealed letter between.",
  "sea-challenge": "“Can you sink my fleet?” A captain stands beside a board that hides his ships.",
};

/**
 * @typedef {object} Page
 * @property {string} route Its folder. A chat never sees a link's fragment, so each kind of link has a route.
 * @property {string} [game] The game whose code it loads.
 * @property {string} title
 * @property {string} sentence
 * @property {keyof typeof PICTURES} picture
 * @property {boolean} [isUnlisted] Whether search engines are asked to leave it out.
 */

/** @type {Page} */
export const HOME = {
  route: "",
  title: "Three games played on squares",
  sentence: "Play Life, Necromancer and Battleship in your browser, with no account and no tracking.",
  picture: "home",
};

/** @type {Page[]} */
export const PAGES = [
  HOME,
  {
    route: "life",
    game: "life",
    title: "Conway’s Game of Life",
    sentence: "Draw a few cells and watch them grow, glide and fight, or jump a billion generations ahead.",
    picture: "life",
  },
  {
    route: "life/embed",
    game: "life",
    title: "A pattern in the Game of Life",
    sentence: "Watch this pattern change, generation by generation, in a small player.",
    picture: "life",
    isUnlisted: true,
  },
  {
    route: "necro",
    game: "necro",
    title: "Necromancer: zombies against aliens",
    sentence: "Aliens have landed in your graveyard: raise them as zombies, and lead your horde through five nights.",
    picture: "necro",
  },
  {
    route: "necro/challenge",
    game: "necro",
    title: "Can you beat my score in Necromancer?",
    sentence: "A friend challenges you to play the very same game, with their score to beat.",
    picture: "necro-challenge",
  },
  {
    route: "sea",
    game: "sea",
    title: "Battleship on squared paper",
    sentence: "Hide ten ships, and outguess a friend or an admiral who never peeks.",
    picture: "sea",
  },
  {
    route: "sea/invitation",
    game: "sea",
    title: "You are invited to play Battleship",
    sentence: "A friend invites you to a battle online: open the link, place your fleet and open fire.",
    picture: "sea-invitation",
  },
  {
    route: "sea/challenge",
    game: "sea",
    title: "A Battleship challenge: can you sink my fleet?",
    sentence: "You and a friend each hide a fleet in a link, and whoever sinks the other’s in fewer shots wins.",
    picture: "sea-challenge",
  },
];

/**
 * What the address of a picture begins with. It ends in a slash.
 * @param {string | undefined} setting The site's public address, if it is known.
 * @param {string} base The base path, with both its slashes.
 */
export function parseAddress(setting, base) {
  if (!setting) return base;
  const url = /^https?:\/\/[^/\s?#@\\]+(\/[^\s?#\\]*)?$/i.test(setting) && URL.canParse(setting) && new URL(setting);
  if (!url) {
    throw new Error(`KLETKA_ADDRESS must look like https://example.org${base}, with no login, query or fragment`);
  }
  const path = url.pathname.replace(/\/?$/, "/");
  if (path !== base) {
    throw new Error(
      `KLETKA_ADDRESS has the path ${path}, but the base path is ${base}. Give scripts/build the same path`,
    );
  }
  return url.origin + path;
}

/** @param {string | number} text */
const escaped = (text) => String(text).replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {"name" | "property"} key @param {Record<string, string | number>} values */
const metaTags = (key, values) =>
  Object.entries(values)
    .map(([name, value]) => `<meta ${key}="${name}" content="${escaped(value)}">`)
    .join("");

/**
 * Puts a page's tags in place of the title and the description. Those come before the styles, and some crawlers read
 * only the first 32 KB. No page has `og:url`, since some chats would link to that and lose the link's fragment.
 * @param {string} html @param {Page} page @param {string} address What `parseAddress` has returned.
 */
export function addPreview(html, { title, sentence, picture, isUnlisted }, address) {
  const tags = [
    `<title>${escaped(title)} · Kletka</title>`,
    metaTags("name", { description: sentence }),
    metaTags("property", {
      "og:title": title,
      "og:description": sentence,
      "og:type": "website",
      "og:site_name": "Kletka",
      "og:image": `${address}previews/${picture}.png`,
      "og:image:width": PICTURE_SIZE.width,
      "og:image:height": PICTURE_SIZE.height,
      "og:image:alt": PICTURES[picture],
    }),
    metaTags("name", { "twitter:card": "summary_large_image", ...(isUnlisted && { robots: "noindex" }) }),
  ];
  const bare = mustReplace(html, /<meta name="description"[^>]*>/, () => "");
  return mustReplace(bare, /<title>[^<]*<\/title>/, () => tags.join(""));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    parseAddress(process.env.KLETKA_ADDRESS, process.argv[2] ?? "/");
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
