import type { Page } from "@playwright/test";
import scanner from "jsqr";
import { linkOn, placeAs, sendLink, standing, test } from "../support/friends.ts";
import { ALL_CELLS, decks, headline, inked, peek, shoot, stamp } from "../support/sea.ts";
import { button, expect, message, open, press } from "../support/test.ts";

async function sink(page: Page, fleet: number[], misses: number): Promise<void> {
  const water = ALL_CELLS.filter((cell) => !fleet.includes(cell));
  for (const cell of [...water.slice(0, misses), ...fleet]) await shoot(page, cell);
}

test("a challenge goes there and back between two browsers, and its result is a link @base", async ({
  page,
  visitor,
}) => {
  await open(page, "sea/");
  const challenge = await sendLink(page, "A challenge", "<b>North</b>");
  await expect(standing(page)).toContainText("played on trust");

  await page.goto(challenge);
  await expect(page.getByRole("dialog")).toContainText("This is your own link.");
  await press(page, "Close");

  const friend = await visitor("South", challenge);
  await expect(friend.locator(".brief")).toContainText("<b>North</b> challenges you");
  await expect(friend).toHaveURL(/sea\/$/);
  await expect(friend.locator(".board .ship")).toHaveCount(0);
  await sink(friend, await decks(page), 3);
  await expect(stamp(friend)).toHaveText(/^Done in 23 shotsThe admiral needed \d\d shots for this fleet.$/);
  await press(friend, "Send one back");
  await placeAs(friend, "South");

  await page.goto(await linkOn(friend));
  await expect(page.locator(".brief")).toContainText("South has had a go at your fleet");
  await sink(page, await decks(friend), 1);
  await expect(stamp(page)).toContainText("You win!You: 21 shots\nSouth: 23 shots");
  await press(page, "Play again");
  await expect(page.getByRole("dialog")).toContainText("The result has not been sent");
  await press(page, "Send it now");

  await friend.goto(await linkOn(page));
  const result = friend.getByRole("dialog").locator("h3, p:not(.soft)");
  await expect(result).toHaveText(["<b>North</b> wins", "<b>North</b>: 21 shots", "You: 23 shots"]);
  await press(friend, "Close");
  await expect(headline(friend)).toHaveText("A new battle");

  const stranger = await visitor("East", await linkOn(page));
  await expect(stranger.getByRole("dialog")).toContainText("South: 23 shots");

  await page.getByTestId("link").press("Control+c");
  await press(page, "Close", "Play again");
  await expect(headline(page)).toHaveText("A new battle");
  await expect(button(page, "Unfinished")).toHaveCount(0);
});

test("a link that is cut short, or from a newer site, gets a message and changes nothing", async ({
  page,
  visitor,
}) => {
  await open(page, "sea/");
  const link = await sendLink(page, "A challenge", "North");
  const friend = await visitor("South", link.split("#")[0] ?? "");
  await press(friend, "At random");
  const fleet = await decks(friend);
  for (const [address, words] of [
    [link.slice(0, -1), "cut short"],
    [link.slice(0, -20), "cut short"],
    [link.replace(/enge=.*/, ""), "cut short"],
    [link.replace("=1.", "=3."), "newer version"],
  ] as const) {
    await friend.goto(address);
    await expect(friend.getByRole("dialog")).toContainText(words);
    await press(friend, "Close");
  }
  expect(await decks(friend)).toEqual(fleet);
});

test("a challenge puts a battle aside, and opened again goes on where it was", async ({ page, visitor }) => {
  await open(page, "sea/");
  const link = await sendLink(page, "A challenge", "North");
  const friend = await visitor("South", link.split("#")[0] ?? "");
  await press(friend, "At random", "Start");
  const { enemy } = await peek(friend);
  await friend.goto(link);
  await expect(message(friend)).toContainText("Your other game is kept under Unfinished.");
  await shoot(friend, 44);
  await press(friend, "Unfinished", "Go on");
  await expect(friend.locator(".enemy h2")).toHaveText("Captain");
  expect((await peek(friend)).enemy).toEqual(enemy);
  await friend.goto(link);
  await expect(friend.locator(".enemy h2")).toHaveText("North");
  expect(await inked(friend, "enemy", "hit", "miss")).toEqual([44]);
});

test("a link is copied, shared, and shown as a QR code", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (data) => sessionStorage.setItem("shared", data?.url ?? "");
  });
  await open(page, "sea/");
  const link = await sendLink(page, "A challenge", "North");
  await press(page, "Copy the link", "Share");
  await expect(page.getByText("The link is copied.")).toBeVisible();
  expect(await page.evaluate(async () => [await navigator.clipboard.readText(), sessionStorage.shared])).toEqual([
    link,
    link,
  ]);

  await press(page, "QR code");
  const side = 400;
  const pixels = await page.getByRole("img", { name: "QR code" }).evaluate((svg: SVGSVGElement, width) => {
    const canvas = new OffscreenCanvas(width, width).getContext("2d") as OffscreenCanvasRenderingContext2D;
    canvas.fillStyle = getComputedStyle(svg).backgroundColor;
    canvas.fillRect(0, 0, width, width);
    canvas.scale(width / svg.viewBox.baseVal.width, width / svg.viewBox.baseVal.width);
    canvas.fillStyle = getComputedStyle(svg).fill;
    canvas.fill(new Path2D(svg.firstElementChild?.getAttribute("d") ?? ""));
    return canvas.getImageData(0, 0, width, width).data.join();
  }, side);
  expect(scanner.default(Uint8ClampedArray.from(pixels.split(","), Number), side, side)?.data).toBe(link);
});

test("a site without a relay says so, and offers the challenge", async ({ page }) => {
  await open(page, "sea/");
  await press(page, "A friend online", "At random");
  await expect(page.locator(".about")).toHaveText("This site has no relay for online play. A challenge needs none.");
  await expect(button(page, "Start")).toBeDisabled();
  await press(page, "Send a challenge instead", "Start");
  await expect(headline(page)).toHaveText("Send the challenge");
});
