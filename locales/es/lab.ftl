lab-unsafe-queen =
    Con tamaño { $size }, tu programa sigue adelante con una reina en { $square }, aunque la reina de { $attacker } la ataca por { $along ->
       *[row] su fila
        [column] su columna
        [diagonal] una diagonal
        [anti-diagonal] una antidiagonal
    }. Tu comprobación de casilla segura no detecta ese ataque.
lab-skipped-square = Con tamaño { $size }, tu programa se salta { $square }. Ninguna reina ataca esa casilla, y lleva a una solución que nunca encuentras.
lab-not-undone = Con tamaño { $size }, tu programa retrocede desde la reina de { $square }, pero no deshace su cambio en «{ $name }». Con cambios así sin deshacer, luego se salta { $skipped }, que es segura y lleva a una solución.
lab-changed-solution = Con tamaño { $size }, tu programa encuentra una solución, pero guarda el propio tablero en vez de una copia. Después la búsqueda modifica ese tablero y la solución se pierde. Guarda una copia y, si es una matriz, copia también cada fila.
lab-repeated-solution = Con tamaño { $size }, tu programa da esta solución más de una vez.
lab-stopped-early = Con tamaño { $size }, tu programa va bien, pero se detiene demasiado pronto. Nunca prueba { $square }, que lleva a una solución que no has encontrado.
lab-never-lifted = Con tamaño { $size }, tu programa solo añade a «{ $name }», hasta que tiene más entradas que reinas el tablero. Nunca retira una reina. Quita cada una después de probarla.
lab-shared-lines = Con tamaño { $size }, todas las filas de «{ $name }» son la misma lista, así que un cambio en una aparece en todas. Crea una lista nueva para cada fila.
lab-never-called = Tu programa no da ninguna respuesta, y nunca llama a «{ $name }». Llama a esa función para empezar la búsqueda.
lab-false-solution = Con tamaño { $size }, tu programa da un tablero en el que hay reinas que se atacan.
lab-wrong-queens =
    Con tamaño { $size }, tu programa da un tablero { $queens ->
        [0] sin reinas
        [one] con { $queens } reina
       *[other] con { $queens } reinas
    }. Una solución tiene { $size }.
lab-miscounted = Con tamaño { $size }, tu búsqueda llega a todas las soluciones, pero responde { $found } en vez de { $expected }. Revisa cómo las cuenta o las reúne.
lab-wrong-count =
    Con tamaño { $size }, tu programa { $found ->
        [0] no da ninguna solución
        [one] da { $found } solución
       *[other] da { $found } soluciones
    }, y debería dar { $expected }.
lab-at-line =
    { $line ->
        [0] {""}
       *[other] {" "}en la línea { $line }
    }
lab-syntax = Tu programa tiene un error de sintaxis{ lab-at-line }: { $error }
lab-exception = Con tamaño { $size }, tu programa se detiene con un error{ lab-at-line }: { $error }
lab-missing-module = Tu programa necesita{ lab-at-line } el módulo «{ $name }», que aquí no está disponible. Solo lo está la biblioteca estándar del lenguaje.
lab-full-stack = Con tamaño { $size }, tu programa desborda la pila de llamadas{ lab-at-line }. Una función no deja de llamarse a sí misma: comprueba que cada llamada se acerca al caso base.
lab-endless = Con tamaño { $size }, tu programa no termina. Se detuvo mientras seguía en un bucle{ lab-at-line }.
lab-endless-output = Con tamaño { $size }, tu programa no deja de imprimir. Se detuvo{ lab-at-line } tras un millón de caracteres.
lab-timeout = Tu programa seguía ocupado a los 30 segundos, y hubo que detenerlo.
lab-crash = Tu programa falló, quizá porque se quedó sin memoria o sin pila.
lab-python-2 = Tu programa usa sintaxis de Python 2{ lab-at-line }, y esto es Python 3. Por ejemplo, escribe print(x) en vez de print x.
lab-python-2-name = Tu programa usa{ lab-at-line } { $name }, que es de Python 2. En Python 3, xrange es range y raw_input es input.
lab-other-language = Esto parece { $language }. Elige ese lenguaje y vuelve a ejecutarlo.
lab-foreign = Esto parece { $language }, y aquí solo se ejecutan Python y JavaScript. Haz que tu programa imprima en cada paso una línea como «place 2 3» o «remove 2 3», y pega su salida.
lab-too-long = Este texto supera el límite de caracteres, que es { $most }.
lab-empty = Aún no hay ningún programa. Pega uno.
lab-unclear-silent = Tu programa no da ninguna respuesta. Haz que devuelva o imprima sus soluciones, o cuántas son.
lab-unclear-unreadable = No se pudo leer la respuesta de tu programa. Devuelve una lista de soluciones, o imprime cada una como una lista del tipo [1, 3, 0, 2] o en filas del tipo . Q . .
lab-unclear-size = No se encontró la forma de darle un tamaño a tu programa. Escribe una función como solve(n) que devuelva las soluciones, o empieza con una línea como n = 8.
lab-unclear-input = Tu programa pide más datos que el tamaño del tablero. Haz que pida solo el tamaño.
lab-unclear-slow = Tu programa seguía buscando cuando llegó al límite de trabajo. Haz que admita tamaños menores, con una función como solve(n).
lab-unclear-chance = Tu búsqueda no acabó en una solución, aunque puede ser mala suerte. Haz que empiece de nuevo cada vez que se atasque.
lab-unclear-conflict = Tu búsqueda parece correcta, pero lo que imprime no se pudo leer como esas mismas soluciones. Imprime cada una como una lista del tipo [1, 3, 0, 2] o en filas del tipo . Q . .
lab-unclear-first-queen = Parece que tu programa empieza con la primera reina ya colocada, y completa bien ese tablero. Para comprobarlo con el problema entero, haz que pruebe todas las casillas también para esa reina.
lab-unclear-no-steps = No se encontraron pasos en este registro. Imprime en cada paso una línea como «place 2 3» o «remove 2 3», o el tablero entero.
lab-unclear-every-board = Este registro recorre todos los tableros completos, pero no dice cuáles acepta tu programa.
lab-launch-arguments = el programa entero, con el tamaño como argumento de la línea de comandos
lab-launch-input = el programa entero, con el tamaño como entrada
lab-launch-cases = el programa entero, con 1 y luego el tamaño como entrada
lab-launch-number = el programa entero, con el tamaño en lugar del { $value } de la línea { $line }
lab-launch-every = el programa entero, con el tamaño en lugar de cada { $value }
lab-launch-near = el programa entero, con el tamaño en lugar de cada { $value }, y lo mismo con uno más o uno menos
lab-launch-board = el programa entero, con el tablero vacío de la línea { $line } ajustado al tamaño
lab-launch-call = una llamada a { $call }, con el tamaño como n
lab-launch-as-written = el programa entero, tal como está escrito
lab-board-grid = la matriz «{ $name }»
lab-board-list = la lista «{ $name }»
lab-board-squares = las casillas de «{ $name }»
lab-board-calls = el valor de «{ $name }» en cada llamada pendiente
missing-lab = No se pudo cargar { $url }. Pon n-queens-lab.js junto a n-queens.js, o inclúyelo en la página.
lab-blocked = En esta página no se pueden ejecutar programas. Su Content Security Policy debe permitir 'unsafe-inline' y 'unsafe-eval' en script-src, y blob: en worker-src.
lab-broken = No se pudo ejecutar el programa: { $error }
