import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { cell, expect, root } from "./index.ts";

/** More gzipped bytes than this before the first move are taken for an accident. */
export const LIMIT = 1_000_000;

/** The gzipped size of each file that is fetched up to the first move of the 8-Puzzle. */
export async function firstVisit(page: Page, site: string): Promise<Record<string, number>> {
  // These count whether or not this browser asks for them.
  const addresses = new Set([`${site}icon.svg`, `${site}app.webmanifest`]);
  page.on("request", (request) => addresses.add(request.url()));
  await page.goto(site, { waitUntil: "networkidle" });
  await cell(page, 2, 1).click();
  await expect(root(page)).toHaveAttribute("data-moves", "1");
  const sizes: Record<string, number> = {};
  for (const address of addresses) {
    const body = await (await fetch(address)).arrayBuffer();
    sizes[address.split("/").at(-1) || "index.html"] = gzipSync(body).length;
  }
  return sizes;
}

export const total = (sizes: Record<string, number>) =>
  Object.values(sizes).reduce((sum, size) => sum + size);
