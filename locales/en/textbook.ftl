## What follows Russell and Norvig's textbook: first, its genetic algorithm.

select-by-chance = <b>Select</b> parents A and B: member #{ $first }, whose chance was { $a }%, and #{ $second }, with { $b }%.
mutate-digit = <b>Mutate</b> one digit: the queen of { $column } goes to { $to }. Fitness is now { $fitness }.
state-digits = digits from 1 · fitness · chance
state-member = #{ $number }: { $digits } · { $fitness } · { $chance }%
state-child = child
textbook-population = Use the book's population
advice-room-for-starts = start has { $count } boards, so use at least that many, or give fewer

## Minimum remaining values. $ties is how many other columns have as few.

with-fewest-first = { $method }, minimum remaining values
place-fewest =
    <b>Place</b> a queen at { $square }: { $ties ->
        [0] this { column } has the fewest { rows } left ({ $count })
       *[other] the first { column } of those with the fewest { rows } left ({ $count })
    }.
option-versus-order = Order on the right
option-versus-order-in-order = { option-order-in-order }
option-versus-order-fewest-first = { option-order-fewest-first }

## Compare's experiments.

race-fewest = Race minimum remaining values
climbs-title = Russell and Norvig's hill-climbing experiment
climbs-run = Test sideways moves
climbs-method = Hill climbing on 8×8, with no restarts. Random boards: { $runs }, from seed { $seed } on.
climbs-result =
    { $sideways ->
        [0] No sideways moves
       *[other] Up to { $sideways } sideways moves in a row
    }: { $percent }% solved. Moves in an average try: { $moves }.
