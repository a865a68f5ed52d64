## Findings about a learner's program. $size is the size of the board, and $line a line of the
## program, or 0 if none is known. Squares arrive named. Rows and columns are the program's own, so
## they never turn. $name and $error are the program's own words.

lab-unsafe-queen =
    At size { $size }, your program goes on from a queen at { $square }, although the queen at { $attacker } attacks her along { $along ->
       *[row] their row
        [column] their column
        [diagonal] a diagonal
        [anti-diagonal] an anti-diagonal
    }. Your test for a safe square does not see that attack.
lab-skipped-square = At size { $size }, your program passes over { $square }. No queen attacks it, and it leads to a solution that you never find.
lab-not-undone = At size { $size }, your program goes back from the queen at { $square }, but does not undo its change to “{ $name }”. With such changes left behind, it later passes over { $skipped }, which is safe and leads to a solution.
lab-changed-solution = At size { $size }, your program finds a solution, but keeps the board itself instead of a copy. The search then changes that board, and the solution is lost. Keep a copy, and for a grid copy each row too.
lab-repeated-solution = At size { $size }, your program gives this solution more than once.
lab-stopped-early = At size { $size }, your program is right as far as it goes, but it stops too soon. It never tries { $square }, which leads to a solution that you have not found.
lab-never-lifted = At size { $size }, your program only ever adds to “{ $name }”, until that has more entries than the board has queens. It never takes a queen off. Remove each one again once she has been tried.
lab-shared-lines = At size { $size }, every row of “{ $name }” is the same list, so a change to one row shows in them all. Make a new list for each row.
lab-never-called = Your program gives no answer, and it never calls “{ $name }”. Call that function to start the search.
lab-false-solution = At size { $size }, your program gives a board on which queens attack each other.
lab-wrong-queens =
    At size { $size }, your program gives a board with { $queens ->
        [0] no queens
        [one] { $queens } queen
       *[other] { $queens } queens
    } on it. A solution has { $size }.
lab-miscounted = At size { $size }, your search reaches every solution, but its answer is { $found } instead of { $expected }. Look at how it counts or collects them.
lab-wrong-count =
    At size { $size }, your program gives { $found ->
        [0] no solution
        [one] { $found } solution
       *[other] { $found } solutions
    }, and it should give { $expected }.

lab-at-line =
    { $line ->
        [0] {""}
       *[other] {" "}at line { $line }
    }
lab-syntax = Your program has a syntax error{ lab-at-line }: { $error }
lab-exception = At size { $size }, your program stops with an error{ lab-at-line }: { $error }
lab-missing-module = Your program needs the module “{ $name }”{ lab-at-line }, which is not available here. Only the language's own library is.
lab-full-stack = At size { $size }, your program fills the call stack{ lab-at-line }. A function keeps calling itself: check that each call gets nearer to the case that ends it.
lab-endless = At size { $size }, your program does not end. It was stopped while still going round{ lab-at-line }.
lab-endless-output = At size { $size }, your program does not stop printing. It was stopped{ lab-at-line }, after a million characters.
lab-timeout = Your program was still busy after 30 seconds, and was stopped.
lab-crash = Your program broke down, perhaps because it ran out of memory or of stack.
lab-python-2 = Your program has Python 2's syntax{ lab-at-line }, and this is Python 3. For example, write print(x) instead of print x.
lab-python-2-name = Your program uses { $name }{ lab-at-line }, which is from Python 2. In Python 3, xrange is range and raw_input is input.
lab-other-language = This looks like { $language }. Choose that language, and run it again.
lab-foreign = This looks like { $language }, and only Python and JavaScript can run here. Make your program print a line such as “place 2 3” or “remove 2 3” at each step, and paste what it prints.
lab-too-long = This text is over { $most } characters long, which is the limit.
lab-empty = There is no program yet. Paste one in.

## Why there is no verdict, and what would help.

lab-unclear-silent = Your program gives no answer. Make it return or print its solutions, or their number.
lab-unclear-unreadable = Your program's answer could not be read. Return a list of solutions, or print each as a list such as [1, 3, 0, 2] or as rows such as . Q . .
lab-unclear-size = No way was found to give your program a size. Write a function such as solve(n) that returns the solutions, or start with a line such as n = 8.
lab-unclear-input = Your program asks for more input than the size of the board. Make it ask for the size alone.
lab-unclear-slow = Your program was still searching when it reached the limit on work. Let it take smaller sizes, through a function such as solve(n).
lab-unclear-chance = Your search did not end on a solution, though that may be bad luck. Make it start again whenever it is stuck.
lab-unclear-conflict = Your search seems right, but what it prints could not be read as the same solutions. Print each as a list such as [1, 3, 0, 2] or as rows such as . Q . .
lab-unclear-first-queen = Your program seems to start with its first queen already placed, and it completes that board rightly. To check it on the whole puzzle, let it try every square for that queen too.
lab-unclear-no-steps = No steps were found in this log. Print a line such as “place 2 3” or “remove 2 3” at each step, or print the whole board.
lab-unclear-every-board = This log goes through every full board, and does not say which of them your program accepts.

## How a program was started and given its size.

lab-launch-arguments = the whole program, with the size as its command-line argument
lab-launch-input = the whole program, with the size as its input
lab-launch-cases = the whole program, with 1 and then the size as its input
lab-launch-number = the whole program, with the size in place of the { $value } on line { $line }
lab-launch-every = the whole program, with the size in place of every { $value }
lab-launch-near = the whole program, with the size in place of every { $value }, and likewise for one more or one less
lab-launch-board = the whole program, with the blank board on line { $line } resized
lab-launch-call = a call of { $call }, with the size as n
lab-launch-as-written = the whole program, just as it is written

## What was read as its board.

lab-board-grid = the grid “{ $name }”
lab-board-list = the list “{ $name }”
lab-board-squares = the squares in “{ $name }”
lab-board-calls = the value of “{ $name }” in each waiting call

## The lab itself could not work.

missing-lab = { $url } could not be loaded. Put n-queens-lab.js beside n-queens.js, or include it in the page.
lab-blocked = Programs cannot run on this page. Its Content Security Policy must allow 'unsafe-inline' and 'unsafe-eval' in script-src, and blob: in worker-src.
lab-broken = The program could not be run: { $error }
