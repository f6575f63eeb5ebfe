// Reads facts from the Life Lexicon's pages: names, cells, discoverers and years. None of its sentences leave here.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Article
 * @property {string} name
 * @property {string} label The period and speed in brackets after the name, if any.
 * @property {string} lead The text up to the first diagram.
 * @property {string[]} diagram The first diagram's rows, if any.
 * @typedef {{ discoverers?: string[], year?: number }} Credit
 */

/** @type {Record<string, string>} */
const ENTITIES = { amp: "&", lt: "<", gt: ">", ccedil: "ç", ouml: "ö", "#34": '"' };

/** Other names that the Lexicon gives in prose or by a "See", each with the article whose diagram it fits. */
const OTHER_NAMES = {
  "3-engine Cordership": "Cordership",
  "90-degree kickback": "kickback reaction",
  "block-laying switch engine": "stabilized switch engine",
  hook: "bookend",
  "queen bee": "queen bee shuttle",
  "tub-with-tail eater": "eater5",
};

/** Articles whose credit fits the rules below, but may be for something other than the pattern in the diagram. */
const UNCREDITED = [
  "double block reaction",
  "glider synthesis",
  "metamorphosis",
  "p8 G-to-H",
  "RF28B",
  "traffic lights extruder",
];

/** Credits that are plain, but worded in a way that the rules below do not take. @type {Record<string, Credit>} */
const CREDITS = {
  "boojum reflector": { discoverers: ["Dave Greene"], year: 2001 },
  copperhead: { discoverers: ["zdr"], year: 2016 },
  eater4: { discoverers: ["Dave Buckingham"], year: 1971 },
  "electric fence": { discoverers: ["Dean Hickerson"], year: 1993 },
  LWSS: { discoverers: ["John Conway"], year: 1970 },
  pulsar: { discoverers: ["John Conway"] },
  R2D2: { discoverers: ["Peter Raynham"] },
};

const PERSON = String.raw`(?:Conway's group|the MIT group|Conway|\p{Lu}\p{Ll}+(?: \p{Lu}\.)? \p{Lu}\p{Ll}+)`;
/** A date gives no year if it is a decade, a choice of years or a bound, as in "1976 or earlier". */
const DATE = String.raw`(?:early |\d+ )?(?:\p{Lu}\p{Ll}+ )?(?:\d+, )?(\d{4})\b(?! or )`;
const CREDIT = new RegExp(
  `(?:[Ff]ound|[Dd]iscovered|constructed)(?: in ${DATE})?(?: independently)? by (${PERSON}(?: and ${PERSON})?)` +
    `(?:(?:,| in| on) ${DATE})?`,
  "u",
);
/** After the first sentence, only one that opens like this is taken to be about the article's own pattern. */
const ABOUT_ITSELF = /^(?:Found|(?:This|It) was (?:found|discovered)|This is a useful sparker,) /;

/** @param {string} html */
const plain = (html) =>
  html
    .replace(/<p>/gi, " ")
    .replace(/<sup>/g, "^")
    .replace(/<[^>]*>/g, "")
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, " ")
    .trim();

/** What the site's search compares names by. @param {string} name */
const key = (name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** A first word gets a capital, but a symbol such as the p of "p54" or the c of "c/4" does not. @param {string} name */
const capitalised = (name) => name.replace(/^[a-z](?=[a-z])/, (letter) => letter.toUpperCase());

/** @param {string} html @returns {Article} */
function article(html) {
  const [, name = "", body = ""] = html.match(/<b>(.*?)<\/b>(.*)/s) ?? [];
  const [before = "", after = ""] = body.split('<a href="lexpatt:">');
  const [, label = "", lead = ""] = plain(before).match(/^(?:\((.*?)\)(?: |$))?(.*)/) ?? [];
  const rows = after.split("</a>")[0]?.match(/\S+/g) ?? [];
  // The letters a and b mark live cells. The examples of file formats are marked up like diagrams, but are none.
  const diagram = rows.every((row) => /^[.Oab]+$/.test(row)) ? rows.map((row) => row.replace(/[ab]/g, "O")) : [];
  return { name: plain(name), label, lead, diagram };
}

/** @param {string} folder */
const articles = (folder) =>
  readdirSync(folder)
    .filter((file) => /^lex_.\.htm$/.test(file))
    .sort()
    .flatMap((file) => readFileSync(join(folder, file), "utf8").split("<p><a name=").slice(1))
    .map((html) => article(html.split("<hr>")[0] ?? ""));

/** @param {Article} article @returns {Credit} */
function credit({ name, lead }) {
  if (UNCREDITED.includes(name)) return {};
  if (CREDITS[name]) return CREDITS[name];
  const sentences = lead.split(/(?<=\.)(?<! [A-Z]\.) /).filter((text, index) => !index || ABOUT_ITSELF.test(text));
  for (const sentence of sentences) {
    const [, before, people, after] = sentence.match(CREDIT) ?? [];
    const year = Number(before ?? after ?? sentence.match(/^Found in (\d{4})\.$/)?.[1]) || undefined;
    const discoverers = people?.split(" and ").map((who) => who.replace(/^Conway/, "John Conway").replace(/^the /, ""));
    if (discoverers || year) return { discoverers, year };
  }
  return {};
}

/** Each other name, with the key of the article that its chain of "X = Y" ends at. @param {Article[]} all */
function otherNames(all) {
  const links = Object.entries(OTHER_NAMES);
  for (const { name, lead } of all) {
    const target = lead.match(/^= (.+?)(?:\. | \(|$)/)?.[1];
    if (target) links.push([name, target]);
  }
  const next = new Map(links.map(([name, target]) => [key(name), key(target)]));
  /** @param {string} from @returns {string} */
  const end = (from) => {
    const to = next.get(from);
    return to && to !== from ? end(to) : from;
  };
  return links.map(([name, target]) => ({ name, target: end(key(target)) }));
}

/** The facts of every article that has a diagram, in the Lexicon's order. @param {string} folder */
export function readLexicon(folder) {
  const all = articles(folder);
  const drawn = all.filter(({ diagram }) => diagram.length > 0);
  const keys = new Set(drawn.map(({ name }) => key(name)));
  if (keys.size < drawn.length) throw new Error("Two patterns have names with the same letters and digits");
  const others = otherNames(all).filter(({ name }) => !keys.has(key(name)));
  return drawn.map((article) => {
    const names = others.filter(({ target }) => target === key(article.name)).map(({ name }) => capitalised(name));
    return {
      name: capitalised(article.name),
      other_names: names.length > 0 ? names : undefined,
      ...credit(article),
      label: article.label,
      diagram: article.diagram,
    };
  });
}
