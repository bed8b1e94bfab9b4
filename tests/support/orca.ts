/** Orca, a real screen reader, on a headed Chromium. A test presses keys, and knows only what it hears. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import { launchOptions, onPath } from "./chromium.ts";

/** The programs that it takes and the PATH hasn't. */
export const MISSING = ["orca", "xdotool", "xvfb-run", "dbus-run-session"].filter(
  (name) => !onPath(name),
);

/** For how many milliseconds Orca must be silent to count as finished. */
const SILENCE = 350;

export function startOrca(address: string) {
  const home = mkdtempSync(join(tmpdir(), "orca-"));
  const browser = [
    launchOptions.executablePath ?? "chromium",
    ...launchOptions.args,
    "--no-sandbox",
    "--no-first-run",
    "--test-type",
    "--force-renderer-accessibility",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--window-size=1200,900",
    "--window-position=0,0",
    `--app=${address}`,
  ];
  const script = join(import.meta.dirname, "desktop.sh");
  const desktop = spawn("xvfb-run", ["-a", "dbus-run-session", script, ...browser], {
    env: { ...process.env, HOME: home },
    stdio: ["pipe", "ignore", "ignore"],
  });
  const transcript: string[] = [];
  let heard = 0;

  function speech() {
    const log = join(home, "orca.log");
    const text = existsSync(log) ? readFileSync(log, "utf8") : "";
    return [...text.matchAll(/SPEECH OUTPUT: '(.*?)'\s*(voice=|\{|$)/gm)].map(([, words]) =>
      words.trim(),
    );
  }

  /** Waits until Orca has said something like `awaited` and is silent, and gives all that it said. */
  async function hear(awaited: RegExp, timeout = 15_000) {
    const latest = () => speech().slice(heard).join(" ");
    await expect.poll(latest, { timeout, intervals: [100] }).toMatch(awaited);
    for (let before = ""; before !== latest(); await pause(SILENCE)) before = latest();
    const all = speech();
    const said = all.slice(heard);
    heard = all.length;
    transcript.push(...said.map((words) => `    ${words}`));
    return said.join(" ");
  }

  function send(command: string) {
    transcript.push(command);
    desktop.stdin.write(`${command}\n`);
  }

  return {
    transcript,
    hear,
    /** Presses a key, by xdotool's name for it. */
    press(key: string, awaited = /./) {
      send(`key ${key}`);
      return hear(awaited);
    },
    /** Types a line, and Enter. */
    enter(line: string, awaited = /./) {
      send(
        `key ${[...line].map((letter) => (letter === " " ? "space" : letter)).join(" ")} Return`,
      );
      return hear(awaited);
    },
    async close() {
      desktop.stdin.end();
      if (desktop.exitCode === null) await once(desktop, "exit");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type Orca = ReturnType<typeof startOrca>;
