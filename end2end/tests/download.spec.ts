import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { inProject } from "../../scripts/lib/browser.js";
import { partName } from "../../scripts/lib/files.js";
import { click, generation, goTo, inTab } from "../support/life.ts";
import { button, expect, goByHeader, holdBack, keys, message, open, press, stopTime, test } from "../support/test.ts";

const FIRST_MOVES = { life: ["Random", "Step"], necro: ["Start", "Cast"], sea: ["At random", "Start"] };

const codeOf = (game: string, files: string[]) => files.filter((file) => file.endsWith(partName("", game)));

/** The path of each request for code, from now on. */
function watchRequests(page: Page): string[] {
  const files: string[] = [];
  page.on("request", (request) => {
    const file = new URL(request.url()).pathname.slice(1);
    if (/\.(js|css|wasm)$/.test(file)) files.push(file);
  });
  return files;
}

function brotliBytes(files: string[]): number {
  return files.reduce((sum, file) => sum + brotliCompressSync(readFileSync(inProject("dist", file))).length, 0);
}

test("the first visit to the home page is at most 220 KB with Brotli, and takes no game", async ({ page }) => {
  const files = watchRequests(page);
  await open(page, "");
  await expect(page.locator(".card")).toHaveCount(3);
  expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
  expect(brotliBytes(["index.html", "service-worker.js", ...files])).toBeLessThanOrEqual(220_000);
});

for (const [game, buttons] of Object.entries(FIRST_MOVES)) {
  const limit = game === "life" ? 830 : 650;
  test(`the first visit to /${game}, with its first move, is at most ${limit} KB with Brotli, and takes no other game`, async ({
    page,
  }) => {
    const files = watchRequests(page);
    await open(page, `${game}/`);
    await press(page, ...buttons);
    const parts = files.filter((file) => file.endsWith(".wasm") && !file.endsWith("_bg.wasm"));
    expect(parts).toEqual([expect.stringContaining(partName("", game))]);
    expect(brotliBytes([`${game}/index.html`, "service-worker.js", ...files])).toBeLessThanOrEqual(limit * 1000);
  });
}

test("a route's page asks for its game before the shell has come, and only once @base", async ({ page }) => {
  const files = watchRequests(page);
  const release = await holdBack(page, "**/site-*_bg.wasm");
  const parts = () => codeOf("necro", files);
  await page.goto("./necro/");
  await expect.poll(parts).toHaveLength(1);
  release();
  await expect(button(page, "Start")).toBeVisible();
  expect(parts()).toHaveLength(1);
});

test("a slow game shows how much of it has come, and opens from a host that gives it no type", async ({
  page,
  site,
}) => {
  let sendTheRest = () => {};
  const slowHost = createServer(async (request, response) => {
    const whole = await fetch(new URL(request.url ?? "", site));
    const body = Buffer.from(await whole.arrayBuffer());
    if (!/^\/site-\w+\.sea\.wasm$/.test(request.url ?? "")) {
      response.writeHead(whole.status, { "content-type": whole.headers.get("content-type") ?? "" }).end(body);
      return;
    }
    const half = Math.ceil(body.length / 2);
    response.writeHead(200, { "content-type": "application/octet-stream" }).write(body.subarray(0, half));
    sendTheRest = () => response.end(body.subarray(half));
  });
  await new Promise<void>((resolve) => slowHost.listen(0, "127.0.0.1", resolve));
  await page.goto(`http://127.0.0.1:${(slowHost.address() as AddressInfo).port}/`);
  await goByHeader(page, "Battleship");

  await expect(page.getByRole("progressbar", { name: "Loading Battleship…" })).toHaveAttribute("value", "50");
  sendTheRest();
  await press(page, "At random", "Start");
  await expect(page.getByTestId("enemy")).toBeVisible();
  slowHost.close();
  slowHost.closeAllConnections();
});

test("a page says that it is loading before the shell has come", async ({ page }) => {
  const release = await holdBack(page, "**/site-*_bg.wasm");
  await page.goto("./sea/?lang=ru");
  await expect(page.getByText("Загрузка…")).toBeVisible();
  await expect(page.getByText("Loading…")).toBeHidden();
  release();
  await expect(page.locator(".sea")).toBeVisible();
  await expect(page.getByText("Загрузка…")).toHaveCount(0);
});

test("a download that has stalled says so and offers a reload, but may still finish", async ({ page }) => {
  await stopTime(page);
  const release = await holdBack(page, "**/site-*.*.wasm");
  await open(page, "");
  await goByHeader(page, "Life");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.clock.runFor(9000);
  await expect(button(page, "Reload the page")).toHaveCount(0);
  await page.clock.runFor(2000);
  await expect(page.getByText("Nothing is arriving")).toBeVisible();
  await expect(button(page, "Reload the page")).toBeVisible();
  release();
  await expect(page.locator(".life")).toBeVisible();
});

const FAILURES = {
  "is cut off": "abort",
  "is missing": { status: 404, body: "Not found" },
  "is not WebAssembly": { contentType: "text/html", body: "<h1>Sign in to this network</h1>" },
} as const;

for (const [failure, answer] of Object.entries(FAILURES)) {
  test(`a game that ${failure} offers to try again, and the rest of the site goes on`, async ({ page, errors }) => {
    await page.route("**/site-*.life.wasm", (route) => (answer === "abort" ? route.abort() : route.fulfill(answer)));
    await page.goto("./life/");
    await expect(page.getByText("The game could not be downloaded")).toBeVisible();
    await goByHeader(page, "Battleship");
    await press(page, "At random");
    await goByHeader(page, "Life");
    await press(page, "Try again");
    await expect(button(page, "Try again")).toBeFocused();

    await page.unrouteAll();
    await keys(page, "Enter");
    await press(page, "Random", "Step");
    await expect(page.getByTestId("generation")).toHaveText("1");
    await expect(page.locator("#failure")).toBeHidden();
    expect(errors.splice(0).join()).not.toContain("panicked");
  });
}

test("a game is not shown without its style sheet, which is tried again and needs no type", async ({
  page,
  errors,
}) => {
  await page.route("**/site-*.sea.css", (route) => route.abort());
  await page.goto("./sea/");
  await expect(page.getByText("The game could not be downloaded")).toBeVisible();
  await page.route("**/site-*.sea.css", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await press(page, "Try again");
  await expect(page.locator(".sea")).toHaveCSS("display", "grid");
  expect(errors.splice(0).join()).not.toContain("panicked");
});

test("a game that arrives after the player has left is not shown, and is there when they return", async ({ page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const modules = { begun: 0, ended: 0 };
    const counting = (...rest: Parameters<typeof instantiate>) => {
      modules.begun++;
      return instantiate(...rest).finally(() => modules.ended++);
    };
    Object.assign(WebAssembly, { instantiate: counting });
    Object.assign(window, { modules });
  });
  const files = watchRequests(page);
  const release = await holdBack(page, "**/site-*.life.wasm");
  await open(page, "");
  await goByHeader(page, "Life");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await goByHeader(page, "Battleship");
  await expect(button(page, "At random")).toBeVisible();

  const before = await page.evaluate("modules.begun");
  release();
  await expect.poll(() => page.evaluate(`modules.begun > ${before} && modules.ended === modules.begun`)).toBe(true);
  await expect(page.locator(".life")).toHaveCount(0);
  await expect(page).toHaveTitle("Battleship · Kletka");
  await press(page, "At random");

  await goByHeader(page, "Life");
  await press(page, "Random");
  expect(codeOf("life", files)).toHaveLength(1);
});

test("a worker that the host no longer has offers a reload for each kind of job, until it has come", async ({
  page,
  context,
}) => {
  await open(page, "life/");
  await click(page, [1, 1], [2, 1], [3, 1]);
  const jobs = [() => inTab(page, "File", "Save"), () => inTab(page, "Study", /^Identify/), () => goTo(page, "1e6")];
  for (const job of jobs) {
    // A host with a newer release no longer has this release's files.
    await context.route("**/worker_loader.js", (route) => route.fulfill({ status: 404 }));
    await job();
    await expect(button(page, "Reload the page")).toBeVisible();
    await context.unrouteAll();
    await job();
    await expect(message(page)).not.toContainText("could not be loaded");
    await expect(button(page, "Reload the page")).toHaveCount(0);
  }
  await expect(generation(page)).toHaveText("1,000,000");
});

test("a player who leaves and returns during a download gets the game", async ({ page }) => {
  const release = await holdBack(page, "**/site-*.life.wasm");
  await open(page, "");
  for (const name of ["Life", "Kletka", "Life"]) await goByHeader(page, name);
  release();
  await expect(page.locator(".life")).toHaveCount(1);
});
