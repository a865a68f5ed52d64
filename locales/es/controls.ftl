play = Iniciar
replay = Repetir
pause = Pausa
cancel = Cancelar
reset = Reiniciar
back = Atrás
step = Paso
steps-queens = Solo jugadas
steps-queens-help = Parar solo al poner, mover o quitar una reina, y en las soluciones
dismiss = Cerrar
fullscreen = Pantalla completa
new-seed = Otra semilla
choose-size = Elige un tamaño
position = Posición
position-spoken =
    { $whole ->
       *[yes] { $position } de { $reach }
        [no] { $position } de { $reach } hasta ahora
    }
speed-reading = { $speed }/s
speed-spoken =
    { $speed ->
        [one] { $speed } paso por segundo
       *[other] { $speed } pasos por segundo
    }
speed-max = máx.
speed-max-spoken = a toda velocidad
skip-more = Más saltos
skip-previous =
    { $kind ->
       *[solution] Solución anterior
        [dead-end] Callejón sin salida anterior
        [backtrack] Retroceso anterior
    }
skip-next =
    { $kind ->
       *[solution] Solución siguiente
        [dead-end] Callejón sin salida siguiente
        [backtrack] Retroceso siguiente
    }
settings = Ajustes
edit-pins = Editar las reinas fijas
remove-pins = Quitar reinas fijas y bloqueos
option-algorithm = Algoritmo
option-versus = Frente a
option-size = Tamaño del tablero
option-speed = Velocidad
option-clock = Reloj
option-clock-queens = Reloj: reinas puestas o movidas
option-clock-events = Reloj: eventos
option-panels = Paneles
option-panels-code = Código
option-panels-state = Estado
option-panels-tree = Árbol
option-panels-solutions = Soluciones
option-start = Tablero inicial
start-random = al azar
option-stop = Buscar
option-stop-all = todas las soluciones
option-stop-first = una solución
option-order = Orden
option-order-in-order = consecutivo
option-order-fewest-first = mínimos valores restantes
option-seed = Semilla
option-sideways = Pasos laterales
option-restarts = Reinicios
option-temperature = Temperatura
option-cooling = Enfriamiento
option-population = Población
option-mutation = Mutación
option-labels = Etiquetas
option-labels-0 = desde 0
option-labels-1 = desde 1
option-labels-chess = como en ajedrez
option-fill = Llenar
option-fill-columns = por columnas
option-fill-rows = por filas
option-theme = Tema
option-theme-auto = automático
option-theme-light = claro
option-theme-dark = oscuro
refused-too-large = «{ $method }» admite tableros de hasta { $most }×{ $most }. Elige un tablero menor u otro método.
refused-constraint =
    { $pins ->
        [yes] «{ $method }» no puede mantener reinas fijas.
       *[no] «{ $method }» no puede evitar las casillas bloqueadas.
    } Quítalas antes en Ajustes.
refused-start = Este método necesita un tablero inicial que use cada { row } una sola vez. Cámbialo en Ajustes.
comma-unclear = { $typed } puede ser un decimal o { $whole }{ $fraction }. Escribe { $whole }.{ $fraction } con punto, usa menos decimales o quita la coma.
start-unclear = Indica la { row } de la reina de cada { column }, con espacios entre ellas. Con { $size } reinas, van de { $first } a { $last }.
