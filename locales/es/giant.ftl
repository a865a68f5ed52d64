giant-size =
    { $size ->
        [one] { $size } reina
        [many] { $size } de reinas
       *[other] { $size } reinas
    }
giant-solve = Resolver
giant-download = Descargar CSV
giant-progress = Progreso
giant-zoom-in = Acercar
giant-zoom-out = Alejar
giant-whole = Todo el tablero
giant-name = El tablero. Las flechas desplazan la vista. { $view }
giant-view-density = Cuanto más color, más reinas.
giant-view-whole = El tablero entero.
giant-view-part = { $span } casillas de ancho, desde la fila { $row }, columna { $column }.
giant-placing = <b>Colocando</b> { giant-size }…
giant-saving = <b>Escribiendo</b> el archivo CSV…
giant-cancelled = <b>Cancelado.</b>
giant-failed = <b>Sin resolver.</b> { $cause }
giant-file-failed = No se pudo crear el archivo: { $cause }
giant-not-verified = <b>No verificado</b>: el verificador independiente halló un fallo en este tablero.
giant-solved =
    { $repairs ->
        [0] <b>Resuelto</b> solo con el inicio voraz, y verificado aparte.
        [one] <b>Resuelto</b> y verificado aparte. El inicio voraz dejó { pairs }; avanza para ver { $repairs } reparación.
       *[other] <b>Resuelto</b> y verificado aparte. El inicio voraz dejó { pairs }; recorre las { $repairs } reparaciones que siguieron.
    }
giant-conflict = <b>Conflicto</b>: a la reina de la fila { $from }, columna { $column } la atacan desde la columna { $attacker }.
giant-move = <b>Muévela</b> a la fila { $to }, la menos atacada de su columna; eso deja { pairs }.
giant-last-move = <b>Resuelto</b> al moverla a la fila { $to }. Un verificador independiente comprobó cada reina.
giant-queens =
    <b>{ $count }</b> { $count ->
        [one] reina
        [many] de reinas
       *[other] reinas
    }
giant-repairs =
    <b>{ $made }</b> de { $all ->
        [one] { $all } reparación
       *[other] { $all } reparaciones
    }
giant-time = <b>{ $time }</b> en resolver y verificar
