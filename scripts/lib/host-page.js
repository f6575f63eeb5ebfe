// Someone else's page, on an origin of its own, for the tests and the benchmark of Life's embed.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "./server.js";

/** Ten patterns that never stop, of which some are ready figures and some come from the catalogue. */
export const TEN_PATTERNS = [
  ...["gosper-glider-gun", "pulsar", "snark", "copperhead", "xp15_4r4z4r4"],
  ...["space-rake", "p46-gun", "loafer", "acorn", "koks-galaxy"],
];

/**
 * Serves a page with some HTML, and a screen of room under that.
 * @param {string} folder A scratch folder. @param {string} html
 */
export function serveHostPage(folder, html) {
  mkdirSync(folder, { recursive: true });
  const head =
    '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>A blog</title>';
  writeFileSync(join(folder, "index.html"), `${head}<body style="margin:0;padding-bottom:100vh">${html}`);
  return serve(folder);
}

/** @param {string} site @param {string} fragment @param {string} style */
export const embed = (site, fragment, style) =>
  `<iframe src="${site}life/embed/#${fragment}" title="Life" style="border:0;${style}"></iframe>`;
