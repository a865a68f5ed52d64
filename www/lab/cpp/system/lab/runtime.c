// Linked into every program: it tells hooks.ts of each allocation and each draw of chance.

#include <stdio.h>
#include <stdlib.h>

void __lab_allocated(void *address, size_t bytes);
void __lab_freed(void *address);
void __lab_globals(void);
void __lab_exit(void);
void __lab_chance(void);
unsigned __lab_seed(void);

void *__real_calloc(size_t count, size_t bytes);
void *__real_realloc(void *address, size_t bytes);
void __real_free(void *address);
int __real_rand(void);
long __real_random(void);

// Before the program's own constructors, which may print.
__attribute__((constructor(101))) static void prepare(void) {
  // Each step must know how much has been printed by then.
  setvbuf(stdout, NULL, _IONBF, 0);
  srand(__lab_seed());
  srandom(__lab_seed());
}

// The globals are read at the exit, before their destructors run.
void __lab_start(void) {
  __lab_globals();
  atexit(__lab_exit);
}

void *__wrap_calloc(size_t count, size_t bytes) {
  void *address = __real_calloc(count, bytes);
  __lab_allocated(address, count * bytes);
  return address;
}

// Cleared, so that no run depends on what an earlier block held.
void *__wrap_malloc(size_t bytes) { return __wrap_calloc(1, bytes); }

void *__wrap_realloc(void *old, size_t bytes) {
  __lab_freed(old);
  void *address = __real_realloc(old, bytes);
  __lab_allocated(address, bytes);
  return address;
}

void __wrap_free(void *address) {
  __lab_freed(address);
  __real_free(address);
}

int __wrap_rand(void) {
  __lab_chance();
  return __real_rand();
}

long __wrap_random(void) {
  __lab_chance();
  return __real_random();
}
