### Controls that many pages share, and why a file or a picture is refused.

# The browser tab's title. $title is the page's own. Ninefold is the site's name, and stays as it is.
controls-page-title = { $title } · Ninefold

## A box with a text to copy

# The tooltip of its button: a verb. $label is the box's label, such as "Link to this board".
controls-copy = Copy: { $label }
# The text is now on the clipboard.
controls-copied = Copied.
# The browser refused the clipboard, so the text has been selected for the player to copy.
controls-copy-by-hand = Selected: copy it with Ctrl+C or a long press.

## The bar of an editor, in which players make puzzles of their own

# The label of the list of their puzzles.
controls-draft-list = Puzzle
# The label of the field for a puzzle's name: a noun.
controls-draft-name = Name
controls-draft-rename = Rename
controls-draft-new = New puzzle
controls-draft-unsaved = This puzzle can't be saved: the browser's storage is blocked or full.

## Stepping through a game in its review

# The slider's name, for a screen reader. Its value is a number of moves.
controls-step-slider = Moves made
controls-step-back = Previous move
controls-step-on = Next move
# A button beside the slider, with little room: at most 16 letters.
controls-step-mistake = Next mistake

## Files that are refused. $name is the file's name.

controls-file-unreadable = “{ $name }” can't be read.
controls-file-too-large = “{ $name }” is too large: the limit is { $megabytes } MB.
controls-file-empty = “{ $name }” is empty.
controls-picture-undecodable = “{ $name }” can't be decoded: it is damaged, or in a format that this browser doesn't read, such as HEIC or SVG. JPEG, PNG, WebP and GIF all work.
# $kind is a media type, such as "application/pdf".
controls-picture-other-type = “{ $name }” isn't a picture: its type is { $kind }.
