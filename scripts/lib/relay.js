// Names an MQTT broker in the built pages, for Battleship online.

import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mustReplace, shortName } from "./files.js";

/** Nothing in such a path can end an attribute, or a source in the policy. */
const PLAIN_PATH = /^\/(?!\/)[\w.~/-]*$/;
const SERVICE_WORKER = "service-worker.js";
const ENCODING = "Percent-encode the login: write / as %2F, # as %23, ? as %3F and % as %25";

/**
 * @typedef {object} Relay
 * @property {string} address Without the login.
 * @property {string} source What the policy must allow besides the site itself.
 * @property {string} user
 * @property {string} password
 */

/**
 * @param {string} setting A WebSocket address, which may hold a login, or a path on the site's own host.
 * @param {string} name What a message calls the setting.
 * @returns {Relay}
 */
export function parseRelay(setting, name = "KLETKA_RELAY") {
  if (PLAIN_PATH.test(setting)) return { address: setting, source: "", user: "", password: "" };
  const url = URL.canParse(setting) ? new URL(setting) : undefined;
  const [user, password] = [url?.username, url?.password].map(decoded);
  // A bare # or ? in a password ends the address early, and what is left may still look like a host and a port.
  const isCutShort = url?.hash || (url?.pathname === "/" && !url.username && url.search.includes("@"));
  const isPlain =
    url && /^wss?:$/.test(url.protocol) && /^[\w.-]+$/.test(url.hostname) && PLAIN_PATH.test(url.pathname);
  if (!url || !isPlain || isCutShort || user === undefined || password === undefined) {
    const shape = `${name} must look like wss://broker.example/mqtt, or like /relay for the site's own host`;
    throw new Error(setting.includes("@") ? `${shape}. ${ENCODING}` : shape);
  }
  const source = url.origin + url.pathname;
  return { address: source + url.search, source, user, password };
}

/** There is none if a percent sign begins no escape. @param {string | undefined} text */
function decoded(text = "") {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** @param {string} text */
const asAttribute = (text) => text.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} page One that has its policy already. @param {Relay} relay */
export function addRelay(page, { address, source, user, password }) {
  const login = user && ` data-user="${asAttribute(user)}" data-password="${asAttribute(password)}"`;
  const tag = `<meta name="relay" content="${asAttribute(address)}"${login}>`;
  const allowance = source && `; connect-src 'self' ${source}`;
  return mustReplace(page, /(<meta http-equiv="Content-Security-Policy" content="[^"]*)">/, (_, policy) => {
    return `${policy}${allowance}">${tag}`;
  });
}

/** @param {string} page */
const withoutRelay = (page) => page.replace(/(; connect-src [^";]*)?"><meta name="relay"[^>]*>/, '">');

/**
 * The pages of a release, and the id that they and its service worker share.
 * @param {string} directory
 */
export function findPages(directory) {
  const home = join(directory, "index.html");
  const id = existsSync(home) && /<html data-release="(\w+)"/.exec(readFileSync(home, "utf8"))?.[1];
  if (!id || !existsSync(join(directory, SERVICE_WORKER))) {
    throw new Error(`${directory} holds no built site. Run scripts/build, or name the folder with --site`);
  }
  const files = readdirSync(directory, { recursive: true, encoding: "utf8" }).map((file) => join(directory, file));
  const isOfTheRelease = (/** @type {string} */ file) => readFileSync(file, "utf8").includes(`data-release="${id}"`);
  return { id, pages: files.filter((file) => file.endsWith(".html") && isOfTheRelease(file)) };
}

/**
 * Gives a release another relay, or none, and says whether that has changed it. The release then gets a new id, since
 * returning players keep the pages that they have until they are offered another release.
 * @param {string} directory @param {Relay | undefined} relay
 */
export function pointAtRelay(directory, relay) {
  const { id, pages } = findPages(directory);
  const point = (/** @type {string} */ page) => (relay ? addRelay(withoutRelay(page), relay) : withoutRelay(page));
  const home = readFileSync(join(directory, "index.html"), "utf8");
  if (point(home) === home) return false;
  const newId = shortName([point(home)]);
  const changed = new Map(pages.map((file) => [file, point(readFileSync(file, "utf8"))]));
  const worker = join(directory, SERVICE_WORKER);
  changed.set(worker, readFileSync(worker, "utf8"));
  for (const [file, text] of changed) writeFileSync(file, text.replaceAll(id, newId));
  return true;
}

/**
 * Copies a release to a temporary folder, and gives it a relay. The caller removes the folder.
 * @param {string} directory @param {string} setting @param {string} base Where the release lies within `directory`.
 */
export function copyWithRelay(directory, setting, base = "") {
  const copy = mkdtempSync(join(tmpdir(), "kletka-"));
  cpSync(directory, copy, { recursive: true });
  pointAtRelay(join(copy, base), parseRelay(setting));
  return copy;
}
