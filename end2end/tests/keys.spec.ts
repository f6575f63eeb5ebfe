import type { Page } from "@playwright/test";
import { click, generation, inTab, population } from "../support/life.ts";
import { begin, place } from "../support/necro.ts";
import { bounds, button, expect, keys, open, PHONE, press, stopTime, test } from "../support/test.ts";

const CTRL = 2;

/** A key as some layout has it: what it types, and where it lies. */
type Key = [key: string, code: string];

async function type(page: Page, [key, code]: Key, modifiers = 0): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const) {
    await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  }
}

const LAYOUTS: Record<string, { z: Key; plus: Key; minus: Key; left: Key }> = {
  German: { z: ["z", "KeyY"], plus: ["+", "BracketRight"], minus: ["-", "Slash"], left: ["a", "KeyA"] },
  French: { z: ["z", "KeyW"], plus: ["+", "Equal"], minus: ["-", "Digit6"], left: ["q", "KeyA"] },
  Russian: { z: ["я", "KeyZ"], plus: ["=", "Equal"], minus: ["-", "Minus"], left: ["ф", "KeyA"] },
};

for (const [layout, { z, plus, minus, left }] of Object.entries(LAYOUTS)) {
  test(`undo, zoom and pan work on a ${layout} layout`, async ({ page }) => {
    await open(page, "life/");
    await click(page, [9, 9], [10, 10]);
    await type(page, z, CTRL);
    await expect(population(page)).toHaveText("1");
    const alive = () => bounds(page.locator(".alive"));
    const before = await alive();
    await type(page, left);
    expect((await alive()).x).toBeGreaterThan(before.x);
    await type(page, plus);
    expect((await alive()).width).toBeGreaterThan(before.width);
    await type(page, minus);
    expect((await alive()).width).toBeCloseTo(before.width, 0);
  });
}

test("shortcuts go on working after a slider or a list, which keep their own keys", async ({ page }) => {
  await open(page, "life/");
  await inTab(page, "World");
  await page.getByLabel("Speed").click();
  await keys(page, "Home", "ArrowRight", "n");
  await expect(page.getByLabel("Speed")).toHaveValue("1");
  await page.getByLabel("Named rules").focus();
  await keys(page, "ArrowDown", "n", "m");
  await expect(page.getByLabel("Rule", { exact: true })).toHaveValue("B36/S23");
  await page.getByLabel("Rule", { exact: true }).press("n");
  await expect(generation(page)).toHaveText("2");
});

const DISTRACTIONS = {
  "a context menu": (page: Page) => page.getByTestId("zombies").click({ button: "right" }),
  "the Meta key": (page: Page) => page.keyboard.press("Meta"),
};

for (const [name, distract] of Object.entries(DISTRACTIONS)) {
  test(`the necromancer stops when ${name} may hide a key's release`, async ({ page }) => {
    await begin(page, /First Night/);
    await page.keyboard.down("KeyD");
    await page.clock.runFor(100);
    await distract(page);
    await page.clock.runFor(1500);
    expect(await place(page)).toEqual([13, 6]);
  });
}

test("hints name keys and right clicks where there is a mouse", async ({ page }) => {
  await open(page, "sea/");
  await press(page, "By hand");
  await expect(page.locator(".harbour-panel")).toContainText("right click");
  await begin(page, /First Night/);
  await page.clock.runFor(200);
  await expect(page.getByTestId("hint")).toContainText("arrow key");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a button says why it is closed when it is tapped so, and not when a tap has closed it", async ({ page }) => {
    await open(page, "life/");
    const battle = button(page, "Battle");
    const reason = () => battle.evaluate((element) => getComputedStyle(element, "::after").content);
    await battle.tap();
    await expect(battle).toBeDisabled();
    // A phone goes on hovering over what was tapped. The headless browser does not, so its mouse is put there.
    await battle.hover();
    expect(await reason()).toBe("none");
    await battle.tap({ force: true });
    await battle.hover();
    await expect.poll(reason).toContain("Not while the pieces are being placed");
  });

  test("hints name no key and no click", async ({ page }) => {
    await open(page, "sea/");
    for (const name of ["By hand", "Shuffle"]) {
      await button(page, name).tap();
      await expect(page.locator(".harbour-panel > p").first()).toHaveText(/^Drag(?!.*click).*tap/);
    }
    await stopTime(page);
    await open(page, "necro/");
    await button(page, "Start").tap();
    await page.clock.runFor(200);
    await expect(page.getByTestId("hint")).toContainText("Slide a thumb on the left half");
  });
});
