## The learner's saved programs.

lab-saved = My programs
lab-saved-close = Close
lab-saved-none = None yet. Whatever you type, paste or open will be listed here.
lab-saved-in-browser = They are saved in this browser as you type, and are sent nowhere.
lab-saved-in-tab = They are kept until you close this tab.
lab-saved-refused = This browser’s storage is full or turned off, so your latest work may be lost when you leave this page. To keep it, download it from My programs.
# $when is a date and a time.
lab-saved-details =
    { $lines ->
        [one] { $lines } line
       *[other] { $lines } lines
    } · { $when }
lab-saved-download = Download
lab-saved-delete = Delete
# Takes the place of Delete, once that has been pressed.
lab-saved-undo = Restore
