select-by-chance = <b>Selecciona</b> los padres A y B: el n.º { $first }, con probabilidad del { $a } %, y el n.º { $second }, del { $b } %.
mutate-digit = <b>Mutación</b> de un dígito: la reina de { $column } pasa a { $to }. Nueva aptitud: { $fitness }.
state-digits = dígitos desde 1 · aptitud · probabilidad
state-member = #{ $number }: { $digits } · { $fitness } · { $chance } %
state-child = hijo
textbook-population = Usar la población del libro
advice-room-for-starts = start tiene { $count } tableros, así que usa al menos ese número o indica menos

with-fewest-first = { $method }, mínimos valores restantes
place-fewest =
    <b>Coloca</b> una reina en { $square }: { $ties ->
        [0] es la { column } con menos { rows } restantes ({ $count })
       *[other] la primera { column } de las que tienen menos { rows } ({ $count })
    }.
option-versus-order = Orden a la derecha
option-versus-order-in-order = { option-order-in-order }
option-versus-order-fewest-first = { option-order-fewest-first }

race-fewest = Carrera con mínimos valores restantes
climbs-title = El experimento de ascenso de colinas de Russell y Norvig
climbs-run = Probar los pasos laterales
climbs-method = Ascenso de colinas en 8×8, sin reinicios. Tableros al azar: { $runs }, desde la semilla { $seed }.
climbs-result =
    { $sideways ->
        [0] Sin pasos laterales
       *[other] Hasta { $sideways } pasos laterales seguidos
    }: { $percent } % resueltos. Movimientos por intento, de media: { $moves }.
