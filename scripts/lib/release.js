// Turns what Trunk has built into a release: node scripts/lib/release.js BUILT DIRECTORY /base/path/

import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { BROWSERS, digest, isNeededBy, mustReplace, shortName } from "./files.js";
import { addPreview, HOME, PAGES, parseAddress } from "./previews.js";
import { addRelay, parseRelay } from "./relay.js";

const WORKER_FILES = ["worker_loader.js", "worker.js", "worker_bg.wasm"];
const CATALOGUE = "life-catalogue.json";

const [built = "", site = "", base = ""] = process.argv.slice(2);
if (!built || !site || !base) throw new Error("usage: release.js BUILT DIRECTORY /base/path/");
const address = parseAddress(process.env.KLETKA_ADDRESS, base);

/** @param {string} file */
const read = (file) => readFileSync(join(site, file));

/** Trunk does not name a worker's files after their content, so they go into a folder that is. @param {string} page */
function hashWorker(page) {
  const folder = `worker-${shortName(WORKER_FILES.map(read))}`;
  mkdirSync(join(site, folder));
  for (const file of WORKER_FILES) renameSync(join(site, file), join(site, folder, file));
  return mustReplace(page, 'content="worker_loader.js"', () => `content="${folder}/worker_loader.js"`);
}

/** Names Life's catalogue after its content. @param {string} page */
function hashCatalogue(page) {
  return mustReplace(page, `content="${CATALOGUE}"`, () => {
    const name = CATALOGUE.replace(".json", `-${shortName([read(CATALOGUE)])}.json`);
    renameSync(join(site, CATALOGUE), join(site, name));
    return `content="${name}"`;
  });
}

/** @param {string} code @param {"js" | "css"} loader */
const minify = (code, loader) =>
  transformSync(code, { loader, minify: true, charset: "utf8", target: BROWSERS }).code.trim();

/** @param {string} page */
function shrink(page) {
  return page
    .replace(/<!--[\s\S]*?-->/g, "")
    .replace(/<\/style>\s*<style>/g, "")
    .replace(
      /<(style|script)>([\s\S]*?)<\/\1>/g,
      (_, tag, code) => `<${tag}>${minify(code, tag === "style" ? "css" : "js")}</${tag}>`,
    )
    .replace(/>\n\s*</g, "><");
}

/** @param {string} page */
function addPolicy(page) {
  /** @param {string} tag */
  const hashes = (tag) =>
    [...page.matchAll(new RegExp(`<${tag}[^>]*>([\\s\\S]*?)</${tag}>`, "g"))]
      .map(([, body = ""]) => `'sha256-${digest([body]).toString("base64")}'`)
      .join(" ");
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes("script")}`,
    `style-src ${hashes("style")}`,
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'none'",
  ].join("; ");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return mustReplace(page, /<meta charset[^>]*>/, (charset) => charset + tag);
}

/**
 * Asks for a game's code beside the shell's, rather than once the shell has started. The script in Trunk.toml takes the
 * links out of their template.
 * @param {string} page @param {string} game @param {string[]} files
 */
function addPreloads(page, game, files) {
  const links = files
    .filter((file) => isNeededBy(file, game))
    .map((file) => `<link rel="preload" href="${file}" as="fetch" crossorigin fetchpriority="low">`);
  return mustReplace(page, "</head>", (end) => `<template id="preloads">${links.join("")}</template>${end}`);
}

rmSync(site, { recursive: true, force: true });
cpSync(built, site, { recursive: true });

let page = addPolicy(shrink(hashCatalogue(hashWorker(read("index.html").toString().replaceAll("\r\n", "\n")))));
if (base !== "/") page = mustReplace(page, '<base href="/"', () => `<base href="${base}"`);
if (process.env.KLETKA_RELAY) page = addRelay(page, parseRelay(process.env.KLETKA_RELAY));
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => file !== "index.html" && statSync(join(site, file)).isFile())
  .sort();
const serviceWorker = readFileSync(new URL("../../boot/service-worker.js", import.meta.url), "utf8");
const routes = PAGES.map(({ route }) => route);
const id = shortName([page, serviceWorker, routes.join(), ...files.map(read)]);
page = mustReplace(page, "<html", () => `<html data-release="${id}"`);

// A plain file server has no rewrite rules, so each route gets a copy of the page.
for (const entry of PAGES) {
  const copy = addPreview(entry.game ? addPreloads(page, entry.game, files) : page, entry, address);
  mkdirSync(join(site, entry.route), { recursive: true });
  writeFileSync(join(site, entry.route, "index.html"), copy);
}
writeFileSync(join(site, "404.html"), addPreview(page, HOME, address));
// Only chats ask for the pictures, so they come after the list of files that are kept for offline play.
cpSync(new URL("../../public/previews", import.meta.url), join(site, "previews"), { recursive: true });

const code = files.filter((file) => /\.(js|json|wasm|css)$/.test(file));
const digests = Object.fromEntries(code.map((file) => [file, `sha256-${digest([read(file)]).toString("base64")}`]));
const release = JSON.stringify(JSON.stringify({ id, files: ["./", ...files], digests, routes }));
writeFileSync(
  join(site, "service-worker.js"),
  minify(
    mustReplace(serviceWorker, '"RELEASE"', () => release),
    "js",
  ),
);
