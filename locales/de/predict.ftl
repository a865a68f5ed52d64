predict-retreat =
    { $local ->
        [yes] Gefangen
       *[no] Rücknahme
    }
predict-continue = Weiter
predict-show-me = Zeigen
predict-score = <b>{ $score } von { $asked }</b> richtig
predict-best =
    <b>{ $count }</b> { $count ->
        [one] Konflikt
       *[other] Konflikte
    } auf dem besten Brett
predict-your-turn = <b>Du bist dran.</b> { $task }
ask-next-queen = Wähle das Feld der nächsten Dame oder drücke „Rücknahme“.
ask-best-move = Wähle das Zielfeld des besten Zugs oder drücke „Gefangen“.
ask-best-row = Die Suche wählt die Dame auf { $square }. Wohin in ihrer { column } zieht sie? Sie darf auch bleiben.
ask-prune = Markiere die { rows }, die die Dame auf { $square } neu aus { $column } streicht. Drücke dann „Prüfen“.
predict-right =
    { $tied ->
        [yes] <b>Richtig</b>: Gleichstand. { $event } { $next }
       *[no] <b>Richtig.</b> { $event } { $next }
    }
predict-went-on = { $event } { $next }
predict-next = Und nun?
predict-next-queen = Wohin zieht die Dame auf { $square }?
predict-over =
    { $asked ->
        [0] Damit endet die Übung.
       *[other] Damit endet die Übung: { $score } von { $asked } richtig.
    }
predict-wrong = <b>Nicht ganz.</b> { $why }
key-right = richtiger Zug
key-wrong = dein Tipp
key-guess = deine Antwort
key-best = ein bester Zug
key-marked = markiert
key-cut = gestrichen
predict-backtracks =
    { $lifts ->
       *[yes] { $why }, also muss erst eine Dame weg: die auf { $square }.
        [no] { $why }, also kehrt die Suche von der Dame auf { $square } zurück.
    }
predict-no-row =
    { $safe ->
       *[yes] { $column } hat keine sichere { row }
        [no] { $column } hat keine freie { row }
    }
predict-all-tried =
    { $safe ->
       *[yes] Jede sichere { row } von { $column } ist probiert
        [no] Jede freie { row } von { $column } ist probiert
    }
predict-all-left-tried = Jede { row }, die die Kantenkonsistenz in { $column } ließ, ist probiert
predict-unsupported-last = Die Kantenkonsistenz hat dieses Feld ausgeschlossen, und in { $column } bleibt nichts zu probieren
predict-wipeout = { $column } hat alle { rows } verloren
predict-all-cut = Keine übrige { row } von { $column } schlägt das beste Brett ({ pairs })
predict-no-room =
    { $full ->
        [yes] Das Brett ist voll
       *[no] Eine { column } hat alle { rows } verloren
    }
predict-places = { $why } Die nächste Dame kommt auf { $square }.
predict-rows-left =
    { $safe ->
       *[yes] { $column } hat noch eine sichere { row }.
        [no] { $column } hat noch eine unversuchte { row }.
    }
predict-other-column =
    { $fewest ->
        [yes] Die Suche füllt { $column }, der die wenigsten { rows } bleiben.
       *[no] Die Suche füllt die { columns } nacheinander und ist bei { $column }.
    }
predict-attacked = Die Dame auf { $attacker } bedroht dieses Feld über die { line }.
predict-attacked-as-tested = Die Suche prüft diese { row } in { $column }, wo die Dame auf { $attacker } sie bedroht.
predict-pushed = Die Suche füllt { $column }, doch die nie gekürzte Liste stellt jede neue Dame hinter die letzte.
predict-unsupported = Keine Dame bedroht dieses Feld, aber die Kantenkonsistenz schließt es aus.
predict-blocked = Dieses Feld ist gesperrt.
predict-cut = Dieses Feld ergäbe { pairs }, dazu noch mindestens { $bound }; der Bestwert ist { $best }.
predict-earlier-row =
    { $safe ->
       *[yes] Eine frühere { row } von { $column } ist sicher und kommt zuerst.
        [no] Eine frühere { row } von { $column } kommt zuerst.
    }
predict-passed =
    { $tried ->
        [yes] Diese { row } von { $column } wurde schon probiert.
       *[no] Diese { row } von { $column } ist ausgeschlossen.
    }
predict-dearer = Dieser Zug lässt { pairs }, ein Zug auf { $square } nur { $best }.
predict-more-attacked = Damen, die dieses Feld bedrohen: { $attacks }. Auf { $square } sind es nur { $best }.
predict-not-stuck = Die Suche kann noch ziehen: auf { $square }. Danach: { pairs }.
quiz-start = Quizfragen
quiz-start-with = Ein Quiz mit { $count } Fragen starten
quiz-end = Das Quiz beenden und den Rest aufgeben
quiz-leave = Verlassen
quiz-another = Neues Quiz
quiz-copy = Ergebnis kopieren
quiz-check = Prüfen
quiz-next =
    { $last ->
        [yes] Auswertung
       *[no] Weiter
    }
quiz-title =
    { $method }{ $level ->
        [yes] , mit Seitwärtszügen
       *[no] {""}
    }, { $size }×{ $size }, Seed { $seed }.
quiz-short = { $title } Dieser Lauf ergibt nur { $count } der { $wanted } verlangten Fragen.
quiz-preparing = Die Frage wird <b>vorbereitet</b> …
quiz-question = <b>Frage { $number } von { $count }.</b> { $task }
quiz-after-placing = Eben kam eine Dame auf { $square }. { $task }
quiz-after-backtrack = Eben ist die Suche von { $square } zurückgekehrt. { $task }
quiz-marked = Markiert: { $squares }. Markiere weitere oder drücke „Prüfen“.
quiz-rows = { $rows } von { $column }
quiz-unanswered = <b>Nicht beantwortet.</b> { $event }
quiz-finished =
    { $asked ->
        [0] <b>Keine Fragen</b>: Diese Suche macht keinen Zug.
       *[other] <b>Fertig: { $score } von { $asked } richtig.</b> Wähle eine Frage, um sie noch einmal zu sehen, oder kopiere das Ergebnis zur Abgabe.
    }
quiz-result = Quiz zum N-Damen-Problem: { $score } von { $asked } richtig
quiz-line =
    { $verdict ->
        [right] { $number }. Richtig: { $answer } (Position { $position })
        [wrong] { $number }. Falsch: { $answer } (Position { $position })
       *[unanswered] { $number }. Nicht beantwortet (Position { $position })
    }
