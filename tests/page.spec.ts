import { DESCRIBED_GAMES, type Game, listedGames } from "./support/games.ts";
import { button, expect, expectAccessible, menu, open, root, test } from "./support/index.ts";
import { spill } from "./support/screens.ts";
import { firstVisit, LIMIT, total } from "./support/weight.ts";

test("the tests describe exactly the games that the site lists", async ({ page }) => {
  const names = (games: Game[]) => games.map(({ name }) => name).sort();
  expect(names(await listedGames(page))).toEqual(names(DESCRIBED_GAMES));
});

test("all that is fetched before the first move is under a megabyte", async ({ page, site }) => {
  const sizes = await firstVisit(page, site.url);
  expect(total(sizes), JSON.stringify(sizes)).toBeLessThanOrEqual(LIMIT);
});

test("every game opens from its tab with nothing more to fetch", async ({ page }) => {
  const games = await listedGames(page);
  await open(page, "sliding");
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const tabs = page.getByRole("navigation", { name: "Games" }).getByRole("link");
  await expect(tabs).toHaveCount(games.filter(({ tab }) => tab !== null).length);
  for (const { name, tab } of games.toReversed()) {
    if (tab === null) continue;
    await tabs.nth(tab).click();
    await expect(root(page)).toHaveAttribute("data-game", name);
    await expect(tabs.nth(tab)).toHaveAttribute("aria-current", "page");
  }
  // The browser asks for the tab's icon at each new address.
  expect(fetched.filter((url) => !url.endsWith("/icon.svg"))).toEqual([]);
});

test("until the wasm has come, the page shows how much of it has", async ({ page }) => {
  // The download stalls after its first 100 kB.
  await page.addInitScript(() => {
    const fetchAll = window.fetch;
    window.fetch = async (address) => {
      const first = (await (await fetchAll(address)).bytes()).slice(0, 100_000);
      return new Response(new ReadableStream({ start: (body) => body.enqueue(first) }));
    };
  });
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Ninefold" })).toBeVisible();
  await expect(page.locator(".splash-mark use")).toBeVisible();
  const address = await page.locator("link[as=fetch]").getAttribute("href");
  const size = (await (await page.request.get(`${address}`)).body()).length;
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 100_000 / size);
});

test("a file that can't be fetched is told in plain words", async ({ page }) => {
  await page.route("**/games_bg.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert").locator("p")).toHaveText(
    "A file couldn't be loaded. Check your connection, then reload.",
  );
});

for (const [width, height, params] of [
  [360, 640, {}],
  [320, 568, {}],
  [600, 500, {}],
  [600, 500, { embed: 1 }],
] as const) {
  test(`default boards fit ${width}×${height} ${JSON.stringify(params)} without scrolling`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const { name: game, needs } of await listedGames(page)) {
      await open(page, game, { ...needs, ...params });
      await expect.poll(() => spill(page), game).toEqual([0, 0]);
      await expect(button(page, "Zoom in"), game).toHaveCount(0);
      await expect(button(page, "Start a new game")).toBeInViewport({ ratio: 1 });
    }
  });
}

test("tiles glide for 120 ms, and not at all with reduced motion", async ({ page }) => {
  await open(page, "sliding");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".arriving")).toHaveCSS("animation-duration", "0.12s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".arriving")).toHaveCSS("animation-duration", "0s");
});

// The style sheets are joined, so a second animation of one name would silently replace the first.
test("every animation is defined exactly once", async ({ page }) => {
  await page.goto("./#/lab");
  await expect(page.getByRole("heading", { name: "The lab" })).toBeVisible();
  const styles = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  const names = styles.flatMap((rule) => /^@keyframes (\S+)/.exec(rule)?.[1] ?? []);
  const ofGames = DESCRIBED_GAMES.flatMap(({ animations }) => animations);
  expect(names).toEqual(expect.arrayContaining(["burst", ...ofGames]));
  expect(names).toEqual([...new Set(names)]);
});

test("the menu and How to play are accessible, and give the focus back", async ({ page }) => {
  await open(page, "sliding");
  await button(page, "Menu").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await menu(page, "How to play");
  await expect(page.getByRole("dialog")).toContainText("Slide the tiles into the gap");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
});

test("the chosen theme wins over the system's, and lasts", async ({ page }) => {
  await open(page, "sliding");
  await menu(page, "Settings");
  await page.getByLabel("Theme").selectOption("dark");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 26, 30)");
});
