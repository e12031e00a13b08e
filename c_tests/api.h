/* What the tests of the mw_ functions share. */

#ifndef API_H
#define API_H

#include "check.h"
#include "mazewright.h"

#define OK(call) CHECK((call) == MW_OK)
/* A string literal as the arguments `text, len`. */
#define TEXT(literal) literal, sizeof literal - 1

static inline mw_pos at(size_t row, size_t col) { return (mw_pos){row, col}; }
static inline mw_size by(size_t rows, size_t cols) { return (mw_size){rows, cols}; }
static inline int is_at(mw_pos pos, size_t row, size_t col) {
    return pos.row == row && pos.col == col;
}

static inline mw_maze *parse(const char *text) {
    mw_maze *maze;
    OK(mw_maze_read(text, strlen(text), NULL, &maze, NULL));
    return maze;
}

/* Whether `text`, which this frees, is `expected`. */
static inline int reads(char *text, const char *expected) {
    int same = strcmp(text, expected) == 0;
    if (!same) fprintf(stderr, "got:\n%s\n", text);
    mw_text_free(text);
    return same;
}

/* Whether `path`, which this frees, makes these moves. */
static inline int goes(mw_path *path, const char *moves) {
    char *text;
    OK(mw_path_moves(path, &text));
    mw_path_free(path);
    return reads(text, moves);
}

/* The steps of the shortest path, or MW_NONE. */
static inline size_t steps_of(const mw_maze *maze) {
    mw_path *path;
    if (mw_maze_shortest_path(maze, &path) == MW_NO_PATH) return MW_NONE;
    size_t steps = mw_path_steps(path);
    mw_path_free(path);
    return steps;
}

#endif
