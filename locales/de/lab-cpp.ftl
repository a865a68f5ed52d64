lab-undefined = Das ist undefiniertes Verhalten: Es kann auf einem Rechner scheinbar funktionieren und auf dem nächsten scheitern.
lab-undefined-index = Bei Größe { $size } verwendet dein Programm{ lab-at-line } { $item }, aber dieser Index darf nur von 0 bis { $last } gehen. { lab-undefined }
lab-undefined-empty = Bei Größe { $size } verwendet dein Programm{ lab-at-line } { $item }, aber darin gibt es noch keine Elemente. { lab-undefined }
lab-undefined-outside = Bei Größe { $size } verwendet dein Programm{ lab-at-line } { $item }; das liegt außerhalb des Arrays. { lab-undefined }
lab-undefined-no-return = Bei Größe { $size } endet { $name }{ lab-at-line }, ohne einen Wert zurückzugeben. { lab-undefined }
lab-undefined-division = Bei Größe { $size } teilt dein Programm{ lab-at-line } durch null. { lab-undefined }
lab-undefined-pointer = Bei Größe { $size } folgt dein Programm{ lab-at-line } einem Zeiger, der ins Leere führt. { lab-undefined }
lab-undefined-library = Bei Größe { $size } verletzt dein Programm{ lab-at-line } eine Regel der Standardbibliothek: { $error }. { lab-undefined }
