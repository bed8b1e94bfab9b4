/**
 * Undoes crates/pack/src/squeeze.rs, which describes the format. A debug build isn't squeezed.
 * @param {Uint8Array<ArrayBuffer>} file
 */
// biome-ignore lint/correctness/noUnusedVariables: boot.js calls it
async function unsqueeze(file) {
  if (file[0] === 0) return file;
  const [VERBATIM, OPCODES, SECONDS, COUNTS] = [255, 256, 257, 258];
  const unzipped = new Response(file).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
  const [size, ...lengths] = new Uint32Array(bytes.buffer, 0, COUNTS + 2);

  // Where the next byte of each stream is.
  const next = [4 * (COUNTS + 2)];
  for (const [stream, length] of lengths.entries()) next.push(next[stream] + length);

  const wasm = new Uint8Array(size);
  for (let at = 0; at < size; ) {
    const opcode = bytes[next[OPCODES]++];
    if (opcode === VERBATIM) {
      const from = next[VERBATIM] + 2;
      next[VERBATIM] = from + bytes[from - 2] + 256 * bytes[from - 1];
      wasm.set(bytes.subarray(from, next[VERBATIM]), at);
      at += next[VERBATIM] - from;
      continue;
    }
    wasm[at++] = opcode;
    for (let operand = 0; operand < bytes[next[COUNTS] + opcode]; operand++) {
      const stream = operand === 0 ? opcode : SECONDS;
      do wasm[at] = bytes[next[stream]++];
      while (wasm[at++] >= 128);
    }
  }
  return wasm;
}
