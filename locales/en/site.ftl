## The site's frame. Only the site's own scripts carry messages that start with site-.

# This language's name for itself, for the language menu. Say so if a model translated it.
site-language-name = English
site-language = Language
site-title = N-Queens Visualiser
site-modes = Modes
# The next three share a phone's width with More, so keep them short.
site-watch = Watch
site-game = Solve it
site-program = Your code
site-more = More
site-predict = Predict
site-tutorial = Tutorial
# Short forms of the next two, for tabs.
site-counts-tab = Counts
site-compare-tab = Compare
site-compare = Compare methods
site-counts = Count solutions
site-giant = A million queens
site-docs = Docs
site-docs-english = These docs are in English only.
site-examples = Examples
site-example-eight = The first solution for eight queens
site-example-textbook = Hill climbing from 17 attacking pairs
site-example-bug = A bug that forgets the diagonals
site-example-quiz = A quiz of ten questions

## The first screen.

site-goal = Place N queens on an N×N chessboard so that no two attack each other.
site-rule = A queen attacks along her row, column and diagonals. See how a computer finds every solution, one move at a time.
site-poster = Five queens on a 5×5 board. The lines from the middle one meet none of the others.
site-start = Watch a search
site-read = Read the tutorial
# Shown on the tutorial, to readers of every language but English.
site-only-english = This tutorial and its figures are in English only.

## Share or embed.

site-share = Share or embed
site-share-close = Close
site-share-controls = Controls
site-share-full = Full
site-share-minimal = Minimal
site-share-none = None
site-share-link = Link
site-share-link-hint = Opens this moment on the site.
site-share-link-copy = Copy link
site-share-script = Script tag
site-share-script-hint = For a page of your own.
site-share-script-copy = Copy script tag
site-share-iframe = Iframe
site-share-iframe-hint = For hosts that strip scripts.
site-share-iframe-copy = Copy iframe
site-share-copy = Copy
site-share-copied = Copied
site-share-copied-status = { $name } copied.
site-share-selected = The browser would not copy it. It is selected for you to copy.
site-share-local = These addresses work only on this computer. To share them, first put the site on a web server.
# Leads to the docs on embedding in books, slides, notebooks and course systems.
site-share-recipes = How to embed
site-share-files = Download
site-share-page = This figure as an HTML file
site-share-library = The script, n-queens.js
site-share-page-limit = Offline, only JavaScript programs and logs can be run. The other languages need a web server.
site-share-page-saved = Downloaded as n-queens.html, which needs no other file and no network.
site-share-page-failed = The site’s scripts could not be read, so no file was made. This needs the site to be on a web server that you can reach.
site-share-preview = Preview
site-share-fallback = Open this N-Queens figure
site-share-frame-title = N-Queens figure

## What is wrong with a link.

site-link-damaged = The program in this link is damaged or cut short, so it cannot be opened. Ask for the whole link again.
site-link-too-long = The program in this link is far longer than any that can be run, so it was not opened.
