import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts an X server without a screen, for programs that need a window. `name` is for `DISPLAY`. */
export async function startDisplay() {
  // It writes its number once it takes clients. A reset, after one has left, would drop the next.
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-screen", "0", "1280x1024x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { name: `:${Number(number)}`, stop: () => server.kill() };
}
