// Names an MQTT broker in the built pages, for Battleship online.

import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mustReplace } from "./files.js";

/** Nothing in such a path can end an attribute, or a source in the policy. */
const PLAIN_PATH = /^\/(?!\/)[\w.~/-]*$/;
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
 * @returns {Relay}
 */
export function parseRelay(setting) {
  if (PLAIN_PATH.test(setting)) return { address: setting, source: "", user: "", password: "" };
  const url = URL.canParse(setting) ? new URL(setting) : undefined;
  const [user, password] = [url?.username, url?.password].map(decoded);
  // A bare # or ? in a password ends the address early, and what is left may still look like a host and a port.
  const isCutShort = url?.hash || (url?.pathname === "/" && !url.username && url.search.includes("@"));
  const isPlain =
    url && /^wss?:$/.test(url.protocol) && /^[\w.-]+$/.test(url.hostname) && PLAIN_PATH.test(url.pathname);
  if (!url || !isPlain || isCutShort || user === undefined || password === undefined) {
    const shape = "KLETKA_RELAY must look like wss://broker.example/mqtt, or like /relay for the site's own host";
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

/**
 * Copies a release that has no relay to a temporary folder, and gives it one. The caller removes the folder.
 * @param {string} directory @param {string} setting
 */
export function copyWithRelay(directory, setting) {
  const copy = mkdtempSync(join(tmpdir(), "kletka-"));
  cpSync(directory, copy, { recursive: true });
  const pages = readdirSync(copy, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".html"));
  for (const page of pages.map((file) => join(copy, file))) {
    writeFileSync(page, addRelay(readFileSync(page, "utf8"), parseRelay(setting)));
  }
  return copy;
}
