## Placing queens by hand. Where $ways is 0, they were not counted.

game-undo = Undo
game-redo = Redo
game-clear = Clear
game-block = Block
game-block-help = Block squares, in place of placing queens
game-hint = Hint
game-stop = Stop
game-finish = Let the solver finish
game-return = Back to your board
game-repair = Repair from here
game-repair-needs = A repair moves each queen within her { column }, so put one queen in each { column } first.
game-queens =
    <b>{ $placed } of { $size }</b> { $size ->
        [one] queen
       *[other] queens
    }
game-begin =
    { $size ->
        [1] <b>Place</b> the one queen.
       *[other] <b>Place</b> { $size } queens so that no two attack. It can be done{ game-ways }.
    }
game-puzzle = <b>Puzzle</b>: the queens on tiles stay put. Add { $left } more so that no two attack. It can be done{ game-ways }.
game-go-on = <b>So far, so good.</b> { $left } to go, and this board can be finished{ game-ways }.
game-ways =
    { $ways ->
        [0] {""}
        [one] {" "}in { $ways } way
       *[other] {" "}in { $ways } ways
    }
game-solved =
    <b>Solved</b>: { $size ->
        [one] { $size } queen
       *[other] { $size } queens
    }, and no two attack each other.
game-attack =
    { $full ->
        [yes] <b>Not a solution</b>: { clash }.
       *[no] <b>Attack</b>: { clash }.
    }
game-looking = <b>Still looking</b> for a way to finish this board…
game-stopped = <b>Stopped</b> looking. It is not known whether this board can be finished.
game-unsolvable = <b>No solution exists</b> on this board.
game-dead-end =
    <b>Dead end</b>: this board cannot be finished. { $blocks ->
        [yes] Take a queen back, or free a square.
       *[no] Take a queen back.
    }
game-square-blocked = That square is blocked. Switch Block on, and choose it again to free it.
game-given-stays = That queen belongs to the puzzle, and stays put.
hint-place = <b>Hint</b>: a queen at { $square } leads to a solution.
hint-lift = <b>Hint</b>: take back the queen at { $square }.
hint-hopeless = <b>No solution exists</b> on this board, wherever your queens go.
puzzles-title = Puzzles
puzzles-hint = a new one has exactly one completion
puzzle-new = New puzzle
puzzle-nauck = Nauck's puzzle of 1850
puzzle-leave = Unpin
puzzle-making = <b>Making</b> a puzzle…
puzzle-impossible = No solution exists for { $size }×{ $size }, so there is no puzzle. Choose another size.
pairs-title = Attacking pairs
pairs-item = The queens at { $first } and { $second } share { a-line }.
pairs-first = the first { $count }
