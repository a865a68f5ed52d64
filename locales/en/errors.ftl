## Wrong options. The names and values of options are code, and stay as they are.

option-error = { $option } cannot be "{ $value }": { $advice }.
leave-option-out = Leave { $option } out
advice-whole = use a whole number from { $least } to { $most }
advice-whole-from = use a whole number from { $least }
advice-decimal = use a number from { $least } to { $most }
advice-one-of = use one of { $words }
advice-any-of = use any of { $words }; or none
advice-speed = use a number of events a second from 0.25, or max
advice-moment = use a whole number from 0, or end, solution, dead-end or backtrack; solution:2 is the second
advice-squares = use row,col pairs with spaces between, each number from 0 to { $last }
advice-rows = use the row for each column, counted from 0, as in "1 3 0 2"
advice-view = use the first row, the first column and the width, as in "40 20 8"
advice-row-for-each-column = use { $size } rows, each from 0 to { $last }
advice-each-row-once = a population holds permutations, so use each row once
advice-too-large-for = { $method } takes a whole number from 1 to { $most }
advice-not-taken-by = { $method } takes none; leave { $option } out, or use backtracking
advice-newer-format = this copy reads format version 1, so open the link with a newer one
advice-empty-boards-only = this mode works on empty boards, so leave it out
advice-unpredictable = it moves by chance, so for predict use hill-climbing, min-conflicts or a depth-first method
advice-too-large-to-count = to count, use a size up to 20, or pin queens in all but 20 columns
advice-no-solution = no solution exists for 2 or 3 queens, so use 1, or 4 or more
advice-out-of-memory = there is not enough memory, so use a smaller number
