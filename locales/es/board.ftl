board-name = Tablero de { $size } por { $size }. Las flechas cambian de casilla.
board-as-text = El tablero como texto
column-empty = En { $column }: nada
column-holds = En { $column }: { $contents }
column-queen =
    { $pinned ->
        [yes] reina fija en { $row }
       *[no] reina en { $row }
    }
column-blocked = casilla bloqueada en { $row }
square-holds =
    { $content ->
        [pin] { $square }: reina fija.
        [queen] { $square }: reina.
        [blocked] { $square }: bloqueada.
       *[empty] { $square }: vacía.
    }
square-safe = { square-holds } Ninguna reina la ataca.
square-freed = { square-holds } La atacaba la reina recién retirada de { $queen }.
square-pruned = { square-holds } Ninguna reina la ataca, pero la búsqueda la ha descartado.
square-attacked = { square-holds } Atacada { $attacks }.
attack-from = desde { $queen } por la { line }
attack-more = por { $count } más
key-safe = segura
key-attacked = atacada
key-pruned = descartada
key-tried = a prueba
key-rejected = rechazada
key-dead-end = sin salida
key-newest = última jugada
key-attack = un ataque
