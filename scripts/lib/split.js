// Cuts the site that Trunk has staged into a shell and a download for each game.
//
// Trunk has bound the whole WebAssembly file to JavaScript, but that file cannot load: it imports the loaders that
// only wasm-split writes. So this starts again from what Cargo built, and replaces Trunk's two files.

import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { buildSync, transformSync } from "esbuild";
import { BROWSERS, GAMES, mustReplace, partName, sheetName, shortName } from "./files.js";
import { findParts, holderOf } from "./parts.js";

/** Functions in order of name, with similar ones left unmerged, make a larger file that compresses better. */
const OPTIMISE = [
  "--skip-pass=merge-similar-functions --one-caller-inline-max-function-size=10 --flatten --rereloop -Oz -Oz",
  "--reorder-functions-by-name --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext",
  "--enable-reference-types --enable-multivalue --enable-simd",
].flatMap((flags) => flags.split(" "));
const SHELL = "site_bg.wasm";
const LOADER = "__wasm_split.js";
/** Stands for the name that the files get in the end, which depends on their content. */
const UNNAMED = "site-unnamed";

/** @typedef {import("./parts.js").Part & { code: Buffer }} Packed */

const { TRUNK_PROFILE: profile, TRUNK_STAGING_DIR: staging } = process.env;
if (!profile || !staging) throw new Error("Trunk runs this script, as a hook");

/** @param {string} program @param {string[]} words */
const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" });
const { target_directory: target } = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1"));
const built = join(target, "wasm32-unknown-unknown", profile);
/** @param {string} file */
const inWork = (file) => join(built, "split", file);

function split() {
  rmSync(inWork(""), { recursive: true, force: true });
  mkdirSync(inWork(""));
  run("wasm-split", join(built, "site.wasm"), inWork(""));
  const flags = ["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript"];
  run("wasm-bindgen", inWork("site.wasm"), `--out-dir=${inWork("")}`, ...flags);
}

/** @param {string} file */
const optimise = (file) => promisify(execFile)("wasm-opt", [...OPTIMISE, inWork(file), "-o", inWork(file)]);

/** A piece is known by its place among `all`. @param {import("./parts.js").Part} part @param {string[]} all @returns {Packed} */
function pack({ name, pieces }, all) {
  /** @param {string} file */
  const number = (file) => `${all.indexOf(file)}`;
  const code = holderOf(pieces.map((file) => [number(file), readFileSync(inWork(file))]));
  return { name, pieces: pieces.map(number), code };
}

/** One script of the bindings and a loader, which takes the place of wasm-split's. @param {Packed[]} parts */
function bundle(parts) {
  const loaders = parts.map(({ name, pieces, code }) => {
    const sheet = GAMES.includes(name) ? sheetName(UNNAMED, name) : undefined;
    const part = { name, file: partName(UNNAMED, name), size: code.length, pieces, sheet };
    return `export const __wasm_split_load_${name} = loader(initSync, ${JSON.stringify(part)});`;
  });
  const downloader = JSON.stringify(resolve("boot/download.js"));
  const imports = [`import { loader } from ${downloader};`, 'import { initSync } from "./site.js";'];
  writeFileSync(inWork(LOADER), [...imports, ...loaders].join("\n"));
  const { outputFiles } = buildSync({
    entryPoints: [inWork("site.js")],
    bundle: true,
    format: "esm",
    minify: profile === "release",
    write: false,
    // wasm-bindgen lists the loader once for each function that is imported from it.
    logOverride: { "duplicate-object-key": "silent" },
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** A game's style sheet is `style/GAME.css`, and then each `style/GAME-*.css`. @param {string} game */
function sheetOf(game) {
  const others = readdirSync("style").filter((file) => file.startsWith(`${game}-`));
  const css = [`${game}.css`, ...others.toSorted()].map((file) => readFileSync(join("style", file), "utf8"));
  const options = { minify: profile === "release", charset: /** @type {const} */ ("utf8"), target: BROWSERS };
  return transformSync(css.join("\n"), { loader: "css", ...options }).code;
}

/** @param {string} folder @param {string} script @param {Packed[]} parts */
function stage(folder, script, parts) {
  const code = [readFileSync(inWork(SHELL)), ...parts.map((part) => part.code)];
  const sheets = GAMES.map((game) => ({ game, css: sheetOf(game) }));
  const name = `site-${shortName([script, ...code, ...sheets.map(({ css }) => css)])}`;
  for (const file of readdirSync(folder).filter((file) => file.startsWith("site-"))) rmSync(join(folder, file));
  writeFileSync(join(folder, `${name}.js`), script.replaceAll(UNNAMED, name));
  copyFileSync(inWork(SHELL), join(folder, `${name}_bg.wasm`));
  for (const part of parts) writeFileSync(join(folder, partName(name, part.name)), part.code);
  for (const { game, css } of sheets) writeFileSync(join(folder, sheetName(name, game)), css);

  const page = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(
    join(folder, "index.html"),
    mustReplace(page, /site-[0-9a-f]+(?=\.js|_bg\.wasm)/g, () => name),
  );
}

split();
const parts = findParts(readFileSync(inWork(LOADER), "utf8"));
const pieces = [...new Set(parts.flatMap((part) => part.pieces))];
if (profile === "release") await Promise.all([SHELL, ...pieces].map(optimise));
const packed = parts.map((part) => pack(part, pieces));
stage(staging, bundle(packed), packed);
