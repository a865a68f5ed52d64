lab-hint-line = Welche Codezeile?
lab-hint-edit = Änderung zeigen
lab-hint-starting = Suche eine Änderung, die hilft …
lab-hint-trying = Suche eine Änderung, die hilft: { $count } probiert
lab-hint-stop = Suche abbrechen
lab-hint-apply = Übernehmen und ausführen
lab-hint-applied = Die Änderung wurde übernommen.
lab-hint-undo = Änderung zurücknehmen
lab-hint-removed = Entfernen
lab-hint-added = Hinzufügen

lab-fix-line = Codezeile { $line } muss geändert werden.
lab-fix-missing = Bei Codezeile { $line } fehlt etwas.
lab-fix-another = Auch Codezeile { $line } muss geändert werden.
lab-fix-traced =
    Der Lauf deutet auf Codezeile { $line }: { $reason ->
        [syntax] Dort ließ sich das Programm nicht lesen
        [name] Dort wird ein Name benutzt, der keinen Wert hat
        [call] Dort bekommt eine Funktion nicht die Argumente, die sie erwartet
        [empty] Dort ist ein Block leer
        [tries] Dort endet die Suche, ohne ein Feld probiert zu haben
        [untested] Dort wird eine Dame ohne Test gesetzt
        [base] Dort beginnt die Suche, ohne zu prüfen, ob das Brett voll ist
        [unread] Danach wird „{ $name }“ nie benutzt
        [copy] Dort wird die Lösung gespeichert
        [result] Dort geht das Ergebnis eines Aufrufs verloren
        [undo] Danach müsste die Dame zurückgenommen werden
        [return] Dort endet „{ $name }“, ohne ein Ergebnis zu liefern
        [start] Davor braucht „{ $name }“ einen Wert
        [unstarted] Dort endet die Funktion, ohne „{ $name }“ aufgerufen zu haben
        [deeper] Diese Schleife geht nie zur nächsten Dame weiter
        [idle] Diese Schleife berechnet etwas und tut nichts damit
        [unfilled] Dort wird nie etwas zu „{ $name }“ hinzugefügt
        [unused] Diese Funktion benutzt „{ $name }“ nie
        [strict] Dieser Test hat ein sicheres Feld abgelehnt
       *[test] Dieser Test hat eine bedrohte Dame durchgelassen
    }.
lab-fix-unknown = Wir wissen nicht, welche Codezeile zu ändern ist.
lab-fix-none-works =
    { $count ->
        [0] Wir haben keine kleine Änderung gefunden, die wir probieren könnten.
        [one] Wir haben eine kleine Änderung probiert, und sie hat das Programm nicht richtig gemacht.
       *[other] Wir haben { $count } kleine Änderungen probiert, und keine hat das Programm richtig gemacht.
    }
lab-fix-out-of-time =
    Wir haben nach { $seconds } Sekunden und { $count ->
        [one] einer Änderung
       *[other] { $count } Änderungen
    } aufgehört, ohne eine zu finden, die hilft.
lab-fix-too-long = Die Codezeile suchen wir nur in Programmen mit höchstens { $most } Zeichen.
lab-fix-proved =
    Wir haben das geänderte Programm ausgeführt: Es findet { $goal ->
        [one] eine Lösung
        [unique] alle Lösungen bis auf Drehungen und Spiegelungen
        [some] die verlangten Lösungen
       *[all] alle Lösungen
    } bei { $count ->
        [one] Größe
       *[other] den Größen
    } { $sizes }.
lab-fix-more-remains = Das Programm lässt sich dann lesen, ist aber noch nicht richtig: Es bleibt mehr zu finden.
lab-fix-why-undo = So wird ein Schritt zurückgenommen, sobald er probiert ist.
lab-fix-why-base = Die Suche weiß dann, wann das Brett voll ist.
lab-fix-why-copy = Eine Kopie bleibt, wie sie ist, während die Suche weitergeht.
lab-fix-why-lines = Jede Zeile des Gitters hat dann ihre eigene Liste.

lab-edit-replace = Schreibe in Codezeile { $line } „{ $new }“ statt „{ $old }“.
lab-edit-add-after = Füge nach Codezeile { $line } „{ $new }“ ein.
lab-edit-add-before = Füge vor Codezeile { $line } „{ $new }“ ein.
lab-edit-add-around = Füge vor Codezeile { $line } „{ $before }“ ein und danach „{ $after }“.
lab-edit-add-scan = Füge nach Codezeile { $line } dieselbe Schleife für die andere Diagonale ein: „{ $new }“.
lab-edit-add-mark = Füge in Codezeile { $line } „{ $new }“ nach „{ $old }“ ein.
lab-edit-delete = Lösche in Codezeile { $line } „{ $old }“.
lab-edit-indent = Ändere die Einrückung von Codezeile { $line }.
lab-edit-move =
    Verschiebe Codezeile { $line } { $way ->
        [out] aus dem Block, der in Codezeile { $other } beginnt, sodass sie danach läuft
        [end] ans Ende des Blocks, der in Codezeile { $other } beginnt
        [start] an den Anfang des Blocks, der in Codezeile { $other } beginnt
        [before] so, dass sie vor Codezeile { $other } läuft
       *[after] so, dass sie nach Codezeile { $other } läuft
    }.

lab-costs-title = Was es bei jeder Größe kostet
lab-costs-placements = Von deinem Programm gesetzte Damen
lab-costs-moves = Von deinem Programm gezogene Damen
lab-costs-backtracking = Von Backtracking gesetzt
lab-costs-forward = Von Forward Checking gesetzt
lab-costs-calls = Aufrufe von „{ $name }“
lab-costs-uncounted = Nicht gezählt
lab-costs-like =
    { $method ->
        [backtracking] Es setzt genauso viele Damen wie unser Backtracking.
        [forward-checking] Es setzt genauso viele Damen wie unser Forward Checking.
        [brute-force] Es geht vor wie Brute Force: Es baut jedes Brett und prüft es erst dann.
        [permutations] Es geht vor wie unsere Suche über Permutationen: Es prüft nur volle Bretter.
        [places-first] Es geht vor wie Backtracking, setzt aber jede Dame, bevor es sie prüft.
        [repair] Es geht vor wie eine lokale Suche: Es repariert ein volles Brett mithilfe des Zufalls.
       *[none] Seine Zahlen passen zu keinem der Verfahren, mit denen wir es verglichen haben.
    }
lab-costs-next =
    { $method ->
        [backtracking] Versuche als Nächstes, jedes Feld zu prüfen, bevor eine Dame darauf kommt, und umzukehren, sobald keines sicher ist.
        [ac3] Versuche als Nächstes, auch Felder zu streichen, die einer anderen Linie keinen Platz ließen.
        [min-conflicts] Versuche als Nächstes ein Brett mit 1.000 Damen, und ziehe stets eine bedrohte Dame auf ihr am wenigsten bedrohtes Feld.
       *[forward-checking] Versuche als Nächstes, die Felder zu streichen, die jede Dame bedroht, und umzukehren, sobald eine Linie keines mehr hat.
    }
lab-costs-watch =
    { $method ->
        [backtracking] Backtracking ansehen
        [ac3] Kantenkonsistenz ansehen
        [min-conflicts] Min-Conflicts ansehen
       *[forward-checking] Forward Checking ansehen
    }
lab-costs-close = Schließen
