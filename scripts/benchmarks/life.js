// The Life page: frame rates, long jumps, refusals, and the computer's battles.

import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { LAB } from "../lib/browser.js";
import {
  counter,
  jumpInBrowser,
  lab,
  onPage,
  openPattern,
  press,
  report,
  scratchFile,
  soup,
  timeUntil,
  watch,
} from "./tools.js";

const GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/** Without a seed, so that saving is part of the work. @param {number} side */
const frameRate = (side) =>
  onPage("life/", async (page) => {
    await openPattern(page, soup(side, `:P${side},${side}`));
    await page.getByLabel("Speed").fill("6");
    await press(page, "More", "Start");
    const { seconds, text } = await watch(page, () => page.waitForTimeout(6000));
    const generations = await counter(page, "generation");
    report(`${side}×${side} soup, running`, `${text}, ${(generations / seconds).toFixed(1)} generations/s`);
  });

/** The first answer includes starting the worker. The lab does the same work natively, in the same run. */
async function identifying() {
  for (const [name, runs, lifespan] of /** @type {const} */ ([
    ["the R-pentomino", "b2o$2o$bo!", "1103"],
    ["Rabbits", "o3b3o$3o2bo$bo!", "17,331"],
  ])) {
    const file = scratchFile("methuselah.rle", runs);
    const seconds = await onPage("life/?seed=1", async (page) => {
      await openPattern(page, file);
      return timeUntil(page, "Identify I", ".headline", RegExp(`settles after ${lifespan} generations`));
    });
    const began = performance.now();
    lab("identify", file);
    const ratio = (seconds * 1000) / (performance.now() - began);
    report(`Identify: ${name}`, `${seconds.toFixed(2)} s, ${ratio.toFixed(1)} times the lab's`);
  }
}

export async function life() {
  for (const side of [128, 1024, 4096]) await frameRate(side);
  report(
    "Gosper gun to generation 2^40",
    `${(await jumpInBrowser(scratchFile("gun.rle", GUN), 2 ** 40)).seconds.toFixed(3)} s`,
  );

  await onPage("life/?seed=1", async (page) => {
    await openPattern(page, soup(2048));
    await page.getByLabel("Go to generation").fill("1e12");
    await press(page, "Go");
    report("The page during a long jump", (await watch(page, () => page.waitForTimeout(2000))).text);
    report("Cancel answers in", `${((await timeUntil(page, "Cancel", ".leaping", "")) * 1000).toFixed(0)} ms`);
  });

  await identifying();

  const bomb = Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(1 << 20, "b"))));
  for (const [title, content] of /** @type {const} */ ([
    ["4 GB gzip bomb", bomb],
    ["run of 10^15 cells", "1000000000000000o!"],
  ])) {
    const [file, began] = [scratchFile("refused", content), performance.now()];
    const { status } = spawnSync(LAB, ["life", file, "--generations", "0"]);
    report(
      `A ${title}`,
      status === 1 ? `refused in ${((performance.now() - began) / 1000).toFixed(2)} s` : "NOT REFUSED",
    );
  }

  await onPage("life/", async (page) => {
    await press(page, "Battle");
    const thinking = async () => {
      const seconds = await timeUntil(page, "Plays white", "[data-testid=population]", "1");
      report("The computer's first piece takes", `${(seconds * 1000).toFixed(0)} ms`);
    };
    report("The page meanwhile", (await watch(page, thinking)).text);
  });
  report("Battles that the computer wins, of 200", lab("battle", "--games", 200).wins);
}
