/* Random course buffers, and the textbook search to compare with. */

#ifndef NAIVE_H
#define NAIVE_H

#include "check.h"

/* Fills `cells` with every kind of floor and, by `percent`, of wall. Both ends are floor. */
static inline void scatter(char *cells, int count, unsigned percent, unsigned long long *seed) {
    for (int i = 0; i < count; i++)
        cells[i] = below(seed, 100) < percent ? "xX#"[below(seed, 3)] : "  .*"[below(seed, 4)];
    cells[0] = cells[count - 1] = ' ';
}

/* The cell right of, below, left of or above `cell`, or -1. */
static inline int beside(int cell, int way, int rows, int cols) {
    int row = cell / cols + (way == 1) - (way == 3), col = cell % cols + (way == 0) - (way == 2);
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
}

/* The steps from each cell to the last, or -1. Free the result. */
static inline int *naive_distances(const char *cells, int rows, int cols) {
    int count = rows * cols, tail = 0;
    int *steps = malloc(count * sizeof *steps), *queue = malloc(count * sizeof *queue);
    CHECK(steps && queue);
    for (int i = 0; i < count; i++) steps[i] = -1;
    if (!strchr("xX#", cells[count - 1])) steps[queue[tail++] = count - 1] = 0;
    for (int head = 0; head < tail; head++) {
        for (int way = 0; way < 4; way++) {
            int next = beside(queue[head], way, rows, cols);
            if (next < 0 || steps[next] >= 0 || strchr("xX#", cells[next])) continue;
            steps[queue[tail++] = next] = steps[queue[head]] + 1;
        }
    }
    free(queue);
    return steps;
}

/* Marks the canonical path and returns its steps, or returns -1. */
static inline int naive_solve(char *cells, int rows, int cols) {
    int *steps = naive_distances(cells, rows, cols), total = steps[0];
    if (total >= 0) {
        for (int i = 0; i < rows * cols; i++)
            if (cells[i] == '*') cells[i] = ' ';
        cells[0] = '*';
    }
    for (int cell = 0; steps[cell] > 0;) {
        int way = 0, next;
        while ((next = beside(cell, way, rows, cols)) < 0 || steps[next] != steps[cell] - 1) way++;
        cells[cell = next] = '*';
    }
    free(steps);
    return total;
}

/* Checks solve_maze on a random maze that it lays in `cells`. Returns whether there was a path. */
static inline int agrees_with_naive(char *cells, int size, unsigned long long *seed) {
    char *expected = malloc(size * size);
    CHECK(expected != NULL);
    scatter(cells, size * size, below(seed, 40), seed);
    memcpy(expected, cells, size * size);
    int solvable = naive_solve(expected, size, size) >= 0;
    CHECK(solve_maze(cells, size) == solvable);
    CHECK(memcmp(cells, expected, size * size) == 0);
    CHECK(solvable ? !*mw_last_error() : says("no path"));
    free(expected);
    return solvable;
}

#endif
