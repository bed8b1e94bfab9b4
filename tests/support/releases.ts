/** The release that was built, and a next one for the service worker to take up. */

import { readdirSync } from "node:fs";
import { DIST } from "./server.ts";

/** The names of their folders. */
export const RELEASE = readdirSync(DIST).find((name) => name.startsWith("r-")) ?? "";
export const NEXT_RELEASE = "r-0123456789";

/** An expression for a page: whether `release` is kept whole, and its worker has taken over. */
export const isKept = (release: string) => `(async () => {
  const pages = await Promise.all(
    (await caches.keys()).map(async (name) => (await (await caches.open(name)).match("./"))?.text()),
  );
  const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const isSettled = active?.state === "activated" && !installing && !waiting;
  return isSettled && pages.some((page) => page?.includes("${release}"));
})()`;
