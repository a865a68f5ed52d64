## The board in words, for pointers and screen readers.

board-name = { $size } by { $size } board. Arrow keys move between squares.
board-as-text = The board as text
column-empty = { $column }: empty
column-holds = { $column }: { $contents }
column-queen =
    { $pinned ->
        [yes] pinned queen in { $row }
       *[no] queen in { $row }
    }
column-blocked = blocked in { $row }
square-holds =
    { $content ->
        [pin] { $square }: pinned queen.
        [queen] { $square }: queen.
        [blocked] { $square }: blocked.
       *[empty] { $square }: empty.
    }
square-safe = { square-holds } No queen attacks it.
square-freed = { square-holds } It was attacked by the queen just lifted from { $queen }.
square-pruned = { square-holds } No queen attacks it, but the search has ruled it out.
square-attacked = { square-holds } Attacked { $attacks }.
attack-from = from { $queen } along the { line }
attack-more = by { $count } more

## The key to the board's marks.

key-safe = safe
key-attacked = attacked
key-pruned = ruled out
key-tried = being tried
key-rejected = rejected
key-dead-end = dead end
key-newest = latest move
key-attack = an attack
