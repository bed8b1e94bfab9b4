// Gives the manual the theme that was chosen in Settings.

try {
  const settings = new URLSearchParams(localStorage.getItem("ninefold:settings") ?? "");
  document.documentElement.dataset.theme = settings.get("theme") ?? "";
} catch {
  // Storage is blocked, so the system's theme holds.
}
