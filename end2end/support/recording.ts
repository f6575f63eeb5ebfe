// Repeats stretches of a recorded game of Necromancer with real keys and the mouse, frame for frame.

import type { Page } from "@playwright/test";
import { asSave, type Command, type Game, upTo } from "../../scripts/lib/saves.js";
import { bounds, expect, keys } from "./test.ts";

const SPELL_KEYS: Record<string, string> = {
  cast: "Space",
  heal: "KeyE",
  charge: "KeyQ",
  burst: "KeyR",
  grave_step: "KeyF",
};
const WAY_KEYS: Record<string, string> = { up: "KeyW", right: "KeyD", down: "KeyS", left: "KeyA" };
const FRAME_MS = 1000 / 60;

/**
 * Runs in the page. Time stands still until `advanceTo` is called, which fires the intervals in long strides.
 * Playwright's clock keeps a script for every call, which is too slow for hundreds of calls.
 */
function installClock(): void {
  let now = 0;
  const ticks = new Map<number, () => void>();
  let lastId = 0;
  performance.now = () => now;
  Object.assign(window, {
    setInterval: (tick: () => void) => ticks.set(++lastId, tick) && lastId,
    clearInterval: (id: number) => ticks.delete(id),
    advanceTo(end: number) {
      while (now < end) {
        now = Math.min(end, now + 100);
        for (const tick of [...ticks.values()]) tick();
      }
    },
  });
}

export class Playback {
  private readonly page: Page;
  private readonly game: Game;
  /** The frame that the page has reached, and the time at which it would have played frame 0. */
  private frame = 0;
  private origin = 0;

  constructor(page: Page, game: Game) {
    this.page = page;
    this.game = game;
  }

  /** Must be called before the page is opened. */
  async install(): Promise<void> {
    await this.page.addInitScript(installClock);
  }

  /** Loads the game as it was at a frame, and resumes it. */
  async skipTo(frame: number): Promise<void> {
    await this.page.evaluate((save) => localStorage.setItem("kletka.necro", save), asSave(upTo(this.game, frame)));
    await keys(this.page, "F10");
    await expect(this.page.getByTestId("clock")).toHaveAttribute("data-frame", String(frame));
    this.frame = frame;
    await this.resume();
  }

  /** Leaves the pause screen. */
  async resume(): Promise<void> {
    await keys(this.page, "KeyP");
    await expect(this.page.locator(".paused")).toHaveCount(0);
    await this.restartClock();
  }

  /** Gives every input before `last`, and plays up to that frame. */
  async playTo(last: number): Promise<void> {
    for (const [frame, command] of this.game.inputs.filter(([frame]) => frame >= this.frame && frame < last)) {
      await this.advanceTo(frame);
      await this.give(command);
    }
    await this.advanceTo(last);
  }

  private async restartClock(): Promise<void> {
    this.origin = (await this.page.evaluate(() => performance.now())) - this.frame * FRAME_MS;
  }

  private async advanceTo(frame: number): Promise<void> {
    if (frame > this.frame) await this.page.evaluate(`advanceTo(${this.origin + (frame + 0.5) * FRAME_MS})`);
    this.frame = frame;
  }

  private async give({ move, turn, use, choose }: Command): Promise<void> {
    if (choose) return this.choose(choose);
    const [spell, aim] = use ?? [];
    if (aim) await this.pointAt(aim.x, aim.y);
    await keys(this.page, (spell ? SPELL_KEYS[spell] : WAY_KEYS[move ?? turn ?? ""]) ?? "");
    if (aim) await this.page.mouse.move(0, 0);
  }

  /** A choice takes a frame. */
  private async choose(upgrade: string): Promise<void> {
    const card = this.page.locator(`.ready .upgrade:has([href="#up-${upgrade.replace("_", "-")}"])`);
    await keys(this.page, `Digit${await card.locator("kbd").innerText()}`);
    this.frame++;
    await this.restartClock();
  }

  private async pointAt(x: number, y: number): Promise<void> {
    const { at } = upTo(this.game, this.frame).world.player;
    const [right, down] = [x - at.x, y - at.y];
    const field = await bounds(this.page.getByTestId("field"));
    const cell = field.height / 15;
    await this.page.mouse.move(field.x + field.width / 2 + right * cell, field.y + field.height / 2 + down * cell);
  }
}
