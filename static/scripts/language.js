// Chooses the page's language: the link's, or else the setting's, or else the browser's.

/** @type {Language[]} Each folder of locales/, with English first. crates/pack fills it in. */
const LANGUAGES = JSON.parse("{languages}");
const ENGLISH = /** @type {Language} */ (LANGUAGES[0]);

/**
 * The language and script that `tag` stands for, as in `zh-Hans` for `zh-CN`.
 * @param {string} tag
 */
function writingOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/**
 * The language for the first of the tags in `wishes` that we have one for. A region needn't fit.
 * @param {(string | null)[]} wishes
 */
function findLanguage(wishes) {
  const fitting = (/** @type {string} */ wish) =>
    LANGUAGES.find(({ tag }) => tag.toLowerCase() === wish.toLowerCase()) ??
    LANGUAGES.find(({ tag }) => writingOf(tag) === writingOf(wish));
  return wishes.map((wish) => (wish ? fitting(wish) : undefined)).find(Boolean);
}

const LANG_PARAMETER = /([?&](?:amp;)?lang=)([^&]*)/;

/** @param {string} fragment */
const languageOf = (fragment) => findLanguage([fragment.match(LANG_PARAMETER)?.[2] ?? null]);

/** The language that the address asks for, or else the assignment that is built into the page. */
function linkedLanguage() {
  const assigned = document.querySelector("meta[name=ninefold-link]")?.getAttribute("content");
  return languageOf(location.hash) ?? languageOf(assigned ?? "");
}

/**
 * `fragment`, asking for `language`.
 * @param {string} fragment
 * @param {Language} language
 */
function inLanguage(fragment, { tag }) {
  if (LANG_PARAMETER.test(fragment)) return fragment.replace(LANG_PARAMETER, `$1${tag}`);
  return `${fragment || "#/"}${fragment.includes("?") ? "&" : "?"}lang=${tag}`;
}

/**
 * The language that a value of the setting leads to. An empty one follows the browser.
 * @param {string | null} setting
 */
const languageFor = (setting) => findLanguage([setting, ...navigator.languages]) ?? ENGLISH;

function storedSetting() {
  try {
    return new URLSearchParams(localStorage.getItem("ninefold:settings") ?? "").get("language");
  } catch {
    return null;
  }
}

const wantedLanguage = () => linkedLanguage() ?? languageFor(storedSetting());

/**
 * Loads the page again in the language for `setting`. The address says which, where the setting
 * alone wouldn't: the link outranks it, or it couldn't be stored.
 * @param {string} setting
 */
// biome-ignore lint/correctness/noUnusedVariables: start.js calls it
function reloadInLanguage(setting) {
  const language = languageFor(setting);
  if (wantedLanguage() !== language) {
    location.replace(location.href.replace(/#.*/, "") + inLanguage(location.hash, language));
  }
  location.reload();
}

/**
 * The browser's own tag for `language`, whose region says how numbers and dates are written.
 * @param {Language} language
 */
// biome-ignore lint/correctness/noUnusedVariables: start.js calls it
function localeOf({ tag }) {
  return navigator.languages.find((own) => writingOf(own) === writingOf(tag)) ?? tag;
}
