// The build scripts. These tests need no browser.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { inProject } from "../../scripts/lib/browser.js";

const USERS_FLAGS = {
  RUSTFLAGS: "--cfg own",
  CARGO_ENCODED_RUSTFLAGS: "--cfg\x1fown",
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "--cfg own",
};

for (const [name, value] of Object.entries(USERS_FLAGS)) {
  test(`a user's ${name} adds to the project's flags, and SIMD stays`, () => {
    // The crate lies within the project, so that Cargo finds `.cargo/config.toml` above it.
    const crate = test.info().outputPath("crate");
    mkdirSync(`${crate}/src`, { recursive: true });
    writeFileSync(`${crate}/Cargo.toml`, '[package]\nname = "probe"\nedition = "2024"\n[workspace]\n');
    writeFileSync(`${crate}/src/lib.rs`, "");
    const command = `source scripts/lib/tools.sh && with_wasm_flags "" \
      cargo rustc --quiet --manifest-path "$0/Cargo.toml" --target wasm32-unknown-unknown -- --print cfg`;
    const options = { cwd: inProject(), env: { ...process.env, [name]: value }, encoding: "utf8" } as const;
    expect(execFileSync("bash", ["-c", command, crate], options).split("\n")).toEqual(
      expect.arrayContaining(['target_feature="simd128"', "erase_components", "own"]),
    );
  });
}
