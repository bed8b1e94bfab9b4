/** Just enough WebDriver for the browsers that Playwright can drive only in builds of its own. */

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";

export interface Engine {
  /** The programs that it takes. */
  needs: string[];
  command(port: number): string[];
  capabilities: object;
}

export const ENGINES: Record<string, Engine> = {
  Firefox: {
    needs: ["geckodriver", "firefox"],
    command: (port) => ["geckodriver", `--port=${port}`],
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
  WebKit: {
    needs: ["WebKitWebDriver", "xvfb-run"],
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

/** The programs that `engine` needs and the PATH hasn't. */
export function missing(engine: Engine) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return engine.needs.filter((name) => !folders.some((folder) => existsSync(join(folder, name))));
}

async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function call<T>(method: string, url: string, body?: object): Promise<T> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

export type Browser = Awaited<ReturnType<typeof launch>>;

/** Starts a browser. Elements are named by CSS selectors, and waited for. */
export async function launch(engine: Engine) {
  const port = await freePort();
  const [program, ...args] = engine.command(port);
  // In a process group of its own, so that the browser and its X server end with it.
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  const stop = () => driver.pid && driver.exitCode === null && process.kill(-driver.pid);
  let session = `http://127.0.0.1:${port}/session`;
  try {
    await expect(() => call("GET", `http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    const alwaysMatch = { ...engine.capabilities, timeouts: { implicit: 30_000 } };
    const made = await call<{ sessionId: string }>("POST", session, {
      capabilities: { alwaysMatch },
    });
    session += `/${made.sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  const post = <T>(path: string, body: object) => call<T>("POST", session + path, body);
  const find = (value: string, using = "css selector") =>
    post<object>("/element", { using, value });
  const run = <T>(script: string, ...args: unknown[]) => post<T>("/execute/sync", { script, args });
  const over = (origin: object, x = 0) => ({ type: "pointerMove", origin, x, y: 0 });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const mouse = (...actions: object[]) =>
    post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  return {
    run,
    goto: (url: string) => post("/url", { url }),
    resize: (width: number, height: number) => post("/window/rect", { width, height }),
    click: async (selector: string) => mouse(over(await find(selector)), down, up),
    press: async (label: string) =>
      mouse(over(await find(`//button[normalize-space()="${label}"]`, "xpath")), down, up),
    async drag(from: string, to: string) {
      const [start, end] = [await find(from), await find(to)];
      await mouse(over(start), down, over(end, 2), over(end), up);
    },
    /** Waits until nothing on the page moves. */
    settle: () =>
      run(
        "return Promise.allSettled(document.getAnimations().map((it) => it.finished)).then(() => 0)",
      ),
    /** An attribute as it stands, or null where the element isn't there. */
    attribute: (selector: string, name: string) =>
      run<string | null>(
        "return document.querySelector(arguments[0])?.getAttribute(arguments[1]) ?? null",
        selector,
        name,
      ),
    screenshot: async () =>
      Buffer.from(await call<string>("GET", `${session}/screenshot`), "base64"),
    close: () => call("DELETE", session).finally(stop),
  };
}

/** Waits until the puzzle's attribute `data-NAME` has `value`. Asking fails while a page loads. */
export const expectRoot = (browser: Browser, name: string, value: string) =>
  expect(async () => {
    expect(await browser.attribute("[data-game]", `data-${name}`)).toBe(value);
  }).toPass({ timeout: 40_000, intervals: [100] });
