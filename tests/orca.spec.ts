/** Games that are won knowing only what a real screen reader said. Each leaves its transcript in test-results/. */

import { writeFile } from "node:fs/promises";
import { test as base, expect } from "./support/index.ts";
import { lights } from "./support/lightup.ts";
import { MISSING, type Orca, startOrca } from "./support/orca.ts";
import { solution } from "./support/sliding.ts";

const test = base.extend<{ listen: (fragment: string, greeting: RegExp) => Promise<Orca> }>({
  // The usual watch would start another Chromium.
  watch: ({ site: _ }, use) => use(undefined),
  listen: async ({ site }, use, info) => {
    let orca: Orca | undefined;
    await use(async (fragment, greeting) => {
      expect(MISSING, "programs that are missing").toEqual([]);
      orca = startOrca(`${site.url}#/${fragment}`);
      await orca.hear(greeting, 60_000);
      return orca;
    });
    await writeFile(info.outputPath("transcript.txt"), orca?.transcript.join("\n") ?? "");
    await orca?.close();
  },
});

test.skip(MISSING.length > 0 && !process.env.CI, `${MISSING.join(" and ")} must be on the PATH`);
// A user can run only one Orca. On a busy machine it now and then starts up deaf to the page.
test.describe.configure({ mode: "default", timeout: 240_000, retries: 2 });

/** Presses Tab until Orca says something like `wanted`. */
async function tabTo(orca: Orca, wanted: RegExp) {
  for (let presses = 0; presses < 40; presses++) {
    if (wanted.test(await orca.press("Tab"))) return;
  }
  throw new Error(`Tab never came to ${wanted}`);
}

/** The cells of each row in a reading of the board. */
const rows = (said: string) =>
  [...said.matchAll(/Row \d+: ([^.]*)\./g)].map(([, row]) => row.split(", "));

test("a freshly dealt 8-Puzzle is won by its keys", async ({ listen }) => {
  const orca = await listen("sliding", /E reads the board/);
  const said = await orca.press("e", /Row 3/);
  // Once, and once more when it is asked for.
  expect(rows(said)).toHaveLength(3);
  expect(rows(await orca.press("m", /Row 3/))).toEqual(rows(said));
  const moves = solution(rows(said).join("/").replace("gap", "0"));
  for (const [made, { key }] of moves.entries()) {
    const way = key.replace("Arrow", "");
    const told = await orca.press(way, made + 1 < moves.length ? /Slid/ : /Solved/);
    expect(told.match(/Slid/g)?.length ?? 0).toBeLessThan(2);
  }
});

test("a freshly dealt Light Up is won from browse mode and the typed line", async ({ listen }) => {
  const orca = await listen("lightup", /Place lights/);
  await tabTo(orca, /Read the board/);
  const run = (words: string): string[] => {
    const [, count = "1", word] = words.match(/^(?:(\d+) )?(.*)$/) ?? [];
    return Array(Number(count)).fill(word);
  };
  const board = rows(await orca.press("space", /Row 7/)).map((row) => row.flatMap(run));
  // Orca's own keys for the table before, and for the cell below.
  const arrival = await orca.press("shift+t", /7 rows 7 columns/);
  // It sometimes leaves browse mode as the cell takes the focus.
  if (arrival.includes("Focus mode")) await orca.press("Insert+a", /Browse mode/);
  await orca.press("alt+shift+Down", /row 2, column 1/);
  await tabTo(orca, /Move or question/);
  const places = lights(board);
  for (const [placed, { row, col }] of places.entries()) {
    await orca.enter(
      `light ${row + 1} ${col + 1}`,
      placed + 1 < places.length ? /Light on/ : /All lit/,
    );
  }
});
