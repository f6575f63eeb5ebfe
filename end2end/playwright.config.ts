import { defineConfig } from "@playwright/test";
import { launchOptions } from "../scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions,
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
  projects: [
    { name: "root" },
    { name: "mosquitto", grep: /@relay/ },
    { name: "base path", grep: /@base/, metadata: { folder: "end2end/sites", base: "games/kletka/" } },
  ],
});
