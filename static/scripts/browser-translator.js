// Keeps the page working while the browser translates it.
//
// A translator puts a <font> in the place of each text node. Yew goes on writing to that node, and
// asks for other nodes to be put before it. So the node gets its place back as soon as it is needed,
// and the translator then translates it anew.

(() => {
  /** @type {WeakMap<Node, ChildNode[]>} What stands in for each text node that was taken out. */
  const standIns = new WeakMap();

  /** @param {Node | null} node */
  function restore(node) {
    const [first, ...others] = (node && standIns.get(node)) ?? [];
    if (!node || !first) return;
    standIns.delete(node);
    first.replaceWith(node);
    for (const other of others) other.remove();
  }

  const writes = new MutationObserver((changes) => {
    for (const { target } of changes) restore(target);
  });

  let isGuarded = false;

  /** Has the two calls that would throw for a displaced node put it back first. */
  function guard() {
    if (isGuarded) return;
    isGuarded = true;
    const { insertBefore, removeChild } = Node.prototype;
    Object.assign(Node.prototype, {
      /** @param {Node} node @param {Node | null} next */
      insertBefore(node, next) {
        restore(node);
        restore(next);
        return insertBefore.call(this, node, next);
      },
      /** @param {Node} node */
      removeChild(node) {
        restore(node);
        return removeChild.call(this, node);
      },
    });
  }

  new MutationObserver((changes) => {
    /** @type {ChildNode[]} */
    let fonts = [];
    for (const { addedNodes, removedNodes, target } of changes) {
      // A translator swaps the two at once, or first adds its own beside the text.
      const added = [...addedNodes].filter((node) => node.nodeName === "FONT");
      if (added.length > 0) fonts = /** @type {ChildNode[]} */ (added);
      const [text] = removedNodes;
      if (!(text instanceof Text) || text.isConnected || fonts[0]?.parentNode !== target) continue;
      guard();
      standIns.set(text, fonts);
      writes.observe(text, { characterData: true });
      fonts = [];
    }
  }).observe(document.body, { childList: true, subtree: true });
})();
