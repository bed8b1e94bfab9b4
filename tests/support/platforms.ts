import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";

/** The Python environment that has the platforms. `./dev test` installs it and names it here. */
export const PLATFORMS = process.env.NINEFOLD_PLATFORMS;

export interface Script {
  /** Its current folder, which is empty at first. */
  folder: string;
  output: Readable;
  /** Its exit code, once it has ended. */
  ended: Promise<number | null>;
}

/** Runs a script of tests/platforms during `use`, then ends it and removes its folder. */
export async function withScript(
  name: string,
  args: string[],
  use: (script: Script) => Promise<void>,
) {
  const python = `${PLATFORMS}/bin/python`;
  if (!existsSync(python)) throw new Error(`There is no ${python}. ./dev lint installs it.`);
  const folder = await mkdtemp(join(tmpdir(), "ninefold-"));
  const path = fileURLToPath(new URL(`../platforms/${name}`, import.meta.url));
  const child = spawn(python, [path, ...args], {
    cwd: folder,
    env: { ...process.env, PYTHONPYCACHEPREFIX: `${PLATFORMS}/bytecode` },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = new Promise<number | null>((resolve) => child.on("exit", resolve));
  try {
    await use({ folder, output: child.stdout, ended });
  } finally {
    child.kill();
    await ended;
    await rm(folder, { recursive: true });
  }
}
