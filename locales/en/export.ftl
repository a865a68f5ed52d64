## Copies and files.

export = Export
copy-board =
    { $left ->
        [yes] Copy the left board as
       *[no] Copy as
    } { $form ->
       *[list] a list
        [grid] a grid
        [fen] FEN
    }
export-format = Format
format-png = Picture (PNG)
format-svg = Picture (SVG)
format-gif = Animation (GIF)
format-animated-svg = Animation (SVG)
format-sheet = Sheet of steps (SVG)
format-worksheet = Blank worksheet (SVG)
format-tree = Search tree (SVG)
export-from = First position
export-to = Last position
export-pace = Steps a second
export-caption = Caption
export-preview = Preview
export-download = Download
export-too-long = This format holds at most { $most } positions. Choose a shorter range.
export-too-heavy = An animated SVG stops at { $most } MB, which this one reaches at position { $position }. Choose a shorter range, or a GIF.
export-lines-shown = lines { $first } to { $last } of { $count }
export-print = Print or PDF
print-refused = If no print window opens, download the sheet and print that.
sheet-title = { $methods } on the { $size } × { $size } board
sheet-step = Step { $position }
download-events = Download the whole run's events
copied = Copied.
copy-failed = The clipboard is closed to this page. Copy this by hand: { $text }
file-failed = The file could not be made. Try another format.
events-cut-short = The file holds the run's first { $count } events, which is the limit.
