// Firefox and WebKit, behind the few commands that a game needs. Playwright can drive only its own builds of them.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium, webkit } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../../scripts/lib/browser.js";
import { freePort } from "../../scripts/lib/ports.js";
import { expect, type Pixel } from "./test.ts";

export interface Engine {
  goto(url: string): Promise<unknown>;
  /** Takes an expression, and awaits it if it is a promise. */
  evaluate(script: string): Promise<unknown>;
  /** Presses the mouse at the first place, and lets go at the last. */
  drag(...places: [Pixel, ...Pixel[]]): Promise<void>;
  key(letter: "d" | " ", isDown: boolean): Promise<unknown>;
  close(): Promise<unknown>;
}

const VIEWPORT = { width: 1366, height: 768 };

/** What Playwright's and Puppeteer's pages have in common. */
interface Scriptable {
  goto(url: string): Promise<unknown>;
  evaluate(script: string): Promise<unknown>;
  mouse: { move(x: number, y: number): Promise<void>; down(): Promise<void>; up(): Promise<void> };
  keyboard: { down(key: "d" | " "): Promise<void>; up(key: "d" | " "): Promise<void> };
}

function engineOf(page: Scriptable, close: () => Promise<unknown>): Engine {
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    async drag(start, ...rest) {
      await page.mouse.move(...start);
      await page.mouse.down();
      for (const place of rest) await page.mouse.move(...place);
      await page.mouse.up();
    },
    key: (letter, isDown) => (isDown ? page.keyboard.down(letter) : page.keyboard.up(letter)),
    close,
  };
}

async function stockFirefox(): Promise<Engine> {
  const options = { executablePath: process.env.FIREFOX, defaultViewport: VIEWPORT, timeout: 90_000 };
  const browser = await puppeteer.launch({ browser: "firefox", ...options });
  return engineOf(await browser.newPage(), () => browser.close());
}

export async function startChromium(): Promise<Engine> {
  const browser = await chromium.launch(launchOptions);
  return engineOf(await browser.newPage({ viewport: VIEWPORT }), () => browser.close());
}

async function playwrightsWebKit(): Promise<Engine> {
  const browser = await webkit.launch();
  return engineOf(await browser.newPage({ viewport: VIEWPORT }), () => browser.close());
}

/** Debian's WebKitGTK, which speaks plain WebDriver and needs a display. */
async function systemWebKit(): Promise<Engine> {
  const port = await freePort();
  const words = ["-a", "-s", "-screen 0 1600x1200x24", process.env.WEBKIT_DRIVER ?? "", `--port=${port}`];
  const driver = spawn("xvfb-run", [...words, "--host=127.0.0.1"], { detached: true, stdio: "ignore" });
  const stop = () => driver.pid && process.kill(-driver.pid);
  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect.poll(() => call("GET", "/status").catch(() => undefined)).toBeDefined();
    const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
    await call("POST", `${session}/window/rect`, VIEWPORT);
    const act = (type: string, actions: object[]) =>
      call("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
    const moveTo = ([x, y]: Pixel) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    return {
      goto: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (script) => call("POST", `${session}/execute/sync`, { script: `return ${script}`, args: [] }),
      drag: (start, ...rest) =>
        act("pointer", [
          moveTo(start),
          { type: "pointerDown", button: 0 },
          ...rest.map(moveTo),
          { type: "pointerUp", button: 0 },
        ]),
      key: (value, isDown) => act("key", [{ type: isDown ? "keyDown" : "keyUp", value }]),
      close: () => call("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** How to start each, if it is installed. */
export const ENGINES: Record<string, (() => Promise<Engine>) | undefined> = {
  Firefox: process.env.FIREFOX ? stockFirefox : undefined,
  WebKit: process.env.WEBKIT_DRIVER
    ? systemWebKit
    : existsSync(webkit.executablePath())
      ? playwrightsWebKit
      : undefined,
};
