## A log that does not add up, or does not say enough

lab-log-not-a-step = Line { $line } is not a step that can be read. Print “place ROW COL” and “remove ROW COL”, with nothing else on the line, or print the whole board.
lab-log-taken = Line { $line } places a queen at { $row } { $col }, where there is one already. A “remove” line may be missing.
lab-log-vacant = Line { $line } removes a queen from { $row } { $col }, where there is none. A “place” line may be missing.
lab-log-too-many = At line { $line } the board has more than { $side } queens. Show each queen being taken back, or choose a larger size.
lab-log-off-board = Line { $line } names { $row } { $col }, which is off a board of size { $side }.
lab-log-damaged = The board that starts on line { $line } could not be read.
lab-log-broken-off = The log ends at line { $line }, in the middle of the search. Paste all of it.
lab-log-which-boards = This log has full boards on which queens attack each other, as at line { $line }, and does not say whether your program accepts them. Paste the program itself, or log only the queens that pass its test.
lab-log-first-few = This log ends after the first { $count } solutions. That is right if no more were wanted, and otherwise it stops too soon.
lab-log-no-size = This log keeps to a board of less than 4×4. Choose the size at which the program ran.
lab-log-own-size = This is a log of a board of size { $own }, so it was not judged at size { $asked }.

## What was tidied before the run. The editor's text stays as it is.

lab-cleaned-line-ends = Carriage returns were read as line ends.
lab-cleaned-notebook = This is a notebook: its code cells were run, in order.
lab-cleaned-fences = Only the code between the Markdown fences was used.
lab-cleaned-line-numbers = The numbers at the start of the lines were left out.
lab-cleaned-prompts = The shell’s prompts and replies were left out.
lab-cleaned-indent = The indentation that all the lines share was taken off.
lab-cleaned-magics = Notebook commands, which start with % or !, were left out.
lab-cleaned-spaces = Non-breaking or invisible spaces were read as plain ones.
lab-cleaned-quotes = Curly quotes were read as straight ones.
lab-cleaned-punctuation = Typographic dashes or full-width punctuation were read as the plain signs.
