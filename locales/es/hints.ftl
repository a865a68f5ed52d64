lab-hint-line = ¿Qué línea?
lab-hint-edit = Mostrar el cambio
lab-hint-starting = Buscando un cambio que funcione…
lab-hint-trying = Buscando un cambio que funcione. Probados: { $count }
lab-hint-stop = Dejar de buscar
lab-hint-apply = Aplicar y ejecutar
lab-hint-applied = Se ha aplicado el cambio.
lab-hint-undo = Deshacer el cambio
lab-hint-removed = Quitar
lab-hint-added = Añadir

lab-fix-line = La línea { $line } es la que hay que cambiar.
lab-fix-missing = Falta algo junto a la línea { $line }.
lab-fix-another = La línea { $line } también necesita un cambio.
lab-fix-traced =
    La ejecución apunta a la línea { $line }, { $reason ->
        [syntax] donde no se pudo leer el programa
        [name] donde se usa un nombre que no tiene valor
        [call] donde una función no recibe los argumentos que espera
        [empty] donde hay un bloque vacío
        [tries] donde la búsqueda termina sin haber probado ninguna casilla
        [untested] donde se coloca una reina sin comprobar nada
        [base] donde la búsqueda empieza sin comprobar si el tablero está lleno
        [unread] tras la cual nada usa «{ $name }»
        [copy] donde se guarda la solución
        [result] donde se pierde el resultado de una llamada
        [undo] tras la cual habría que retirar la reina
        [return] donde «{ $name }» termina sin dar un resultado
        [start] antes de la cual «{ $name }» necesita un valor
        [unstarted] donde la función termina sin haber llamado a «{ $name }»
        [deeper] en un bucle que nunca pasa a la siguiente reina
        [idle] en un bucle que calcula algo y no hace nada con ello
        [unfilled] donde nunca se añade nada a «{ $name }»
        [unused] en una función que nunca usa «{ $name }»
        [strict] en la comprobación que rechazó una casilla segura
       *[test] en la comprobación que dejó pasar una reina atacada
    }.
lab-fix-unknown = No sabemos qué línea hay que cambiar.
lab-fix-none-works =
    { $count ->
        [0] No encontramos ningún cambio pequeño que probar.
        [one] Probamos un cambio pequeño, y no corrigió el programa.
       *[other] Probamos { $count } cambios pequeños, y ninguno corrigió el programa.
    }
lab-fix-out-of-time =
    Paramos tras { $seconds } segundos y { $count ->
        [one] un cambio
       *[other] { $count } cambios
    }, sin encontrar uno que funcione.
lab-fix-too-long = Solo buscamos la línea en programas de hasta { $most } caracteres.
lab-fix-proved =
    Ejecutamos el programa modificado, y encuentra { $goal ->
        [one] una solución
        [unique] todas las soluciones, salvo giros y reflexiones,
        [some] las soluciones pedidas
       *[all] todas las soluciones
    } con { $count ->
        [one] el tamaño
       *[other] los tamaños
    } { $sizes }.
lab-fix-more-remains = Así el programa ya se puede leer, pero aún no es correcto: queda más por encontrar.
lab-fix-why-undo = Así se deshace un paso una vez probado.
lab-fix-why-base = Así la búsqueda sabe cuándo está lleno el tablero.
lab-fix-why-copy = Una copia se queda como está mientras la búsqueda continúa.
lab-fix-why-lines = Así cada fila de la cuadrícula tiene su propia lista.

lab-edit-replace = En la línea { $line }, escribe «{ $new }» en lugar de «{ $old }».
lab-edit-add-after = Después de la línea { $line }, añade «{ $new }».
lab-edit-add-before = Antes de la línea { $line }, añade «{ $new }».
lab-edit-add-around = Añade «{ $before }» antes de la línea { $line }, y «{ $after }» después.
lab-edit-add-scan = Después de la línea { $line }, añade el mismo bucle para la otra diagonal: «{ $new }».
lab-edit-add-mark = En la línea { $line }, añade «{ $new }» después de «{ $old }».
lab-edit-delete = En la línea { $line }, borra «{ $old }».
lab-edit-indent = Cambia la sangría de la línea { $line }.
lab-edit-move =
    Mueve la línea { $line } { $way ->
        [out] fuera del bloque que empieza en la línea { $other }, para que se ejecute después
        [end] al final del bloque que empieza en la línea { $other }
        [start] al principio del bloque que empieza en la línea { $other }
        [before] para que se ejecute antes de la línea { $other }
       *[after] para que se ejecute después de la línea { $other }
    }.

lab-costs-title = Lo que cuesta en cada tamaño
lab-costs-placements = Reinas que coloca tu programa
lab-costs-moves = Reinas que mueve tu programa
lab-costs-backtracking = Con vuelta atrás
lab-costs-forward = Con comprobación hacia delante
lab-costs-calls = Llamadas a «{ $name }»
lab-costs-uncounted = Sin contar
lab-costs-like =
    { $method ->
        [backtracking] Coloca tantas reinas como nuestra vuelta atrás.
        [forward-checking] Coloca tantas reinas como nuestra comprobación hacia delante.
        [brute-force] Avanza como la fuerza bruta: construye cada tablero, y solo entonces lo comprueba.
        [permutations] Avanza como nuestra búsqueda de permutaciones: solo comprueba tableros completos.
        [places-first] Avanza como la vuelta atrás, pero coloca cada reina antes de comprobarla.
        [repair] Avanza como una búsqueda local: repara un tablero completo con ayuda del azar.
       *[none] Sus cifras no coinciden con ninguno de los métodos con los que lo comparamos.
    }
lab-costs-next =
    { $method ->
        [backtracking] Ahora prueba a comprobar cada casilla antes de poner una reina, y a retroceder en cuanto ninguna sea segura.
        [ac3] Ahora prueba a tachar también las casillas que dejarían sin sitio a otra línea del tablero.
        [min-conflicts] Ahora prueba un tablero de 1000 reinas, moviendo siempre una reina atacada a su casilla menos atacada.
       *[forward-checking] Ahora prueba a tachar las casillas que ataca cada reina, y a retroceder en cuanto una línea del tablero se quede sin ninguna.
    }
lab-costs-watch =
    { $method ->
        [backtracking] Ver la vuelta atrás
        [ac3] Ver la consistencia de arcos
        [min-conflicts] Ver mínimos conflictos
       *[forward-checking] Ver la comprobación hacia delante
    }
lab-costs-close = Cerrar
