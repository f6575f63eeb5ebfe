// How the tests and the benchmarks start Chromium.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};

/** What is there once the app has started and the route's game has been downloaded. */
export const PAGE_CONTENT = "body > main > div:first-child:not(.download)";

/** A path within the checkout. @param {string[]} parts */
export const inProject = (...parts) => join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);

/** The lab's program, as `cargo test` has built it. The benchmarks name a quicker build. */
export const LAB = process.env.LAB ?? join(process.env.CARGO_TARGET_DIR ?? inProject("target"), "debug/lab");
