place-safe = <b>Setze</b> eine Dame auf { $square }: Keine Dame bedroht das Feld.
place-and-mark = <b>Setze</b> eine Dame auf { $square } und markiere ihre { row } und beide Diagonalen.
place-lowest-bit = <b>Setze</b> eine Dame auf { $square }: das niedrigste unversuchte Bit der Maske free.
place-from-domain = <b>Setze</b> eine Dame auf { $square }: die erste unversuchte { row }, die dieser { column } bleibt.
place-at-cost = <b>Setze</b> eine Dame auf { $square }: bisher { pairs }.
place-unchecked = <b>Setze</b> eine Dame auf { $square }, noch ohne Prüfung.
place-row-free = <b>Setze</b> eine Dame auf { $square }: In ihrer { row } steht keine andere.
place-unpopped = <b>Setze</b> eine Dame für { $column }; die nie gekürzte Liste stellt sie aber auf { $square }.
reject-attacked = <b>Verwirf</b> { $square }: Die Dame auf { $attacker } steht in derselben { line }.
reject-marked = <b>Verwirf</b> { $square }: Die { line } ist markiert, durch die Dame auf { $attacker }.
reject-left-behind = <b>Verwirf</b> { $square }: Der Fehler hat dort eine Dame stehen lassen.
reject-blocked = <b>Verwirf</b> { $square }: Das Feld ist gesperrt.
backtrack-solution = <b>Rücknahme</b>: Entferne die Dame auf { $square }, um eine weitere Lösung zu suchen.
backtrack-exhausted = <b>Rücknahme</b>: Entferne die Dame auf { $square }; jede Fortsetzung ist probiert.
backtrack-stays = <b>Rücknahme</b> in { $column }, doch durch den Fehler bleibt die Dame auf { $square } stehen.
dead-end = <b>Sackgasse</b>: Entferne die Dame auf { $square }; die nächste { column } hatte keine sichere { row }.
dead-end-wipeout = <b>Sackgasse</b>: Entferne die Dame auf { $square }; sie ließ einer { column } keine { row }.
dead-end-bound = <b>Sackgasse</b>: Entferne die Dame auf { $square }; nach ihr kann nichts Besseres folgen.
dead-end-next-board = <b>Sackgasse</b>: Entferne die Dame auf { $square }, um das nächste Brett zu erzeugen.
solution = <b>Lösung { $index }</b>: Jede { column } hat eine Dame, und keine bedroht eine andere.
last-solution = { solution } Die Suche endet hier.
false-solution = <b>Falsche Lösung { $index }</b>: { clash }.
board-fails = <b>Brett { $board } scheitert</b>: { clash }.
prune = <b>Streiche</b> { $rows } aus { $column }: bedroht von der Dame auf { $attacker }.
revise-keeps = <b>Prüfe</b> { $column } gegen { $against }: Jede { row } hat dort einen Partner.
revise-drops = <b>Prüfe</b> { $column } gegen { $against }: Streiche { $rows }; sonst wäre dort alles Übrige bedroht.
wipeout = <b>Leere Domäne</b>: { $column } hat keine { row } mehr, so geht es also nicht.
restore =
    <b>Stelle wieder her</b>, was die letzte Dame ausgeschlossen hat: { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }.
cut =
    <b>Kappe</b> { $square }: Das ergäbe { pairs }, dazu noch mindestens { $bound }; { $best ->
        [0] eine Lösung hat 0
       *[other] der Bestwert ist { $best }
    }.
best-yet = <b>Neuer Bestwert</b>: Dieses Brett hat { pairs }. Ab jetzt zählt nur ein besseres.
choose =
    <b>Wähle</b> die Dame auf { $square }, bedroht von { $conflicts ->
        [one] { $conflicts } Dame
       *[other] { $conflicts } Damen
    }. Zähle die Bedrohungen je { row }.
survey =
    <b>Bewerte</b> jeden Zug. Das Brett hat { pairs }; { $ties ->
        [one] { $ties } Zug erreicht
       *[other] { $ties } Züge erreichen
    } das Minimum von { $best }.
propose-level = <b>Vorschlag</b> { $square }: gleiche Kosten, also angenommen.
propose-better = <b>Vorschlag</b> { $square }: um { $change } besser, also angenommen.
propose-worse = <b>Vorschlag</b> { $square }: um { $change } schlechter; bei Temperatur { $temperature } ist die Chance { $percent } %.
propose-hopeless = <b>Vorschlag</b> { $square }: um { $change } schlechter; bei Temperatur { $temperature } ist die Chance unter 0,1 %.
refuse = <b>Abgelehnt</b>: Der Zufall war gegen den Zug, das Brett bleibt, wie es ist.
stay = <b>Bleibe</b>: Keine { row } von { $column } ist besser. Weiterhin { pairs }.
move = <b>Ziehe</b> die Dame in { $column } von { $from } nach { $to }. Danach: { pairs }.
stuck = <b>Gefangen</b> in einem lokalen Minimum: { pairs }, und kein einzelner Zug ist besser.
restart = <b>Neustart</b> mit einem zufälligen Brett. Es hat { pairs }.
select-parents = <b>Selektion</b> der Eltern A und B: Nr. { $first } mit Fitness { $a } und Nr. { $second } mit Fitness { $b }.
crossover = <b>Kreuzung</b>: { $segment } von Elternteil A, der Rest von B. Das Kind hat die Fitness { $fitness }.
mutate = <b>Mutation</b>: Die Damen in { $first } und { $second } tauschen die { rows }. Neue Fitness: { $fitness }.
born-solved =
    <b>Gelöst vor jeder Kreuzung</b>: Nr. { $member } ist schon eine Lösung. { $small ->
        [yes] Probiere ein größeres Brett.
       *[no] Probiere einen anderen Seed.
    }
generation = <b>Generation { $number }</b>: Die beste Fitness ist { $best }, die mittlere { $mean }.
finished = <b>Fertig</b>: { solutions } in { attempts } gefunden; mehr gibt es nicht.
finished-without =
    <b>Fertig</b>: Für { $plain ->
       *[yes] { $size }×{ $size }
        [no] dieses Brett
    } gibt es keine Lösung.
finished-none = { finished-without } Jede Möglichkeit ist ausgeschlossen.
finished-best = { finished-without } Das beste Brett hat { pairs }.
finished-unpopped = <b>Fertig</b>: { solutions } in { attempts }. Da nie eine Dame entfernt wurde, können Lösungen fehlen.
finished-claiming = <b>Fertig</b>: angeblich { solutions }, ohne einen Blick auf die Diagonalen.
gave-up =
    { $stuck ->
        [yes] <b>Aufgegeben</b> nach { attempts }, in einem lokalen Minimum.
       *[no] <b>Aufgegeben</b> nach { attempts }.
    } { $hopeless ->
        [yes] Diese Größe ist unlösbar, doch das erkennt eine lokale Suche nicht.
       *[no] Mit einem anderen Seed kann es klappen.
    }
pins-clash = <b>Keine Lösung</b>: { clash }, und beide sind fixiert.
pin-blocked = <b>Keine Lösung</b>: Die fixierte Dame auf { $square } steht auf einem gesperrten Feld.
no-first-move = <b>Keine Lösung</b>: Die erste zu füllende { column } hat keine freie { row }.
seeking-end = <b>Spule</b> zum Ende: jetzt bei { $position }.
seeking-position = <b>Spule</b> zu Position { $goal }: jetzt bei { $position }.
seeking-solution = <b>Spule</b> zu Lösung { $goal }: jetzt bei { $position }.
seeking-backtrack = <b>Spule</b> zur Rücknahme: jetzt bei { $position }.
