board-name = Brett mit { $size } mal { $size } Feldern. Die Pfeiltasten wechseln das Feld.
board-as-text = Das Brett als Text
column-empty = { $column }: leer
column-holds = { $column }: { $contents }
column-queen =
    { $pinned ->
        [yes] fixierte Dame in { $row }
       *[no] Dame in { $row }
    }
column-blocked = gesperrt in { $row }
square-holds =
    { $content ->
        [pin] { $square }: fixierte Dame.
        [queen] { $square }: Dame.
        [blocked] { $square }: gesperrt.
       *[empty] { $square }: leer.
    }
square-safe = { square-holds } Keine Dame bedroht das Feld.
square-freed = { square-holds } Die eben von { $queen } entfernte Dame hat das Feld bedroht.
square-pruned = { square-holds } Keine Dame bedroht das Feld, aber die Suche hat es ausgeschlossen.
square-attacked = { square-holds } Bedroht { $attacks }.
attack-from = von { $queen } über die { line }
attack-more =
    { $count ->
        [one] von { $count } weiteren Dame
       *[other] von { $count } weiteren Damen
    }
key-safe = sicher
key-attacked = bedroht
key-pruned = gestrichen
key-tried = Versuch
key-rejected = verworfen
key-dead-end = Sackgasse
key-newest = letzter Zug
key-attack = Konflikt
