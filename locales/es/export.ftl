export = Exportar
copy-board =
    { $left ->
        [yes] Copiar el tablero izquierdo como
       *[no] Copiar como
    } { $form ->
       *[list] lista
        [grid] cuadrícula
        [fen] FEN
    }
export-format = Formato
format-png = Imagen (PNG)
format-svg = Imagen (SVG)
format-gif = Animación (GIF)
format-animated-svg = Animación (SVG)
format-sheet = Hoja de pasos (SVG)
format-worksheet = Ficha en blanco (SVG)
format-tree = Árbol de búsqueda (SVG)
export-from = Primera posición
export-to = Última posición
export-pace = Pasos por segundo
export-caption = Pie de figura
export-preview = Vista previa
export-download = Descargar
export-too-long = Este formato admite como máximo { $most } posiciones. Elige un intervalo más corto.
export-too-heavy = Un SVG animado llega hasta { $most } MB, y este los alcanza en la posición { $position }. Elige un intervalo más corto o un GIF.
export-lines-shown = líneas { $first } a { $last } de { $count }
export-print = Imprimir/PDF
print-refused = Si no se abre la ventana de impresión, descarga la hoja e imprime el archivo.
sheet-title = { $methods } en un tablero de { $size } × { $size }
sheet-step = Paso { $position }
download-events = Descargar todos los eventos
copied = Copiado.
copy-failed = Esta página no tiene acceso al portapapeles. Copia esto a mano: { $text }
file-failed = No se pudo crear el archivo. Prueba con otro formato.
events-cut-short = El archivo contiene los eventos de la ejecución hasta el número { $count }, que es el límite.
