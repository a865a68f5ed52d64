compare-side = { $method }: { $sentence }
clock-of =
    Takt: { $count } von { $total } { $clock ->
        [events]
            { $total ->
                [one] Ereignis
               *[other] Ereignissen
            }
       *[queens]
            { $total ->
                [one] Damenzug
               *[other] Damenzügen
            }
    }
clock-so-far = Takt: { clock-total }
clock-total =
    { $total } { $clock ->
        [events]
            { $total ->
                [one] Ereignis
               *[other] Ereignisse
            }
       *[queens]
            { $total ->
                [one] Damenzug
               *[other] Damenzüge
            }
    }
costs-title = Aufwand bis zur ersten Lösung
costs-hint = kürzer ist besser; logarithmische Skala
costs-key = Ein Damenzug setzt oder versetzt eine Dame. Versuche sind probierte Felder oder Züge, Tests sind Vergleiche mit je einer Dame. Eine lokale Suche läuft mit { $seeds } Seeds; ihr ganzer Aufwand, auch der erfolglose, wird auf die gelösten Läufe verteilt. Ein Strich: bei diesem Verfahren nicht gezählt. >: Mit diesem Aufwand wurde keine Lösung gefunden.
costs-name = Aufwand
costs-method = Verfahren
cost-handled = Damenzüge
cost-events = Ereignisse
cost-attempts = Versuche
cost-backtracks = Rücknahmen
cost-checks = Tests
costs-outcome = Ergebnis
costs-cannot-take =
    { $option ->
        [size] Brett zu groß
        [start] Startbrett ungeeignet
       *[other] nicht mit Fixierungen oder Sperren
    }
costs-running = läuft …
costs-rate =
    { $spent ->
        [yes] { $solved } von { $runs } Seeds gelöst; Budget erschöpft
       *[no] { $solved } von { $runs } Seeds gelöst
    }
costs-spent = Budget erschöpft
costs-solved = gelöst
costs-unsolvable = als unlösbar bewiesen
