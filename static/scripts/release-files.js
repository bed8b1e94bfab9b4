// Gets the files of this release: from the folder of the running script or, in the one-file
// edition, from the page itself.

/** @returns {ReleaseFiles} */
// biome-ignore lint/correctness/noUnusedVariables: start.js calls it
function findReleaseFiles() {
  const scriptAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const isOneFile = scriptAddress === "";

  /**
   * A file of the one-file edition, in base64.
   * @param {string} name
   */
  const inlined = (name) =>
    document.querySelector(`script[data-file="${name}"]`)?.textContent ?? "";

  /** @param {string} name */
  const address = (name) =>
    isOneFile ? `data:image/svg+xml;base64,${inlined(name)}` : new URL(name, scriptAddress).href;

  /** @type {ReleaseFiles["bytes"]} */
  async function bytes(name, onProgress) {
    if (isOneFile) {
      const text = atob(inlined(name));
      return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    }
    const response = await fetch(address(name));
    if (!response.ok) throw new Error(`${name} answered ${response.status}`);
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        onProgress?.(received);
        output.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  }

  /**
   * Adds `element` to the page, and waits until it has loaded the file `name`.
   * @param {HTMLElement} element
   * @param {string} name
   * @returns {Promise<void>}
   */
  const attach = (element, name) =>
    new Promise((resolve, reject) => {
      element.onload = () => resolve();
      element.onerror = () => reject(new Error(`${name} couldn't be loaded`));
      document.head.append(element);
    });

  /** @param {string} name */
  async function runScript(name) {
    const script = document.createElement("script");
    if (isOneFile) {
      script.textContent = new TextDecoder().decode(await bytes(name));
      document.head.append(script);
    } else {
      script.src = address(name);
      await attach(script, name);
    }
  }

  /** @param {string} name */
  function addStyles(name) {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = address(name);
    return attach(link, name);
  }

  return { isOneFile, address, bytes, runScript, addStyles };
}
