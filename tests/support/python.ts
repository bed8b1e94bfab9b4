import { test as base } from "./index.ts";
import { serve } from "./server.ts";

/** The strictest policy under which Python runs, as the manual gives it to hosts. */
export const PYTHON_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-WO2Vvs5Eha/rKSMr7YRQfi3vHS/szgdqPAHHTtsfFDI='; worker-src 'self' blob:";

/** Tests that run Python. They are watched like all others. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const site = await serve({ headers: { "content-security-policy": PYTHON_POLICY } });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
});
