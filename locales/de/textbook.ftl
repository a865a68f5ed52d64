select-by-chance = <b>Selektion</b> der Eltern A und B: Nr. { $first } mit { $a } % Chance und Nr. { $second } mit { $b } %.
mutate-digit = <b>Mutation</b> einer Ziffer: Die Dame in { $column } zieht nach { $to }. Neue Fitness: { $fitness }.
state-digits = Ziffern ab 1 · Fitness · Chance
state-member = #{ $number }: { $digits } · { $fitness } · { $chance } %
state-child = Kind
textbook-population = Population aus dem Buch
advice-room-for-starts = start hat { $count } Bretter, nimm also mindestens so viele oder gib weniger an

with-fewest-first = { $method }, wenigste Restwerte (MRV)
place-fewest =
    <b>Setze</b> eine Dame auf { $square }: { $ties ->
        [0] Dieser { column } bleiben die wenigsten { rows } ({ $count })
       *[other] die erste { column } von denen mit den wenigsten { rows } ({ $count })
    }.
option-versus-order = Reihenfolge rechts
option-versus-order-in-order = { option-order-in-order }
option-versus-order-fewest-first = { option-order-fewest-first }

race-fewest = Wettlauf mit und ohne MRV
climbs-title = Das Bergsteiger-Experiment von Russell und Norvig
climbs-run = Seitwärtszüge testen
climbs-method = Bergsteigen auf 8×8, ohne Neustarts. Zufällige Bretter: { $runs }, ab Seed { $seed }.
climbs-result =
    { $sideways ->
        [0] Ohne Seitwärtszüge
       *[other] Bis zu { $sideways } Seitwärtszüge in Folge
    }: { $percent } % gelöst. Züge je Versuch im Mittel: { $moves }.
