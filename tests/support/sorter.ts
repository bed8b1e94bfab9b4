import { type Browser, expectRoot } from "./webdriver.ts";

/** The selector of a basket or a bin. */
export const targetNamed = (name: string) => `[data-target="${name}"]`;

/** Drags a sorter's items, one after another, to the targets with these names. */
export async function dragToTargets(browser: Browser, names: string[]) {
  for (const [made, name] of names.entries()) {
    await browser.settle();
    await browser.drag("[data-item]", targetNamed(name));
    await expectRoot(browser, "moves", `${made + 1}`);
  }
}
