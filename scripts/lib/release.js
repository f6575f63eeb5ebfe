// Turns what Trunk has built into a release: node scripts/lib/release.js BUILT DIRECTORY /base/path/

import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { BROWSERS, digest, GAMES, isNeededBy, mustReplace, shortName } from "./files.js";
import { addRelay, parseRelay } from "./relay.js";

const WORKER_FILES = ["worker_loader.js", "worker.js", "worker_bg.wasm"];

const [built = "", site = "", base = ""] = process.argv.slice(2);
if (!built || !site || !base) throw new Error("usage: release.js BUILT DIRECTORY /base/path/");

/** @param {string} file */
const read = (file) => readFileSync(join(site, file));

/** Trunk does not name a worker's files after their content, so they go into a folder that is. @param {string} page */
function hashWorker(page) {
  const folder = `worker-${shortName(WORKER_FILES.map(read))}`;
  mkdirSync(join(site, folder));
  for (const file of WORKER_FILES) renameSync(join(site, file), join(site, folder, file));
  return mustReplace(page, 'content="worker_loader.js"', () => `content="${folder}/worker_loader.js"`);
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

let page = addPolicy(shrink(hashWorker(read("index.html").toString().replaceAll("\r\n", "\n"))));
if (base !== "/") page = mustReplace(page, '<base href="/"', () => `<base href="${base}"`);
if (process.env.KLETKA_RELAY) page = addRelay(page, parseRelay(process.env.KLETKA_RELAY));
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => file !== "index.html" && statSync(join(site, file)).isFile())
  .sort();
const serviceWorker = readFileSync(new URL("../../boot/service-worker.js", import.meta.url), "utf8");
const id = shortName([page, serviceWorker, ...files.map(read)]);
page = mustReplace(page, "<html", () => `<html data-release="${id}"`);

// A plain file server has no rewrite rules, so each route gets a copy of the page.
writeFileSync(join(site, "index.html"), page);
writeFileSync(join(site, "404.html"), page);
for (const route of GAMES) {
  mkdirSync(join(site, route));
  writeFileSync(join(site, route, "index.html"), addPreloads(page, route, files));
}
const code = files.filter((file) => /\.(js|wasm|css)$/.test(file));
const digests = Object.fromEntries(code.map((file) => [file, `sha256-${digest([read(file)]).toString("base64")}`]));
const release = JSON.stringify(JSON.stringify({ id, files: ["./", ...files], digests, routes: ["", ...GAMES] }));
writeFileSync(
  join(site, "service-worker.js"),
  minify(
    mustReplace(serviceWorker, '"RELEASE"', () => release),
    "js",
  ),
);
