game-undo = Deshacer
game-redo = Rehacer
game-clear = Vaciar
game-block = Bloquear
game-block-help = Bloquear casillas en vez de colocar reinas
game-hint = Pista
game-stop = Parar
game-finish = Que lo termine el algoritmo
game-return = Volver a tu tablero
game-repair = Reparar desde aquí
game-repair-needs = Una reparación mueve cada reina dentro de su { column }, así que pon antes una reina en cada { column }.
game-queens =
    <b>{ $placed } de { $size }</b> { $size ->
        [one] reina
       *[other] reinas
    }
game-begin =
    { $size ->
        [1] <b>Coloca</b> la única reina.
       *[other] <b>Coloca</b> { $size } reinas sin que ninguna ataque a otra. Se puede hacer{ game-ways }.
    }
game-puzzle = <b>Reto</b>: las reinas sobre baldosas no se mueven. Añade { $left } más sin que se ataquen. Se puede hacer{ game-ways }.
game-go-on =
    <b>Vas bien.</b> { $left ->
        [one] Falta { $left }
       *[other] Faltan { $left }
    }, y este tablero se puede completar{ game-ways }.
game-ways =
    { $ways ->
        [0] {""}
        [one] {" "}de { $ways } forma
       *[other] {" "}de { $ways } formas
    }
game-solved =
    <b>Resuelto</b>: { $size ->
        [one] { $size } reina
       *[other] { $size } reinas
    }, y ninguna ataca a otra.
game-attack =
    { $full ->
        [yes] <b>No es una solución</b>: { clash }.
       *[no] <b>Ataque</b>: { clash }.
    }
game-looking = <b>Aún buscando</b> una forma de completar este tablero…
game-stopped = <b>Búsqueda detenida.</b> No se sabe si este tablero se puede completar.
game-unsolvable = <b>No hay solución</b> en este tablero.
game-dead-end =
    <b>Sin salida</b>: este tablero no se puede completar. { $blocks ->
        [yes] Retira una reina o libera una casilla.
       *[no] Retira una reina.
    }
game-square-blocked = Esa casilla está bloqueada. Activa «Bloquear» y vuelve a elegirla para liberarla.
game-given-stays = Esa reina forma parte del reto y no se mueve.
hint-place = <b>Pista</b>: una reina en { $square } lleva a una solución.
hint-lift = <b>Pista</b>: retira la reina de { $square }.
hint-hopeless = <b>No hay solución</b> en este tablero, pongas donde pongas tus reinas.
puzzles-title = Retos
puzzles-hint = cada uno nuevo tiene solución única
puzzle-new = Nuevo reto
puzzle-nauck = El de Nauck (1850)
puzzle-leave = Soltar
puzzle-making = <b>Creando</b> un reto…
puzzle-impossible = No hay solución para { $size }×{ $size }, así que tampoco hay reto. Elige otro tamaño.
pairs-title = Conflictos
pairs-item = Las reinas de { $first } y de { $second } comparten { line }.
pairs-first = los { $count } primeros
