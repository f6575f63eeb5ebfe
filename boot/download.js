// Fetches the files that the games are made of, and tells the page how much of each game has come.

/** @typedef {{ games: string[], size: number, received: number }} Download */

/** @type {Map<string, Download>} */
const downloads = new Map();

/** @param {string} game */
function announce(game) {
  let size = 0;
  let received = 0;
  for (const download of downloads.values()) {
    if (!download.games.includes(game)) continue;
    size += download.size;
    received += download.received;
  }
  dispatchEvent(new CustomEvent("download", { detail: { game, percent: Math.floor((100 * received) / size) } }));
}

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

/**
 * The build puts a call of this in place of each `fetch` in wasm-split's loader.
 * @param {object} part
 * @param {string} part.file
 * @param {number} part.size Its length in bytes. A host that compresses it reports another.
 * @param {string[]} part.games Those that need it.
 * @param {string} [part.sheet] The style sheet that goes with a game's own code.
 * @returns {Promise<Response>}
 */
export async function download({ file, size, games, sheet }) {
  const entry = { games, size, received: 0 };
  // A second try goes past the browser's cache, which may hold what spoilt the first.
  const cache = downloads.has(file) ? "reload" : "default";
  downloads.set(file, entry);
  const [response] = await Promise.all([get(file, cache), sheet && adoptStyles(sheet, cache)]);
  const counter = new TransformStream({
    transform(chunk, output) {
      entry.received += chunk.length;
      for (const game of games) announce(game);
      output.enqueue(chunk);
    },
  });
  // Browsers compile a stream only if it has this type, which some hosts do not send.
  return new Response(response.body?.pipeThrough(counter), { headers: { "content-type": "application/wasm" } });
}
