state-title = Estado
state-stack = la lista y la pila de llamadas
state-arrays = las entradas rellenas valen true
state-masks = un bit por { row }
state-domains = las { rows } de cada { column }
state-bound = en conflictos
state-local = evolución del coste
state-population = #número y aptitud de cada individuo
state-empty = vacía
state-touched =
    { $verb ->
       *[read] lee { $entries }
        [set] marca { $entries }
        [cleared] borra { $entries }
    }
state-seen-from = visto desde { $column }
state-board-full = el tablero está completo
state-queue = cola
state-no-rows = ninguna
state-row-taken = reina
state-row-pruned = recién podada
state-row-out = descartada
state-cost = <b>{ $cost }</b> coste actual
state-lower-bound = <b>{ $bound }</b> cota inferior
state-best = <b>{ $cost }</b> mejor coste
state-no-best = <b>sin</b> mejor coste
state-best-board = El mejor tablero hasta ahora
state-temperature = <b>{ $degrees }</b> temperatura
state-members = { $count } tableros con su aptitud; la siguiente generación lleva { $born }
state-try-size = Probar { $size }×{ $size }
chart-cost = El coste tras cada movimiento
chart-fitness = Aptitud máxima y media por generación
chart-key = gruesa: máxima · fina: media
chart-move = movimiento { $count }
chart-proposal = propuesta { $count }
chart-generation = generación { $count }
