// The test fixture: a plain file server for the release, and a page on which any error fails the test.

import { readFileSync } from "node:fs";
import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";
import { inProject, PAGE_CONTENT } from "../../scripts/lib/browser.js";
import { serve } from "../../scripts/lib/server.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The browser logs each of these itself, and the page has to cope. */
const NETWORK_FAILURE = /^(Failed to load resource|WebSocket connection to 'ws:\/\/127\.0\.0\.1:)/;

export function collectErrors(context: BrowserContext, errors: string[]): void {
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => {
    if (message.type() === "error" && !NETWORK_FAILURE.test(message.text())) errors.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) errors.push(`A request to ${request.url()}`);
  });
}

export const test = base.extend<{ errors: string[] }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const server = await serve(inProject(project.metadata.folder ?? "dist"));
      await use(server.url + (project.metadata.base ?? ""));
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      collectErrors(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page: Page, path: string): Promise<void> {
  await page.goto(`./${path}`);
  await page.locator(PAGE_CONTENT).waitFor();
}

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });

export async function press(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) await button(page, name).click();
}

export async function keys(page: Page, ...chords: string[]): Promise<void> {
  for (const chord of chords) await page.keyboard.press(chord);
}

/** Presses Tab until `target` has the focus. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

export const message = (page: Page): Locator => page.getByTestId("message");

/** From here on, time passes only by `page.clock.runFor`. Call it before the page is opened. */
export async function stopTime(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

export const stored = (page: Page, key: string): Promise<string | null> =>
  page.evaluate((name) => localStorage.getItem(name), key);

/** The text of a value in the site's database. It does not make the database. */
export const inDatabase = (page: Page, key: string): Promise<string | null> =>
  page.evaluate(async (key) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "kletka")) return null;
    const database = await result(indexedDB.open("kletka"));
    const bytes = await result(database.transaction("values").objectStore("values").get(key));
    database.close();
    return bytes ? new TextDecoder().decode(bytes) : null;
  }, key);

/** Empties local storage and the database, from a page of the site that runs no script. */
export async function clearStorage(page: Page): Promise<void> {
  await page.goto("./fonts/OFL.txt");
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("kletka"), { onsuccess }));
  });
}

/** Puts values in storage, from a page of the site that runs no script. */
export async function store(page: Page, values: Record<string, string>): Promise<void> {
  await page.goto("./fonts/OFL.txt");
  await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, values);
}

/** A real sample of a released format. */
export const sample = (name: string): string => readFileSync(inProject("tests/fixtures/v1", name), "utf8").trim();

/**
 * Waits until the browser has laid the page out, and has told it of new sizes and media. Life fits its board only then.
 * Unlike `requestAnimationFrame`, an observer also works while time is stopped.
 */
export const layoutDone = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const observer = await new Promise<ResizeObserver>((resolve) =>
      new ResizeObserver((_, observer) => resolve(observer)).observe(document.documentElement),
    );
    observer.disconnect();
  });

export type Size = { width: number; height: number };

/** Changes the window's size, and waits until the page has followed. */
export async function resize(page: Page, size: Size): Promise<void> {
  if (page.viewportSize()?.width === size.width && page.viewportSize()?.height === size.height) return;
  await page.setViewportSize(size);
  const query = `(width: ${size.width}px) and (height: ${size.height}px)`;
  await expect.poll(() => page.evaluate((query) => matchMedia(query).matches, query), query).toBe(true);
  await layoutDone(page);
}

export async function bounds(locator: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  await layoutDone(locator.page());
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on show`);
  return box;
}

export type Pixel = [x: number, y: number];

/** Real touches: each frame holds the places of the fingers that are down. */
export async function touch(page: Page, frames: Pixel[][], beforeLifting?: () => Promise<void>): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of frames.entries()) {
    const type = fingers.length > (frames[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    // Dated back, so that the fingers have rested before they lift: Chromium swallows the tap that follows a flick.
    const timestamp = Date.now() / 1000 - 0.2;
    await session.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  }
  await beforeLifting?.();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** A notice about storage or the address. */
export const notice = (page: Page): Locator => page.locator("#site-notices .notice");

export const goByHeader = (page: Page, name: string): Promise<void> =>
  page.getByRole("banner").getByRole("link", { name }).click();

export async function centre(locator: Locator): Promise<Pixel> {
  const { x, y, width, height } = await bounds(locator);
  return [x + width / 2, y + height / 2];
}

/** Runs in the page: neither local storage nor the database can be reached. */
export function blockStorage(): void {
  for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: () => decodeURI("%") });
}

/** Runs in the page: leaves no room for one more character, in the database too, until local storage is cleared. */
export function fillStorage(): void {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    const request = put.apply(this, values);
    // A browser that runs out of room takes the request, and then aborts its transaction.
    if (Object.keys(localStorage).some((key) => key.startsWith("filler"))) this.transaction.abort();
    return request;
  };
  for (let size = 1 << 22, key = 0; size > 0; key++) {
    try {
      localStorage.setItem(`filler${key}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/** Holds back the files that match, until the function that it returns is called. */
export async function holdBack(page: Page, files: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(files, (route) => released.then(() => route.continue()));
  return release;
}
