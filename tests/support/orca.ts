/** Orca, a real screen reader, on a desktop of its own. A test presses keys, and knows only what it hears. */

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { onPath } from "./chromium.ts";
import { startDisplay } from "./display.ts";

/** The programs that it takes and the PATH hasn't. */
export const MISSING = ["orca", "xdotool", "Xvfb", "dbus-daemon"].filter((name) => !onPath(name));

export async function startOrca() {
  const home = mkdtempSync(join(tmpdir(), "orca-"));
  const script = "orca-customizations.py";
  cpSync(join(import.meta.dirname, script), join(home, ".local/share/orca", script));
  const display = await startDisplay();
  /** The environment of a program on this desktop. */
  const env = {
    PATH: process.env.PATH ?? "",
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DISPLAY: display.name,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${home}/bus`,
    ACCESSIBILITY_ENABLED: "1",
  };
  const address = `--address=${env.DBUS_SESSION_BUS_ADDRESS}`;
  const bus = spawn("dbus-daemon", ["--session", address, "--print-address"], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(bus.stdout, "data");
  const orca = spawn("orca", { env, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(orca, "exit");

  /** Each input, and under it, indented, what Orca said. */
  const transcript: string[] = [];
  let unheard = "";
  createInterface(orca.stdout).on("line", (line) => {
    transcript.push(`    ${line}`);
    unheard += `${line}\n`;
  });

  /** Waits until Orca has said all of `awaited`, in any order. Gives what it said since last time. */
  async function hear(...awaited: RegExp[]) {
    for (const words of awaited) {
      await expect.poll(() => unheard, { timeout: 30_000, intervals: [20] }).toMatch(words);
    }
    const said = unheard;
    unheard = "";
    return said;
  }

  const xdotool = (...words: string[]) => promisify(execFile)("xdotool", words, { env });

  /** Presses keys such as `shift+t`, by xdotool's names. As a hand does, it lets go of Shift last. */
  async function press(chord: string, awaited: RegExp) {
    transcript.push(chord);
    const keys = chord.split("+");
    await xdotool("keydown", ...keys, "keyup", ...keys.toReversed());
    return hear(awaited);
  }

  return {
    env,
    transcript,
    hear,
    press,
    /** Presses keys that move the focus. The next key would be misread if Orca hadn't yet seen that. */
    async moveFocus(chord: string) {
      return (await press(chord, /<focus>/)).replaceAll("<focus>", "").trim();
    },
    /** Types a line, and Enter. */
    async enter(line: string, awaited: RegExp) {
      transcript.push(line);
      await xdotool("type", `${line}\r`);
      return hear(awaited);
    },
    async close() {
      // Orca outlives SIGTERM, and the next one won't start while this one is listed as a process.
      orca.kill("SIGKILL");
      await ended;
      bus.kill();
      display.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type Orca = Awaited<ReturnType<typeof startOrca>>;
