// The Classic and Salvo rules, with every kind of opponent.

import type { Page } from "@playwright/test";
import { fightToTheEnd, placeAs, players, sendLink, test } from "../support/friends.ts";
import {
  awaitTurn,
  begin,
  chooseRules,
  decks,
  dragOver,
  enemyShips,
  frame,
  headline,
  inked,
  peek,
  shoot,
  stamp,
} from "../support/sea.ts";
import { button, expect, keys, message, open, PHONE, press, stopTime } from "../support/test.ts";

async function fireAt(page: Page, cells: number[]): Promise<void> {
  for (const cell of cells) await shoot(page, cell);
  await press(page, /^Fire/);
}

test("the rules are chosen before placing, are remembered, and are those that Rules explains", async ({ page }) => {
  await open(page, "sea/");
  await chooseRules(page, "Classic");
  await expect(button(page, "Classic rules")).toBeFocused();
  await page.reload();
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("A carrier of five decks");
  await press(page, "Close", "By hand");
  const names = await page.locator(".dock .hold").evaluateAll((ships) => ships.map((ship) => ship.ariaLabel));
  expect(`${names}`).toMatch(/^Carrier, 5 decks,Battleship, 4 .*Cruiser, 3 .*Submarine, 3 .*Destroyer, 2 decks$/);
  for (const index of [0, 1]) {
    await dragOver(page, index, index * 10);
    await expect(frame(page)).toHaveAttribute("data-fits", "true");
    await page.mouse.up();
  }
  await chooseRules(page, "School");
  await press(page, "Undo");
  await expect(button(page, "Classic rules")).toBeVisible();
  expect(await decks(page)).toEqual([0, 1, 2, 3, 4, 10, 11, 12, 13]);
});

test("a Classic sinking is named and drawn, leaves the list, and the battle is logged and reviewed apart", async ({
  page,
}) => {
  await begin(page, "Classic");
  for (const deck of await enemyShips(page, "b")) {
    await awaitTurn(page);
    await expect(page.locator(".enemy .ship")).toHaveCount(0);
    await shoot(page, deck);
    await expect(message(page)).toContainText("Captain to shoot.");
  }
  await expect(message(page)).toContainText("battleship sunk");
  await expect(page.locator(".enemy .cry")).toHaveText("You sank my battleship!");
  await expect(page.locator(".enemy .ship.wreck")).toHaveCount(1);
  await expect(page.locator(".checklist [aria-pressed=true]")).toHaveAccessibleName("Battleship, 4 decks");
  await page.clock.runFor(2500);
  await expect(page.locator(".enemy .cry")).toHaveCount(0);

  for (const deck of await enemyShips(page, "acde")) {
    await awaitTurn(page);
    await shoot(page, deck);
  }
  await expect(stamp(page)).toContainText("You win!Against the Captain: 1 won, 0 lost.");
  await press(page, "Options");
  const row = page.getByRole("row", { name: "Captain" }).getByRole("cell");
  await expect(row).toHaveText(["1", "0", "17.0"]);
  await press(page, "School");
  await expect(row).toHaveText(["0", "0", "–"]);
  await press(page, "Close", "Review");
  await page.clock.resume();
  await expect(page.getByTestId("summary")).toContainText("Skill");
});

test("a salvo is aimed by keys, outlasts a reload, and is answered only once it is fired", async ({ page }) => {
  await begin(page, "Salvo");
  await page.getByTestId("enemy").focus();
  await keys(page, "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "f");
  await expect(message(page)).toHaveText("Aim a shot for each of your ships afloat. Aim at 2 more.");
  await page.reload();
  await page.getByTestId("enemy").focus();
  await keys(page, "ArrowDown", "Enter", "ArrowDown", "Enter");
  await expect(page.locator(".enemy .aimed")).toHaveCount(5);
  expect(await inked(page, "enemy", "hit", "miss")).toEqual([]);
  await keys(page, "f");
  await expect(message(page)).toHaveText(/^You: \d (hits? )?of 5.* Captain to shoot.$/);
  expect(await inked(page, "enemy", "hit", "miss")).toEqual([0, 1, 2, 10, 20]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap aims, a later tap takes the aim back, and two sunk ships cost the other side two shots", async ({
    page,
  }) => {
    await begin(page, "Salvo");
    const tap = (cell?: number) => page.locator(`#enemy-${cell}`).tap();
    const [stray] = (await peek(page)).water;
    const [first, ...others] = await enemyShips(page, "de");
    for (const cell of [stray, first, stray, ...others]) await tap(cell);
    await button(page, /^Fire/).tap();
    await expect(message(page)).toContainText("You: 5 of 5, 2 ships sunk.");
    await awaitTurn(page);
    await expect(message(page)).toContainText(/^Captain: \d (hits? )?of 3/);
  });
});

test("a lost salvo battle says who lost each ship, and whose shots found every deck", async ({ page }) => {
  await stopTime(page);
  await open(page, "sea/");
  await press(page, "At random", "Start", "Resign", "Strike the flag", "Play again");
  // The captain has won, and so shoots first.
  await chooseRules(page, "Salvo");
  await press(page, "At random", "Start");
  await awaitTurn(page);
  const { water } = await peek(page);
  const losses = new Set<string>();
  while (!(await stamp(page).count())) {
    while (await button(page, /^Fire/).isDisabled()) await shoot(page, water.shift());
    await press(page, /^Fire/);
    await page.clock.runFor(900);
    for (const cry of await page.locator(".cry").allInnerTexts()) losses.add(cry);
  }
  expect([...losses].join()).toMatch(/^(\w+ lost!,?)+$/);
  await expect(message(page)).toHaveText(/^You: 0 hits of \d. Every deck found by the other side/);
});

test("two people at one device can draw a salvo battle", async ({ page }) => {
  await stopTime(page);
  await open(page, "sea/");
  await chooseRules(page, "Salvo");
  await press(page, "A friend here");
  for (const next of ["I am Player 2", undefined]) {
    await press(page, "By hand");
    for (const index of [0, 1, 2, 3, 4]) {
      await dragOver(page, index, index * 10);
      await page.mouse.up();
    }
    await press(page, "Start");
    await page.clock.runFor(600);
    if (next) await press(page, next);
  }
  const salvos = [
    [1, 2, 3, 4, 11],
    [12, 13, 21, 22, 31],
    [32, 41, 90, 91, 92],
    [0, 10, 20, 30, 40],
  ];
  for (const [turn, salvo] of salvos.flatMap((salvo) => [salvo, salvo]).entries()) {
    await page.clock.runFor(800);
    if (turn === 7) await expect(message(page)).toContainText("Last turn");
    for (const cell of salvo) await page.locator(".target [role=gridcell]").nth(cell).click();
    await press(page, /^Fire/);
  }
  await expect(headline(page)).toHaveText("A draw");
  await expect(stamp(page)).toContainText("0 : 0");
});

test("a challenge says which rules it is for, and is played by them", async ({ page, visitor }) => {
  await open(page, "sea/");
  await chooseRules(page, "Salvo");
  const friend = await visitor("Friend", await sendLink(page, "A challenge", "North"));
  await expect(friend.locator(".brief")).toContainText("Salvo rules.");
  const { enemy, water } = await peek(friend);
  const targets = [...enemy, ...water.slice(0, 3)];
  while (targets.length > 0) await fireAt(friend, targets.splice(0, 5));
  await expect(stamp(friend)).toContainText(/Done in 20 shots.*The admiral needed \d*[05] shots/s);
});

test("an invitation says which rules it is for, and a Classic battle is verified @relay", async ({
  visitor,
  onlineSea,
}) => {
  const host = await visitor("Host", onlineSea);
  await chooseRules(host, "Classic");
  const guest = await visitor("Guest", await sendLink(host, "A friend online", "Host"));
  await expect(guest.locator(".about")).toHaveText("Host invites you to a battle online. Classic rules.");
  await placeAs(guest, "Guest");
  const both = await players(host, guest);
  await fightToTheEnd(both);
  for (const { page } of both) {
    await expect(stamp(page)).toContainText("Verified");
    await expect(page.locator(".enemy .ship")).toHaveCount(5);
  }
});

test("an invitation to rules that the page does not know says so", async ({ page }) => {
  await open(page, "sea/#join=2.5AD4Dq7Jj39IGzd8qiynD03spRsZ_JpjISRWvi1rg_h37f4GH6IA");
  await expect(page.getByRole("dialog")).toContainText("This link is for rules that this page does not know.");
});

test("an opponent greets in other words in each of five battles", async ({ page }) => {
  await open(page, "sea/");
  const said = new Set<string>();
  for (let battle = 0; battle < 5; battle++) {
    await press(page, "At random", "Start");
    said.add(await page.locator(".remark").innerText());
    await press(page, "Resign", "Strike the flag");
    await expect(stamp(page)).toBeVisible();
    said.add(await page.locator(".remark").innerText());
    await press(page, "Play again");
  }
  expect(said.size).toBe(10);
});
