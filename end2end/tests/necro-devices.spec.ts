import type { BrowserContext, Page } from "@playwright/test";
import { asSave, atChoice, beforeTheWin, crowded, newRun, runIn, upTo, wonRun } from "../../scripts/lib/saves.js";
import { begin, comeBackTo, place, runUntil, START, savedGame, WAYS, winTheLesson } from "../support/necro.ts";
import {
  bounds,
  button,
  centre,
  expect,
  keys,
  open,
  PHONE,
  type Pixel,
  press,
  stopTime,
  store,
  test,
} from "../support/test.ts";

/** The spells of the inputs so far, each with how far from the necromancer it was aimed. */
async function spellsUsed(page: Page): Promise<unknown[]> {
  await page.clock.runFor(100);
  await keys(page, "F9");
  const { inputs, world } = await savedGame(page);
  const { x, y } = world.player.at;
  return inputs.flatMap(([, { use }]) => (use ? [[use[0], use[1] && [use[1].x - x, use[1].y - y]]] : []));
}

test("the mouse aims, a click casts and a right click charges", async ({ page }) => {
  await begin(page, /Old Rows/);
  const [x, y] = await centre(page.getByTestId("field"));
  const cell = (await bounds(page.getByTestId("field"))).height / 15;
  await page.mouse.click(x - 2 * cell, y);
  await page.mouse.click(x + 4 * cell, y + 3 * cell, { button: "right" });
  expect(await spellsUsed(page)).toEqual([
    ["cast", [-2, 0]],
    ["charge", [4, 3]],
  ]);
  await expect(page.locator("[data-art=banner]")).toBeAttached();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function fingers(context: BrowserContext, page: Page) {
    const session = await context.newCDPSession(page);
    return (type: "touchStart" | "touchMove" | "touchEnd", id: number, [x, y]: Pixel) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y, id }] });
  }

  test("the lesson is won with two thumbs, the left never lifted", async ({ page, context }) => {
    await begin(page, /First Night/);
    const send = await fingers(context, page);
    const [x, y] = [90, 700];
    await send("touchStart", 0, [x, y]);
    await winTheLesson(page, {
      async step(way) {
        await send("touchMove", 0, [x + 30 * WAYS[way][0], y + 30 * WAYS[way][1]]);
        await send("touchMove", 0, [x, y]);
      },
      async use(spell) {
        const finger = await centre(button(page, spell));
        for (const type of ["touchStart", "touchEnd"] as const) await send(type, 1, finger);
      },
    });
    await expect(page.getByRole("heading", { name: "The graveyard is quiet again" })).toBeVisible();
  });

  test("the stick floats to the thumb, has a dead zone, and stops when it is let go", async ({ page, context }) => {
    await begin(page, /Old Rows/);
    const send = await fingers(context, page);
    await send("touchStart", 0, [60, 300]);
    await send("touchMove", 0, [60, 330]);
    await send("touchMove", 0, [60, 306]);
    await expect.poll(() => centre(page.locator(".stick div"))).toEqual([60, 306]);
    await page.clock.runFor(1000);
    expect(await place(page)).toEqual([16, 15]);
    await send("touchMove", 0, [60, 200]);
    await expect.poll(() => centre(page.locator(".stick"))).toEqual([60, 240]);
    await page.clock.runFor(450);
    await send("touchEnd", 0, [60, 200]);
    await page.clock.runFor(1000);
    expect(await place(page)).toEqual([16, 12]);
  });

  test("a spell is aimed by a drag from its button, or by a tap on the right of the field", async ({
    page,
    context,
  }) => {
    await begin(page, /Old Rows/);
    const send = await fingers(context, page);
    const [x, y] = await centre(button(page, "Cast"));
    await send("touchStart", 0, [x, y]);
    await send("touchMove", 0, [x - 35, y - 12]);
    await page.clock.runFor(100);
    await expect(page.locator(".aim")).toBeVisible();
    await send("touchEnd", 0, [x - 35, y - 12]);
    await page.clock.runFor(500);
    const [middle, level] = await centre(page.getByTestId("field"));
    await page.touchscreen.tap(middle + 2 * 26, level + 26);
    expect(await spellsUsed(page)).toEqual([
      ["cast", [-3, -1]],
      ["cast", [2, 1]],
    ]);
  });

  for (const viewport of [
    { width: 320, height: 568 },
    { width: 667, height: 331 },
    { width: 844, height: 340 },
  ]) {
    test(`the header makes way for cells of 22 px at ${viewport.width} wide, and returns clear of the thumbs`, async ({
      page,
    }) => {
      await page.setViewportSize(viewport);
      await begin(page, /Old Rows/);
      expect((await bounds(page.locator(".ground"))).width / 36).toBeGreaterThanOrEqual(21.999);
      await expect(page.getByRole("banner")).toBeHidden();
      const before = await bounds(button(page, "Pause"));
      const thumbs = [await bounds(page.locator(".spells")), await bounds(page.locator(".stick")), before];
      await button(page, "Pause").tap();
      await expect(page.getByRole("banner")).toBeInViewport({ ratio: 1 });
      expect(await bounds(button(page, "Pause"))).toEqual(before);
      const header = await bounds(page.getByRole("banner"));
      const isUnderHeader = ({ x, y, width, height }: typeof header) =>
        x < header.x + header.width && header.x < x + width && y < header.y + header.height && header.y < y + height;
      expect(thumbs.filter(isUnderHeader)).toEqual([]);
    });
  }

  test("turning the phone pauses the fight", async ({ page }) => {
    await begin(page, /Old Rows/);
    await page.setViewportSize({ width: 844, height: 340 });
    await expect(button(page, "Resume")).toBeVisible();
  });
});

test.describe("with a gamepad", () => {
  const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, RB: 5, RT: 7, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const pad = {
        mapping: "standard",
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      };
      // Neither of these is in anyone's hands, so no test may feel them.
      const pedals = { mapping: "", axes: [-1, 0, 0], buttons: [{ pressed: true }] };
      const lyingOnItsStick = { mapping: "standard", axes: [0, -1, 0, 0], buttons: [] };
      Object.assign(window, { pad, pads: [null, pedals, pad, lyingOnItsStick] });
      navigator.getGamepads = () => Reflect.get(window, "pads");
    }),
  );

  async function push(page: Page, ...names: (keyof typeof BUTTONS)[]): Promise<void> {
    for (const [name, pressed] of names.flatMap((name) => [[name, true] as const, [name, false] as const])) {
      await page.evaluate(`pad.buttons[${BUTTONS[name]}].pressed = ${pressed}`);
      await page.clock.runFor(20);
    }
  }

  async function choose(page: Page, name: string | RegExp): Promise<void> {
    const target = button(page, name);
    for (let moves = 0; moves < 30 && !(await target.evaluate((element) => element.matches(":focus"))); moves++) {
      await push(page, "Down");
    }
    await expect(target).toHaveCSS("outline-style", "solid");
    await push(page, "A");
  }

  test("the rules are read, the lesson is won and its replay is watched, with nothing else", async ({ page }) => {
    await stopTime(page);
    await open(page, "necro/?seed=1");
    await choose(page, "Rules");
    await expect(page.getByText("Kill, raise, spend")).toBeVisible();
    await push(page, "Down");
    expect(await page.locator(".sheet").evaluate((sheet) => sheet.scrollTop)).toBeGreaterThan(0);
    await push(page, "B");
    await choose(page, "Choose a scenario");
    await choose(page, /First Night/);
    await page.clock.runFor(200);
    await expect(page.getByTestId("hint")).toHaveText("Walk with the left stick.");
    await push(page, "Start");
    await choose(page, "Save");
    await push(page, "B");
    await winTheLesson(page, {
      step: (way) => push(page, way),
      use: (spell) => push(page, spell === "Cast" ? "A" : "X"),
    });
    await page.clock.runFor(500);
    await choose(page, "Watch replay");
    await choose(page, "Speed ×1");
    await expect(button(page, "Speed ×4")).toBeVisible();
    await push(page, "B", "B");
    await expect(button(page, "Load")).toBeEnabled();
    await expect(button(page, "Start")).toBeVisible();
  });

  test("a card is rerolled and skipped, and a night is chosen", async ({ page }) => {
    await comeBackTo(page, atChoice(runIn("abbey"), "choose"));
    await push(page, "Start");
    await page.clock.runFor(1200);
    await choose(page, /^Reroll/);
    await page.clock.runFor(1200);
    await expect(button(page, /^Reroll \(2 left\)/)).toBeVisible();
    await choose(page, /^Skip/);
    await expect(page.locator(".choosing")).toHaveCount(0);
    await push(page, "Start");
    await page.evaluate(
      (save) => localStorage.setItem("kletka.necro", save),
      asSave(atChoice(runIn("abbey"), "night")),
    );
    await keys(page, "F10");
    await push(page, "Start");
    await page.clock.runFor(1200);
    await push(page, "Right", "A");
    await expect(page.getByTestId("night")).toHaveText("Night 2 of 5");
  });

  test("a win is shared, the book is read, and the next run's terms are chosen", async ({ page }) => {
    await comeBackTo(page, beforeTheWin(runIn("marsh")));
    await push(page, "Start", "A");
    await runUntil(page, page.locator(".ended"), 100);
    await choose(page, "Share");
    await expect(page.locator(".portrait")).toBeVisible();
    await push(page, "B", "B");
    await choose(page, "The book");
    await choose(page, "Runs");
    await expect(page.locator(".runs li")).toHaveCount(1);
    await push(page, "B");
    for (const name of ["Countess", "The abbey", "One curse more", "Start"]) await choose(page, name);
    await push(page, "Start");
    await choose(page, "Auto-cast");
    await expect(button(page, "Auto-cast")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".paused")).toContainText("Countess · The abbey · Normal · Curse 1");
  });

  test("pedals and a gamepad that nobody holds do not steer", async ({ page }) => {
    await begin(page, /First Night/);
    await page.clock.runFor(1000);
    expect(await place(page)).toEqual(START);
  });

  test("the sticks walk and aim, each spell has its button, and unplugging pauses", async ({ page }) => {
    await begin(page, /Mothership/);
    const [x = 0, y = 0] = (await place(page)) ?? START;
    await page.evaluate("pad.axes = [0.1, 0.9, 0, 0]");
    await page.clock.runFor(100);
    await page.evaluate("pad.axes = [0.1, 0.1, -0.5, 0]");
    await page.clock.runFor(300);
    expect(await place(page)).toEqual([x, y + 1]);
    await push(page, "RT");
    expect(await spellsUsed(page)).toEqual([["cast", [-3, 0]]]);
    await page.evaluate("pad.axes = [0, 0, 0, 0]");
    await push(page, "X", "RB", "Y", "B");
    await expect(page.locator(".spell kbd")).toHaveText(["A", "X", "RB", "Y", "B"]);
    expect((await spellsUsed(page)).slice(1)).toEqual(
      ["heal", "charge", "burst", "grave_step"].map((spell) => [spell, null]),
    );
    await page.evaluate("pads = []; dispatchEvent(new Event('gamepaddisconnected'))");
    await expect(button(page, "Resume")).toBeVisible();
  });

  test("a button that is still being mashed chooses no upgrade", async ({ page }) => {
    const run = wonRun();
    const [frame = 0] = run.inputs.find(([, { choose }]) => choose) ?? [];
    await comeBackTo(page, upTo(run, frame));
    await push(page, "Start");
    for (let mash = 0; mash < 30; mash++) await push(page, "A");
    await expect(page.getByText("Pick with the stick, then press A.")).toBeVisible();
    await page.clock.runFor(1200);
    await push(page, "Right", "A");
    await expect(page.locator(".choosing")).toHaveCount(0);
  });
});

test("no notes pile up while sound is suspended", async ({ page }) => {
  await page.addInitScript(() => {
    const sound = { state: "suspended", notes: 0, start: () => {} };
    const started = new Promise<void>((resolve) => Object.assign(sound, { start: resolve }));
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => sound.state });
    AudioContext.prototype.resume = () => started;
    OscillatorNode.prototype.start = () => void sound.notes++;
    OscillatorNode.prototype.stop = () => {};
    Object.assign(window, { sound });
  });
  await begin(page, /Old Rows/);
  await keys(page, "Space");
  await page.clock.runFor(1000);
  await keys(page, "KeyP");
  await page.clock.runFor(300);
  await press(page, "Music");
  expect(await page.evaluate("sound.notes")).toBe(0);
  await page.evaluate("sound.state = 'running'; sound.start()");
  await expect.poll(() => page.evaluate("sound.notes"), "only the tap on Music is still fresh").toBe(1);
});

test("the music gains voices with the horde, and has a mute of its own that is remembered", async ({ page }) => {
  // The sound card's clock follows the page's, and each note is counted.
  await page.addInitScript(() => {
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => performance.now() / 1000 });
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
    const waves: string[] = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (this: OscillatorNode, when?: number) {
      if ((when ?? 0) > performance.now() / 1000 + 0.01) waves.push(this.type);
      start.call(this, when);
    };
    Object.assign(window, { waves });
  });
  const start = newRun();
  const notes = async (ms: number) => {
    await page.evaluate("waves.length = 0");
    await page.clock.runFor(ms);
    return page.evaluate<string[]>("waves");
  };
  await comeBackTo(page, start);
  await press(page, "Resume");
  expect(new Set(await notes(700))).toEqual(new Set(["triangle"]));

  const { world, ...rest } = crowded(start, 60);
  await store(page, { "kletka.necro.waiting": asSave({ ...rest, world: { ...world, aliens: [] } }) });
  await open(page, "necro/");
  await press(page, "Resume");
  expect(new Set(await notes(700))).toEqual(new Set(["triangle", "sine", "square", "sawtooth"]));
  await press(page, "Pause P", "Music");
  await page.reload();
  await expect(button(page, "Music")).toHaveAttribute("aria-pressed", "false");
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Resume");
  expect(await notes(700)).toEqual([]);
});
