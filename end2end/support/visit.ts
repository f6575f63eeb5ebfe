// Drives a page through any of the engines.

import type { Engine } from "./engines.ts";
import { expect, type Pixel } from "./test.ts";

/** A page in one of the engines. With a size, it lies in a frame, since a desktop window cannot be as small as a phone. */
export class Visit {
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

  async scrollTo(selector: string): Promise<void> {
    await this.find(selector);
    await this.run(`document.querySelector("${selector}").scrollIntoView({ block: "center" }) ?? null`);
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

export const id = (name: string) => `[data-testid=${name}]`;
export const icon = (name: string) => `main .button:has([href='#i-${name}'])`;
