// Life's catalogue, labels and embed: the time of a search, a pan among many labels, and ten frames on one page.

import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { embed, serveHostPage, TEN_PATTERNS } from "../lib/host-page.js";
import { median, onPage, openPattern, press, report, scratch, scratchFile, server, watch } from "./tools.js";

/** @typedef {import("./tools.js").Page} Page */

const SEARCHES = ["snark", "p30 gun", "e", "eater", "hickerson 1989", "c/4", "queen bee"];

/** From each key to the end of the frame that shows its answer, less the wait for that frame. @param {number} slowdown */
const searching = (slowdown) =>
  onPage("life/", async (page) => {
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await press(page, "Figures");
    await page.locator(".credit").waitFor();
    const times = await page.evaluateHandle(() => {
      const all = /** @type {number[]} */ ([]);
      const afterTheFrame = (/** @type {Event} */ key) =>
        requestAnimationFrame(() => setTimeout(() => all.push(performance.now() - key.timeStamp)));
      addEventListener("keydown", afterTheFrame, { capture: true });
      return all;
    });
    for (const text of SEARCHES) {
      await page.getByRole("searchbox").pressSequentially(text, { delay: 200 });
      await page.getByRole("searchbox").clear();
      await page.waitForTimeout(300);
    }
    const all = await times.jsonValue();
    report(
      `A key in the search, to its frame, ${slowdown > 1 ? `${slowdown} times slower` : "laptop"}`,
      `median ${median(all).toFixed(0)} ms, worst ${Math.max(...all).toFixed(0)} ms, of ${all.length} keys`,
    );
  });

/** The same drag over the same cells, with no labels and with many. @param {number} count */
function panning(count) {
  const labels = Array.from(
    { length: count },
    (_, n) => `#C [[ LABEL ${(n % 50) * 12} ${Math.floor(n / 50) * 6 + 3} 8 "Block ${n}" ]]\n`,
  );
  const row = `${"2o10b".repeat(50)}$\n`;
  const file = scratchFile(
    "labels.rle",
    `${labels.join("")}#C [[ ZOOM 8 ]]\nx = 600, y = 240\n${`${row}${row}4$`.repeat(40)}!`,
  );
  return onPage("life/", async (page) => {
    await openPattern(page, file);
    await press(page, "More", "Pan");
    await page.mouse.move(700, 450);
    await page.mouse.down();
    const { text, rate } = await watch(page, async () => {
      for (let turn = 0; turn < 20; turn += 0.06)
        await page.mouse.move(400 + 300 * Math.cos(turn), 450 + 150 * Math.sin(turn));
    });
    report(`Panning with ${count} labels, ${await page.locator(".callout").count()} of them drawn`, text);
    return rate;
  });
}

/** All ten are in view, and run at 30 generations a second. */
async function embedding() {
  const frames = TEN_PATTERNS.map((name) => embed(server.url, `${name}&play=30`, "width:265px;height:300px"));
  const host = await serveHostPage(join(scratch, "host"), frames.join(""));
  await onPage("", async (page) => {
    const files = /** @type {Map<string, Promise<Buffer>>} */ (new Map());
    page.context().on("response", (response) => {
      const address = response.url().split("#")[0] ?? "";
      if (address.startsWith(server.url) && !files.has(address))
        files.set(
          address,
          fetch(address).then(async (file) => Buffer.from(await file.arrayBuffer())),
        );
    });
    const began = performance.now();
    await page.goto(host.url);
    const counters = [...TEN_PATTERNS.keys()].map((index) =>
      page.frameLocator("iframe").nth(index).getByTestId("generation"),
    );
    for (const counter of counters) await counter.filter({ hasText: /[1-9]/ }).waitFor();
    report("Ten embeds all run after", `${((performance.now() - began) / 1000).toFixed(1)} s`);
    const generations = () => Promise.all(counters.map(async (counter) => Number(await counter.innerText())));
    const before = await generations();
    const { text, seconds } = await watch(page, () => page.waitForTimeout(6000));
    const rates = (await generations()).map((now, index) => (now - (before[index] ?? 0)) / seconds);
    report("Their host", text);
    report(
      "Their generations a second, of 30",
      `median ${median(rates).toFixed(1)}, worst ${Math.min(...rates).toFixed(1)}`,
    );
    const sizes = (await Promise.all(files.values())).map((file) => gzipSync(file, { level: 9 }).length);
    report(
      "The files that they fetch, once each, gzipped",
      `${files.size} files, ${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} KB`,
    );
  });
  host.close();
}

export async function explaining() {
  for (const slowdown of [1, 4]) await searching(slowdown);
  const [bare, labelled] = [await panning(0), await panning(2000)];
  report("The frame rate with labels, to that without", (labelled / bare).toFixed(2));
  await embedding();
}
