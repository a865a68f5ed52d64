## Rows and columns.
##
## Messages are written for a search that fills columns. A reader may turn the board, or ask for
## chess's words, so every message gets $fills: columns, rows, files or ranks. Write { row } and
## { column } in place of those words, and they follow.

row =
    { $fills ->
       *[columns] row
        [rows] column
        [files] rank
        [ranks] file
    }
rows =
    { $fills ->
       *[columns] rows
        [rows] columns
        [files] ranks
        [ranks] files
    }
column =
    { $fills ->
       *[columns] column
        [rows] row
        [files] file
        [ranks] rank
    }
columns =
    { $fills ->
       *[columns] columns
        [rows] rows
        [files] files
        [ranks] ranks
    }
row-name = { row } { $label }
row-list = { rows } { $labels }
row-count = { $count } { rows }
column-name = { column } { $label }
# As a label, outside a sentence.
column-heading = { column-name }
column-range = { columns } { $first } to { $last }
# These two are the screen's own row and column, so they never turn.
square = row { $row }, column { $column }
square-heading = Row { $row }, column { $column }

## Phrases that other messages share. Each uses the arguments of the message that refers to it.

line =
    { $line ->
       *[row] { row }
        [column] { column }
        [diagonal] diagonal
        [anti-diagonal] anti-diagonal
    }
a-line =
    { $line ->
        [anti-diagonal] an { line }
       *[other] a { line }
    }
clash = the queens at { $first } and { $second } share { a-line }
pairs =
    { $pairs ->
        [one] { $pairs } attacking pair
       *[other] { $pairs } attacking pairs
    }
solutions =
    { $solutions ->
        [one] { $solutions } solution
       *[other] { $solutions } solutions
    }
attempts =
    { $attempts ->
        [one] { $attempts } attempt
       *[other] { $attempts } attempts
    }

## Numbers, lists and times.

number = { $value }
# In a field, which reads a decimal point or a decimal comma.
number-editable = { $whole }.{ $fraction }
list-step = { $most }, { $next }
list-end = { $most } and { $last }
duration-moment = a moment
duration-milliseconds = { $amount } ms
duration-seconds = { $amount } s
duration-minutes = { $amount } min
