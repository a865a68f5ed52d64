## Predict. $event is a sentence of the narration.

predict-retreat =
    { $local ->
        [yes] Stuck
       *[no] Backtrack
    }
predict-continue = Continue
predict-show-me = Show me
predict-score = <b>{ $score } of { $asked }</b> score
predict-best = <b>{ $count }</b> attacking pairs on the best board
predict-your-turn = <b>Your turn.</b> { $task }
ask-next-queen = Pick the square where the next queen lands, or press Backtrack.
ask-best-move = Pick the square that the best move goes to, or press Stuck.
ask-best-row = The search chooses the queen at { $square }. Pick where in her { column } she goes; she may stay.
ask-prune = Mark the { rows } that the queen at { $square } prunes from { $column }, but none already gone. Then press Check.
predict-right =
    { $tied ->
        [yes] <b>Right</b>: a tie. { $event } { $next }
       *[no] <b>Right.</b> { $event } { $next }
    }
predict-went-on = { $event } { $next }
predict-next = What next?
predict-next-queen = Where does the queen at { $square } go?
predict-over =
    { $asked ->
        [0] That ends the exercise.
       *[other] That ends the exercise, with { $score } of { $asked } right.
    }
predict-wrong = <b>Not quite.</b> { $why }

## The key to Predict's own marks. These are short, for three share a line on a phone.

key-right = right move
key-wrong = your guess
key-guess = your answer
key-best = a best move
key-marked = marked
key-cut = just pruned

## Why the search backtracks. Each message after the first is a $why.

predict-backtracks =
    { $lifts ->
       *[yes] { $why }, so a queen must be lifted first: the one at { $square }.
        [no] { $why }, so the search backtracks from the queen at { $square }.
    }
predict-no-row =
    { $safe ->
       *[yes] Here { $column } has no safe { row }
        [no] Here { $column } has no free { row }
    }
predict-all-tried =
    { $safe ->
       *[yes] Every safe { row } of { $column } has been tried
        [no] Every free { row } of { $column } has been tried
    }
predict-all-left-tried = Every { row } that arc consistency left in { $column } has been tried
predict-unsupported-last = Arc consistency ruled that square out, and { $column } has no { row } left to try
predict-wipeout = Here { $column } has lost all its { rows }
predict-all-cut = No { row } left in { $column } can beat the best board, with { pairs }
predict-no-room =
    { $full ->
        [yes] The board is full
       *[no] A { column } has lost all its { rows }
    }

## Why the next queen goes elsewhere. Each message after the first is a $why.

predict-places = { $why } The next queen goes to { $square }.
predict-rows-left =
    { $safe ->
       *[yes] Here { $column } still has a safe { row }.
        [no] Here { $column } still has a { row } to try.
    }
predict-other-column =
    { $fewest ->
        [yes] The search is filling { $column }, which has the fewest { rows } left.
       *[no] The search fills its { columns } in order, and is at { $column }.
    }
predict-attacked = The queen at { $attacker } attacks that square along its { line }.
predict-attacked-as-tested = The search tests that { row } in { $column }, where the queen at { $attacker } attacks it.
predict-pushed = The search is filling { $column }, but the unpopped list puts each new queen after the last.
predict-unsupported = No queen attacks that square, but arc consistency rules it out.
predict-blocked = That square is blocked.
predict-cut = That square would make { pairs }, with at least { $bound } to come; the best board has { $best }.
predict-earlier-row =
    { $safe ->
       *[yes] An earlier { row } of { $column } is safe, and comes first.
        [no] An earlier { row } of { $column } comes first.
    }
predict-passed =
    { $tried ->
        [yes] That { row } of { $column } has been tried already.
       *[no] That { row } of { $column } has been ruled out.
    }

## Why a local search moves elsewhere.

predict-dearer = That move leaves { pairs }. A move to { $square } leaves only { $best }.
predict-more-attacked = Queens that attack that square: { $attacks }. At { $square } there are only { $best }.
predict-not-stuck = The search can still move: to { $square }, which leaves { pairs }.

## The quiz.

quiz-start = Quiz questions
quiz-start-with = Start a quiz of { $count } questions
quiz-end = End the quiz, and give up the rest
quiz-leave = Leave
quiz-another = Another quiz
quiz-copy = Copy the result
quiz-check = Check
quiz-next =
    { $last ->
        [yes] Review
       *[no] Next
    }
quiz-title =
    { $method }{ $level ->
        [yes] , with sideways moves
       *[no] {""}
    }, { $size }×{ $size }, seed { $seed }.
quiz-short = { $title } This run has only { $count } of the { $wanted } questions asked for.
quiz-preparing = <b>Preparing</b> the question…
quiz-question = <b>Question { $number } of { $count }.</b> { $task }
quiz-after-placing = A queen has just been placed at { $square }. { $task }
quiz-after-backtrack = The search has just backtracked from { $square }. { $task }
quiz-marked = Marked: { $squares }. Mark any more, then press Check.
quiz-rows = { $rows } of { $column }
quiz-unanswered = <b>Not answered.</b> { $event }
quiz-finished =
    { $asked ->
        [0] <b>No questions</b>: this search makes no move.
       *[other] <b>Finished: { $score } of { $asked } right.</b> Choose a question to see it again, or copy the result to hand in.
    }
quiz-result = N-Queens quiz: { $score } of { $asked } right
quiz-line =
    { $verdict ->
        [right] { $number }. Right: { $answer } (position { $position })
        [wrong] { $number }. Wrong: { $answer } (position { $position })
       *[unanswered] { $number }. Not answered (position { $position })
    }
