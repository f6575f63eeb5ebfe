import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { inProject } from "../../scripts/lib/browser.js";
import { serve } from "../../scripts/lib/server.js";
import { generation, goTo } from "../support/life.ts";
import { button, expect, open, press, sample, test } from "../support/test.ts";

test.use({ serviceWorkers: "allow" });

const isKept = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

test("every route works offline after one visit to the home page @base", async ({ page }, { project }) => {
  const server = await serve(inProject(project.metadata.folder ?? "dist"));
  const site = server.url + (project.metadata.base ?? "");
  await page.goto(site);
  await isKept(page);
  server.close();
  for (const [path, buttons] of Object.entries({
    sea: ["At random", "Start"],
    "necro/": ["Start"],
    "life/?seed=1": ["Random"],
  })) {
    await page.goto(site + path);
    await press(page, ...buttons);
  }
  await goTo(page, "1e6");
  await expect(generation(page)).toHaveText("1,000,000");
  await page.goto(`${site}life#snark`);
  await expect(page.getByTestId("name")).toHaveText("Snark");
  await page.goto(`${site}sea/${sample("sea-challenge.txt").replace("#", "%23")}`);
  await expect(page.getByTestId("enemy")).toBeVisible();
});

test("a page that comes in place of a game is not kept, and offline play follows once the game has come", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(inProject("dist"), folder, { recursive: true });
  const part = readdirSync(folder).find((file) => /^site-\w+\.life\.wasm$/.test(file)) ?? "";
  writeFileSync(join(folder, part), "<h1>Sign in to this network</h1>");
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = async (...rest) => {
      const registration = await register(...rest);
      const { installing } = registration;
      installing?.addEventListener("statechange", () => Object.assign(window, { installed: installing.state }));
      return registration;
    };
  });
  const server = await serve(folder);
  await page.goto(server.url);
  await expect.poll(() => page.evaluate("window.installed")).toBe("redundant");

  cpSync(inProject("dist", part), join(folder, part));
  await page.locator(".card").first().click();
  await press(page, "Random");
  await isKept(page);
  server.close();
  await page.goto(`${server.url}sea/`);
  await press(page, "At random", "Start");
  await expect(page.getByTestId("enemy")).toBeVisible();
});

test("an emptied cache is filled again at the next visit", async ({ page }) => {
  const server = await serve(inProject("dist"));
  const kept = () =>
    page.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().length;
    });
  await page.goto(server.url);
  await isKept(page);
  const whole = await kept();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect(page.locator(".card")).toHaveCount(3);
  await expect.poll(kept).toBe(whole);
  server.close();
  await page.goto(`${server.url}sea/`);
  await press(page, "At random", "Start");
  await expect(page.getByTestId("enemy")).toBeVisible();
});

test("the site can be installed", async ({ page, context }) => {
  await open(page, "life/");
  await isKept(page);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data ?? "");
  expect([display, icons.map((icon: { sizes: string }) => icon.sizes)]).toEqual([
    "standalone",
    ["192x192", "512x512", "512x512"],
  ]);
  for (const { src } of icons) await expect(await page.request.get(src)).toBeOK();
});

/** Makes a release into its successor, whose worker has another name. */
function publishNext(folder: string): void {
  const worker = readdirSync(folder).find((name) => name.startsWith("worker-")) ?? "";
  const id = readFileSync(join(folder, "index.html"), "utf8").match(/data-release="(\w+)"/)?.[1] ?? "";
  renameSync(join(folder, worker), join(folder, "worker-00000000"));
  for (const file of ["index.html", "life/index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(
      file,
      readFileSync(file, "utf8").replaceAll(worker, "worker-00000000").replaceAll(id, "next-release"),
    );
  }
}

test("an update is offered to a running game, which goes on with its own files until it is accepted", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(inProject("dist"), folder, { recursive: true });
  const server = await serve(folder);
  await page.goto(`${server.url}life/`);
  await isKept(page);
  await press(page, "Random", "Start");

  publishNext(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText("A new version is ready.")).toBeVisible();
  await expect(button(page, "Pause")).toBeVisible();
  await goTo(page, "1e6");
  await expect(generation(page)).toHaveText("1,000,000");
  expect(page.workers()[0]?.url()).not.toContain("worker-00000000");

  await press(page, "Update");
  await expect(page.locator("html")).toHaveAttribute("data-release", "next-release");
  await expect(generation(page)).toHaveText("1,000,000");
  await goTo(page, "2e6");
  await expect(generation(page)).toHaveText("2,000,000");
  server.close();
});

test("every other tab still offers an update that one tab has taken", async ({ page, context }, info) => {
  const folder = info.outputPath("site");
  cpSync(inProject("dist"), folder, { recursive: true });
  const server = await serve(folder);
  const others = [await context.newPage(), await context.newPage()];
  for (const tab of [...others, page]) {
    await tab.goto(server.url);
    await isKept(tab);
    await expect(button(tab, "Update")).toBeHidden();
  }
  publishNext(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  for (const tab of others) await expect(button(tab, "Update")).toBeVisible();

  for (const tab of [page, ...others]) {
    await press(tab, "Update");
    await expect(tab.locator("html")).toHaveAttribute("data-release", "next-release");
    await expect(button(tab, "Update")).toBeHidden();
  }
  server.close();
});
