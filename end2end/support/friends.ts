// Two or more people, each with a browser of their own, and a site with a relay for them.

import { rmSync } from "node:fs";
import type { BrowserContext, BrowserContextOptions, Locator, Page } from "@playwright/test";
import { inProject, PAGE_CONTENT } from "../../scripts/lib/browser.js";
import { copyWithRelay } from "../../scripts/lib/relay.js";
import { serve } from "../../scripts/lib/server.js";
import { embedded, HAS_MOSQUITTO, mosquitto } from "./brokers.ts";
import { Network } from "./network.ts";
import { ALL_CELLS, decks, headline } from "./sea.ts";
import { test as base, collectErrors, expect, message, press } from "./test.ts";

interface Fixtures {
  /** Opens an address in a new browser. Its user agent is `name`. */
  visitor(name: string, address: string, options?: BrowserContextOptions): Promise<Page>;
  network: Network;
  /** Serves the release with this value of KLETKA_RELAY, and gives Battleship's address there. */
  withRelay(setting: string): Promise<string>;
  /** Battleship's address on a site whose relay is `network`. */
  onlineSea: string;
}

export const test = base.extend<Fixtures>({
  visitor: async ({ browser, errors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (name, address, options) => {
      const context = await browser.newContext({ userAgent: name, ...options });
      contexts.push(context);
      collectErrors(context, errors);
      const page = await context.newPage();
      await page.goto(address);
      await page.locator(PAGE_CONTENT).waitFor();
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  network: async ({}, use, { project }) => {
    const wantsMosquitto = project.name === "mosquitto";
    test.skip(wantsMosquitto && !HAS_MOSQUITTO, "Mosquitto is not installed");
    const network = new Network(wantsMosquitto ? mosquitto : embedded);
    await network.start();
    await use(network);
    await network.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  withRelay: async ({}, use, { project }) => {
    const cleanups: (() => void)[] = [];
    await use(async (setting) => {
      const copy = copyWithRelay(inProject(project.metadata.folder ?? "dist"), setting, project.metadata.base);
      const { url, close } = await serve(copy);
      cleanups.push(close, () => rmSync(copy, { recursive: true }));
      return `${url}${project.metadata.base ?? ""}sea/`;
    });
    for (const cleanup of cleanups) cleanup();
  },
  onlineSea: async ({ network, withRelay }, use) => use(await withRelay(network.address)),
});

export const presence = (page: Page): Locator => page.getByTestId("presence");
export const standing = (page: Page): Locator => page.getByTestId("standing");

export const linkOn = (page: Page): Promise<string> => page.getByTestId("link").inputValue();

/** Gives a name, places a fleet, and gives the link to send. */
export async function sendLink(page: Page, kind: "A friend online" | "A challenge", name: string): Promise<string> {
  await press(page, kind);
  await placeAs(page, name);
  return linkOn(page);
}

export async function placeAs(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await press(page, "At random", "Start");
}

export interface Player {
  name: string;
  page: Page;
  /** What this player has still to shoot at, in order: two decks and a miss, twice, and then the other decks. */
  plan: number[];
  fired: number[];
}

/** Waits for the battle between the two pages, and makes each a plan from the other's own board. */
export async function players(host: Page, guest: Page): Promise<[Player, Player]> {
  const player = async (name: string, page: Page, other: Page): Promise<Player> => {
    await expect(headline(other)).toHaveText("To battle!");
    const targets = await decks(other);
    const water = ALL_CELLS.filter((cell) => !targets.includes(cell));
    const plan = targets.flatMap((deck, index) => (index === 1 || index === 3 ? [deck, water[index] ?? 0] : [deck]));
    return { name, page, plan, fired: [] };
  };
  return [await player("Host", host, guest), await player("Guest", guest, host)];
}

/** Two browsers, called Host and Guest, at the start of a battle. */
export async function atBattle(
  visitor: Fixtures["visitor"],
  onlineSea: string,
  options?: BrowserContextOptions,
): Promise<[Player, Player]> {
  const host = await visitor("Host", onlineSea, options);
  const guest = await visitor("Guest", await sendLink(host, "A friend online", "Host"), options);
  await placeAs(guest, "Guest");
  return players(host, guest);
}

/** Whoever can shoot, once both pages agree on that. There is nobody when the battle is over. */
export async function shooter(both: Player[]): Promise<Player | undefined> {
  let texts: string[] = [];
  const read = async () => {
    texts = await Promise.all(both.map(({ page }) => message(page).innerText()));
    return texts.map((text) => /Your shot|to shoot|Every deck/.exec(text)?.[0]).toSorted();
  };
  await expect
    .poll(async () => `${await read()}`, { intervals: [20], timeout: 30_000 })
    .toMatch(/^(Your shot,to shoot|Every deck,Every deck)$/);
  return both.find((_, index) => texts[index]?.includes("Your shot"));
}

/** Fires the player's next shot. `meanwhile` happens before its answer is awaited. */
export async function fire(player: Player, meanwhile?: () => Promise<unknown>): Promise<void> {
  const cell = player.plan.shift() ?? 0;
  player.fired.push(cell);
  const square = player.page.locator(`#enemy-${cell}`);
  await square.click();
  await meanwhile?.();
  await expect(square).toHaveAttribute("data-ink", /hit|miss/, { timeout: 30_000 });
}

export async function fightToTheEnd(both: Player[]): Promise<void> {
  for (let player = await shooter(both); player; player = await shooter(both)) await fire(player);
}
