import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where the first of `names` is on the PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The system's Chromium, so that Playwright needn't download a browser. */
export const launchOptions = {
  executablePath:
    process.env.NINEFOLD_CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
};

/** The same without its windows, where the system has that. Tests take half as long in it. */
export const headlessOptions = {
  ...launchOptions,
  executablePath:
    process.env.NINEFOLD_CHROMIUM ??
    onPath("chromium-headless-shell") ??
    launchOptions.executablePath,
};
