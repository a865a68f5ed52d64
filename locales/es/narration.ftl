place-safe = <b>Coloca</b> una reina en { $square }: ninguna otra la ataca.
place-and-mark = <b>Coloca</b> una reina en { $square }, y marca su { row } y sus dos diagonales.
place-lowest-bit = <b>Coloca</b> una reina en { $square }: el bit más bajo sin probar de la máscara free.
place-from-domain = <b>Coloca</b> una reina en { $square }: la primera { row } sin probar que le queda a esta { column }.
place-at-cost = <b>Coloca</b> una reina en { $square }: { pairs } por ahora.
place-unchecked = <b>Coloca</b> una reina en { $square }, sin comprobar nada aún.
place-row-free = <b>Coloca</b> una reina en { $square }: no hay otra en su { row }.
place-unpopped = <b>Coloca</b> una reina para { $column }, pero la lista sin vaciar la pone en { $square }.
reject-attacked = <b>Rechaza</b> { $square }: comparte { line } con la reina de { $attacker }.
reject-marked = <b>Rechaza</b> { $square }: su { line } está marcada por la reina de { $attacker }.
reject-left-behind = <b>Rechaza</b> { $square }: el error ha dejado allí una reina.
reject-blocked = <b>Rechaza</b> { $square }: la casilla está bloqueada.
backtrack-solution = <b>Retrocede</b>: retira la reina de { $square } para buscar otra solución.
backtrack-exhausted = <b>Retrocede</b>: retira la reina de { $square }; ya se probó todo lo que podía seguirla.
backtrack-stays = <b>Retrocede</b> desde { $column }, pero el error deja su reina en { $square }.
dead-end = <b>Sin salida</b>: retira la reina de { $square }; la { column } siguiente no tenía { row } segura.
dead-end-wipeout = <b>Sin salida</b>: retira la reina de { $square }, porque dejó una { column } sin { rows }.
dead-end-bound = <b>Sin salida</b>: retira la reina de { $square }; tras ella no puede venir nada mejor.
dead-end-next-board = <b>Sin salida</b>: retira la reina de { $square } para generar el siguiente tablero.
solution = <b>Solución { $index }</b>: cada { column } tiene una reina, y ninguna ataca a otra.
last-solution = { solution } La búsqueda termina aquí.
false-solution = <b>Solución falsa { $index }</b>: { clash }.
board-fails = <b>El tablero { $board } falla</b>: { clash }.
prune = <b>Poda</b> { $rows } de { $column }, por el ataque de la reina de { $attacker }.
revise-keeps = <b>Revisa</b> { $column } frente a { $against }: todas las { rows } tienen soporte allí.
revise-drops = <b>Revisa</b> { $column } frente a { $against }: quita { $rows }, por atacar todo lo que queda allí.
wipeout = <b>Dominio vacío</b>: { $column } se ha quedado sin { rows }, así que por aquí no hay solución.
restore =
    <b>Restaura</b> { $count ->
        [one] { $count } casilla
       *[other] las { $count } casillas
    } que descartó la última reina.
cut =
    <b>Poda</b> { $square }: daría { pairs }, y al menos { $bound } más; { $best ->
        [0] una solución tiene 0
       *[other] el mejor tiene { $best }
    }.
best-yet = <b>El mejor hasta ahora</b>: este tablero tiene { pairs }. Ya solo vale uno mejor.
choose =
    <b>Elige</b> la reina de { $square }, atacada por { $conflicts ->
        [one] { $conflicts } reina
       *[other] otras { $conflicts }
    }. Cuenta los ataques en cada { row }.
survey =
    <b>Evalúa</b> cada movimiento. El tablero tiene { pairs }; { $ties ->
        [one] { $ties } movimiento dejaría
       *[other] { $ties } movimientos dejarían
    } { $best }, el mínimo.
propose-level = <b>Propón</b> { $square }: el coste no cambia, así que se acepta.
propose-better = <b>Propón</b> { $square }: mejora en { $change }, así que se acepta.
propose-worse = <b>Propón</b> { $square }: empeora en { $change }; a temperatura { $temperature }, su probabilidad es del { $percent } %.
propose-hopeless = <b>Propón</b> { $square }: empeora en { $change }; a temperatura { $temperature }, su probabilidad no llega al 0,1 %.
refuse = <b>Rechaza</b> el movimiento: el azar no lo quiso, y el tablero queda igual.
stay = <b>Se queda</b>: ninguna { row } de { $column } es mejor. Sigue habiendo { pairs }.
move = <b>Mueve</b> la reina de { $column }, de { $from } a { $to }; eso deja { pairs }.
stuck = <b>Atasco</b> en un mínimo local: hay { pairs }, y ningún movimiento lo mejora.
restart = <b>Reinicia</b> con un tablero al azar, que tiene { pairs }.
select-parents = <b>Selecciona</b> los padres A y B: el n.º { $first }, de aptitud { $a }, y el n.º { $second }, de aptitud { $b }.
crossover = <b>Cruce</b>: { $segment } del padre A y el resto de B. La aptitud del hijo es { $fitness }.
mutate = <b>Mutación</b>: las reinas de { $first } y { $second } intercambian sus { rows }. Nueva aptitud: { $fitness }.
born-solved =
    <b>Resuelto antes de cruzar nada</b>: el individuo n.º { $member } ya es una solución. { $small ->
        [yes] Prueba un tablero mayor.
       *[no] Prueba otra semilla.
    }
generation = <b>Generación { $number }</b>: la mejor aptitud es { $best }, y la media, { $mean }.
finished = <b>Fin</b>: { solutions } en { attempts }, y no hay más.
finished-without =
    <b>Fin</b>: no hay solución para { $plain ->
       *[yes] { $size }×{ $size }
        [no] este tablero
    }.
finished-none = { finished-without } Se descartaron todas las posibilidades.
finished-best = { finished-without } El mejor tablero tiene { pairs }.
finished-unpopped = <b>Fin</b>: { solutions } en { attempts }. Nunca sacó una reina, así que puede perder soluciones.
finished-claiming = <b>Fin</b>: dice tener { solutions }, sin haber mirado las diagonales.
gave-up =
    { $stuck ->
        [yes] <b>Se rinde</b> en un mínimo local, tras { attempts }.
       *[no] <b>Se rinde</b> tras { attempts }.
    } { $hopeless ->
        [yes] Este tamaño no tiene solución, pero una búsqueda local no puede saberlo.
       *[no] Con otra semilla podría lograrlo.
    }
pins-clash = <b>No hay solución</b>: { clash }, y ambas son fijas.
pin-blocked = <b>No hay solución</b>: la reina fija de { $square } está en una casilla bloqueada.
no-first-move = <b>No hay solución</b>: la primera { column } por llenar no tiene ninguna { row } libre.
seeking-end = <b>Buscando</b> el final: va por { $position }.
seeking-position = <b>Buscando</b> la posición { $goal }: va por { $position }.
seeking-solution = <b>Buscando</b> la solución { $goal }: va por { $position }.
seeking-backtrack = <b>Buscando</b> el retroceso: va por { $position }.
