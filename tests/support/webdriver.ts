/**
 * Firefox and WebKit through Selenium, since Playwright drives only its own builds of them.
 * We start the drivers, so Selenium Manager, which downloads and sends statistics, never runs.
 */

import { expect } from "@playwright/test";
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { startDisplay } from "./display.ts";

/** Each browser's WebDriver server, the other programs that it needs, and its options. */
export const ENGINES = {
  Firefox: {
    server: "geckodriver",
    needs: ["firefox"],
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        // What still calls home in the profile that geckodriver makes.
        prefs: {
          "app.normandy.enabled": false,
          "browser.region.network.url": "",
          "browser.topsites.contile.enabled": false,
          "dom.push.connection.enabled": false,
          "media.gmp-manager.updateEnabled": false,
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
          "network.dns.disabled": true,
          "network.proxy.type": 0,
        },
      },
    },
  },
  WebKit: { server: "WebKitWebDriver", needs: ["Xvfb"], capabilities: {} },
};

export type Browser = Awaited<ReturnType<typeof launch>>;

/** Starts a browser. Elements are named by CSS selectors, and waited for. */
export async function launch({
  server,
  needs,
  capabilities,
}: (typeof ENGINES)["Firefox" | "WebKit"]) {
  const display = needs.includes("Xvfb") ? await startDisplay() : undefined;
  const service = new DriverService.Builder(server)
    .setHostname("127.0.0.1")
    .setEnvironment({ ...process.env, DISPLAY: display?.name ?? "" })
    .build();
  const driver = WebDriver.createSession(
    new Executor(service.start().then((url) => new HttpClient(url))),
    new Capabilities({ ...capabilities, timeouts: { implicit: 30_000 } }),
    () => service.kill().finally(display?.stop),
  );
  await driver.getSession();

  const over = (by: By, x = 0) => ({ origin: driver.findElement(by), x, duration: 0 });
  const click = (by: By) => driver.actions().move(over(by)).click().perform();
  return {
    driver,
    run: (script: string) => driver.executeScript(script),
    click: (selector: string) => click(By.css(selector)),
    press: (label: string) => click(By.xpath(`//button[normalize-space()="${label}"]`)),
    drag: (from: string, to: string) =>
      driver
        .actions()
        .move(over(By.css(from)))
        .press()
        .move(over(By.css(to), 2))
        .move(over(By.css(to)))
        .release()
        .perform(),
    /** Waits until nothing on the page moves. */
    settle: () =>
      driver.executeScript(
        "return Promise.allSettled(document.getAnimations().map((it) => it.finished)).then(() => 0)",
      ),
  };
}

/** Waits until the puzzle's attribute `data-NAME` has `value`. Asking fails while a page loads. */
export const expectRoot = ({ driver }: Browser, name: string, value: string) =>
  expect(async () => {
    const root = driver.findElement(By.css("[data-game]"));
    expect(await root.getDomAttribute(`data-${name}`)).toBe(value);
  }).toPass({ timeout: 40_000, intervals: [100] });
