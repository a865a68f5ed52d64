## Buttons and sliders.

play = Play
replay = Replay
pause = Pause
cancel = Cancel
reset = Reset
back = Back
step = Step
steps-queens = Queen moves only
steps-queens-help = Stop only where a queen is placed, moved or lifted, and at solutions
dismiss = Dismiss
fullscreen = Fullscreen
new-seed = New seed
choose-size = Choose a size
position = Position
position-spoken =
    { $whole ->
       *[yes] { $position } of { $reach }
        [no] { $position } of { $reach } explored
    }
speed-reading = { $speed }/s
speed-spoken =
    { $speed ->
        [one] { $speed } step a second
       *[other] { $speed } steps a second
    }
speed-max = max
speed-max-spoken = flat out
skip-more = More skips
skip-previous =
    { $kind ->
       *[solution] Previous solution
        [dead-end] Previous dead end
        [backtrack] Previous backtrack
    }
skip-next =
    { $kind ->
       *[solution] Next solution
        [dead-end] Next dead end
        [backtrack] Next backtrack
    }

## Settings: the caption of each option, and of each of its words.

settings = Settings
edit-pins = Edit the pins by hand
remove-pins = Remove pins and blocks
option-algorithm = Algorithm
option-versus = Versus
option-size = Board size
option-speed = Speed
option-clock = Clock
option-clock-queens = Clock: queens placed or moved
option-clock-events = Clock: events
option-panels = Panels
option-panels-code = Code
option-panels-state = State
option-panels-tree = Tree
option-panels-solutions = Solutions
option-start = Start board
start-random = at random
option-stop = Look for
option-stop-all = all solutions
option-stop-first = one solution
option-order = Order
option-order-in-order = in order
option-order-fewest-first = minimum remaining values
option-seed = Seed
option-sideways = Sideways
option-restarts = Restarts
option-temperature = Temperature
option-cooling = Cooling
option-population = Population
option-mutation = Mutation
option-labels = Labels
option-labels-0 = from 0
option-labels-1 = from 1
option-labels-chess = as in chess
option-fill = Fill
option-fill-columns = column by column
option-fill-rows = row by row
option-theme = Theme
option-theme-auto = automatic
option-theme-light = light
option-theme-dark = dark

## Choices that the page's own controls refuse.

refused-too-large = { $method } takes boards up to { $most }×{ $most }. Choose a smaller board, or another method.
refused-constraint =
    { $pins ->
        [yes] { $method } cannot keep queens pinned.
       *[no] { $method } cannot avoid blocked squares.
    } Remove them in Settings first.
refused-start = This method needs a start board with each { row } used once. Change it in Settings.
comma-unclear = { $typed } could mean { $whole }.{ $fraction } or { $whole }{ $fraction }. Leave the comma out, or use fewer decimals.
start-unclear = Give the { row } of each { column }'s queen, with spaces between. For { $size } queens, they go from { $first } to { $last }.
