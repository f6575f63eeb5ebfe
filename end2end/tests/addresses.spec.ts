import { deflateSync } from "node:zlib";
import { click, population } from "../support/life.ts";
import { button, expect, goByHeader, open, press, sample, stored, test } from "../support/test.ts";

test("the address matches the page through Back, Forward and links @base", async ({ page, site }) => {
  await open(page, "");
  for (const name of ["Life", "Battleship"]) await goByHeader(page, name);
  await page.goBack();
  await page.goForward();
  await goByHeader(page, "Life");
  await expect(page.locator(".life")).toBeVisible();
  await expect(page).toHaveURL(`${site}life`);
  await goByHeader(page, "Life");
  await page.goBack();
  await expect(page.locator(".sea")).toBeVisible();
  await expect(page).toHaveURL(`${site}sea`);
});

test("index.html is the same page as its folder @base", async ({ page, site }) => {
  await open(page, "index.html");
  await expect(page.locator(".card")).toHaveCount(3);
  await open(page, "sea/index.html?lang=ru");
  await expect(page).toHaveTitle("Морской бой · Клетка");
  await expect(page).toHaveURL(`${site}sea/?lang=ru`);
});

test("every kind of link opens when a chat app has encoded its # @base", async ({ page, site }) => {
  const link = (name: string, hash = "%23") => sample(name).replace("#", hash);
  await open(page, `sea/${link("sea-challenge.txt")}`);
  await expect(page.getByTestId("enemy")).toBeVisible();
  await expect(page).toHaveURL(`${site}sea/`);
  await open(page, `sea${link("sea-result.txt").replace("=", "%3D")}?fbclid=x`);
  await expect(page.getByRole("dialog", { name: "The challenge is over" })).toBeVisible();
  await open(page, `sea/index.html${link("sea-invitation.txt", "%2523")}`);
  await expect(page.getByRole("dialog")).toContainText("relay");
  await open(page, `life?lang=en${link("link.txt")}`);
  await expect(population(page)).toHaveText("5");
  // This one is longer than the name of a file may be, and than a server's usual limit for a request.
  const file = deflateSync(`${"#C A comment.\n".repeat(1500)}3o!`, { level: 0 });
  await open(page, `life%23p=1.${file.toString("base64url")}`);
  await expect(population(page)).toHaveText("3");
  await expect(page).toHaveURL(`${site}life`);
});

test("leaving a seed by the header brings the player's own game back, and saves it", async ({ page }) => {
  await open(page, "life/");
  await click(page, [1, 1]);
  await open(page, "life/?seed=1");
  await press(page, "Random");
  await goByHeader(page, "Life");
  await expect(population(page)).toHaveText("1");
  await click(page, [2, 2]);
  await page.reload();
  await expect(population(page)).toHaveText("2");

  await open(page, "life/?seed=1");
  await goByHeader(page, "Battleship");
  await press(page, "At random");
  expect(await stored(page, "kletka.sea")).not.toBeNull();
});

test("a choice of language outlasts a reload of an address that named another", async ({ page, site }) => {
  await open(page, "sea/?lang=ru&seed=1");
  await press(page, /English/);
  await page.reload();
  await expect(button(page, "At random")).toBeVisible();
  await expect(page).toHaveURL(`${site}sea/?seed=1`);
});
