### What is shown before the page has started, or after it has crashed. These messages are plain text, with no { values }.

# This language's name for itself, as a list of languages shows it.
language-name = English
# "ltr" for a language that is written from left to right, and "rtl" for one from right to left.
language-direction = ltr
# Heard only by a screen reader: the name of the progress bar.
start-loading = Loading
start-failed = Ninefold couldn't start
start-not-loaded = A file couldn't be loaded. Check your connection, then reload.
start-offline = You are offline, and this part isn't kept on this device yet. Connect, then reload.
start-no-wasm = This browser has no WebAssembly.
start-wasm-refused = The browser refused to run its WebAssembly.
start-crashed = Something went wrong
start-crashed-advice = Reload to go on from the last move that was saved.
# Button
start-reload = Reload
# Button. The game is kept in My games, and the page opens without it.
start-set-aside = Set this game aside and reload
