family-complete = Systematische Suche
family-local = Lokale Suche
family-bug = Typische Fehler

method-backtracking = Backtracking
idea-backtracking = Fülle { column } für { column } und nimm eine Dame zurück, wenn die nächste { column } keine sichere { row } hat.
pseudocode-backtracking =
    place({ $col }): @start
      wenn { $col } { $past }: Lösung merken; zurück @solution
      für { $row } in { $range }:
        wenn bedroht({ $row }, { $col }): weiter @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack
    bedroht({ $row }, { $col }): für eine Dame q gilt
      q.{ $row } == { $row } @row
      oder q.{ $row } { $minus } q.{ $col } == { $row } { $minus } { $col } @diagonal
      oder q.{ $row } { $plus } q.{ $col } == { $row } { $plus } { $col } @anti-diagonal

method-lookup-arrays = Hilfsarrays
idea-lookup-arrays = Merke dir die belegten { rows } und Diagonalen; dann prüfen drei Zugriffe jedes Feld.
pseudocode-lookup-arrays =
    place({ $col }): @start
      wenn { $col } { $past }: Lösung merken; zurück @solution
      für { $row } in { $range }:
        { $indices }
        wenn { $rows }[{ $row }] | diag[d] | anti[a]: weiter @reject
        { $rows }[{ $row }] = diag[d] = anti[a] = true @place
        place({ $col } { $step } 1) @call
        { $rows }[{ $row }] = diag[d] = anti[a] = false @backtrack

method-bitmask = Bitmasken
idea-bitmask = Führe die Bedrohungen als drei Masken mit, die sich je { column } verschieben, und probiere nur freie { rows }.
pseudocode-bitmask =
    place({ $rows }, diag, anti):
      wenn { $rows } == alle: Lösung merken; zurück @solution
      free = alle & ~({ $rows } | diag | anti) @start +place
      solange free != 0:
        bit = free & -free
        place({ $rows } | bit, (diag | bit) << 1, @place
              (anti | bit) >> 1) @place call
        free = free ^ bit @backtrack

method-brute-force = Brute Force
idea-brute-force = Erzeuge jedes Brett mit einer Dame je { column } und prüfe es erst, wenn es voll ist.
pseudocode-brute-force =
    place({ $col }): @start
      wenn { $col } { $past }:
        wenn zwei Damen sich bedrohen: zurück @clash
        Lösung merken; zurück @solution
      für { $row } in { $range }: @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-permutations = Permutationen
idea-permutations = Erzeuge jedes Brett mit einer Dame je { row } und { column } und prüfe dann seine Diagonalen.
pseudocode-permutations =
    place({ $col }): @start
      wenn { $col } { $past }:
        wenn zwei auf einer Diagonale: zurück @clash
        Lösung merken; zurück @solution
      für { $row } in den unbenutzten { rows }: @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-forward-checking = Forward Checking
idea-forward-checking = Streiche, was jede Dame bedroht, und kehre um, sobald einer { column } keine { row } mehr bleibt.
pseudocode-forward-checking =
    place():
      wenn alle belegt: Lösung merken; zurück @solution
      { $col } = die nächste leere { column } @start
      für { $row } in Domäne[{ $col }]:
        queens[{ $col }] = { $row } @place
        Bedrohtes aus anderen Domänen streichen @prune
        wenn keine Domäne leer: place() @wipeout later-call
        Gestrichenes wiederherstellen @restore
        queens[{ $col }] = leer @backtrack

method-ac3 = Kantenkonsistenz (AC-3)
idea-ac3 = Streiche jede { row }, die einer anderen { column } nichts übrig ließe, bis sich nichts mehr ändert.
pseudocode-ac3 =
    place(Schlange):  # anfangs alle Kanten @start
      für (x, y) aus der Schlange:
        { rows } von x ohne Partner in y streichen @revise
        wenn Domäne[x] leer: zurück @wipeout
        wenn geändert: (z, x) einreihen, z ≠ y leer @+drop
      wenn alle belegt: Lösung merken; zurück @solution
      für { $row } in Domäne[{ $col }] der nächsten { column }:
        queens[{ $col }] = { $row } @place
        place((z, { $col }) für jedes leere z) @call
        Gestrichenes wiederherstellen @restore
        queens[{ $col }] = leer @backtrack

method-branch-and-bound = Branch-and-Bound
idea-branch-and-bound = Erlaube Konflikte, zähle sie aber, und kappe jeden Zweig, der das bisher beste Brett nicht schlagen kann.
pseudocode-branch-and-bound =
    place({ $col }): @start
      wenn { $col } { $past }:
        Bestwert = Kosten @best
        wenn Kosten == 0: Lösung merken @solution
        zurück
      für { $row } in { $range }: @reject
        k = Kosten mit ({ $row }, { $col }) + Schranke
        wenn k > 0 und k >= Bestwert: weiter @cut
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-min-conflicts = Min-Conflicts
idea-min-conflicts = Wähle zufällig eine bedrohte Dame und ziehe sie in die am wenigsten bedrohte { row } ihrer { column }.
pseudocode-min-conflicts =
    in jede { column } zufällig eine Dame setzen @start
    wiederhole:
      wenn keine Dame bedroht: Lösung liefern @solution
      { $col } = { column } einer zufälligen bedrohten Dame @choose
      sie in die konfliktärmste { row } ziehen @move
      nach 10n Versuchen: Neustart oder aufgeben @restart give-up

method-hill-climbing = Bergsteigen
idea-hill-climbing = Bewerte jeden Zug einer Dame und nimm den, nach dem sich die wenigsten Paare bedrohen.
pseudocode-hill-climbing =
    in jede { column } zufällig eine Dame setzen @start
    wiederhole:
      wenn Kosten == 0: Lösung liefern @solution
      k = die geringsten Kosten nach einem Zug @survey
      wenn k < Kosten oder Seitwärtszug erlaubt:
        einen der besten Züge ausführen @move
      sonst: in lokalem Minimum gefangen @stuck
        Neustart oder aufgeben @restart give-up

method-annealing = Simulierte Abkühlung
idea-annealing = Probiere zufällige Züge und nimm schlechtere Bretter umso seltener an, je tiefer die Temperatur fällt.
pseudocode-annealing =
    in jede { column } zufällig eine Dame setzen @start
    wiederhole:
      wenn Kosten == 0: Lösung liefern @solution
      Zufallszug wählen; delta = Kostenänderung @propose
      mit Chance min(1, exp(-delta / T)): ziehen @move
      sonst: das Brett unverändert lassen @refuse
      wenn nicht erstarrt: T = T * Abkühlung @+move +refuse
      wenn lange erstarrt: Neustart oder aufgeben @restart give-up

method-genetic = Genetischer Algorithmus
idea-genetic = Züchte eine Population von Brettern und bevorzuge die mit mehr Paaren, die sich nicht bedrohen.
pseudocode-genetic =
    Population = zufällige Permutationen @start
    wiederhole bis zu 500 Generationen lang:
      Kinder = [das fitteste Individuum]
      bis es genug sind oder eines eine Lösung ist:
        a, b = je das fittere von zwei zufälligen @select
        Kind = ein Abschnitt von a, der Rest von b @crossover
        manchmal zwei { columns } des Kindes tauschen @mutate
      wenn ein Kind eine Lösung ist: es liefern @solution
      Population = Kinder @generation
    aufgeben @give-up

method-genetic-textbook = Genetischer Algorithmus (Lehrbuch)
idea-genetic-textbook = Züchte Ziffernfolgen, mit einer Ziffer je { column }. Je fitter eine Folge, desto eher wird sie Elternteil.
pseudocode-genetic-textbook =
    Population = zufällige Ziffernfolgen @start
    wiederhole bis zu 500 Generationen lang:
      Kinder = []
      bis es genug sind oder eines eine Lösung ist:
        a, b = proportional zur Fitness gezogen @select
        Kind = a bis zu einem Zufallsschnitt, dann b @crossover
        manchmal eine Ziffer des Kindes ändern @move
      wenn ein Kind eine Lösung ist: es liefern @solution
      Population = Kinder @generation
    aufgeben @give-up

method-no-diagonal-check = Fehler: ohne Diagonalen
idea-no-diagonal-check = Ein absichtlicher Fehler: Der Test prüft die { rows }, vergisst aber die Diagonalen.
pseudocode-no-diagonal-check =
    place({ $col }): @start
      wenn { $col } { $past }: Lösung merken; zurück @solution
      für { $row } in { $range }:
        wenn { $row } in queens: weiter @reject bug
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        queens.pop() @backtrack

method-no-undo = Fehler: ohne Rücknahme
idea-no-undo = Ein absichtlicher Fehler: Damen werden an die Liste angehängt, aber nie wieder entfernt.
pseudocode-no-undo =
    place({ $col }): @start
      wenn { $col } { $past }: Lösung merken; zurück @solution
      für { $row } in { $range }:
        wenn bedroht({ $row }, { $col }): weiter @reject
        queens.push({ $row }) @place
        place({ $col } { $step } 1) @call
        # queens.pop() fehlt @backtrack bug
    bedroht({ $row }, { $col }): für eine Dame q gilt
      q.{ $row } == { $row } @row
      oder q.{ $row } { $minus } q.{ $col } == { $row } { $minus } { $col } @diagonal
      oder q.{ $row } { $plus } q.{ $col } == { $row } { $plus } { $col } @anti-diagonal
