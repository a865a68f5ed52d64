compare-side = { $method }: { $sentence }
clock-of = Reloj: { $count } de { clock-total }
clock-so-far = Reloj: { clock-total }
clock-total =
    { $clock ->
        [events]
            { $total ->
                [one] { $total } evento
                [many] { $total } de eventos
               *[other] { $total } eventos
            }
       *[queens]
            { $total ->
                [one] { $total } reina puesta o movida
                [many] { $total } de reinas puestas o movidas
               *[other] { $total } reinas puestas o movidas
            }
    }
costs-title = Coste de la primera solución
costs-hint = más corta, más barata; escala logarítmica
costs-key = Los intentos son casillas o movimientos probados, y cada comprobación es una comparación con una reina. Una búsqueda local se ejecuta con { $seeds } semillas, y todo su trabajo, incluido el fallido, se reparte entre las que resolvió. Una raya: no se cuenta en este método. >: no se halló solución con ese trabajo.
costs-name = Costes
costs-method = Método
cost-handled = Puestas o movidas
cost-events = Eventos
cost-attempts = Intentos
cost-backtracks = Retrocesos
cost-checks = Comprobaciones
costs-outcome = Resultado
costs-cannot-take =
    { $option ->
        [size] no admite un tablero tan grande
        [start] no admite este tablero inicial
       *[other] no admite reinas fijas ni bloqueos
    }
costs-running = en curso…
costs-rate =
    { $spent ->
        [yes] resolvió { $solved } de { $runs } semillas; llegó al límite
       *[no] resolvió { $solved } de { $runs } semillas
    }
costs-spent = llegó al límite
costs-solved = resuelto
costs-unsolvable = demostró que no existe
