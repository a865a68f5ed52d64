paste-title = Tu tablero
paste-hint = pega la salida de tu programa
paste-label = Pega un tablero
paste-example = Una cuadrícula, una lista como [1, 3, 0, 2], pares (fila, columna) o FEN
paste-read = Leer el tablero
paste-was-read = Se leyó el tablero. { $notes }
paste-own-list = La lista se leyó como la { row } de cada { column }, según las etiquetas del tablero.
paste-transpose = Trasponer
paste-transposed = Se intercambiaron filas y columnas.
paste-tally = { $boards } tableros. Correctos: { $right }; incorrectos: { $wrong }; repetidos: { $repeated }; faltantes: { $missing }.
paste-tally-large = { $boards } tableros. Correctos: { $right }; incorrectos: { $wrong }; repetidos: { $repeated }. Los que faltan solo se cuentan hasta { $most }×{ $most }.
paste-tally-unfinished = Incompletos: { $count }.
paste-tally-unread = Ilegibles: { $count }.
paste-page =
    El tablero { $number }, en la línea { $line }, { $verdict ->
        [right] es correcto
        [wrong] es incorrecto
        [unfinished] está incompleto
       *[unread] no se pudo leer
    }.
paste-page-repeated = El tablero { $number }, en la línea { $line }, repite el tablero { $earlier }.
paste-page-missing = Esta solución falta en el texto ({ $number } de { $count }).
paste-page-left = Ahora se muestra otro tablero.
paste-previous = Tablero anterior
paste-next = Tablero siguiente
paste-next-fault = Siguiente fallo
paste-next-missing = Siguiente que falta
