/** What one test needs of a browser's tab to run both in Playwright's Chromium and in Firefox. */

import type { Frame, Page } from "@playwright/test";
import { By } from "selenium-webdriver";
import { expect } from "./index.ts";
import type { Browser } from "./webdriver.ts";

export abstract class Tab {
  /** Loads `address` anew. */
  abstract goto(address: string): Promise<void>;
  /** Goes on in the page's first frame. */
  abstract enterFrame(): Promise<void>;
  /** The value of `expression`, once it has one. */
  abstract evaluate<T>(expression: string): Promise<T>;

  /** Waits until `expression` is true. Python is slow to start on a busy machine. */
  until(expression: string) {
    const truth = `(async () => Boolean(await (${expression})))()`;
    const check = async () => expect(await this.evaluate(truth), expression).toBe(true);
    return expect(check).toPass({ timeout: 80_000, intervals: [200] });
  }

  untilText(text: string) {
    return this.until(`document.body.textContent.includes(${JSON.stringify(text)})`);
  }

  press(label: string) {
    return this.until(`[...document.querySelectorAll("button")].some((button) =>
      button.textContent.trim() === ${JSON.stringify(label)} && !button.click())`);
  }

  /** Gives a file to the input with this `label`. */
  choose(label: string, name: string, content: Buffer) {
    return this.until(`[...document.querySelectorAll("input[type=file]")].some((input) => {
      if (input.labels[0]?.textContent.trim() !== ${JSON.stringify(label)}) return false;
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array([${[...content]}])], ${JSON.stringify(name)}));
      input.files = chosen.files;
      return input.dispatchEvent(new Event("change", { bubbles: true }));
    })`);
  }
}

export class ChromiumTab extends Tab {
  #page: Page;
  #frame: Frame;

  constructor(page: Page) {
    super();
    this.#page = page;
    this.#frame = page.mainFrame();
  }

  async goto(address: string) {
    this.#frame = this.#page.mainFrame();
    await this.#page.goto("about:blank");
    await this.#page.goto(address);
  }

  async enterFrame() {
    const frame = await this.#page.locator("iframe[src]").elementHandle();
    this.#frame = (await frame?.contentFrame()) ?? this.#frame;
  }

  evaluate<T>(expression: string) {
    return this.#frame.evaluate<T>(expression);
  }
}

export class WebDriverTab extends Tab {
  #driver: Browser["driver"];

  constructor({ driver }: Browser) {
    super();
    this.#driver = driver;
  }

  async goto(address: string) {
    await this.#driver.get("about:blank");
    await this.#driver.get(address);
  }

  enterFrame() {
    return this.#driver.switchTo().frame(this.#driver.findElement(By.css("iframe[src]")));
  }

  evaluate<T>(expression: string) {
    return this.#driver.executeScript<T>(`return ${expression}`);
  }
}
