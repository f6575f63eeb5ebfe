// The size of a first visit, and Lighthouse's opinion of it from a compressing server.

import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { inProject, launchOptions } from "../lib/browser.js";
import { GAMES, isNeededBy } from "../lib/files.js";
import { serve } from "../lib/server.js";
import { median, report, scratch } from "./tools.js";

export async function site() {
  const folder = join(scratch, "site");
  cpSync(inProject("dist"), folder, { recursive: true });
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(html|css|js|wasm)$/.test(name),
  );
  for (const file of files) {
    writeFileSync(join(folder, `${file}.br`), brotliCompressSync(readFileSync(join(folder, file))));
  }
  /** @param {string[]} some */
  const size = (some) => {
    const bytes = some.reduce((sum, file) => sum + statSync(join(folder, `${file}.br`)).size, 0);
    return `${(bytes / 1000).toFixed(1)} KB`;
  };
  const shell = files.filter((file) => /^(service-worker\.js|site-\w+\.js|site-\w+_bg\.wasm)$/.test(file));
  report("With Brotli: a first visit to /", size(["index.html", ...shell]));
  for (const game of GAMES) {
    const parts = files.filter((file) => isNeededBy(file, game));
    report(`With Brotli: a first visit to /${game}/`, size([`${game}/index.html`, ...shell, ...parts]));
  }
  report("With Brotli: Life's worker", size(files.filter((file) => file.startsWith("worker-"))));

  const server = await serve(folder);
  const executablePath = launchOptions.executablePath ?? chromium.executablePath();
  // Playwright, which starts the other browsers here, also runs Chromium without its sandbox.
  const browser = await puppeteer.launch({ executablePath, args: [...launchOptions.args, "--no-sandbox"] });
  const port = Number(new URL(browser.wsEndpoint()).port);
  for (const route of ["", ...GAMES.map((game) => `${game}/`)]) {
    const scores = [];
    for (const _ of [1, 2, 3]) {
      const result = await lighthouse(server.url + route, {
        port,
        onlyCategories: ["performance"],
        logLevel: "silent",
      });
      scores.push(Math.round(100 * (result?.lhr.categories.performance?.score ?? Number.NaN)));
    }
    report(`Lighthouse's mobile performance on /${route}`, `${median(scores)} (of ${scores.join(", ")})`);
  }
  await browser.close();
  server.close();
}
