/* All the framework that the tests need. */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "maze.h"

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define COUNT(array) (sizeof(array) / sizeof *(array))

static inline void check(int holds, const char *condition, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, condition, mw_last_error());
    exit(1);
}

/* Whether the last error contains `words`. */
static inline int says(const char *words) { return strstr(mw_last_error(), words) != NULL; }

/* A seeded number below `bound`. */
static inline unsigned below(unsigned long long *state, unsigned bound) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)(*state >> 33) % bound;
}

#endif
