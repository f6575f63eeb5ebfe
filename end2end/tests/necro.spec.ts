import {
  begin,
  byKeys,
  hero,
  hold,
  place,
  runUntil,
  START,
  savedGame,
  stamps,
  winTheLesson,
} from "../support/necro.ts";
import {
  bounds,
  button,
  centre,
  expect,
  keys,
  message,
  notice,
  open,
  press,
  stopTime,
  stored,
  tabTo,
  test,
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
    picked.add(await page.locator(".wall-tops").getAttribute("d"));
  }
  expect(picked.size).toBeGreaterThan(1);
});

test("the bars, the field, its layers and the minimap are as designed", async ({ page }) => {
  await begin(page, /First Night/);
  await expect(page.locator(".necro-top")).toHaveText(
    /70\s*100\s*Zombies: 0\s*Aliens: 16\s*Save F9\s*Load F10\s*Pause P/,
  );
  const layers = await page
    .locator("[data-layer]")
    .evaluateAll((all) => all.map((layer) => layer.getAttribute("data-layer")));
  expect(layers).toEqual(["aliens", "zombies", "overhead", "necromancer", "effects"]);
  await expect(page.getByTestId("field")).toHaveCSS("background-color", "rgb(0, 0, 0)");

  const legs = page.locator("[data-layer=necromancer] .legs");
  const pose = async () => (await legs.getAttribute("d"))?.replace(/^M\d+ \d+/, "");
  const standing = await pose();
  await hold(page, "ArrowRight", 80);
  expect((await place(page))?.[0]).toBeCloseTo(12.4, 0);
  expect(await pose()).not.toBe(standing);
  const [field, ground] = [await bounds(page.getByTestId("field")), await bounds(page.locator(".ground"))];
  expect([field.width / (ground.width / 26), field.height / (ground.height / 12)].map(Math.round)).toEqual([20, 15]);
  await page.clock.runFor(400);
  expect(await pose()).toBe(standing);
  expect((await centre(legs))[0]).toBeCloseTo(field.x + field.width / 2, -0.5);

  const dots = await page.getByTestId("minimap").evaluate((canvas: HTMLCanvasElement) => {
    const colour = ([x = 0, y = 0]: number[]) =>
      canvas
        .getContext("2d")
        ?.getImageData(x * 6 + 3, y * 6 + 3, 1, 1)
        .data.slice(0, 3)
        .join();
    return [
      [13, 6],
      [19, 7],
      [20, 4],
      [1, 1],
    ].map(colour);
  });
  expect(dots).toEqual(["255,255,255", "255,95,143", "255,213,74", "101,112,138"]);
});

test("a game is saved, reloaded, loaded, won by keyboard, and replayed @base", async ({ page }) => {
  await stopTime(page);
  await open(page, "necro/?seed=1");
  for (const name of ["Choose a scenario", /First Night/]) {
    await tabTo(page, button(page, name));
    await keys(page, "Enter");
  }
  await hold(page, "KeyD", 250);
  await page.clock.runFor(400);
  expect(await stored(page, "kletka.necro")).toBeNull();
  await keys(page, "F9");
  await expect(message(page)).toHaveText("Saved");

  await page.reload();
  await button(page, "Load").waitFor();
  await keys(page, "F10");
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  expect(await place(page)).toEqual([14, 6]);
  await keys(page, "KeyP");
  await winTheLesson(page, byKeys(page));
  await expect(page.getByRole("heading", { name: "The graveyard is quiet again" })).toBeVisible();
  const [time, score] = [await page.getByTestId("time").innerText(), await page.getByTestId("score").innerText()];
  await expect(page.getByTestId("best")).toHaveText(score);
  expect(Number(await page.getByTestId("horde").innerText())).toBeGreaterThan(3);

  await press(page, "Watch replay", "Pause P");
  await expect(button(page, "Stop"), "the pause screen covers it").toBeHidden();
  await keys(page, "KeyP");
  await expect(page.getByTestId("aliens")).toHaveText("Aliens: 16");
  await runUntil(page, page.locator(".ended"));
  await expect(page.getByTestId("time")).toHaveText(time);
  await press(page, "Next");
  await expect(page.getByTestId("hint")).toContainText("Old Rows");
});

test("a fight can be read, is lost by standing still, and can be left while it runs @base", async ({ page }) => {
  await begin(page, /Old Rows/);
  await expect(page.locator(".timers")).toContainText(/Alarm in \d+ s/);
  await expect(page.locator(".to-aliens")).toHaveAttribute("d", /^M/);
  await hold(page, "ArrowRight", 700);
  await runUntil(page, page.locator(".threat:not([d=''])"), 50);
  await expect(page.locator(".halo")).toHaveClass(/threatened/);
  await runUntil(page, stamps(page, "own-effects", "[data-pose~=wound]"), 50);
  await expect(hero(page)).toHaveAttribute("data-pose", "hurt");
  await expect(page.locator("[data-layer=necromancer] .health-left")).toHaveAttribute("d", /h2\d$/);
  await keys(page, "Space");
  await page.clock.runFor(150);
  await expect(stamps(page, "zombies").first()).toHaveAttribute("data-art", /^raised-/);
  await expect(page.locator(".ray.bolt .core")).toHaveAttribute("d", /^M/);
  await runUntil(page, page.locator(".ended"));
  await expect(page.getByRole("heading", { name: "The necromancer has fallen" })).toBeVisible();
  await press(page, "Again");
  await page.clock.runFor(500);
  await page.getByRole("link", { name: "Kletka" }).click();
  await page.clock.runFor(2000);
  await expect(page.locator(".card")).toHaveCount(3);
});

test("a key moves him within two frames, and eight quick taps move him eight cells", async ({ page }) => {
  await begin(page, /Old Rows/);
  await page.keyboard.down("KeyS");
  await page.clock.runFor(34);
  await page.keyboard.up("KeyS");
  expect((await place(page))?.[1]).toBeGreaterThan(14);
  await page.clock.runFor(300);
  for (const key of ["KeyA", "KeyS", "KeyA", "KeyW", "KeyA", "KeyS", "KeyA", "KeyS"]) {
    await hold(page, key, 60);
    await page.clock.runFor(140);
  }
  await page.clock.runFor(20);
  expect(await place(page)).toEqual([12, 17]);
});

test("WASD and P work on a Russian layout", async ({ page, context }) => {
  await begin(page, /First Night/);
  const session = await context.newCDPSession(page);
  const type = async (code: string, key: string) => {
    for (const type of ["keyDown", "keyUp"] as const) await session.send("Input.dispatchKeyEvent", { type, code, key });
    await page.clock.runFor(400);
  };
  await type("KeyD", "в");
  await type("KeyW", "ц");
  await expect(hero(page)).toHaveAttribute("data-art", "necromancer-up");
  expect(await place(page)).toEqual([13, 5]);
  await type("KeyP", "з");
  await expect(page.locator(".necro-overlay .button")).toHaveText([
    "Resume",
    "Music",
    "Auto-cast",
    "Full screen",
    "Restart",
    "Rules",
    "Menu",
  ]);
});

test("a mass raising shakes the picture, unless motion is to be reduced", async ({ page }) => {
  await begin(page, /Old Rows/);
  await keys(page, "Space");
  await page.clock.runFor(150);
  await expect(page.locator(".world")).toHaveCSS("animation-name", "jolt");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".world")).toHaveCSS("animation-name", "none");
});

test("the rules show every spell, alien, upgrade, evolution and region, with the ruleset's numbers", async ({
  page,
}) => {
  await open(page, "necro/");
  await press(page, "Rules");
  await expect(page.getByRole("listitem").filter({ hasText: /^Warden/ })).toContainText("Health 80");
  await expect(page.locator('.bestiary [href^="#i-"]')).toHaveCount(5);
  await expect(page.locator('.bestiary [href^="#up-"]')).toHaveCount(44 + 8 + 3);
  const missing = await page
    .locator("use[href]")
    .evaluateAll((uses) =>
      uses.map((use) => use.getAttribute("href") ?? "").filter((href) => !document.querySelector(href)),
    );
  expect(missing).toEqual([]);
});

test("losing the focus pauses and lets go of held keys", async ({ page }) => {
  await begin(page, /First Night/);
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(100);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await press(page, "Resume");
  await page.clock.runFor(1500);
  expect(await place(page)).toEqual([13, 6]);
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
    await press(page, "Start");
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
  await page.clock.runFor(200);
  await expect(page.getByTestId("zombies")).toHaveText("Zombies: 4");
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
  await hold(page, "ArrowRight", 250);
  await page.clock.runFor(400);
  await keys(page, "F10", "F10");
  await expect.poll(() => place(page)).toEqual(START);
  await press(page, "Undo the load");
  await expect.poll(() => place(page)).toEqual([14, 6]);
});

test("a truncated save is refused while the running game goes on", async ({ page }) => {
  await begin(page, /Old Rows/);
  await keys(page, "F9");
  await page.evaluate(() => localStorage.setItem("kletka.necro", localStorage["kletka.necro"].slice(0, 200)));
  await keys(page, "F10");
  await expect(notice(page)).toContainText("the stored data is damaged");
  await page.clock.runFor(2200);
  await expect(page.getByTestId("clock")).toHaveText("0:02");
});

test("a generated map shows its seed, and one past 2^53 survives a save", async ({ page }) => {
  await stopTime(page);
  await open(page, "necro/");
  await press(page, "Hard", "Choose a scenario");
  await page.getByLabel("Seed").fill("9007199254740993");
  await press(page, "Generate a map", "Save F9");
  expect((await savedGame(page)).setup).toMatchObject({
    source: "generated",
    seed: "9007199254740993",
    difficulty: "hard",
  });
  await page.reload();
  await press(page, "Load");
  await expect(page.locator(".necro-overlay")).toContainText("Map 9007199254740993 · Hard");
});
