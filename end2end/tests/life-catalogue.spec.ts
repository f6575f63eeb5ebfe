// The catalogue of named patterns, and links by name.

import type { Page } from "@playwright/test";
import { click, generation, inTab, paste, population, share } from "../support/life.ts";
import { button, expect, holdBack, keys, message, open, press, test } from "../support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const name = (page: Page) => page.getByTestId("name");
const search = (page: Page) => page.getByRole("searchbox");
const found = (page: Page) => page.getByTestId("found").locator(".figure");
const CATALOGUE = "**/life-catalogue-*.json";

test("three actions open the Snark on a first visit, and the catalogue is fetched only then @base", async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const release = await holdBack(page, CATALOGUE);
  await open(page, "life/");
  expect(fetched.join()).not.toContain("catalogue");
  await press(page, "Figures");
  await expect(search(page)).toBeFocused();
  await page.keyboard.type("snark");
  await keys(page, "Enter");
  release();
  await expect(name(page)).toHaveText("Snark");
  await expect(page.getByTestId("author")).toHaveText("Mike Playle, 2013");
  await expect(page.getByTestId("prose")).toContainText(/period 232.*Life Lexicon.*CC BY-SA 3\.0/s);
});

test("entries have thumbnails, are filtered by what they do, and are credited", async ({ page }) => {
  await open(page, "life/");
  await press(page, "Figures", /^All [67]\d\d named patterns/);
  await expect(found(page).locator("path[d^=M]")).toHaveCount(24);
  await button(page, "Show more").press("Enter");
  await expect(found(page)).toHaveCount(48);
  const filter = (name: string, label: string) => page.getByRole("search").getByLabel(name).selectOption({ label });
  await filter("Kind", "Spaceships");
  await filter("Speed", "c/7");
  await filter("Size", "Up to 10 × 10");
  await expect(found(page).locator("b")).toHaveText(["Loafer"]);
  await filter("Period", "Period 2");
  await expect(page.getByTestId("found")).toHaveText("No pattern answers to that.");
  await expect(page.getByRole("link", { name: "CC BY-SA 3.0" })).toBeVisible();
});

test("an entry goes into the hand of a player who has drawn something", async ({ page }) => {
  await open(page, "life/");
  await click(page, [1, 1]);
  await press(page, "Figures");
  await search(page).fill("eater2");
  await found(page).first().click();
  await click(page, [8, 14]);
  await expect(population(page)).toHaveText("20");
});

test("a catalogue that cannot be fetched leaves the ready figures, and is tried again", async ({ page, context }) => {
  await context.route(CATALOGUE, (route) => route.abort());
  await open(page, "life/");
  await press(page, "Figures");
  await expect(button(page, /^Pulsar/)).toBeVisible();
  await search(page).fill("snark");
  await expect(page.getByTestId("found")).toContainText("The catalogue could not be loaded.");
  await context.unrouteAll();
  await press(page, "Try again");
  await expect(found(page).first()).toContainText("Snark");
});

test("a name or an apgcode in the address opens its pattern, as any link does @base", async ({ page }) => {
  await open(page, "life/");
  await click(page, [1, 1]);
  for (const [fragment, expected] of [
    ["pulsar", "Pulsar"],
    ["snark", "Snark"],
    ["Kok's%20galaxy", "Kok's galaxy"],
    ["xp15_4r4z4r4", "Pentadecathlon"],
  ] as const) {
    await open(page, `life#${fragment}`);
    await expect(name(page)).toHaveText(expected);
    await expect(page).not.toHaveURL(/#/);
    await press(page, "Bring mine back");
    await expect(population(page)).toHaveText("1");
  }
  await open(page, "life/#<b>snrak");
  await expect(message(page)).toContainText("No pattern is called “<b>snrak”");
  await expect(population(page)).toHaveText("1");
});

test("an unchanged figure is shared by its name, with a QR code, and can start playing", async ({ page }) => {
  await open(page, "life/#snark");
  await expect(name(page)).toHaveText("Snark");
  expect(await share(page)).toMatch(/\/life\/#snark$/);
  await press(page, "Share");
  await expect(page.locator("svg.qr-code")).toBeVisible();
  await page.getByLabel("Start playing").check();
  const link = page.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/#snark&play$/);
  const address = await link.inputValue();
  await keys(page, "Escape");
  await press(page, "Random");
  expect(await share(page)).toContain("#p=1.");
  await paste(page, `Look at ${address}!`);
  await expect(name(page)).toHaveText("Snark");
  await expect(generation(page)).not.toHaveText("0");
});

test("Identify and the census name what is in the catalogue, in any phase and orientation", async ({ page }) => {
  await open(page, "life/");
  // The first is the fumarole on its side, and the second has a mirrored eater 2 beside three cells that become a block.
  await paste(page, "5b2o$b3o2bo$4b2o$o$o$4b2o$b3o2bo$5b2o!");
  await expect(population(page)).toHaveText("18");
  await press(page, "Step", "Step");
  await inTab(page, "Study", /^Identify/);
  await expect(page.getByTestId("identity")).toContainText("Fumarole · Oscillator");
  await paste(page, "3bob2o9b2o$b3ob2o9bo$o$b3ob2o$3bobo$3bobo$4bo!");
  await expect(population(page)).toHaveText("22");
  await inTab(page, "Study", /^Identify/);
  await expect(page.locator(".census")).toContainText("Eater2 × 1");
});
