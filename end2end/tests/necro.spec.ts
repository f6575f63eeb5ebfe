import { begin, hero, hold, place, savedRun, winTheLesson } from "../support/necro.ts";
import {
  bounds,
  button,
  expect,
  keys,
  message,
  notice,
  open,
  PHONE,
  press,
  stopTime,
  stored,
  tabTo,
  test,
  touch,
} from "../support/test.ts";

test("the start screen has its header and three buttons, and Start picks by chance", async ({ page }) => {
  const picked = new Set();
  for (const seed of [1, 2, 3, 4]) {
    await open(page, `necro/?seed=${seed}`);
    await expect(page.locator(".necro-menu header")).toHaveText("EPAM Hackathon 2012");
    await expect(page.locator(".choices > .button")).toHaveText(["Start", "Load", "Rules"]);
    await expect(button(page, "Load")).toBeDisabled();
    await expect(button(page, "Load")).toHaveAccessibleDescription("There is no saved game to load.");
    await press(page, "Start");
    picked.add(await page.locator(".ground").getAttribute("viewBox"));
  }
  expect(picked.size).toBeGreaterThan(1);
});

test("the bars, the field, its layers and the minimap are as designed", async ({ page }) => {
  await begin(page, /First Night/);
  await expect(page.locator(".necro-top")).toHaveText(
    /65\s*75\s*Zombies: 0\s*Aliens: 5\s*Save F9\s*Load F10\s*Pause P/,
  );
  const layers = await page
    .locator("[data-layer]")
    .evaluateAll((all) => all.map((layer) => layer.getAttribute("data-layer")));
  expect(layers).toEqual(["aliens", "zombies", "necromancer", "effects"]);
  await expect(page.getByTestId("field")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await expect(page.getByTestId("hint")).toContainText("Walk to the right");

  await hold(page, "ArrowRight", 130);
  expect((await place(page))[0]).toBeCloseTo(6.3, 0);
  await expect(hero(page)).toHaveAttribute("data-frame", "1");
  const [field, world, shadow] = [
    await bounds(page.getByTestId("field")),
    await bounds(page.locator(".ground")),
    await bounds(hero(page).locator("use").first()),
  ];
  expect([field.width / (world.width / 26), field.height / (world.height / 12)].map(Math.round)).toEqual([20, 15]);
  expect(shadow.x + shadow.width / 2).toBeCloseTo(field.x + field.width / 2, 0);
  await page.clock.runFor(400);
  await expect(hero(page)).toHaveAttribute("data-frame", "0");

  const dots = await page.getByTestId("minimap").evaluate((canvas: HTMLCanvasElement) => {
    const colour = ([x = 0, y = 0]: number[]) =>
      canvas
        .getContext("2d")
        ?.getImageData(x * 6 + 3, y * 6 + 3, 1, 1)
        .data.slice(0, 3)
        .join();
    return [
      [7, 10],
      [19, 10],
      [14, 10],
      [1, 1],
    ].map(colour);
  });
  expect(dots).toEqual(["255,255,255", "255,95,143", "255,213,74", "101,112,138"]);
});

test("a game is saved, reloaded, loaded, won by keyboard, and replayed @base", async ({ page }) => {
  await stopTime(page);
  await open(page, "necro/?seed=1");
  await tabTo(page, button(page, /Take the lesson/));
  await keys(page, "Enter");
  await hold(page, "KeyD", 600);
  await page.clock.runFor(400);
  expect(await stored(page, "kletka.necro")).toBeNull();
  await keys(page, "F9");
  await expect(message(page)).toHaveText("Saved");

  await page.reload();
  await button(page, "Load").waitFor();
  await keys(page, "F10");
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  expect(await place(page)).toEqual([8, 10]);
  await keys(page, "KeyP");
  await winTheLesson(page, { walk: (way, ms) => hold(page, `Arrow${way}`, ms), cast: () => keys(page, "Space") });
  await expect(page.getByRole("heading", { name: "The graveyard is quiet again" })).toBeVisible();
  const time = await page.getByTestId("time").innerText();
  await expect(page.getByTestId("best")).toHaveText(time);
  expect(Number(await page.getByTestId("raised").innerText())).toBeGreaterThan(0);

  await press(page, "Watch replay");
  await expect(page.getByTestId("aliens")).toHaveText("Aliens: 5");
  await page.clock.runFor(1000 * (Number(time.split(":")[1]) + 2));
  await expect(page.getByTestId("time")).toHaveText(time);
  await press(page, "Next");
  await expect(page.getByTestId("aliens")).toHaveText("Aliens: 30");
});

test("a fight can be read, is lost by standing still, and can be left while it runs @base", async ({ page }) => {
  await begin(page, /Old Rows/);
  await expect(page.locator(".timers")).toContainText("Alarm in 15 s");
  await hold(page, "ArrowRight", 1400);
  while (!(await page.locator(".marked").getAttribute("d"))) await page.clock.runFor(100);
  while (!(await page.locator(".number.wound").count())) await page.clock.runFor(100);
  await expect(hero(page)).toHaveAttribute("data-state", "hurt");
  await keys(page, "Space");
  await page.clock.runFor(100);
  await expect(page.locator("[data-layer=zombies] .health-left")).toHaveAttribute("d", /^M10-3h(30|29)$/);
  while (!(await page.locator(".ended").count())) await page.clock.runFor(2000);
  await expect(page.getByRole("heading", { name: "The necromancer has fallen" })).toBeVisible();
  await press(page, "Again");
  await page.clock.runFor(500);
  await page.getByRole("link", { name: "Kletka" }).click();
  await page.clock.runFor(2000);
  await expect(page.locator(".card")).toHaveCount(3);
});

test("WASD and P work on a Russian layout, and Shift only turns", async ({ page, context }) => {
  await begin(page, /First Night/);
  const session = await context.newCDPSession(page);
  const type = async (code: string, key: string) => {
    for (const type of ["keyDown", "keyUp"] as const) await session.send("Input.dispatchKeyEvent", { type, code, key });
    await page.clock.runFor(400);
  };
  await type("KeyD", "в");
  await page.keyboard.down("Shift");
  await hold(page, "KeyW", 600);
  await page.keyboard.up("Shift");
  await expect(hero(page)).toHaveAttribute("data-facing", "up");
  expect(await place(page)).toEqual([7, 10]);
  await type("KeyP", "з");
  await expect(page.locator(".necro-overlay .button")).toHaveText(["Resume", "Restart", "Rules", "Menu"]);
});

test("losing the focus pauses and lets go of held keys", async ({ page }) => {
  await begin(page, /First Night/);
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(100);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await press(page, "Resume");
  await page.clock.runFor(1500);
  expect(await place(page)).toEqual([7, 10]);
});

test("nothing is lost while the tab is hidden", async ({ page }) => {
  await begin(page, /Old Rows/);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await page.clock.runFor(600_000);
  await press(page, "Resume");
  await page.clock.runFor(100);
  await expect(page.getByTestId("clock")).toHaveText("0:00");
});

for (const hertz of [30, 144]) {
  test(`the game keeps its speed when timers and frames come at ${hertz} Hz`, async ({ page }) => {
    await stopTime(page);
    await open(page, "necro/?seed=1");
    await page.evaluate(
      (period) => {
        const every = setInterval;
        Object.assign(window, {
          setInterval: (action: () => void) => every(action, period),
          requestAnimationFrame: (action: (now: number) => void) => setTimeout(() => action(performance.now()), period),
          cancelAnimationFrame: clearTimeout,
        });
      },
      Math.round(1000 / hertz),
    );
    await press(page, /Take the lesson/);
    await page.clock.runFor(5000);
    await keys(page, "KeyP");
    await expect(page.getByTestId("clock")).toHaveAttribute("data-frame", /^(29[89]|300)$/);
  });
}

test("Space after clicking Save casts and does not save", async ({ page }) => {
  await begin(page, /First Night/);
  await press(page, "Save F9");
  const saved = await stored(page, "kletka.necro");
  await keys(page, "Space");
  await page.clock.runFor(100);
  await expect(page.getByTestId("mana")).toHaveText("50");
  expect(await stored(page, "kletka.necro")).toBe(saved);
});

test("F9 and F10 are kept from the browser, and its own shortcuts are not", async ({ page }) => {
  await begin(page, /First Night/);
  const taken = await page.evaluateHandle(() => {
    const codes: string[] = [];
    addEventListener("keydown", (event) => event.defaultPrevented && codes.push(event.code));
    return codes;
  });
  await keys(page, "F10", "F9", "Control+KeyD", "Alt+KeyE", "Meta+KeyS");
  expect(await taken.jsonValue()).toEqual(["F10", "F9"]);
});

test("a load by mistake can be undone", async ({ page }) => {
  await begin(page, /First Night/);
  await keys(page, "F9");
  await hold(page, "ArrowRight", 600);
  await page.clock.runFor(400);
  await keys(page, "F10", "F10");
  await expect.poll(() => place(page)).toEqual([6, 10]);
  await press(page, "Undo the load");
  await expect.poll(() => place(page)).toEqual([8, 10]);
});

test("a truncated save is refused while the running game goes on", async ({ page }) => {
  await begin(page, /First Night/);
  await keys(page, "F9");
  await page.evaluate(() => localStorage.setItem("kletka.necro", localStorage["kletka.necro"].slice(0, 200)));
  await keys(page, "F10");
  await expect(notice(page)).toContainText("the stored data is damaged");
  await page.clock.runFor(2000);
  await expect(page.getByTestId("clock")).toHaveText("0:02");
});

test("a generated map shows its seed, and one past 2^53 survives a save", async ({ page }) => {
  await stopTime(page);
  await open(page, "necro/");
  await press(page, "Choose a scenario", "Hard");
  await page.getByLabel("Seed").fill("9007199254740993");
  await press(page, "Generate a map", "Save F9");
  expect((await savedRun(page)).setup).toEqual({ source: "generated", seed: "9007199254740993", difficulty: "hard" });
  await page.reload();
  await press(page, "Load");
  await expect(page.locator(".necro-overlay")).toContainText("Map 9007199254740993 · Hard");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the lesson is won with the pad and the buttons", async ({ page }) => {
    await begin(page, /First Night/);
    const pad = await bounds(page.getByTestId("pad"));
    await winTheLesson(page, {
      walk: (way, ms) => {
        const [x, y] = way === "Right" ? [0.85, 0.5] : [0.5, 0.15];
        return touch(page, [[[pad.x + pad.width * x, pad.y + pad.height * y]]], () => page.clock.runFor(ms));
      },
      cast: () => button(page, "Cast").tap(),
    });
    await expect(page.getByRole("heading", { name: "The graveyard is quiet again" })).toBeVisible();
  });
});
