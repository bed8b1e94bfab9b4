import type { Page } from "@playwright/test";

/** A small and a usual phone, a phone that lies sideways, and a desktop. */
export const SCREENS = [
  { width: 320, height: 520 },
  { width: 390, height: 720 },
  { width: 844, height: 340 },
  { width: 1440, height: 900 },
] as const;

/** Two upright phones, on which the result card and the menu must need no scrolling. */
export const PHONES = [
  { width: 360, height: 640 },
  { width: 320, height: 568 },
] as const;

/** By how many pixels the page is wider and higher than its window. */
export const spill = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
