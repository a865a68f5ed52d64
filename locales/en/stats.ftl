## The stats line. The figure stands between <b> and </b>.

tally-events =
    <b>{ $count }</b> { $count ->
        [one] event
       *[other] events
    }
tally-attempts =
    <b>{ $count }</b> { $count ->
        [one] attempt
       *[other] attempts
    }
tally-backtracks =
    <b>{ $count }</b> { $count ->
        [one] backtrack
       *[other] backtracks
    }
tally-solutions =
    <b>{ $count }</b> { $count ->
        [one] solution
       *[other] solutions
    }
tally-lookups =
    <b>{ $count }</b> { $count ->
        [one] lookup
       *[other] lookups
    }
tally-revisions =
    <b>{ $count }</b> { $count ->
        [one] revision
       *[other] revisions
    }
tally-cuts =
    <b>{ $count }</b> { $count ->
        [one] cut
       *[other] cuts
    }
tally-moves =
    <b>{ $count }</b> { $count ->
        [one] move
       *[other] moves
    }
tally-generations =
    <b>{ $count }</b> { $count ->
        [one] generation
       *[other] generations
    }
tally-restarts =
    <b>{ $count }</b> { $count ->
        [one] restart
       *[other] restarts
    }
tally-pruned = <b>{ $count }</b> pruned
tally-handled = <b>{ $count }</b> placed or moved
stat-pairs =
    <b>{ $count }</b> { $count ->
        [one] attacking pair
       *[other] attacking pairs
    }
stat-position = <b>{ $position }</b> events
stat-position-of =
    <b>{ $position }</b> of { $end } { $end ->
        [one] event
       *[other] events
    }
stat-solutions =
    <b>{ $found } of { $total }</b> { $total ->
        [one] solution
       *[other] solutions
    }{ stat-source }
stat-claimed = <b>{ $found }</b> claimed; really { $total }{ stat-source }
stat-source =
    { $published ->
        [yes] {" "}(published)
       *[no] {""}
    }
stat-boards =
    <b>{ $checked }</b> of { $all } { $all ->
        [one] board
       *[other] boards
    }
stat-boards-at-most =
    <b>{ $checked }</b> of at most { $all } { $all ->
        [one] board
       *[other] boards
    }
stat-brute-force =
    <b>{ $all }</b> brute-force { $all ->
        [one] board
       *[other] boards
    }
