## Stepping through a program by line.

lab-lines-title = Step by line
lab-lines-tip = Or press a line's number to go to the next time that it runs.
lab-lines-too-large = To step by line, choose a size of 8 or less.
lab-lines-close = Stop stepping by line
# A number field follows.
lab-lines-go-to = Run to line

## Five narrow buttons in a row, and what each does.

lab-lines-move-back-over = Back over
lab-lines-move-back = Back
lab-lines-move-into = Into
lab-lines-move-over = Over
lab-lines-move-out = Out
lab-lines-help-back-over = Back one line, over any calls (↑)
lab-lines-help-back = Back one line, into any call (←)
lab-lines-help-into = On one line, into any call (→)
lab-lines-help-over = On one line, over any calls (↓)
lab-lines-help-out = On to where this call returns (Shift+↓)

## The moment. $name is a function's or a variable's, and $value is as the program would write it.

lab-lines-next = Line { $line } is about to run.
lab-lines-begins = { $name } is called.
lab-lines-calls = Line { $line } calls { $name }.
lab-lines-returns = { $name } returns { $value }.
lab-lines-ends = { $name } returns.
lab-lines-throws = An error ends this call of { $name }.
lab-lines-finished = The program has finished.
lab-lines-decides = At line { $line }, with these values, { $name } is on its way to answering { $value }.
lab-lines-early = The board already shows what comes of it.
lab-lines-is-now = { $name } is now { $value }.
lab-lines-last = The run ends here.
lab-lines-cut = The recording ends here, but the program went on.
lab-lines-beyond = Only the first { $most } steps by line are recorded, and the board is past them. Go back, or choose a smaller size.
lab-lines-wrapped = Line { $line } does not come again, so this is its first time.
lab-lines-never = Line { $line } never runs in this recording.
lab-lines-edited = You have changed the program. Run it again to go on stepping.
lab-lines-none = This run could not be recorded line by line.

## The variables.

lab-lines-variables = Variables
lab-lines-globals = Globals
lab-lines-on-line = line { $line }
lab-lines-changed = just changed
