/** A SCORM player with the habits that Moodle 4.3's has. Its server's values are kept in the tab. */

import type { Page } from "@playwright/test";
import type { SiteOptions } from "./server.ts";

const PLAYER = `<!doctype html><title>Moodle's habits</title><script>
  const STATUS = "cmi.core.lesson_status";
  const server = () => JSON.parse(sessionStorage.server ?? "{}");
  const mode = location.search ? "browse" : server()[STATUS] === "completed" ? "review" : "normal";
  const values = { [STATUS]: "not attempted", ...server(), "cmi.core.student_id": "s1", "cmi.core.lesson_mode": mode };
  let tried = { ...values };
  function commit() {
    // Only what has changed is sent, and it counts as sent whatever comes of that.
    const changed = Object.entries(values).filter(([name, value]) => tried[name] !== value);
    tried = { ...values };
    const request = new XMLHttpRequest();
    request.open("POST", "commit", false);
    try {
      if (!window.isClosing) request.send();
    } catch {
      return "true";
    }
    if (!window.isClosing && request.status !== 200) return "false";
    sessionStorage.server = JSON.stringify({ ...server(), ...Object.fromEntries(changed) });
    return "true";
  }
  API = {
    LMSInitialize: () => "true",
    LMSGetLastError: () => "0",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue: (name, value) => ((values[name] = value), "true"),
    LMSCommit: commit,
    LMSFinish() {
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      return commit();
    },
  };
  addEventListener("beforeunload", () => (window.isClosing = true));
</script><iframe src="package.html" title="Puzzle" width="600" height="700"></iframe>`;

/** The player around the page of a package. Any query on its address opens it as a preview. */
export const moodle = (packaged: Uint8Array): SiteOptions => ({
  files: { "index.html": PLAYER, commit: "", "package.html": packaged },
});

/** The score and the status that have reached the player's server. */
export const moodleGrade = (page: Page) =>
  page.evaluate(() => {
    const server = JSON.parse(sessionStorage.server ?? "{}");
    return [server["cmi.core.score.raw"], server["cmi.core.lesson_status"]];
  });
