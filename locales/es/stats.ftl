tally-events =
    <b>{ $count }</b> { $count ->
        [one] evento
        [many] de eventos
       *[other] eventos
    }
tally-attempts =
    <b>{ $count }</b> { $count ->
        [one] intento
        [many] de intentos
       *[other] intentos
    }
tally-backtracks =
    <b>{ $count }</b> { $count ->
        [one] retroceso
       *[other] retrocesos
    }
tally-solutions =
    <b>{ $count }</b> { $count ->
        [one] solución
       *[other] soluciones
    }
tally-lookups =
    <b>{ $count }</b> { $count ->
        [one] consulta
       *[other] consultas
    }
tally-revisions =
    <b>{ $count }</b> { $count ->
        [one] revisión
       *[other] revisiones
    }
tally-cuts =
    <b>{ $count }</b> { $count ->
        [one] poda
       *[other] podas
    }
tally-moves =
    <b>{ $count }</b> { $count ->
        [one] movimiento
       *[other] movimientos
    }
tally-generations =
    <b>{ $count }</b> { $count ->
        [one] generación
       *[other] generaciones
    }
tally-restarts =
    <b>{ $count }</b> { $count ->
        [one] reinicio
       *[other] reinicios
    }
tally-pruned =
    <b>{ $count }</b> { $count ->
        [one] podada
       *[other] podadas
    }
tally-handled =
    <b>{ $count }</b> { $count ->
        [one] puesta o movida
       *[other] puestas o movidas
    }
stat-pairs =
    <b>{ $count }</b> { $count ->
        [one] conflicto
       *[other] conflictos
    }
stat-position =
    <b>{ $position }</b> { $position ->
        [one] evento
        [many] de eventos
       *[other] eventos
    }
stat-position-of =
    <b>{ $position }</b> de { $end } { $end ->
        [one] evento
       *[other] eventos
    }
stat-solutions =
    <b>{ $found } de { $total }</b> { $total ->
        [one] solución
       *[other] soluciones
    }{ stat-source }
stat-claimed = <b>{ $found }</b> según el programa; hay { $total }{ stat-source }
stat-source =
    { $published ->
        [yes] {" "}(dato publicado)
       *[no] {""}
    }
stat-boards =
    <b>{ $checked }</b> de { $all } { $all ->
        [one] tablero
       *[other] tableros
    }
stat-boards-at-most =
    <b>{ $checked }</b> de { $all } { $all ->
        [one] tablero
       *[other] tableros
    } como máximo
stat-brute-force =
    <b>{ $all }</b> { $all ->
        [one] tablero
       *[other] tableros
    } por fuerza bruta
