predict-retreat =
    { $local ->
        [yes] Atasco
       *[no] Retroceder
    }
predict-continue = Continuar
predict-show-me = Mostrar
predict-score = <b>{ $score } de { $asked }</b> aciertos
predict-best =
    <b>{ $count }</b> { $count ->
        [one] conflicto
       *[other] conflictos
    } en el mejor tablero
predict-your-turn = <b>Te toca.</b> { $task }
ask-next-queen = Elige la casilla de la próxima reina, o pulsa «Retroceder».
ask-best-move = Elige la casilla de destino del mejor movimiento, o pulsa «Atasco».
ask-best-row = La búsqueda elige la reina de { $square }. ¿A qué casilla de su { column } va? Puede quedarse.
ask-prune = Marca las { rows } que la reina de { $square } poda de { $column }, salvo las ya podadas. Luego pulsa «Comprobar».
predict-right =
    { $tied ->
        [yes] <b>Correcto</b>: hay empate. { $event } { $next }
       *[no] <b>Correcto.</b> { $event } { $next }
    }
predict-went-on = { $event } { $next }
predict-next = ¿Y ahora?
predict-next-queen = ¿Adónde va la reina de { $square }?
predict-over =
    { $asked ->
        [0] Aquí termina el ejercicio.
       *[other] Aquí termina el ejercicio: has acertado { $score } de { $asked }.
    }
predict-wrong = <b>No es así.</b> { $why }
key-right = la correcta
key-wrong = tu intento
key-guess = tu respuesta
key-best = jugada óptima
key-marked = marcada
key-cut = recién podada
predict-backtracks =
    { $lifts ->
       *[yes] { $why }, así que antes hay que retirar la reina de { $square }.
        [no] { $why }, así que la búsqueda retrocede desde la reina de { $square }.
    }
predict-no-row =
    { $safe ->
       *[yes] En { $column } no hay ninguna { row } segura
        [no] En { $column } no hay ninguna { row } libre
    }
predict-all-tried =
    { $safe ->
       *[yes] Ya se probó cada { row } segura de { $column }
        [no] Ya se probó cada { row } libre de { $column }
    }
predict-all-left-tried = Ya se probó cada { row } que la consistencia de arcos dejó en { $column }
predict-unsupported-last = La consistencia de arcos descartó esa casilla, y en { $column } no queda nada por probar
predict-wipeout = A { $column } no le quedan { rows }
predict-all-cut = Ninguna { row } restante de { $column } supera al mejor tablero, con { pairs }
predict-no-room =
    { $full ->
        [yes] El tablero está completo
       *[no] Una { column } se ha quedado sin { rows }
    }
predict-places = { $why } La próxima reina va a { $square }.
predict-rows-left =
    { $safe ->
       *[yes] A { $column } aún le queda una { row } segura.
        [no] A { $column } aún le queda una { row } por probar.
    }
predict-other-column =
    { $fewest ->
        [yes] La búsqueda está llenando { $column }, que es la que tiene menos { rows }.
       *[no] La búsqueda llena las { columns } en orden, y va por { $column }.
    }
predict-attacked = La reina de { $attacker } ataca esa casilla por la { line }.
predict-attacked-as-tested = La búsqueda prueba esa { row } en { $column }, donde la ataca la reina de { $attacker }.
predict-pushed = La búsqueda está llenando { $column }, pero la lista sin vaciar pone cada reina nueva tras la última.
predict-unsupported = Ninguna reina ataca esa casilla, pero la consistencia de arcos la descarta.
predict-blocked = Esa casilla está bloqueada.
predict-cut = Esa casilla daría { pairs }, y al menos { $bound } más; el mejor tablero tiene { $best }.
predict-earlier-row =
    { $safe ->
       *[yes] Una { row } anterior de { $column } es segura, y va primero.
        [no] Una { row } anterior de { $column } va primero.
    }
predict-passed =
    { $tried ->
        [yes] Esa { row } de { $column } ya se probó.
       *[no] Esa { row } de { $column } está descartada.
    }
predict-dearer = Ese movimiento deja { pairs }. Mover a { $square } deja solo { $best }.
predict-more-attacked = Reinas que atacan esa casilla: { $attacks }. En { $square }, solo { $best }.
predict-not-stuck = La búsqueda aún puede mover a { $square }, lo que deja { pairs }.
quiz-start = Cuestionario
quiz-start-with = Empezar un cuestionario de { $count } preguntas
quiz-end = Terminar el cuestionario y renunciar al resto
quiz-leave = Salir
quiz-another = Otro cuestionario
quiz-copy = Copiar resultado
quiz-check = Comprobar
quiz-next =
    { $last ->
        [yes] Repasar
       *[no] Siguiente
    }
quiz-title =
    { $method }{ $level ->
        [yes] , con pasos laterales
       *[no] {""}
    }, { $size }×{ $size }, semilla { $seed }.
quiz-short = { $title } Esta ejecución solo da para { $count } de las { $wanted } preguntas pedidas.
quiz-preparing = <b>Preparando</b> la pregunta…
quiz-question = <b>Pregunta { $number } de { $count }.</b> { $task }
quiz-after-placing = Se acaba de colocar una reina en { $square }. { $task }
quiz-after-backtrack = La búsqueda acaba de retroceder desde { $square }. { $task }
quiz-marked = Has marcado { $squares }. Marca más si hace falta y pulsa «Comprobar».
quiz-rows = { $rows } de { $column }
quiz-unanswered = <b>Sin responder.</b> { $event }
quiz-finished =
    { $asked ->
        [0] <b>No hay preguntas</b>: esta búsqueda no hace ningún movimiento.
       *[other] <b>Fin: has acertado { $score } de { $asked }.</b> Elige una pregunta para volver a verla, o copia el resultado para entregarlo.
    }
quiz-result = Cuestionario de las N reinas. Aciertos: { $score } de { $asked }
quiz-line =
    { $verdict ->
        [right] { $number }. Correcta: { $answer } (posición { $position })
        [wrong] { $number }. Incorrecta: { $answer } (posición { $position })
       *[unanswered] { $number }. Sin responder (posición { $position })
    }
