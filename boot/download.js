// Fetches the parts of the site that load after the shell, and tells the page how much of each has come.

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string} file A WebAssembly module with no code of its own, and a custom section for each piece.
 * @property {number} size Its length in bytes. A host that compresses it reports another.
 * @property {string[]} pieces The sections' names. Each holds a module that adds its functions to the shell's table.
 * @property {string} [sheet] The style sheet that goes with it.
 */

/** @typedef {WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table }} Shell */

/**
 * Parts have pieces in common, and a piece that was added twice would reset its variables.
 * @type {Map<string, Promise<unknown>>}
 */
const added = new Map();

/** @param {string} file @param {RequestCache} cache */
async function get(file, cache) {
  const response = await fetch(new URL(file, import.meta.url), { cache });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

/**
 * A `<link>` would be refused on a host that gives the file no type.
 * @param {string} file @param {RequestCache} cache
 */
async function adoptStyles(file, cache) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(await (await get(file, cache)).text());
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** @param {Part} part @param {RequestCache} cache */
async function download({ name, file, size, sheet }, cache) {
  const [response] = await Promise.all([get(file, cache), sheet && adoptStyles(sheet, cache)]);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      const detail = { game: name, percent: Math.floor((100 * received) / size) };
      dispatchEvent(new CustomEvent("download", { detail }));
      output.enqueue(chunk);
    },
  });
  return WebAssembly.compile(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/** @param {Part} part @param {Shell} shell @param {RequestCache} cache */
async function load(part, shell, cache) {
  const holder = await download(part, cache);
  for (const piece of part.pieces) {
    const [code = new ArrayBuffer(0)] = WebAssembly.Module.customSections(holder, piece);
    if (!added.has(piece)) added.set(piece, WebAssembly.instantiate(code, { __wasm_split: shell }));
  }
  await Promise.all(part.pieces.map((piece) => added.get(piece)));
}

/**
 * Makes the function that the shell calls for a part. That calls back through the shell's table, with the outcome.
 * @param {() => Shell} shell @param {Part} part
 * @returns {(callback: number, context: number) => Promise<void>}
 */
export function loader(shell, part) {
  /** @type {Promise<boolean> | undefined} */
  let attempt;
  /** @type {RequestCache} */
  let cache = "default";
  return async (callback, context) => {
    attempt ??= load(part, shell(), cache).then(
      () => true,
      (error) => {
        console.error(error);
        attempt = undefined;
        // A second try goes past the browser's cache, which may hold what spoilt the first.
        cache = "reload";
        return false;
      },
    );
    const hasLoaded = await attempt;
    shell().__indirect_function_table.get(callback)(context, hasLoaded);
  };
}
