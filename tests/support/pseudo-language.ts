/** A made-up language that is a third longer than English, and has none of the letters A to Z. */

import { readdirSync, readFileSync } from "node:fs";
import { parse, serialize, type TextElement, Transformer } from "@fluent/syntax";
import type { BrowserContext } from "@playwright/test";

/** The language whose place it takes. Its dates and lists have no such letters either. */
export const PSEUDO = "zh-Hans";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

class Lengthener extends Transformer {
  visitTextElement(element: TextElement) {
    // A label of a few words grows most in real languages, so each word gets a letter more too.
    const words = element.value.includes(" ") && element.value.length < 16;
    const longer = element.value.replace(words ? /[aeiou]|\w\b/g : /[aeiou]/g, "$&$&");
    element.value = longer.replace(/[a-z]/gi, (letter) => MARKED[PLAIN.indexOf(letter)]);
    return element;
  }
}

/** Answers each request for the messages of `PSEUDO` with those of the made-up language. */
export async function servePseudoLanguage(context: BrowserContext) {
  const folder = new URL("../../locales/en/", import.meta.url);
  const files = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
  const messages = parse(files.join("\n"), {});
  new Lengthener().visit(messages);
  const body = serialize(messages, {});
  await context.route(`**/${PSEUDO}.ftl.txt`, (route) => route.fulfill({ body }));
}

/** Runs in the page. It gives each text that can be seen or heard, and has an English word in it. */
export function findEnglish(): string[] {
  /** What is English on purpose, or is a board, a link or a record. */
  const EXEMPT = "[lang=en], textarea, code, script, style, .sprites, option[lang]";
  const NAMES = /Ninefold|https?:\S+|NF1~\S*/g;
  const texts = [document.title];
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const { parentElement, textContent } = nodes.currentNode;
    if (!parentElement?.closest(EXEMPT)) texts.push(textContent ?? "");
  }
  for (const name of [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "title",
    "alt",
    "placeholder",
  ]) {
    const all = [...document.body.querySelectorAll(`[${name}]`)];
    const own = all.filter((it) => name !== "placeholder" || !it.matches("textarea"));
    texts.push(...own.map((it) => it.getAttribute(name) ?? ""));
  }
  return [...new Set(texts.filter((text) => /[a-z]{2}/i.test(text.replace(NAMES, ""))))];
}

/** Runs in the page. It gives each text that is cut off, or that leaves its button or the window. */
export function findOverflow(): string[] {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls"] : [];
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const { parentElement: element, textContent: text } = nodes.currentNode;
    if (!element?.checkVisibility({ visibilityProperty: true }) || !/\p{L}{2}/u.test(text ?? ""))
      continue;
    const range = new Range();
    range.selectNode(nodes.currentNode);
    const { left, right, bottom, width } = range.getBoundingClientRect();
    const frames = [];
    for (let at: Element | null = element; at; at = at.parentElement) frames.push(at);
    const styles = frames.map((frame) => getComputedStyle(frame));
    const isOnlyHeard = styles.some(({ clipPath }) => clipPath === "inset(50%)");
    // The buttons under the typed line are in a row that scrolls.
    if (width === 0 || isOnlyHeard || element.closest(".typed-input")) continue;
    const leaves = frames.find((frame, index) => {
      const box = frame.getBoundingClientRect();
      const holds = styles[index].overflowX !== "visible" || frame.matches("html, button, .button");
      // The strip of rules can't grow, and has no way to scroll.
      if (frame.matches(".rules-strip") && bottom > box.bottom + 1) return true;
      return holds && (left < box.left - 1 || right > box.right + 1);
    });
    if (leaves) found.push(`“${text}” leaves <${leaves.localName} class="${leaves.className}">`);
  }
  return found;
}
