family-complete = Búsqueda sistemática
family-local = Búsqueda local
family-bug = Errores típicos

method-backtracking = Vuelta atrás
idea-backtracking = Llena una { column } cada vez, y retira una reina cuando la siguiente { column } no tenga ninguna { row } segura.
pseudocode-backtracking =
    place({ $col }): @start
      si { $col } { $past }: anotar solución; volver @solution
      para { $row } en { $range }:
        si atacada({ $row }, { $col }): continuar @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack
    atacada({ $row }, { $col }): para alguna reina q,
      q.{ $row } == { $row } @row
      o q.{ $row } { $minus } q.{ $col } == { $row } { $minus } { $col } @diagonal
      o q.{ $row } { $plus } q.{ $col } == { $row } { $plus } { $col } @anti-diagonal

method-lookup-arrays = Vectores de marcas
idea-lookup-arrays = Recuerda qué { rows } y diagonales están ocupadas: así bastan tres lecturas para comprobar una casilla.
pseudocode-lookup-arrays =
    place({ $col }): @start
      si { $col } { $past }: anotar solución; volver @solution
      para { $row } en { $range }:
        { $indices }
        si { $rows }[{ $row }] | diag[d] | anti[a]: continuar @reject
        { $rows }[{ $row }] = diag[d] = anti[a] = true @place
        place({ $col } { $step } 1) @call
        { $rows }[{ $row }] = diag[d] = anti[a] = false @backtrack

method-bitmask = Máscaras de bits
idea-bitmask = Guarda los ataques en tres máscaras que se desplazan con cada { column }, y prueba solo las { rows } libres.
pseudocode-bitmask =
    place({ $rows }, diag, anti):
      si { $rows } == todas: anotar solución; volver @solution
      free = todas & ~({ $rows } | diag | anti) @start +place
      mientras free != 0:
        bit = free & -free
        place({ $rows } | bit, (diag | bit) << 1, @place
              (anti | bit) >> 1) @place call
        free = free ^ bit @backtrack

method-brute-force = Fuerza bruta
idea-brute-force = Genera todos los tableros con una reina por { column }, y comprueba cada uno solo cuando está completo.
pseudocode-brute-force =
    place({ $col }): @start
      si { $col } { $past }:
        si dos reinas se atacan: volver @clash
        anotar solución; volver @solution
      para { $row } en { $range }: @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-permutations = Permutaciones
idea-permutations = Genera todos los tableros con una reina por { row } y por { column }, y luego comprueba sus diagonales.
pseudocode-permutations =
    place({ $col }): @start
      si { $col } { $past }:
        si dos reinas comparten diagonal: volver @clash
        anotar solución; volver @solution
      para { $row } en las { rows } aún sin usar: @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-forward-checking = Comprobación hacia delante
idea-forward-checking = Tacha lo que ataca cada reina, y retrocede en cuanto una { column } se quede sin { rows }.
pseudocode-forward-checking =
    place():
      si están todas: anotar solución; volver @solution
      { $col } = la siguiente { column } vacía @start
      para { $row } en dominio[{ $col }]:
        queens[{ $col }] = { $row } @place
        podar sus ataques de los demás dominios @prune
        si ningún dominio está vacío: place() @wipeout later-call
        restaurar lo podado @restore
        queens[{ $col }] = nada @backtrack

method-ac3 = Consistencia de arcos (AC-3)
idea-ac3 = Elimina cada { row } que dejaría sin opciones a otra { column }, hasta que no se pueda eliminar ninguna más.
pseudocode-ac3 =
    place(cola):  # al principio, todos los arcos @start
      para (x, y) sacado de la cola:
        quitar las { rows } de x sin soporte en y @revise
        si dominio[x] está vacío: volver @wipeout
        si cambió: encolar (z, x), con z ≠ y vacía @+drop
      si están todas: anotar solución; volver @solution
      para { $row } en dominio[{ $col }] de la siguiente:
        queens[{ $col }] = { $row } @place
        place((z, { $col }) para cada z vacía) @call
        restaurar lo quitado @restore
        queens[{ $col }] = nada @backtrack

method-branch-and-bound = Ramificación y poda
idea-branch-and-bound = Permite los ataques, pero cuéntalos, y poda toda rama que no pueda superar al mejor tablero hallado.
pseudocode-branch-and-bound =
    place({ $col }): @start
      si { $col } { $past }:
        mejor = coste @best
        si coste == 0: anotar solución @solution
        volver
      para { $row } en { $range }: @reject
        mín = coste con ({ $row }, { $col }) + cota
        si mín > 0 y mín >= mejor: continuar @cut
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-min-conflicts = Mínimos conflictos
idea-min-conflicts = Elige al azar una reina atacada y muévela a la { row } menos atacada de su { column }.
pseudocode-min-conflicts =
    poner una reina en cada { column }, al azar @start
    repetir:
      si no hay ataques: devolver la solución @solution
      { $col } = la de una reina atacada, al azar @choose
      moverla a la { row } con menos conflictos @move
      tras 10n intentos: reiniciar o rendirse @restart give-up

method-hill-climbing = Ascenso de colinas
idea-hill-climbing = Evalúa cada movimiento de una reina, y elige el que deje menos pares de reinas en conflicto.
pseudocode-hill-climbing =
    poner una reina en cada { column }, al azar @start
    repetir:
      si coste == 0: devolver la solución @solution
      mejor = el menor coste tras un movimiento @survey
      si mejor < coste, o cabe un paso lateral:
        hacer uno de los mejores movimientos @move
      si no: atasco en un mínimo local @stuck
        reiniciar o rendirse @restart give-up

method-annealing = Recocido simulado
idea-annealing = Prueba movimientos al azar, y acepta tableros peores cada vez menos a medida que baja la temperatura.
pseudocode-annealing =
    poner una reina en cada { column }, al azar @start
    repetir:
      si coste == 0: devolver la solución @solution
      sortear jugada; delta = cambio de coste @propose
      con prob. min(1, exp(-delta / T)): hacerla @move
      si no: dejar el tablero como está @refuse
      si no está frío: T = T * enfriamiento @+move +refuse
      tras mucho en frío: reiniciar o rendirse @restart give-up

method-genetic = Algoritmo genético
idea-genetic = Haz evolucionar una población de tableros, favoreciendo los que tienen más pares que no se atacan.
pseudocode-genetic =
    población = permutaciones al azar @start
    repetir hasta 500 generaciones:
      hijos = [el individuo más apto]
      hasta tener bastantes, o una solución:
        a, b = cada uno, el mejor de dos al azar @select
        hijo = un tramo de a y el resto de b @crossover
        a veces, permutar dos { columns } del hijo @mutate
      si un hijo es solución: devolverlo @solution
      población = hijos @generation
    rendirse @give-up

method-genetic-textbook = Algoritmo genético (del libro)
idea-genetic-textbook = Cruza cadenas de dígitos, uno por { column }. Cuanto más apta es una cadena, más probable es que se reproduzca.
pseudocode-genetic-textbook =
    población = cadenas de dígitos al azar @start
    repetir hasta 500 generaciones:
      hijos = []
      hasta tener bastantes, o una solución:
        a, b = sorteados en proporción a su aptitud @select
        hijo = a hasta un corte al azar, y luego b @crossover
        a veces, cambiar un dígito del hijo @move
      si un hijo es solución: devolverlo @solution
      población = hijos @generation
    rendirse @give-up

method-no-diagonal-check = Error: sin diagonales
idea-no-diagonal-check = Un error a propósito: la comprobación mira las { rows }, pero olvida las diagonales.
pseudocode-no-diagonal-check =
    place({ $col }): @start
      si { $col } { $past }: anotar solución; volver @solution
      para { $row } en { $range }:
        si { $row } está en queens: continuar @reject bug
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-no-undo = Error: sin deshacer
idea-no-undo = Un error a propósito: las reinas se añaden a la lista y nunca se sacan.
pseudocode-no-undo =
    place({ $col }): @start
      si { $col } { $past }: anotar solución; volver @solution
      para { $row } en { $range }:
        si atacada({ $row }, { $col }): continuar @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        # falta queens.pop() @backtrack bug
    atacada({ $row }, { $col }): para alguna reina q,
      q.{ $row } == { $row } @row
      o q.{ $row } { $minus } q.{ $col } == { $row } { $minus } { $col } @diagonal
      o q.{ $row } { $plus } q.{ $col } == { $row } { $plus } { $col } @anti-diagonal
