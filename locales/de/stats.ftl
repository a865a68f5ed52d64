tally-events =
    <b>{ $count }</b> { $count ->
        [one] Ereignis
       *[other] Ereignisse
    }
tally-attempts =
    <b>{ $count }</b> { $count ->
        [one] Versuch
       *[other] Versuche
    }
tally-backtracks =
    <b>{ $count }</b> { $count ->
        [one] Rücknahme
       *[other] Rücknahmen
    }
tally-solutions =
    <b>{ $count }</b> { $count ->
        [one] Lösung
       *[other] Lösungen
    }
tally-lookups =
    <b>{ $count }</b> { $count ->
        [one] Zugriff
       *[other] Zugriffe
    }
tally-revisions =
    <b>{ $count }</b> { $count ->
        [one] Prüfung
       *[other] Prüfungen
    }
tally-cuts =
    <b>{ $count }</b> { $count ->
        [one] Schnitt
       *[other] Schnitte
    }
tally-moves =
    <b>{ $count }</b> { $count ->
        [one] Zug
       *[other] Züge
    }
tally-generations =
    <b>{ $count }</b> { $count ->
        [one] Generation
       *[other] Generationen
    }
tally-restarts =
    <b>{ $count }</b> { $count ->
        [one] Neustart
       *[other] Neustarts
    }
tally-pruned = <b>{ $count }</b> gestrichen
tally-handled =
    <b>{ $count }</b> { $count ->
        [one] Damenzug
       *[other] Damenzüge
    }
stat-pairs =
    <b>{ $count }</b> { $count ->
        [one] Konflikt
       *[other] Konflikte
    }
stat-position =
    <b>{ $position }</b> { $position ->
        [one] Ereignis
       *[other] Ereignisse
    }
stat-position-of =
    <b>{ $position }</b> von { $end } { $end ->
        [one] Ereignis
       *[other] Ereignissen
    }
stat-solutions =
    <b>{ $found } von { $total }</b> { $total ->
        [one] Lösung
       *[other] Lösungen
    }{ stat-source }
stat-claimed = <b>{ $found }</b> angeblich; wirklich { $total }{ stat-source }
stat-source =
    { $published ->
        [yes] {" "}(Literatur)
       *[no] {""}
    }
stat-boards =
    <b>{ $checked }</b> von { $all } { $all ->
        [one] Brett
       *[other] Brettern
    }
stat-boards-at-most =
    <b>{ $checked }</b> von höchstens { $all } { $all ->
        [one] Brett
       *[other] Brettern
    }
stat-brute-force =
    <b>{ $all }</b> { $all ->
        [one] Brute-Force-Brett
       *[other] Brute-Force-Bretter
    }
