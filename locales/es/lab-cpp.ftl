lab-undefined = Eso es comportamiento indefinido: puede parecer que funciona en un ordenador y fallar en otro.
lab-undefined-index = Con tamaño { $size }, tu programa usa { $item }{ lab-at-line }, pero ese índice solo puede ir de 0 a { $last }. { lab-undefined }
lab-undefined-empty = Con tamaño { $size }, tu programa usa { $item }{ lab-at-line }, pero ahí todavía no hay ningún elemento. { lab-undefined }
lab-undefined-outside = Con tamaño { $size }, tu programa usa { $item }{ lab-at-line }, que queda fuera del array. { lab-undefined }
lab-undefined-no-return = Con tamaño { $size }, { $name } termina{ lab-at-line } sin devolver ningún valor. { lab-undefined }
lab-undefined-division = Con tamaño { $size }, tu programa divide entre cero{ lab-at-line }. { lab-undefined }
lab-undefined-pointer = Con tamaño { $size }, tu programa sigue{ lab-at-line } un puntero que no lleva a ninguna parte. { lab-undefined }
lab-undefined-library = Con tamaño { $size }, tu programa incumple{ lab-at-line } una regla de la biblioteca estándar: { $error }. { lab-undefined }
