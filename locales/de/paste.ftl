paste-title = Eigenes Brett
paste-hint = Ausgabe deines Programms einfügen
paste-label = Ein Brett einfügen
paste-example = Ein Raster, eine Liste wie [1, 3, 0, 2], Paare (Zeile, Spalte) oder FEN
paste-read = Brett einlesen
paste-was-read = Das Brett wurde eingelesen. { $notes }
paste-own-list = Die Liste wurde als { row } je { column } gelesen, nach der Beschriftung des Bretts.
paste-transpose = Transponieren
paste-transposed = Zeilen und Spalten wurden vertauscht.
paste-tally = { $boards } Bretter: { $right } richtig, { $wrong } falsch, { $repeated } doppelt, { $missing } fehlend.
paste-tally-large = { $boards } Bretter: { $right } richtig, { $wrong } falsch, { $repeated } doppelt. Fehlende werden nur bis { $most }×{ $most } gezählt.
paste-tally-unfinished = { $count } unvollständig.
paste-tally-unread = { $count } nicht lesbar.
paste-page =
    Brett { $number } in Textzeile { $line } ist { $verdict ->
        [right] richtig
        [wrong] falsch
        [unfinished] unvollständig
       *[unread] nicht lesbar
    }.
paste-page-repeated = Brett { $number } in Textzeile { $line } wiederholt Brett { $earlier }.
paste-page-missing = Diese Lösung fehlt im Text ({ $number } von { $count }).
paste-page-left = Jetzt wird ein anderes Brett gezeigt.
paste-previous = Voriges Brett
paste-next = Nächstes Brett
paste-next-fault = Nächster Fehler
paste-next-missing = Nächste fehlende
