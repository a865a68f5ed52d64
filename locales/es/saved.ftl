lab-saved = Mis programas
lab-saved-close = Cerrar
lab-saved-none = Aún no hay ninguno. Lo que escribas, pegues o abras aparecerá aquí.
lab-saved-in-browser = Se guardan en este navegador mientras escribes, y no se envían a ningún sitio.
lab-saved-in-tab = Se conservan hasta que cierres esta pestaña.
lab-saved-refused = El almacenamiento de este navegador está lleno o desactivado, así que tu último trabajo puede perderse al salir de esta página. Para conservarlo, descárgalo desde «Mis programas».
lab-saved-details =
    { $lines ->
        [one] { $lines } línea
       *[other] { $lines } líneas
    } · { $when }
lab-saved-download = Descargar
lab-saved-delete = Eliminar
lab-saved-undo = Restaurar
