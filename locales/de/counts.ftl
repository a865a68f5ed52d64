counts-up-to = Zählen bis
counts-choice = Bis N = { $size } zählen
counts-choice-slow = Bis N = { $size } zählen (ca. { $time })
counts-next = N = { $size } zählen
counts-resume = Fortsetzen
counts-progress = Zählung läuft
counts-counting = <b>Zähle</b> N = { $size } …
counts-counting-slowly = <b>Zähle</b> N = { $size }: noch etwa { $time }.
counts-done = <b>Gezählt</b> in deinem Browser: N = { $size } hat { solutions }, gefunden in { $time }.
counts-cancelled = <b>Angehalten</b> bei N = { $size }. Ab dort zeigt die Tabelle veröffentlichte Werte.
counts-failed = <b>Zählung fehlgeschlagen</b> bei N = { $size }: { $cause }
counts-differs = <b>Dieser Browser hat sich verzählt</b>, bei N = { $size }. Veröffentlicht sind { $solutions } Lösungen, davon { $distinct } eindeutige. Probiere einen anderen Browser.
counts-return = Zurück zur Zählung
counts-chart = Die Werte der Tabelle auf logarithmischer Skala. Die Anzahl fällt von 10 bei N = 5 auf 4 bei N = 6.
counts-line-solutions = Lösungen
counts-line-distinct = eindeutig
counts-line-attempts = Versuche
counts-title = Lösungen je Größe
counts-hint = zum Zusehen eine Größe wählen
counts-name = Anzahlen
counts-caption-counted = Hier gezählt. „Eindeutig“ zählt ohne Drehungen und Spiegelungen; die Versuche sind die des Backtrackings.
counts-caption-published = Veröffentlichte Werte (OEIS), nicht hier gezählt.
counts-caption-estimate = Die Formel ist Simkins asymptotische Schätzung.
counts-solutions = Lösungen
counts-distinct = Eindeutig
counts-attempts = Versuche
counts-too-low = Zu klein um
counts-watch = Bei { $size } mal { $size } zusehen
