import type { Page, Worker } from "@playwright/test";

/** Gives a function that says how large the WebAssembly memory in `scope` has grown, in MB. */
export async function watchMemory(scope: Page | Worker) {
  const probe = await (scope as Worker).evaluateHandle(() => {
    const { prototype } = WebAssembly.Memory;
    const get = Object.getOwnPropertyDescriptor(prototype, "buffer")?.get;
    const seen = { bytes: 0 };
    Object.defineProperty(prototype, "buffer", {
      get() {
        const buffer = get?.call(this);
        seen.bytes = Math.max(seen.bytes, buffer.byteLength);
        return buffer;
      },
    });
    return seen;
  });
  return () => probe.evaluate(({ bytes }) => Math.ceil(bytes / 2 ** 20));
}
