import { expect, goByHeader, open, press, test } from "../support/test.ts";

const KEYS = [
  ..."ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowLeft Enter Space Escape Tab Delete Equal Minus F9 F10 Digit1 Digit2 Digit3".split(
    " ",
  ),
  ..."w a s d e p n b r m g f Control+z Control+y Control+a Control+c Control+x Control+v".split(" "),
];

/** Numbers in 0..bound, the same on every run. */
function generator(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const ACTIONS = 600;
/** So that each run leaves every game in the middle of something, it takes the next link after so many actions. */
const ACTIONS_A_GAME = 150;

for (const seed of [1, 2, 3]) {
  test(`${ACTIONS} random clicks, keys, drags and route changes give no error (seed ${seed})`, async ({ page }) => {
    test.slow();
    const below = generator(seed);
    const visited = new Set<string>();
    const somewhere = (selector: string) =>
      page.evaluate(
        ([selector, pick, x, y]) => {
          const within = document.querySelector("dialog[open]") ?? document;
          const all = [...within.querySelectorAll(selector)]
            .map((element) => element.getBoundingClientRect())
            .filter((box) => box.width > 0);
          const box = all[pick % all.length] ?? new DOMRect(0, 60, innerWidth, 600);
          return [box.x + (box.width * x) / 100, box.y + (box.height * y) / 100] as [number, number];
        },
        [selector, below(1000), 5 + below(90), 5 + below(90)] as const,
      );
    const boards = ".life-board, .water, .hold, .necro-field";
    page.on("filechooser", () => {});
    const game = (action: number) => ["life", "sea", "necro"][(seed + action / ACTIONS_A_GAME) % 3];
    await open(page, `${game(0)}/?seed=${seed}`);
    for (let action = 1; action < ACTIONS; action++) {
      if (action % ACTIONS_A_GAME === 0) {
        await page.locator(`.top a[href*=${game(action)}]`).evaluate((link: HTMLElement) => link.click());
      }
      const kind = below(100);
      if (kind < 2) await page.mouse.click(...(await somewhere("header :is(a, button), .card")));
      else if (kind < 32) await page.mouse.click(...(await somewhere("main :is(button, input[type=range], .card)")));
      else if (kind < 50) await page.mouse.click(...(await somewhere(boards)), { button: below(5) ? "left" : "right" });
      else if (kind < 58) {
        await page.mouse.move(...(await somewhere(boards)));
        await page.mouse.down();
        await page.mouse.move(...(await somewhere(boards)), { steps: 2 });
        await page.mouse.up();
      } else if (kind < 60) await page.mouse.wheel(0, below(600) - 300);
      else await page.keyboard.press(KEYS[below(KEYS.length)] ?? "");
      visited.add(new URL(page.url()).pathname.replaceAll("/", ""));
    }
    expect(visited.size).toBeGreaterThan(1);
    await expect(page.locator("#failure")).toBeHidden();
  });
}

test("memory and listeners have stopped growing after 200 route changes", async ({ page, context }) => {
  test.slow();
  // Most of the time goes on painting, which a small window makes quick.
  await page.setViewportSize({ width: 400, height: 400 });
  await open(page, "?seed=1");
  const session = await context.newCDPSession(page);
  const tour = async (laps: number) => {
    await page.evaluate(async (changes) => {
      const links = [...document.querySelectorAll<HTMLElement>("header a")];
      const frame = () => new Promise(requestAnimationFrame);
      for (let change = 1; change <= changes; change++) {
        links[change % 4]?.click();
        await frame();
        document.querySelector<HTMLElement>("main .main")?.click();
        await frame();
      }
    }, 4 * laps);
    await session.send("HeapProfiler.collectGarbage");
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const wasm = await page.evaluate("wasm.memory.buffer.byteLength");
    return { nodes, jsEventListeners, wasm: wasm as number };
  };
  await page.getByRole("button", { name: "Sound" }).click();
  // A lap is quicker than a download, so each game is fetched first.
  for (const game of ["life", "necro", "sea"]) {
    await page.locator(`.top a[href*=${game}]`).click();
    await page.locator(`.${game}, .${game}-menu`).waitFor();
  }
  const [settled, later] = [await tour(50), await tour(25)];
  expect(later.jsEventListeners).toBeLessThanOrEqual(settled.jsEventListeners);
  expect(later.nodes).toBeLessThanOrEqual(settled.nodes);
  expect(later.wasm).toBe(settled.wasm);
});

test("a page that is idle, paused or left runs no timer", async ({ page }) => {
  await page.addInitScript(() => {
    const live = new Set<string>();
    const watch = (start: string, stop: string, repeats: boolean) => {
      const [begin, end] = [start, stop].map((name) => Reflect.get(window, name).bind(window));
      const started = (action: (...rest: unknown[]) => void, ms?: number) => {
        const id = begin((...rest: unknown[]) => (repeats || live.delete(start + id)) && action(...rest), ms);
        live.add(start + id);
        return id;
      };
      Object.assign(window, { [start]: started, [stop]: (id: number) => live.delete(start + id) && end(id) });
    };
    watch("setInterval", "clearInterval", true);
    watch("setTimeout", "clearTimeout", false);
    watch("requestAnimationFrame", "cancelAnimationFrame", false);
    Object.assign(window, { live });
  });
  const timers = () => expect.poll(() => page.evaluate("live.size"));
  await open(page, "life/");
  await timers().toBe(0);
  await press(page, "Random", "Start");
  await timers().toBeGreaterThan(0);
  await press(page, "Pause");
  await timers().toBe(0);
  await press(page, "Start");
  await goByHeader(page, "Necromancer");
  await timers().toBe(0);
  await press(page, "Start", "Pause P");
  await timers().toBe(0);
  await press(page, "Resume");
  await goByHeader(page, "Battleship");
  await press(page, "At random", "Start");
  await timers().toBe(0);
});
