// What a chat's crawler finds at each route, and what the release script keeps for offline play. No page is opened.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import type { APIRequestContext } from "@playwright/test";
import { inProject } from "../../scripts/lib/browser.js";
import { digest, partName } from "../../scripts/lib/files.js";
import { addPreview, HOME } from "../../scripts/lib/previews.js";
import { expect, test } from "../support/test.ts";

const ROUTES = ["", "life", "life/embed", "necro", "necro/challenge", "sea", "sea/invitation", "sea/challenge"];

/** The title and the meta tags within the first 32 KB of a page, which is all that some crawlers read. */
function tagsOf(page: Buffer): Record<string, string | undefined> {
  const head = page.subarray(0, 32_000).toString();
  const tags = [...head.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)"/g)];
  const titles = [...head.matchAll(/<(title)>([^<]*)</g)];
  const entries = [...tags, ...titles].map(([, name, value]) => [name, value]);
  const byName = Object.fromEntries(entries);
  expect(Object.keys(byName), "No tag comes twice").toHaveLength(entries.length);
  return byName;
}

const crawl = async (request: APIRequestContext, route: string) =>
  tagsOf(await (await request.get(`./${route}`)).body());

const run = (script: string, words: string[], address?: string) =>
  spawnSync(process.execPath, [inProject("scripts/lib", script), ...words], {
    env: { ...process.env, KLETKA_ADDRESS: address },
    encoding: "utf8",
  });

/** Runs the release script on the least that Trunk could have built. */
function release(base: string, address?: string, catalogue = "[]") {
  const [built, site] = [test.info().outputPath("built"), test.info().outputPath("site")];
  const files = {
    "index.html": `<html><head><meta charset="utf-8"><base href="/"><title>Kletka</title>
      <meta name="description" content="Games"><meta name="worker" content="worker_loader.js">
      <meta name="catalogue" content="life-catalogue.json"></head></html>`,
    "life-catalogue.json": catalogue,
    "worker_loader.js": "",
    "worker.js": "",
    "worker_bg.wasm": "",
  };
  mkdirSync(built, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(built, name), content);
  const { status, stderr } = run("release.js", [built, site, base], address);
  return { status, stderr, site, tags: (route: string) => tagsOf(readFileSync(join(site, route, "index.html"))) };
}

/** What a release's service worker has been told to keep. It parses that as it starts. */
function keptBy(site: string): { files: string[]; digests: Record<string, string>; routes: string[] } {
  let text = "";
  runInNewContext(readFileSync(join(site, "service-worker.js"), "utf8"), {
    self: { registration: {}, addEventListener: () => {} },
    JSON: {
      parse: (given: string) => {
        text = given;
        return {};
      },
    },
  });
  return JSON.parse(text);
}

for (const route of ROUTES) {
  test(`a link to /${route} unfolds with a title, a sentence and a picture of 1200×630 @base`, async ({
    request,
    site,
  }) => {
    const tags = await crawl(request, route);
    expect(tags).toMatchObject({
      title: `${tags["og:title"]} · Kletka`,
      description: expect.stringMatching(/^[A-Z].+\.$/),
      "og:description": tags.description,
      "og:type": "website",
      "og:site_name": "Kletka",
      "og:image:width": "1200",
      "og:image:height": "630",
      "og:image:alt": expect.stringMatching(/\.$/),
      "twitter:card": "summary_large_image",
    });
    expect(tags["og:url"], "A chat must keep the link's fragment").toBeUndefined();
    expect(tags.robots).toBe(route === "life/embed" ? "noindex" : undefined);

    const response = await request.get(new URL(tags["og:image"] ?? "", site).pathname);
    expect(response.headers()["content-type"]).toBe("image/png");
    const picture = await response.body();
    const header = [picture.toString("latin1", 1, 4), picture.readUInt32BE(16), picture.readUInt32BE(20)];
    expect(header).toEqual(["PNG", 1200, 630]);
    expect(picture.length).toBeLessThan(150_000);
  });
}

test("no two pages share a title or a sentence, and only Life's player shares a picture", async ({ request }) => {
  const pages = await Promise.all(ROUTES.map((route) => crawl(request, route)));
  const kinds = (tag: string) => new Set(pages.map((tags) => tags[tag])).size;
  expect(["og:title", "og:description", "og:image"].map(kinds)).toEqual([8, 8, 7]);
});

test("an invitation and a challenge say what they are", async ({ request }) => {
  expect((await crawl(request, "sea/invitation"))["og:title"]).toContain("invited");
  expect((await crawl(request, "sea/challenge"))["og:title"]).toContain("challenge");
  expect((await crawl(request, "necro/challenge"))["og:title"]).toContain("beat my score");
});

test("an unknown path has the home page's tags @base", async ({ request }) => {
  expect(await crawl(request, "torn-out")).toEqual(await crawl(request, ""));
});

test("each page asks early for its own game, and for no other", async ({ request }) => {
  for (const route of ROUTES) {
    const page = await (await request.get(`./${route}`)).text();
    const parts = [...page.matchAll(/rel="preload" href="[^".]+(\.\w+\.wasm)"/g)].map(([, part]) => part);
    expect(parts).toEqual(route ? [partName("", route.replace(/\/.*/, ""))] : []);
  }
});

// Titles that differ only in their signs would share a scratch folder.
for (const [kind, base, address, start] of [
  ["no address", "/", undefined, "/"],
  ["an empty address", "/games/kletka/", "", "/games/kletka/"],
  ["a bare host", "/", "https://example.org", "https://example.org/"],
  ["a port", "/", "http://example.org:8080/", "http://example.org:8080/"],
  ["a path", "/games/kletka/", "https://example.org/games/kletka", "https://example.org/games/kletka/"],
  ["a last slash", "/games/kletka/", "https://example.org/games/kletka/", "https://example.org/games/kletka/"],
] as const) {
  test(`${kind} and the base path ${base} put the pictures in ${start}previews`, () => {
    expect(run("previews.js", [base], address).status).toBe(0);
    const { tags } = release(base, address);
    expect(tags("")["og:image"]).toBe(`${start}previews/home.png`);
    expect(tags("sea/invitation")["og:image"]).toBe(`${start}previews/sea-invitation.png`);
  });
}

test("a bad address is refused, with an example of a good one", () => {
  for (const address of [
    "example.org",
    "/",
    "https://",
    "ftp://example.org/",
    "https://example.org:port/",
    "https://example.org/ ",
    "https://user:password@example.org/",
    "https://example.org/?lang=ru",
    "https://example.org/#",
  ]) {
    expect(run("previews.js", ["/"], address), address).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: KLETKA_ADDRESS must look like https:\/\/example\.org\/.*\n$/),
    });
  }
});

test("an address whose path is not the base path is refused, and nothing is written", () => {
  const reason = "KLETKA_ADDRESS has the path /kletka/, but the base path is /";
  const refusal = { status: 1, stderr: expect.stringContaining(reason) };
  expect(run("previews.js", ["/"], "https://example.org/kletka")).toMatchObject(refusal);
  const result = release("/", "https://example.org/kletka");
  expect(result).toMatchObject(refusal);
  expect(existsSync(result.site)).toBe(false);
});

test("quotes and angle brackets cannot end a tag", () => {
  const page = addPreview('<title></title><meta name="description">', { ...HOME, title: '"<$&>' }, 'https://a"b/');
  expect(tagsOf(Buffer.from(page))).toMatchObject({
    title: "&#34;&#60;$&#38;&#62; · Kletka",
    "og:title": "&#34;&#60;$&#38;&#62;",
    "og:image": "https://a&#34;b/previews/home.png",
  });
});

test("every route is kept for offline play, and no picture is", () => {
  const { site } = release("/");
  const { routes, files } = keptBy(site);
  expect(routes).toEqual(ROUTES);
  expect(readdirSync(join(site, "previews"))).toHaveLength(7);
  expect(files.filter((file) => file.includes("previews"))).toEqual([]);
});

test("Life's catalogue is named after its content, and kept for offline play under its digest", () => {
  const earlier = release("/", undefined, "[1]").tags("life").catalogue;
  const { site, tags } = release("/", undefined, "[2]");
  const name = tags("life").catalogue ?? "";
  expect(name).toMatch(/^life-catalogue-[0-9a-f]{16}\.json$/);
  expect(name).not.toBe(earlier);
  expect(readdirSync(site).filter((file) => file.endsWith(".json"))).toEqual([name]);
  const { files, digests } = keptBy(site);
  expect(files).toContain(name);
  expect(digests[name]).toBe(`sha256-${digest(["[2]"]).toString("base64")}`);
});
