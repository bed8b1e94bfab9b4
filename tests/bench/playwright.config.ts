import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.ts";
import { launchOptions } from "../support/chromium.ts";

export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.bench.ts",
  workers: 1,
  // The whole browser, as people have it.
  use: { ...base.use, launchOptions },
  timeout: 600_000,
});
