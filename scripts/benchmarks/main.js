// Runs the named benchmarks, or all of them.

import { collection } from "./collection.js";
import { duel } from "./duel.js";
import { engines } from "./engines.js";
import { explaining } from "./explaining.js";
import { families } from "./families.js";
import { life } from "./life.js";
import { memory } from "./memory.js";
import { necro } from "./necro.js";
import { sea } from "./sea.js";
import { site } from "./site.js";
import { soups } from "./soups.js";
import { storage } from "./storage.js";
import { close } from "./tools.js";

const PARTS = new Map(
  Object.entries({ engines, collection, families, life, soups, duel, explaining, memory, storage, sea, necro, site }),
);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
try {
  const unknown = wanted.find((name) => !PARTS.has(name));
  if (unknown) {
    console.error(`error: there is no benchmark "${unknown}". There are: ${[...PARTS.keys()].join(", ")}`);
    process.exitCode = 1;
  }
  for (const name of unknown ? [] : wanted) {
    console.log(`\n== ${name}`);
    await PARTS.get(name)?.();
  }
} finally {
  await close();
}
