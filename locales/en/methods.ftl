## The methods: the name, idea and pseudocode of each.
##
## In pseudocode, the arguments follow the reader's notation: $row, $col and $rows name variables,
## $range is like "0 .. n-1" and $past like "== n", $step, $minus and $plus are signs, and $indices
## is a line of arithmetic. Leave `place` and `queens` as they are, since the State panel shows them.
## A line may end in @ and tags, which say when it is marked. Leave those as they are too.

family-complete = Systematic
family-local = Local search
family-bug = Classic bugs

method-backtracking = Backtracking
idea-backtracking = Fill one { column } at a time, and take a queen back when the next { column } has no safe { row }.
pseudocode-backtracking =
    place({ $col }): @start
      if { $col } { $past }: record a solution; return @solution
      for { $row } in { $range }:
        if attacked({ $row }, { $col }): continue @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack
    attacked({ $row }, { $col }): for some queen q,
      q.{ $row } == { $row } @row
      or q.{ $row } { $minus } q.{ $col } == { $row } { $minus } { $col } @diagonal
      or q.{ $row } { $plus } q.{ $col } == { $row } { $plus } { $col } @anti-diagonal

method-lookup-arrays = Lookup arrays
idea-lookup-arrays = Remember which { rows } and diagonals are taken, so that three reads test any square.
pseudocode-lookup-arrays =
    place({ $col }): @start
      if { $col } { $past }: record a solution; return @solution
      for { $row } in { $range }:
        { $indices }
        if { $rows }[{ $row }] | diag[d] | anti[a]: continue @reject
        { $rows }[{ $row }] = diag[d] = anti[a] = true @place
        place({ $col } { $step } 1) @call
        { $rows }[{ $row }] = diag[d] = anti[a] = false @backtrack

method-bitmask = Bitmask
idea-bitmask = Carry the attacks as three masks that shift with each { column }, and try only free { rows }.
pseudocode-bitmask =
    place({ $rows }, diag, anti):
      if { $rows } == all: record a solution; return @solution
      free = all & ~({ $rows } | diag | anti) @start +place
      while free != 0:
        bit = free & -free
        place({ $rows } | bit, (diag | bit) << 1, @place
              (anti | bit) >> 1) @place call
        free = free ^ bit @backtrack

method-brute-force = Brute force
idea-brute-force = Build every board with one queen in each { column }, and check it only when it is full.
pseudocode-brute-force =
    place({ $col }): @start
      if { $col } { $past }:
        if any two queens attack: return @clash
        record a solution; return @solution
      for { $row } in { $range }: @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-permutations = Permutations
idea-permutations = Build every board with one queen in each { row } and { column }, then check its diagonals.
pseudocode-permutations =
    place({ $col }): @start
      if { $col } { $past }:
        if two queens share a diagonal: return @clash
        record a solution; return @solution
      for { $row } in the { $rows } not yet used: @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-forward-checking = Forward checking
idea-forward-checking = Cross out what each queen attacks, and turn back as soon as any { column } has no { rows } left.
pseudocode-forward-checking =
    place():
      if all are filled: record a solution; return @solution
      { $col } = the next empty { column } @start
      for { $row } in domain[{ $col }]:
        queens[{ $col }] = { $row } @place
        prune her attacks from each other domain @prune
        if no domain is empty: place() @wipeout later-call
        restore what was pruned @restore
        queens[{ $col }] = none @backtrack

method-ac3 = Arc consistency (AC-3)
idea-ac3 = Drop every { row } that would leave another { column } with nothing, until no more can go.
pseudocode-ac3 =
    place(queue):  # at first, every arc @start
      for (x, y) taken from the queue:
        drop the { $rows } of x with no support in y @revise
        if domain[x] is empty: return @wipeout
        if any went: queue (z, x) for each empty z ≠ y @+drop
      if all are filled: record a solution; return @solution
      for { $row } in domain[{ $col }] of the next { column }:
        queens[{ $col }] = { $row } @place
        place((z, { $col }) for each empty z) @call
        restore what was dropped @restore
        queens[{ $col }] = none @backtrack

method-branch-and-bound = Branch and bound
idea-branch-and-bound = Allow attacks but count them, and cut any branch that cannot beat the best board yet.
pseudocode-branch-and-bound =
    place({ $col }): @start
      if { $col } { $past }:
        best = cost @best
        if cost == 0: record a solution @solution
        return
      for { $row } in { $range }: @reject
        least = cost with ({ $row }, { $col }) + bound
        if least > 0 and least >= best: continue @cut
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-min-conflicts = Min-conflicts
idea-min-conflicts = Pick an attacked queen at random, and move her to the least attacked { row } of her { column }.
pseudocode-min-conflicts =
    put one queen in each { column }, at random @start
    repeat:
      if no queen is attacked: return the solution @solution
      { $col } = the { column } of a random attacked queen @choose
      move her to the { $row } with the fewest conflicts @move
      after 10n tries: start again, or give up @restart give-up

method-hill-climbing = Hill climbing
idea-hill-climbing = Price every move of one queen, and take the one that leaves the fewest attacking pairs.
pseudocode-hill-climbing =
    put one queen in each { column }, at random @start
    repeat:
      if cost == 0: return the solution @solution
      best = the lowest cost after any one move @survey
      if best < cost, or level with sideways left:
        make one of the best moves @move
      else: stuck at a local minimum @stuck
        start again, or give up @restart give-up

method-annealing = Simulated annealing
idea-annealing = Try random moves, and accept worse boards less and less often as the temperature falls.
pseudocode-annealing =
    put one queen in each { column }, at random @start
    repeat:
      if cost == 0: return the solution @solution
      pick a random move; delta = its change in cost @propose
      with chance min(1, exp(-delta / T)): make it @move
      else: leave the board as it is @refuse
      unless frozen: T = T * cooling @+move +refuse
      once long frozen: start again, or give up @restart give-up

method-genetic = Genetic algorithm
idea-genetic = Breed a population of boards, favouring those with more pairs that do not attack.
pseudocode-genetic =
    population = random permutations @start
    repeat for up to 500 generations:
      children = [the fittest member]
      until there are enough, or one is a solution:
        a, b = each the fitter of two at random @select
        child = a segment of a, the rest from b @crossover
        by chance, swap two { columns } of the child @mutate
      if a child is a solution: return it @solution
      population = children @generation
    give up @give-up

method-genetic-textbook = Genetic algorithm (textbook)
idea-genetic-textbook = Breed strings of digits, one for each { column }. The fitter a string, the likelier it is to be a parent.
pseudocode-genetic-textbook =
    population = random strings of digits @start
    repeat for up to 500 generations:
      children = []
      until there are enough, or one is a solution:
        a, b = drawn in proportion to fitness @select
        child = a up to a random cut, then b @crossover
        by chance, change one digit of the child @move
      if a child is a solution: return it @solution
      population = children @generation
    give up @give-up

method-no-diagonal-check = Bug: no diagonal check
idea-no-diagonal-check = A bug, on purpose: the test looks along { rows } but forgets the diagonals.
pseudocode-no-diagonal-check =
    place({ $col }): @start
      if { $col } { $past }: record a solution; return @solution
      for { $row } in { $range }:
        if { $row } in queens: continue @reject bug
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-no-undo = Bug: no undo
idea-no-undo = A bug, on purpose: queens are pushed onto the list and never popped.
pseudocode-no-undo =
    place({ $col }): @start
      if { $col } { $past }: record a solution; return @solution
      for { $row } in { $range }:
        if attacked({ $row }, { $col }): continue @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        # queens.pop() is missing @backtrack bug
    attacked({ $row }, { $col }): for some queen q,
      q.{ $row } == { $row } @row
      or q.{ $row } { $minus } q.{ $col } == { $row } { $minus } { $col } @diagonal
      or q.{ $row } { $plus } q.{ $col } == { $row } { $plus } { $col } @anti-diagonal
