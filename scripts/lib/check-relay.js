// Refuses a bad KLETKA_RELAY before a long build, rather than after it.

import { parseRelay } from "./relay.js";

try {
  parseRelay(process.env.KLETKA_RELAY ?? "");
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
