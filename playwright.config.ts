import { defineConfig } from "@playwright/test";
import { headlessOptions } from "./tests/support/chromium.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: headlessOptions,
    serviceWorkers: "block",
    viewport: { width: 1100, height: 800 },
  },
});
