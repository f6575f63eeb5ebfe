// What the build steps share.

import { createHash } from "node:crypto";

/** Each is a route, and names a part of the code. */
export const GAMES = ["life", "necro", "sea"];

/** @param {(string | Buffer)[]} parts */
export const digest = (parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();

/** A name that changes whenever the content does. @param {(string | Buffer)[]} parts */
export const shortName = (parts) => digest(parts).toString("hex").slice(0, 16);

/**
 * Replaces as `String.replace` does, but fails if there is nothing to replace.
 * @param {string} text @param {string | RegExp} from @param {(found: string, ...groups: string[]) => string} to
 */
export function mustReplace(text, from, to) {
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`Not found: ${from}`);
  return changed;
}

/** The name of a file of code that loads after the shell. @param {string} prefix @param {string} part */
export const partName = (prefix, part) => `${prefix}.${part}.wasm`;

/** The name of a game's style sheet. @param {string} prefix @param {string} game */
export const sheetName = (prefix, game) => `${prefix}.${game}.css`;

/** The oldest browsers that the site runs in, for esbuild to add the prefixes that they need. */
export const BROWSERS = ["chrome125", "firefox128", "safari17.5", "ios17.5"];

/** Whether `file` is a game's code or its style sheet. @param {string} file @param {string} game */
export const isNeededBy = (file, game) => file.endsWith(partName("", game)) || file.endsWith(sheetName("", game));
