import type { Locator, Page } from "@playwright/test";

/** How much red and green grow from one block of a test photo to the next. */
const STEP = 60;

/** What `colourOf` gives for the block at `row` and `col` of a test photo. */
export const shade = (row: number, col: number) => ({ row, col });

/** A JPEG of blocks, whose colours tell their row and column. */
export async function photo(page: Page, width: number, height: number, cols: number, rows: number) {
  const address = await page.evaluate(
    ([width, height, cols, rows, step]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      for (let block = 0; block < rows * cols; block++) {
        const [row, col] = [Math.floor(block / cols), block % cols];
        pen.fillStyle = `rgb(${row * step} ${col * step} 128)`;
        pen.fillRect((col * width) / cols, (row * height) / rows, width / cols, height / rows);
      }
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    [width, height, cols, rows, STEP],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** Which block of a test photo is in the middle of `cell`. */
export async function colourOf(cell: Locator) {
  const [red, green] = await cell.evaluate((cell) => {
    const canvas = cell.querySelector("canvas");
    return [
      ...(canvas?.getContext("2d")?.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data ??
        []),
    ];
  });
  return shade(Math.round(red / STEP), Math.round(green / STEP));
}
