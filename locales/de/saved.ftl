lab-saved = Meine Programme
lab-saved-close = Schließen
lab-saved-none = Noch keine. Was du tippst, einfügst oder öffnest, erscheint hier.
lab-saved-in-browser = Sie werden beim Tippen in diesem Browser gespeichert und nirgendwohin gesendet.
lab-saved-in-tab = Sie bleiben erhalten, bis du diesen Tab schließt.
lab-saved-refused = Der Speicher dieses Browsers ist voll oder abgeschaltet. Deine letzte Arbeit kann verloren gehen, wenn du die Seite verlässt. Lade sie unter „Meine Programme“ herunter, um sie zu behalten.
lab-saved-details =
    { $lines ->
        [one] { $lines } Zeile
       *[other] { $lines } Zeilen
    } · { $when }
lab-saved-download = Herunterladen
lab-saved-delete = Löschen
lab-saved-undo = Zurückholen
