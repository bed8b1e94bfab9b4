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

  /** @param {Node | null} node @returns {node is ChildNode} */
  const isFont = (node) => node?.nodeName === "FONT";

  new MutationObserver((changes) => {
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const [text] = removedNodes;
      if (!(text instanceof Text) || text.isConnected) continue;
      // A translator swaps the two at once, or first adds its own beside the text.
      const added = [...addedNodes].filter(isFont);
      const fonts = added.length > 0 ? added : [previousSibling, nextSibling].filter(isFont).slice(0, 1);
      if (fonts.length === 0) continue;
      guard();
      standIns.set(text, fonts);
      writes.observe(text, { characterData: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
})();
