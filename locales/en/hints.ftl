## Hints for a faulty program. $line and $other are lines of it, and $old and $new are code.

lab-hint-line = Which line?
lab-hint-edit = Show the edit
lab-hint-starting = Looking for an edit that works…
lab-hint-trying = Looking for an edit that works: { $count } tried
lab-hint-stop = Stop looking
lab-hint-apply = Apply and run
lab-hint-applied = The edit has been applied.
lab-hint-undo = Undo the edit
lab-hint-removed = Remove
lab-hint-added = Add

lab-fix-line = Line { $line } is the one to change.
lab-fix-missing = Something is missing next to line { $line }.
lab-fix-another = Line { $line } needs a change too.
lab-fix-traced =
    The run points to line { $line }, { $reason ->
        [syntax] where the program could not be read
        [name] where a name is used that has no value
        [call] where a function is not given the arguments that it takes
        [empty] where a block has nothing in it
        [tries] where the search ends without having tried a square
        [untested] where a queen is placed without a test
        [base] where the search starts without asking whether the board is full
        [unread] after which nothing uses “{ $name }”
        [copy] where the solution is kept
        [result] where the result of a call is dropped
        [undo] after which the queen should be taken back
        [return] where “{ $name }” ends without giving a result
        [start] before which “{ $name }” needs a value
        [unstarted] where the function ends without having called “{ $name }”
        [deeper] in a loop that never goes on to the next queen
        [idle] in a loop that works things out and does nothing with them
        [unfilled] where nothing is ever added to “{ $name }”
        [unused] in a function that never uses “{ $name }”
        [strict] at the test that turned a safe square down
       *[test] at the test that let an attacked queen through
    }.
lab-fix-unknown = We do not know which line to change.
lab-fix-none-works =
    { $count ->
        [0] We found no small edit to try.
        [one] We tried one small edit, and it did not make the program right.
       *[other] We tried { $count } small edits, and none made the program right.
    }
lab-fix-out-of-time =
    We stopped after { $seconds } seconds and { $count ->
        [one] one edit
       *[other] { $count } edits
    }, without finding one that works.
lab-fix-too-long = We only look for the line in programs of up to { $most } characters.
lab-fix-proved =
    We ran the edited program, and it finds { $goal ->
        [one] a solution
        [unique] the solutions that differ but for symmetry
        [some] the solutions asked for
       *[all] every solution
    } at { $count ->
        [one] size
       *[other] sizes
    } { $sizes }.
lab-fix-more-remains = The program can then be read, but it is not right yet: more remains to be found.
lab-fix-why-undo = That takes back a change once it has been tried.
lab-fix-why-base = The search then knows when the board is full.
lab-fix-why-copy = A copy stays as it is while the search goes on.
lab-fix-why-lines = Each row of the grid then has a list of its own.

lab-edit-replace = On line { $line }, write “{ $new }” in place of “{ $old }”.
lab-edit-add-after = After line { $line }, add “{ $new }”.
lab-edit-add-before = Before line { $line }, add “{ $new }”.
lab-edit-add-around = Add “{ $before }” before line { $line }, and “{ $after }” after it.
lab-edit-add-scan = After line { $line }, add the same loop for the other diagonal: “{ $new }”.
lab-edit-add-mark = On line { $line }, add “{ $new }” after “{ $old }”.
lab-edit-delete = On line { $line }, delete “{ $old }”.
lab-edit-indent = Change the indentation of line { $line }.
lab-edit-move =
    Move line { $line } { $way ->
        [out] out of the block that starts on line { $other }, so that it runs afterwards
        [end] into the block that starts on line { $other }, at its end
        [start] into the block that starts on line { $other }, at its start
        [before] so that it runs before line { $other }
       *[after] so that it runs after line { $other }
    }.

## What a right program costs. $name is one of its functions.

lab-costs-title = What it costs at each size
lab-costs-placements = Queens placed by your program
lab-costs-moves = Queens moved by your program
lab-costs-backtracking = Placed by backtracking
lab-costs-forward = Placed by forward checking
lab-costs-calls = Calls of “{ $name }”
lab-costs-uncounted = Not counted
lab-costs-like =
    { $method ->
        [backtracking] It places just as many queens as our backtracking.
        [forward-checking] It places just as many queens as our forward checking.
        [brute-force] It moves like brute force: it builds every board, and only then tests it.
        [permutations] It moves like our search of permutations: it tests only full boards.
        [places-first] It moves like backtracking, but puts each queen down before it tests her.
        [repair] It moves like a local search: it repairs a full board, with the help of chance.
       *[none] Its counts match none of the methods that we compared it with.
    }
lab-costs-next =
    { $method ->
        [backtracking] Next, try testing each square before a queen goes there, and going back as soon as none is safe.
        [ac3] Next, try also crossing out squares that would leave another line with no room.
        [min-conflicts] Next, try a board of 1,000 queens, always moving an attacked queen to her least attacked square.
       *[forward-checking] Next, try crossing out the squares that each queen attacks, and going back as soon as a line has none left.
    }
lab-costs-watch =
    { $method ->
        [backtracking] Watch backtracking
        [ac3] Watch arc consistency
        [min-conflicts] Watch min-conflicts
       *[forward-checking] Watch forward checking
    }
lab-costs-close = Close
