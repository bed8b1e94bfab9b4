### The dialog of settings. Each game's own settings are in that game's file.

settings-language = Language
# In the list of languages: use whichever the browser asks for.
settings-language-browser = As the browser
settings-language-not-loaded = That language couldn't be loaded. Check your connection, and try again.
settings-language-would-lose = The language wasn't changed. That takes a reload, which would lose this game, since nothing can be saved here.
# Light or dark colours.
settings-theme = Theme
settings-theme-system = As the system
settings-theme-light = Light
settings-theme-dark = Dark
# A heading over the buttons that export and import a backup. "Bests" are personal records.
settings-backup = Games, puzzles and bests
settings-backup-note = They stay in this browser. Export them here, and import them elsewhere.
