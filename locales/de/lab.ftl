lab-unsafe-queen =
    Bei Größe { $size } macht dein Programm mit einer Dame auf { $square } weiter, obwohl die Dame auf { $attacker } sie über { $along ->
       *[row] die gemeinsame Zeile
        [column] die gemeinsame Spalte
        [diagonal] eine Diagonale
        [anti-diagonal] eine Gegendiagonale
    } bedroht. Dein Test auf ein sicheres Feld übersieht diese Bedrohung.
lab-skipped-square = Bei Größe { $size } übergeht dein Programm { $square }. Keine Dame bedroht das Feld, und es führt zu einer Lösung, die du nie findest.
lab-not-undone = Bei Größe { $size } kehrt dein Programm von der Dame auf { $square } zurück, macht aber die Änderung an „{ $name }“ nicht rückgängig. Weil solche Änderungen zurückbleiben, übergeht es später { $skipped }, obwohl das Feld sicher ist und zu einer Lösung führt.
lab-changed-solution = Bei Größe { $size } findet dein Programm eine Lösung, speichert aber das Brett selbst statt einer Kopie. Die Suche ändert dieses Brett danach, und die Lösung geht verloren. Speichere eine Kopie, bei einem Raster auch von jeder Zeile.
lab-repeated-solution = Bei Größe { $size } liefert dein Programm diese Lösung mehrfach.
lab-stopped-early = Bei Größe { $size } arbeitet dein Programm richtig, hört aber zu früh auf. Es probiert nie { $square }, und dieses Feld führt zu einer Lösung, die dir fehlt.
lab-never-lifted = Bei Größe { $size } fügt dein Programm „{ $name }“ immer nur etwas hinzu, bis dort mehr Einträge stehen, als Damen auf das Brett gehören. Es nimmt nie eine Dame weg. Entferne jede wieder, sobald sie probiert ist.
lab-shared-lines = Bei Größe { $size } sind alle Zeilen von „{ $name }“ dieselbe Liste, sodass jede Änderung in allen erscheint. Lege für jede Zeile eine neue Liste an.
lab-never-called = Dein Programm gibt keine Antwort und ruft „{ $name }“ nie auf. Rufe diese Funktion auf, um die Suche zu starten.
lab-false-solution = Bei Größe { $size } liefert dein Programm ein Brett, auf dem sich Damen angreifen.
lab-wrong-queens =
    Bei Größe { $size } liefert dein Programm ein Brett { $queens ->
        [0] ohne Damen
        [one] mit { $queens } Dame
       *[other] mit { $queens } Damen
    }. Eine Lösung hat { $size }.
lab-miscounted = Bei Größe { $size } erreicht deine Suche jede Lösung, antwortet aber { $found } statt { $expected }. Sieh dir an, wie sie die Lösungen zählt oder sammelt.
lab-wrong-count =
    Bei Größe { $size } liefert dein Programm { $found ->
        [0] keine Lösung
        [one] { $found } Lösung
       *[other] { $found } Lösungen
    }; die richtige Anzahl ist { $expected }.
lab-at-line =
    { $line ->
        [0] {""}
       *[other] {" "}in Codezeile { $line }
    }
lab-syntax = Dein Programm hat{ lab-at-line } einen Syntaxfehler: { $error }
lab-exception = Bei Größe { $size } bricht dein Programm{ lab-at-line } mit einem Fehler ab: { $error }
lab-missing-module = Dein Programm braucht{ lab-at-line } das Modul „{ $name }“, das es hier nicht gibt. Verfügbar ist nur die Standardbibliothek der Sprache.
lab-full-stack = Bei Größe { $size } lässt dein Programm{ lab-at-line } den Aufrufstapel überlaufen. Eine Funktion ruft sich immer wieder selbst auf: Prüfe, ob jeder Aufruf der Abbruchbedingung näher kommt.
lab-endless = Bei Größe { $size } endet dein Programm nicht. Es wurde angehalten, als es{ lab-at-line } noch in einer Schleife lief.
lab-endless-output = Bei Größe { $size } hört dein Programm nicht auf, Text auszugeben. Es wurde nach einer Million Zeichen{ lab-at-line } angehalten.
lab-timeout = Dein Programm lief nach 30 Sekunden noch und wurde angehalten.
lab-crash = Dein Programm ist abgestürzt, vielleicht weil Speicher oder Aufrufstapel nicht reichten.
lab-python-2 = Dein Programm verwendet{ lab-at-line } die Syntax von Python 2, hier läuft aber Python 3. Schreibe zum Beispiel print(x) statt print x.
lab-python-2-name = Dein Programm verwendet{ lab-at-line } { $name } aus Python 2. In Python 3 heißt es range statt xrange und input statt raw_input.
lab-other-language = Das sieht nach { $language } aus. Wähle diese Sprache und starte erneut.
lab-foreign = Das sieht nach { $language } aus, hier laufen aber nur Python und JavaScript. Lass dein Programm bei jedem Schritt eine Zeile wie „place 2 3“ oder „remove 2 3“ ausgeben und füge die Ausgabe ein.
lab-too-long = Dieser Text überschreitet die Obergrenze von { $most } Zeichen.
lab-empty = Hier steht noch kein Programm. Füge eines ein.
lab-unclear-silent = Dein Programm liefert keine Antwort. Lass es die Lösungen oder ihre Anzahl zurückgeben oder ausgeben.
lab-unclear-unreadable = Die Antwort deines Programms war nicht lesbar. Gib eine Liste von Lösungen zurück, oder gib jede aus: als Liste wie [1, 3, 0, 2] oder in Zeilen wie . Q . .
lab-unclear-size = Deinem Programm ließ sich keine Größe übergeben. Schreibe eine Funktion wie solve(n), die die Lösungen zurückgibt, oder beginne mit einer Zeile wie n = 8.
lab-unclear-input = Dein Programm verlangt mehr Eingaben als die Brettgröße. Lass es nur nach der Größe fragen.
lab-unclear-slow = Dein Programm suchte noch, als es die Rechengrenze erreichte. Lass es auch kleinere Größen annehmen, über eine Funktion wie solve(n).
lab-unclear-chance = Deine Suche endete nicht mit einer Lösung; das kann auch Pech sein. Lass sie neu beginnen, wenn sie feststeckt.
lab-unclear-conflict = Deine Suche scheint richtig, aber ihre Ausgabe ließ sich nicht als dieselben Lösungen lesen. Gib jede als Liste wie [1, 3, 0, 2] aus oder in Zeilen wie . Q . .
lab-unclear-first-queen = Dein Programm beginnt offenbar mit einer schon gesetzten ersten Dame und vervollständigt dieses Brett richtig. Damit es am ganzen Problem geprüft werden kann, lass es auch für diese Dame jedes Feld versuchen.
lab-unclear-no-steps = In diesem Protokoll wurden keine Schritte gefunden. Gib bei jedem Schritt eine Zeile wie „place 2 3“ oder „remove 2 3“ oder das ganze Brett aus.
lab-unclear-every-board = Dieses Protokoll durchläuft jedes volle Brett, sagt aber nicht, welche dein Programm akzeptiert.
lab-launch-arguments = das ganze Programm, mit der Größe als Kommandozeilenargument
lab-launch-input = das ganze Programm, mit der Größe als Eingabe
lab-launch-cases = das ganze Programm, mit 1 und dann der Größe als Eingabe
lab-launch-number = das ganze Programm, mit der Größe anstelle der { $value } in Codezeile { $line }
lab-launch-every = das ganze Programm, mit der Größe anstelle jeder { $value }
lab-launch-near = das ganze Programm, mit der Größe anstelle jeder { $value }, und entsprechend für eins mehr oder eins weniger
lab-launch-board = das ganze Programm, mit dem leeren Brett in Zeile { $line } in angepasster Größe
lab-launch-call = ein Aufruf von { $call }, mit der Größe als n
lab-launch-as-written = das ganze Programm, unverändert
lab-board-grid = das Raster „{ $name }“
lab-board-list = die Liste „{ $name }“
lab-board-squares = die Felder in „{ $name }“
lab-board-calls = der Wert von „{ $name }“ in jedem offenen Aufruf
missing-lab = { $url } ließ sich nicht laden. Lege n-queens-lab.js neben n-queens.js ab oder binde die Datei in die Seite ein.
lab-blocked = Auf dieser Seite können keine Programme laufen. Ihre Content Security Policy muss 'unsafe-inline' und 'unsafe-eval' in script-src sowie blob: in worker-src erlauben.
lab-broken = Das Programm ließ sich nicht ausführen: { $error }
