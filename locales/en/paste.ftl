## The paste box.

paste-title = Bring a board
paste-hint = paste what your program printed
paste-label = Paste a board
paste-example = A grid, a list such as [1, 3, 0, 2], (row, col) pairs, or FEN
paste-read = Read the board
paste-was-read = The board was read. { $notes }
paste-own-list = The list was read as the { row } for each { column }, by the board's own labels.
paste-transpose = Transpose
paste-transposed = Rows and columns were swapped.

## A text of several boards. "Missing" are the solutions that it lacks.

paste-tally = { $boards } boards: { $right } right, { $wrong } wrong, { $repeated } repeated, { $missing } missing.
paste-tally-large = { $boards } boards: { $right } right, { $wrong } wrong, { $repeated } repeated. Missing ones are counted up to { $most }×{ $most }.
paste-tally-unfinished = { $count } unfinished.
paste-tally-unread = { $count } not readable.
paste-page =
    { $verdict ->
        [right] Board { $number }, on line { $line }, is right.
        [wrong] Board { $number }, on line { $line }, is wrong.
        [unfinished] Board { $number }, on line { $line }, is unfinished.
       *[unread] Board { $number }, on line { $line }, could not be read.
    }
paste-page-repeated = Board { $number }, on line { $line }, repeats board { $earlier }.
paste-page-missing = This solution is missing from the text ({ $number } of { $count }).
paste-page-left = Another board is on show now.
paste-previous = Previous board
paste-next = Next board
paste-next-fault = Next fault
paste-next-missing = Next missing
