### Spanish, model-translated from locales/en, whose comments explain the arguments.
### Traducido por un modelo de lenguaje. Se agradecen las correcciones.
###
### The reader is "tú". Chess too says fila and columna, and both are feminine. A named square, row or
### column brings its own article. The plural `many` is for whole millions, which take "de".

row =
    { $fills ->
       *[columns] fila
        [rows] columna
        [files] fila
        [ranks] columna
    }
rows =
    { $fills ->
       *[columns] filas
        [rows] columnas
        [files] filas
        [ranks] columnas
    }
column =
    { $fills ->
       *[columns] columna
        [rows] fila
        [files] columna
        [ranks] fila
    }
columns =
    { $fills ->
       *[columns] columnas
        [rows] filas
        [files] columnas
        [ranks] filas
    }
row-name = la { row } { $label }
row-list = las { rows } { $labels }
row-count = { $count } { rows }
column-name = la { column } { $label }
column-heading = { column } { $label }
column-range = las { columns } { $first } a { $last }
square = la fila { $row }, columna { $column }
square-heading = Fila { $row }, columna { $column }
line =
    { $line ->
       *[row] { row }
        [column] { column }
        [diagonal] diagonal
        [anti-diagonal] antidiagonal
    }
a-line = una { line }
clash = las reinas de { $first } y de { $second } comparten { line }
pairs =
    { $pairs ->
        [one] { $pairs } conflicto
       *[other] { $pairs } conflictos
    }
solutions =
    { $solutions ->
        [one] { $solutions } solución
       *[other] { $solutions } soluciones
    }
attempts =
    { $attempts ->
        [one] { $attempts } intento
        [many] { $attempts } de intentos
       *[other] { $attempts } intentos
    }
number = { $value }
number-editable = { $whole },{ $fraction }
list-step = { $most }, { $next }
list-end = { $most } y { $last }
duration-moment = un instante
duration-milliseconds = { $amount } ms
duration-seconds = { $amount } s
duration-minutes = { $amount } min
