// The size of a first visit, and Lighthouse's opinion of it from a compressing server.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { inProject, launchOptions } from "../lib/browser.js";
import { serve } from "../lib/server.js";
import { median, report, scratch } from "./tools.js";

export async function site() {
  const folder = join(scratch, "site");
  cpSync(inProject("dist"), folder, { recursive: true });
  const kilobytes = { page: 0, worker: 0 };
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(html|js|wasm)$/.test(name),
  )) {
    const packed = brotliCompressSync(readFileSync(join(folder, file)));
    writeFileSync(join(folder, `${file}.br`), packed);
    if (file === "index.html" || !file.endsWith(".html"))
      kilobytes[file.startsWith("worker-") ? "worker" : "page"] += packed.length / 1000;
  }
  report(
    "With Brotli: a first visit, and Life's worker",
    `${kilobytes.page.toFixed(1)} KB, ${kilobytes.worker.toFixed(1)} KB`,
  );

  const server = await serve(folder);
  const executablePath = launchOptions.executablePath ?? chromium.executablePath();
  // Playwright, which starts the other browsers here, also runs Chromium without its sandbox.
  const browser = await puppeteer.launch({ executablePath, args: [...launchOptions.args, "--no-sandbox"] });
  const port = Number(new URL(browser.wsEndpoint()).port);
  for (const route of ["", "life/", "necro/", "sea/"]) {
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
