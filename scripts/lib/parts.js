// wasm-split writes a piece of code for each set of parts that shares it. A game would then be up to eight downloads,
// which also compress worse than one. So each part gets one file with all that it needs, and some pieces are in several.

/** @typedef {{ name: string, pieces: string[] }} Part */

const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0", "latin1");

/**
 * Reads the loader that wasm-split writes, which lists a shared piece's parts in a comment.
 * @param {string} loader @returns {Part[]}
 */
export function findParts(loader) {
  const shared = [...loader.matchAll(/\/\* ([\w, ]+) \*\/\s*const __chunk_[\s\S]*?"\.\/(\w+\.wasm)"/g)];
  const own = [...loader.matchAll(/const __wasm_split_load_(\w+) =[\s\S]*?"\.\/(\w+\.wasm)"/g)];
  const pieces = [...shared, ...own].map(([, users = "", file = ""]) => ({ file, users: users.split(", ") }));
  return own.map(([, name = ""]) => ({
    name,
    pieces: pieces.filter(({ users }) => users.includes(name)).map(({ file }) => file),
  }));
}

/** A number as WebAssembly writes it: seven bits a byte, the lowest first. @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)]);

/** @param {Buffer} bytes */
const withLength = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);

/** A module that holds each of these as a custom section. @param {[name: string, content: Buffer][]} sections */
export function holderOf(sections) {
  const bodies = sections.map(([name, content]) => Buffer.concat([withLength(Buffer.from(name)), content]));
  return Buffer.concat([EMPTY_MODULE, ...bodies.flatMap((body) => [Buffer.of(0), withLength(body)])]);
}
