// Each game is played to a result in the other two engines, in real time and with real input.

import { ENGINES, type Engine } from "../support/engines.ts";
import { FIND_FAULTS } from "../support/layout.ts";
import { BATTLE_MOVES } from "../support/life.ts";
import { test as base, expect, type Pixel } from "../support/test.ts";

/** A page in one of the engines. With a size, it lies in a frame, since a desktop window cannot be as small as a phone. */
class Visit {
  readonly engine: Engine;
  private scope = "window";

  constructor(engine: Engine) {
    this.engine = engine;
  }

  async open(url: string, size?: { width: number; height: number }): Promise<void> {
    if (!size) return void (await this.engine.goto(url));
    await this.engine.goto(new URL("../fonts/OFL.txt", url).href);
    const style = `position: fixed; top: 0; left: 0; border: 0; width: ${size.width}px; height: ${size.height}px`;
    await this.engine.evaluate(`new Promise((onload) => document.body.append(Object.assign(
      document.createElement("iframe"), { src: "${url}", style: "${style}", onload: () => onload(null) })))`);
    this.scope = "frames[0]";
  }

  /** `script` may name `document`, and the other globals that the layout check uses. */
  run<T>(script: string): Promise<T> {
    const globals = "{ document, innerWidth, innerHeight, getComputedStyle, localStorage }";
    return this.engine.evaluate(`((${globals}) => ${script})(${this.scope})`) as Promise<T>;
  }

  text(selector: string) {
    const read = () => this.run<string>(`document.querySelector("${selector}")?.textContent ?? ""`);
    return expect.poll(read, { timeout: 90_000, message: selector });
  }

  /** The middle of an element, once it is there. */
  async find(selector: string): Promise<Pixel> {
    const box = `document.querySelector("${selector}")?.getBoundingClientRect().toJSON() ?? null`;
    await expect.poll(() => this.run(box), selector).not.toBeNull();
    const { x, y, width, height } = await this.run<DOMRect>(box);
    return [x + width / 2, y + height / 2];
  }

  async click(...selectors: string[]): Promise<void> {
    for (const selector of selectors) await this.engine.drag(await this.find(selector));
  }

  async lifeCell([x, y]: Pixel): Promise<Pixel> {
    await this.find(".dead");
    // The board is fitted only once the browser has told the page its size, and the page is told before this observer.
    await this.run("new Promise((done) => new ResizeObserver(() => done(null)).observe(document.body))");
    const point = `new DOMPoint(${x + 0.5}, ${y + 0.5}).matrixTransform(document.querySelector(".dead").getScreenCTM())`;
    return this.run<Pixel>(`[${point}.x, ${point}.y]`);
  }
}

const id = (name: string) => `[data-testid=${name}]`;
const icon = (name: string) => `main .button:has([href='#i-${name}'])`;

for (const [name, start] of Object.entries(ENGINES)) {
  const test = base.extend<{ visit: Visit }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    visit: async ({}, use) => {
      if (!start) return base.skip(true, `${name} is not installed`);
      const visit = new Visit(await start());
      try {
        await use(visit);
        // The page shows this for any error that reaches the window.
        expect(await visit.run(`document.getElementById("failure").hidden`)).toBe(true);
      } finally {
        await visit.engine.close();
      }
    },
  });

  test(`Life is drawn, jumped and shared, and a battle is won, in ${name}`, async ({ visit, site }) => {
    await visit.open(`${site}life/?lang=en`);
    await visit.text(id("population")).toBe("0");
    await visit.engine.drag(await visit.lifeCell([5, 5]), await visit.lifeCell([7, 5]), await visit.lifeCell([7, 5]));
    await visit.text(id("population")).toBe("3");
    expect(await visit.run(`document.getSelection().type`)).not.toBe("Range");
    await visit.click(icon("more"), icon("share"));
    await visit.text(id("message")).toBe("The link is copied.");
    await visit.click(".entry button");
    await visit.text(id("generation")).toBe("1000");

    await visit.click(icon("more"), icon("swords"));
    await visit.text(id("message")).toContain("White to place");
    for (const cell of BATTLE_MOVES) await visit.engine.drag(await visit.lifeCell(cell));
    await visit.click(icon("flag"));
    await visit.text(id("message")).toMatch(/^White wins/);
  });

  test(`Battleship is won on an upright phone, with nothing covered, in ${name}`, async ({ visit, site }) => {
    await visit.open(`${site}sea/?lang=en`, { width: 390, height: 664 });
    await visit.click(icon("dice"), ".start .main");
    await visit.text(id("message")).toContain("Your shot");
    expect(await visit.run(FIND_FAULTS)).toEqual([]);
    const width = (board: string) =>
      visit.run<number>(`document.querySelector(".${board} .grid").getBoundingClientRect().width`);
    expect(await width("own")).toBe((await width("enemy")) / 2);

    const fleet = await visit.run<string>(`JSON.parse(localStorage["kletka.sea"]).data.stage.fighting.fleets[1]`);
    for (const deck of fleet.matchAll(/#/g)) await visit.click(`#enemy-${deck.index}`);
    await visit.text(id("headline")).toBe("You win!");
  });

  test(`Necromancer is walked, cast and lost in ${name}`, async ({ visit, site }) => {
    await visit.open(`${site}necro/?seed=1&lang=en`);
    await visit.click(".necro-menu .link:nth-child(2)", ".scenarios li:nth-child(2) button");
    await visit.text(id("zombies")).toBe("Zombies: 0");
    for (const isDown of [true, false]) await visit.engine.key(" ", isDown);
    await visit.text(id("zombies")).toBe("Zombies: 4");
    await visit.engine.key("d", true);
    await visit.text(".ended h2").toBe("The necromancer has fallen");
  });
}
