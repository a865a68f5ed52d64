play = Start
replay = Erneut
pause = Pause
cancel = Abbrechen
reset = Anfang
back = Zurück
step = Schritt
steps-queens = Nur Damenzüge
steps-queens-help = Nur anhalten, wo eine Dame gesetzt, gezogen oder entfernt wird, und bei Lösungen
dismiss = Schließen
fullscreen = Vollbild
new-seed = Neuer Seed
choose-size = Größe wählen
position = Position
position-spoken =
    { $whole ->
       *[yes] { $position } von { $reach }
        [no] { $position } von bisher { $reach }
    }
speed-reading = { $speed }/s
speed-spoken =
    { $speed ->
        [one] { $speed } Schritt pro Sekunde
       *[other] { $speed } Schritte pro Sekunde
    }
speed-max = max.
speed-max-spoken = so schnell wie möglich
skip-more = Weitere Sprünge
skip-previous =
    { $kind ->
       *[solution] Vorige Lösung
        [dead-end] Vorige Sackgasse
        [backtrack] Vorige Rücknahme
    }
skip-next =
    { $kind ->
       *[solution] Nächste Lösung
        [dead-end] Nächste Sackgasse
        [backtrack] Nächste Rücknahme
    }
settings = Einstellungen
edit-pins = Fixierte Damen bearbeiten
remove-pins = Fixierungen und Sperren lösen
option-algorithm = Algorithmus
option-versus = Gegen
option-size = Brettgröße
option-speed = Tempo
option-clock = Takt
option-clock-queens = Takt: Damenzüge
option-clock-events = Takt: Ereignisse
option-panels = Ansichten
option-panels-code = Code
option-panels-state = Zustand
option-panels-tree = Baum
option-panels-solutions = Lösungen
option-start = Startbrett
start-random = zufällig
option-stop = Suchen nach
option-stop-all = allen Lösungen
option-stop-first = einer Lösung
option-order = Reihenfolge
option-order-in-order = der Reihe nach
option-order-fewest-first = wenigste Restwerte (MRV)
option-seed = Seed
option-sideways = Seitwärtszüge
option-restarts = Neustarts
option-temperature = Temperatur
option-cooling = Abkühlung
option-population = Population
option-mutation = Mutation
option-labels = Beschriftung
option-labels-0 = ab 0
option-labels-1 = ab 1
option-labels-chess = wie im Schach
option-fill = Füllen
option-fill-columns = spaltenweise
option-fill-rows = zeilenweise
option-theme = Farben
option-theme-auto = automatisch
option-theme-light = hell
option-theme-dark = dunkel
refused-too-large = „{ $method }“ erlaubt Bretter bis { $most }×{ $most }. Wähle ein kleineres Brett oder ein anderes Verfahren.
refused-constraint =
    { $pins ->
        [yes] „{ $method }“ kann fixierte Damen nicht stehen lassen.
       *[no] „{ $method }“ kann gesperrte Felder nicht meiden.
    } Entferne sie zuerst in den Einstellungen.
refused-start = Dieses Verfahren braucht ein Startbrett, auf dem jede { row } genau einmal vorkommt. Ändere es in den Einstellungen.
comma-unclear = { $typed } kann eine Kommazahl oder { $whole }{ $fraction } sein. Schreibe { $whole }.{ $fraction } mit Punkt, gib weniger Nachkommastellen an oder lass das Komma weg.
start-unclear = Gib für jede { column } die { row } ihrer Dame an, getrennt durch Leerzeichen. Bei { $size } Damen reichen sie von { $first } bis { $last }.
