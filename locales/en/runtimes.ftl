## Fetching and starting a language's runtime. { $name } is "Python", "NumPy" or the like.

lab-downloading = Fetching { $name } ({ $megabytes } MB), which your browser then keeps…
lab-missing-folder = This language needs { $url }, which is missing or is from another release. Put this release's { $folder } folder beside n-queens-lab.js.
lab-download-no-server = { $url } can only be loaded from a web server, and this page was not opened from one.
lab-download-cors = The server of { $url } does not let this page read it (CORS). For a page on another site or in a sandboxed frame, it must send the header “Access-Control-Allow-Origin: *”.
lab-download-policy = This page's Content Security Policy forbids loading { $url }. Allow that address in connect-src.
lab-download-broke-off = { $url } could not be fetched. Check your connection, and run the program again.
lab-download-damaged = { $url } is missing or arrived damaged. Run the program again. If that does not help, the site must copy the whole folder afresh.
lab-no-memory = This device has too little free memory to run this language. Close some tabs and try again, or use another device.
lab-no-start = The sandbox did not start. Run the program again, or reload the page.
