import type { Page } from "@playwright/test";

/** Has the page believe that the machine has so many cores. */
export const withCores = (page: Page, value: number) =>
  page.addInitScript(
    (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
    value,
  );
