// Turns what Trunk has built into a release: node scripts/lib/release.js DIRECTORY

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";

const ROUTES = ["life", "necro", "sea"];
const WORKER_FILES = ["worker_loader.js", "worker.js", "worker_bg.wasm"];

const site = process.argv[2] ?? "dist";
/** @param {string} file */
const read = (file) => readFileSync(join(site, file));
/** @param {(string | Buffer)[]} parts */
const digest = (parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
/** @param {(string | Buffer)[]} parts */
const shortName = (parts) => digest(parts).toString("hex").slice(0, 16);

/** @param {string} text @param {string | RegExp} from @param {(found: string) => string} to */
function replaceOnce(text, from, to) {
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`Not found: ${from}`);
  return changed;
}

/** Trunk does not name a worker's files after their content, so they go into a folder that is. @param {string} page */
function hashWorker(page) {
  const folder = `worker-${shortName(WORKER_FILES.map(read))}`;
  mkdirSync(join(site, folder));
  for (const file of WORKER_FILES) renameSync(join(site, file), join(site, folder, file));
  return replaceOnce(page, 'content="worker_loader.js"', () => `content="${folder}/worker_loader.js"`);
}

/** @param {string} code @param {"js" | "css"} loader */
const minify = (code, loader) => transformSync(code, { loader, minify: true, charset: "utf8" }).code.trim();

/** Trunk's own minifier cannot read wasm-bindgen's script. @param {string} page */
function shrink(page) {
  const script = readdirSync(site).find((file) => /^site-.*\.js$/.test(file)) ?? "";
  writeFileSync(join(site, script), minify(read(script).toString(), "js"));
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
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'none'",
  ].join("; ");
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return replaceOnce(page, /<meta charset[^>]*>/, (charset) => charset + tag);
}

let page = addPolicy(shrink(hashWorker(read("index.html").toString().replaceAll("\r\n", "\n"))));
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => file !== "index.html" && statSync(join(site, file)).isFile())
  .sort();
const serviceWorker = readFileSync(new URL("../../boot/service-worker.js", import.meta.url), "utf8");
const id = shortName([page, serviceWorker, ...files.map(read)]);
page = replaceOnce(page, "<html", () => `<html data-release="${id}"`);

// A plain file server has no rewrite rules, so each route gets a copy of the page.
for (const route of ROUTES) mkdirSync(join(site, route));
for (const file of ["index.html", "404.html", ...ROUTES.map((route) => `${route}/index.html`)]) {
  writeFileSync(join(site, file), page);
}
const release = JSON.stringify(JSON.stringify({ id, files: ["./", ...files], routes: ["", ...ROUTES] }));
writeFileSync(
  join(site, "service-worker.js"),
  replaceOnce(serviceWorker, '"RELEASE"', () => release),
);
