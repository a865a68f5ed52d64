// Turbo C's ways to clear the screen and to wait for a key. Neither changes an answer.

#pragma once

#include <stdio.h>

static inline void clrscr(void) {}
static inline int getch(void) { return '\r'; }
static inline int getche(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
