/** Games that are won knowing only what a real screen reader said. Each leaves its transcript in test-results/. */

import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";
import { test as base, expect } from "./support/index.ts";
import { lights } from "./support/lightup.ts";
import { MISSING, type Orca, startOrca } from "./support/orca.ts";
import { solution } from "./support/sliding.ts";

const test = base.extend<{ orca: Orca }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  orca: async ({}, use, info) => {
    expect(MISSING, "programs that are missing").toEqual([]);
    const orca = await startOrca();
    await use(orca);
    await orca.close();
    await writeFile(info.outputPath("transcript.txt"), orca.transcript.join("\n"));
  },
  // A window on Orca's desktop, with no address bar to take the keys.
  context: async ({ orca }, use) => {
    await orca.hear(/Screen reader on/);
    const context = await chromium.launchPersistentContext("", {
      ...launchOptions,
      args: [...launchOptions.args, "--force-renderer-accessibility", "--app=data:text/html,"],
      // On the session's bus it would start desktop portals, which mount a folder in its home.
      env: { ...orca.env, DBUS_SESSION_BUS_ADDRESS: "disabled:" },
      headless: false,
    });
    await use(context);
    await context.close();
  },
  page: async ({ context, orca }, use) => {
    await orca.hear(/frame/);
    await use(context.pages()[0]);
  },
});

test.skip(MISSING.length > 0 && !process.env.CI, `${MISSING.join(" and ")} must be on the PATH`);
// A user can run only one Orca.
test.describe.configure({ mode: "default", timeout: 240_000 });

/** Presses Tab until Orca says something like `wanted`. */
async function tabTo(orca: Orca, wanted: RegExp) {
  for (let presses = 0; presses < 40; presses++) {
    const said = await orca.moveFocus("Tab");
    expect(said, "what is said of a tab stop").not.toBe("");
    if (wanted.test(said)) return;
  }
  throw new Error(`Tab never came to ${wanted}`);
}

/** The cells of each row in a reading of the board. */
const rows = (said: string) =>
  [...said.matchAll(/Row \d+: ([^.]*)\./g)].map(([, row]) => row.split(", "));

test("a freshly dealt 8-Puzzle is won by its keys", async ({ orca, page }) => {
  // The board takes the focus as it appears. Orca skips a focus event once it has a newer one, and
  // misses the board if it skipped the document's. So the game arrives after Orca has the page.
  const announced = orca.hear(/Finished loading Ninefold/);
  await page.route("**/*.wasm", (route) => announced.then(() => route.continue()));
  await Promise.all([page.goto("./#/sliding"), announced]);
  // In browse mode, Orca would keep the letters for itself.
  await orca.hear(/E reads the board/, /Focus mode/);
  const board = rows(await orca.press("e", /Row 3/));
  expect(board).toHaveLength(3);
  await orca.press("m", /Row 3/);
  const moves = solution(board.join("/").replace("gap", "0"));
  const ways = moves.map(({ key }) => key.replace("Arrow", ""));
  for (const [made, way] of ways.entries()) {
    await orca.press(way, made + 1 < ways.length ? /Slid/ : /Solved/);
  }
  // Whatever Orca had left to say comes before its answer to another key.
  await tabTo(orca, /button|link/);
  const said = orca.transcript.join("\n");
  // The board is said once, and once more when it is asked for. Each move is said once.
  expect(rows(said)).toEqual([...board, ...board]);
  expect(said.match(/(?<=Slid \d )\w+/g)).toEqual(ways.map((way) => way.toLowerCase()));
});

test("a freshly dealt Light Up is won from browse mode and the typed line", async ({
  orca,
  page,
}) => {
  await page.goto("./#/lightup");
  await orca.hear(/Place lights/, /Finished loading [^.]*Ninefold/);
  await tabTo(orca, /Read the board/);
  const run = (words: string): string[] => {
    const [, count = "1", word] = words.match(/^(?:(\d+) )?(.*)$/) ?? [];
    return Array(Number(count)).fill(word);
  };
  const board = rows(await orca.press("space", /Row 7/)).map((row) => row.flatMap(run));
  // Orca's own keys for the table before, and for the cell below.
  for (const [keys, arrival] of [
    ["shift+t", "7 rows 7 columns"],
    ["alt+shift+Down", "row 2, column 1"],
  ]) {
    const said = await orca.moveFocus(keys);
    expect(said).toContain(arrival);
    expect(said).not.toContain("Focus mode");
  }
  await tabTo(orca, /Move or question/);
  const places = lights(board);
  for (const [placed, { row, col }] of places.entries()) {
    await orca.enter(
      `light ${row + 1} ${col + 1}`,
      placed + 1 < places.length ? /Light on/ : /All lit/,
    );
  }
});
