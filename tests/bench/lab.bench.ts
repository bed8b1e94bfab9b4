import { expect, test } from "../support/index.ts";
import { figure, lab } from "../support/lab.ts";

/** Each has just over 50,000 nodes at its step. */
const TREES: [string, Record<string, string>][] = [
  ["breadth-first", { algorithm: "bfs", tree: "whole", step: "29600" }],
  ["depth-first", { algorithm: "dfs", tree: "whole", step: "28200" }],
  ["A* beside breadth-first", { versus: "bfs", step: "29600" }],
];

for (const [name, params] of TREES) {
  test(`a step of ${name} at 50,000 nodes`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await lab(page, { ...params, present: "1" });
    await expect(figure(page, "Step")).toHaveText(Number(params.step).toLocaleString("en"), {
      timeout: 60_000,
    });
    await expect(page.locator("canvas").last()).toHaveAccessibleName(/^Nodes: 5\d,\d{3}/);
    const times = await page.evaluate(async () => {
      const times: number[] = [];
      // The depths are the last thing that is drawn on a canvas.
      const context = [...document.querySelectorAll("canvas")]
        .at(-1)
        ?.getContext("2d") as CanvasRenderingContext2D;
      const fillText = context.fillText.bind(context);
      let drawn = 0;
      context.fillText = (...text) => {
        fillText(...text);
        drawn = performance.now();
      };
      for (let step = 0; step < 41; step++) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        window.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
        while (drawn < began) await new Promise((resolve) => setTimeout(resolve));
        times.push(drawn - began);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      return times.sort((a, b) => a - b);
    });
    console.log(
      `lab: a step of ${name} at 50,000 nodes, to the drawn tree: median ${times[20].toFixed(1)} ms, ` +
        `worst ${times[40].toFixed(1)} ms; target 16 ms`,
    );
  });
}
