giant-size =
    { $size ->
        [one] { $size } Dame
       *[other] { $size } Damen
    }
giant-solve = Lösen
giant-download = CSV speichern
giant-progress = Fortschritt
giant-zoom-in = Vergrößern
giant-zoom-out = Verkleinern
giant-whole = Ganzes Brett
giant-name = Das Brett. Die Pfeiltasten verschieben den Ausschnitt. { $view }
giant-view-density = Je mehr Farbe, desto mehr Damen.
giant-view-whole = Das ganze Brett.
giant-view-part = { $span } Felder breit, ab Zeile { $row }, Spalte { $column }.
giant-placing = <b>Setze</b> { giant-size } …
giant-saving = <b>Schreibe</b> die CSV-Datei …
giant-cancelled = <b>Abgebrochen.</b>
giant-failed = <b>Nicht gelöst.</b> { $cause }
giant-file-failed = Die Datei ließ sich nicht erstellen: { $cause }
giant-not-verified = <b>Nicht bestätigt</b>: Die unabhängige Prüfung hat auf diesem Brett einen Fehler gefunden.
giant-solved =
    { $repairs ->
        [0] <b>Gelöst</b> allein durch den Greedy-Start, und unabhängig geprüft.
        [one] <b>Gelöst</b> und unabhängig geprüft. Der Greedy-Start ließ { pairs }; sieh dir die { $repairs } Reparatur danach an.
       *[other] <b>Gelöst</b> und unabhängig geprüft. Der Greedy-Start ließ { pairs }; geh die { $repairs } Reparaturen danach durch.
    }
giant-conflict = <b>Konflikt</b>: Die Dame in Zeile { $from }, Spalte { $column } wird aus Spalte { $attacker } bedroht.
giant-move = <b>Ziehe</b> sie in Zeile { $to }, die am wenigsten bedrohte ihrer Spalte. Noch { pairs }.
giant-last-move = <b>Gelöst</b> durch ihren Zug in Zeile { $to }. Jede Dame wurde unabhängig geprüft.
giant-queens =
    <b>{ $count }</b> { $count ->
        [one] Dame
       *[other] Damen
    }
giant-repairs =
    <b>{ $made }</b> von { $all ->
        [one] { $all } Reparatur
       *[other] { $all } Reparaturen
    }
giant-time = <b>{ $time }</b> für Lösen und Prüfen
