state-title = Zustand
state-stack = Liste und Aufrufstapel
state-arrays = gefüllte Einträge sind true
state-masks = ein Bit je { row }
state-domains = die { rows } jeder { column }
state-bound = in Konflikten
state-local = Kosten im Verlauf
state-population = #Nummer und Fitness je Individuum
state-empty = leer
state-touched =
    { $verb ->
       *[read] gelesen: { $entries }
        [set] gesetzt: { $entries }
        [cleared] gelöscht: { $entries }
    }
state-seen-from = aus Sicht von { $column }
state-board-full = das Brett ist voll
state-queue = Schlange
state-no-rows = keine
state-row-taken = Dame
state-row-pruned = eben gestrichen
state-row-out = gestrichen
state-cost = <b>{ $cost }</b> Kosten bisher
state-lower-bound = <b>{ $bound }</b> untere Schranke
state-best = <b>{ $cost }</b> Bestwert
state-no-best = <b>kein</b> Bestwert
state-best-board = Das bisher beste Brett
state-temperature = <b>{ $degrees }</b> Temperatur
state-members = { $count } Bretter mit ihrer Fitness; die nächste Generation hat bisher { $born }
state-try-size = { $size }×{ $size } probieren
chart-cost = Die Kosten nach jedem Zug
chart-fitness = Beste und mittlere Fitness je Generation
chart-key = dick: beste · dünn: mittlere
chart-move = Zug { $count }
chart-proposal = Vorschlag { $count }
chart-generation = Generation { $count }
