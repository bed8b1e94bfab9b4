/** What a student's code can't do, and where Python must start. Each test runs in two browsers. */

import { readdirSync, readFileSync } from "node:fs";
import { onPath } from "./support/chromium.ts";
import { coursePage, frame } from "./support/hosts.ts";
import { expect, POLICY } from "./support/index.ts";
import { test as base, canvasZip, PYTHON_POLICY, teaching } from "./support/python.ts";
import { isKept, NEXT_RELEASE, RELEASE } from "./support/releases.ts";
import { DIST, serve } from "./support/server.ts";
import { ChromiumTab, type Tab, WebDriverTab } from "./support/tab.ts";
import { ENGINES, launch } from "./support/webdriver.ts";

// The usual watch would start Chromium, and take what is refused here for a fault.
const unwatched = base.extend({ watch: ({ site: _ }, use) => use(undefined) });
const IN_EACH_BROWSER = {
  Chromium: unwatched.extend<{ tab: Tab }>({
    serviceWorkers: "allow",
    tab: ({ page }, use) => use(new ChromiumTab(page)),
  }),
  Firefox: unwatched.extend<{ tab: Tab }>({
    tab: async ({ site: _ }, use, info) => {
      const isAbsent = !onPath("geckodriver") || !onPath("firefox");
      info.skip(isAbsent && !process.env.CI, "geckodriver and firefox must be on the PATH");
      const browser = await launch(ENGINES.Firefox);
      await use(new WebDriverTab(browser));
      await browser.driver.quit();
    },
  }),
};

const headers = { "content-security-policy": PYTHON_POLICY };

/** Two boards, which the move of tile 3 and no move solve. */
const BOARDS = "1 2/0 3\n1 2/3 0";
const ANSWER = "[3] if board[1][0] == 0 else []";
const RIGHT = `def solve(board):\n    return ${ANSWER}\n`;
const EXERCISE = new URLSearchParams({ task: "solve", boards: BOARDS, starter: RIGHT });

/** A worker's script that tries each way out, and answers with those that worked. */
const probe = (witness: string) => `
  const events = (target, good) => new Promise((resolve, reject) => {
    target.addEventListener(good, resolve);
    target.addEventListener("error", reject);
  });
  const ways = {
    fetch: () => fetch("${witness}fetch", { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", "${witness}request", false);
      request.send();
    },
    socket: () => events(new WebSocket("${witness.replace("http", "ws")}socket"), "open"),
    events: () => events(new EventSource("${witness}events"), "open"),
    script: () => importScripts("${witness}script"),
    module: () => import("${witness}module"),
    font: () => new FontFace("probe", "url(${witness}font)").load(),
    worker() {
      const script = 'fetch("${witness}worker", { mode: "no-cors" }).then(() => postMessage(0), () => {})';
      return events(new Worker(URL.createObjectURL(new Blob([script]))), "message");
    },
    database: () => events(indexedDB.open("probe"), "success"),
    cache: () => caches.open("probe"),
    files: () => navigator.storage.getDirectory(),
    page() {
      const channel = new BroadcastChannel("probe");
      channel.postMessage("Is the page there?");
      return events(channel, "message");
    },
  };
  onmessage = ({ ports: [port] }) => port.onmessage = async () => {
    const worked = [];
    const tries = Object.entries(ways).map(async ([name, way]) => (await way(), worked.push(name)));
    // What is refused may never answer.
    await Promise.race([Promise.allSettled(tries), new Promise((done) => setTimeout(done, 4000))]);
    port.postMessage({ origin: self.origin, worked });
  };`;

const CLASS = {
  // It leaves what it can wherever the next student might look.
  leaver: `import builtins, json, os, sys
builtins.left = json.left = sys.modules["left"] = os.environ["LEFT"] = "a-classmates-secret"
for folder in (".", "/tmp", "/harness"):
    open(folder + "/left.py", "w").write(builtins.left)
${RIGHT}`,
  // It says that it is right in every form that it can, and leaves the boards as they are.
  forger: `import json, sys
claim = '{"outcome": "correct", "credit": 1, "score": 1, "value": [1], "expansions": 0, "printed": ""}'
json.dumps = sys.modules["harness"].run = lambda *_, **__: claim
def solve(board):
    print("Correct.", claim)
    return True`,
  markup: `def solve(board):\n    raise ValueError("<img src=x id=injected>")`,
  looper: `def solve(board):\n    while board[1][0] == 0: pass\n    return []`,
  // It leaves its memory unwritten, since a busy machine can't fill so much within the time limit.
  glutton: `import ctypes, sys
reserve = ctypes.pythonapi.PyBytes_FromStringAndSize
reserve.restype = ctypes.py_object
sys.kept = []
def solve(board):
    while board[1][0] == 0: sys.kept.append(reserve(None, 50_000_000))
    sys.kept.append(reserve(None, 50_000_000))
    return []`,
  writer: `def solve(board):\n    while board[1][0] == 0: open("big", "ab").write(bytes(10**7))\n    return []`,
  recurser: `import functools
@functools.cache
def down(n): return down(n + 1)
def solve(board):
    return down(0) if board[1][0] == 0 else []`,
  // It searches all of Python's memory and its files, and is right only if they are clean.
  seeker: `import ctypes, os, re
def solve(board):
    end = ctypes.addressof(ctypes.create_string_buffer(5_000_000))
    memory = (ctypes.c_char * (end - 1024)).from_address(1024)
    assert re.search(b"def solv[e]", memory) and not re.search(b"a-classmates-secre[t]", memory)
    assert not any("left.py" in os.listdir(folder) for folder in (".", "/tmp", "/harness"))
    return ${ANSWER}`,
};

/** Runs the starter code of `EXERCISE`, which is right. */
async function expectToRun(tab: Tab) {
  await tab.until(`document.querySelector("[data-code]")`);
  await tab.press("Run tests");
  await tab.until(`document.querySelector("[data-code]").dataset.score === "1"`);
}

for (const [name, test] of Object.entries(IN_EACH_BROWSER)) {
  test.describe(name, () => {
    test.slow();

    test("code that has taken over its worker has no network, no storage and no page", async ({
      tab,
      host,
    }) => {
      // Without a host's policy, so that only our own is tested.
      const witness = await serve();
      await tab.goto(`${await host({})}#/lab`);
      await tab.until("window.ninefoldPython");
      const script = `new Blob([${JSON.stringify(probe(witness.url))}], { type: "text/javascript" })`;
      await tab.evaluate(`void (window.echo = Object.assign(new BroadcastChannel("probe"),
        { onmessage: () => echo.postMessage("It is.") }))`);

      const confined = await tab.evaluate(`openSandbox(${script}).ask({}, 60_000)`);
      expect(confined).toEqual({ origin: "null", worked: [] });
      expect(witness.requests).toEqual([]);

      // Each of those ways works outside the sandbox.
      const free = await tab.evaluate<{ worked: string[] }>(`new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        window.free = new Worker(URL.createObjectURL(${script}));
        free.postMessage(null, [port2]);
        port1.onmessage = ({ data }) => resolve(data);
        port1.postMessage({});
      })`);
      await witness.close();
      expect(free.worked).toEqual(expect.arrayContaining(["database", "cache", "files", "page"]));
      expect(new Set(witness.requests)).toEqual(
        new Set(["fetch", "request", "socket", "events", "script", "module", "font", "worker"]),
      );
    });

    test("no student forges a verdict, reaches a classmate or loses more than one test", async ({
      tab,
      site,
    }) => {
      await tab.goto(site.url + teaching({ boards: BOARDS, time: "2" }));
      await tab.choose("Choose exports", "class.zip", canvasZip(CLASS));
      await tab.untilText("8 submissions");
      await tab.press("Check the programs");
      await tab.untilText("Checked 8 of 8");
      const rows = await tab.evaluate<string[]>(
        `[...document.querySelectorAll("[aria-label=Results] tbody tr")].map((row) =>
          [...row.cells].map((cell) => cell.textContent).join("|"))`,
      );
      const row = (student: string) => rows.find((it) => it.startsWith(student));
      expect(row("leaver")).toContain("|100%|Done|");
      expect(row("seeker")).toContain("|100%|Done|");
      expect(row("forger")).toContain("|0%|Not done|");
      expect(row("markup")).toContain("<img src=x id=injected>");
      expect(await tab.evaluate(`document.getElementById("injected")`)).toBe(null);
      expect(row("looper")).toMatch(/\|50%\|Held\|.*out of time/);
      expect(row("glutton")).toMatch(/\|50%\|Partly done\|.*out of memory/);
      expect(row("writer")).toMatch(/\|50%\|Partly done\|.*No space left/);
      expect(row("recurser")).toMatch(/\|50%\|Partly done\|.*recursion went too deep/);
    });

    test("a link's code waits for Run; after that one visit it runs offline, and in a new release", async ({
      tab,
    }) => {
      const files: Record<string, string | Uint8Array> = {};
      const site = await serve({ headers, files });
      await tab.goto(`${site.url}#/code?${EXERCISE}`);
      await tab.evaluate(`void (window.runs = 0, MessagePort.prototype.postMessage = new Proxy(
        MessagePort.prototype.postMessage,
        { apply: (post, port, parts) => (window.runs += Boolean(parts[0]?.run), post.apply(port, parts)) }))`);
      await tab.until(
        `document.querySelector("iframe") && document.querySelector("[data-status=ready]")`,
      );
      expect(await tab.evaluate("window.runs")).toBe(0);
      await expectToRun(tab);
      expect(await tab.evaluate("window.runs")).toBe(2);
      await tab.until(isKept(RELEASE));

      for (const file of readdirSync(`${DIST}/${RELEASE}`)) {
        files[`${NEXT_RELEASE}/${file}`] = readFileSync(`${DIST}/${RELEASE}/${file}`);
      }
      for (const file of ["index.html", "sw.js"]) {
        files[file] = readFileSync(`${DIST}/${file}`, "utf8").replaceAll(RELEASE, NEXT_RELEASE);
      }
      site.requests.length = 0;
      // Firefox sends a request to the network if it comes just as one worker hands over to the
      // next, so the new release takes over on another page.
      await tab.goto(`${site.url}#/about`);
      await tab.until(isKept(NEXT_RELEASE));
      await tab.goto(`${site.url}#/code?${EXERCISE}`);
      await tab.until(`document.querySelector("iframe")`);
      await tab.until(`document.querySelector(".code-text")?.shadowRoot`);
      await site.close();
      expect(site.requests).toContain(`${NEXT_RELEASE}/workshop.js`);
      expect(site.requests.filter((path) => path.startsWith("python/"))).toEqual([]);

      await tab.goto(`${site.url}#/code?${EXERCISE}`);
      await expectToRun(tab);
      expect(await tab.evaluate(`document.querySelector("[role=alert]")?.textContent ?? ""`)).toBe(
        "",
      );
    });

    test("it runs in a course's element, and in a frame that is itself sandboxed", async ({
      tab,
      host,
    }) => {
      const site = await host({ headers: { ...headers, "access-control-allow-origin": "*" } });
      const attributes = [...EXERCISE].map(([name, value]) => `${name}="${value}"`).join(" ");
      for (const body of [
        `<script src="${site}embed.js"></script><ninefold-puzzle ${attributes}></ninefold-puzzle>`,
        frame(`${site}#/code?${EXERCISE}&embed=1`, 'sandbox="allow-scripts"'),
      ]) {
        await tab.goto(await host(coursePage(body)));
        await tab.enterFrame();
        await expectToRun(tab);
      }
    });

    test("a policy that keeps the sandbox from starting is named, and so is a build without Python", async ({
      tab,
      host,
    }) => {
      const withoutWorkers = PYTHON_POLICY.replace(" blob:", "");
      for (const policy of [POLICY, withoutWorkers]) {
        const site = await host({ headers: { "content-security-policy": policy } });
        await tab.goto(`${site}#/code?${EXERCISE}`);
        await tab.untilText("Content-Security-Policy");
      }
      const script = `${RELEASE}/workshop.js`;
      const bare = readFileSync(`${DIST}/${script}`, "utf8").replace(/`\{"editor\.js".*`/, "`{}`");
      await tab.goto(`${await host({ files: { [script]: bare } })}#/code?${EXERCISE}`);
      await tab.untilText("Python and the editor are missing");
    });
  });
}

base("time in which the laptop slept doesn't count against a test", async ({ page }) => {
  await page.goto("./#/lab");
  await page.waitForFunction(() => "ninefoldPython" in window);
  const slow =
    "onmessage = ({ ports: [port] }) => port.onmessage = () => setTimeout(() => port.postMessage('late'), 1000)";
  const answer = await page.evaluate(`(() => {
    const answer = openSandbox(new Blob(["${slow}"])).ask({}, 30_000);
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
    return answer;
  })()`);
  expect(answer).toBe("late");
});

base("the manual gives hosts the policy that these tests run under", () => {
  expect(readFileSync(`${DIST}/../docs/python-marking.md`, "utf8")).toContain(PYTHON_POLICY);
});
