## Undefined behaviour in C and C++. $item is code such as board[8].

lab-undefined = That is undefined behaviour: it may seem to work on one computer, and fail on the next.
lab-undefined-index = At size { $size }, your program uses { $item }{ lab-at-line }, but that index can only be from 0 to { $last }. { lab-undefined }
lab-undefined-empty = At size { $size }, your program uses { $item }{ lab-at-line }, but there are no items in it yet. { lab-undefined }
lab-undefined-outside = At size { $size }, your program uses { $item }{ lab-at-line }, which is outside the array. { lab-undefined }
lab-undefined-no-return = At size { $size }, { $name } ends{ lab-at-line } without returning a value. { lab-undefined }
lab-undefined-division = At size { $size }, your program divides by zero{ lab-at-line }. { lab-undefined }
lab-undefined-pointer = At size { $size }, your program follows a pointer that leads nowhere{ lab-at-line }. { lab-undefined }
lab-undefined-library = At size { $size }, your program breaks a rule of the standard library{ lab-at-line }: { $error }. { lab-undefined }
