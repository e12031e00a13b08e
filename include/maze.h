/* Generated from src/capi by `make headers`. Do not edit. */

#ifndef MAZEWRIGHT_MAZE_H
#define MAZEWRIGHT_MAZE_H

/* =================================================================================================
 * The rat's maze, as the C course sets it.
 */

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Marks a shortest path from the top left of `maze` to its bottom right. Returns 1 if there is
 * one, and else 0.
 *
 * `maze` holds size * size bytes, row after row, with no line ends and no NUL. 'x', 'X' and '#'
 * are walls. ' ', '.' and '*' are floor.
 *
 * On 1, the cells of the path hold '*', both ends included, and any other '*' has become ' '. Of
 * several shortest paths this is the canonical one: it takes the first of right, down, left, up
 * that stays on a shortest path. It is the same on every CPU and in every release.
 *
 * On 0, the buffer is untouched, and mw_last_error() says why: there is no path, `maze` is NULL,
 * `size` is not positive or its square overflows an int, a byte is neither wall nor floor, or
 * memory is short.
 *
 * It prints nothing, touches no byte outside the buffer, and may run on many threads at once.
 */
int solve_maze(char *maze, int size);

/**
 * Why the calling thread's latest solve_maze() returned 0, or its latest call with a status did
 * not return MW_OK: one line that names the cause and the place. It is empty after a success.
 *
 * Never NULL. The text belongs to the thread, and its next such call overwrites it.
 */
const char *mw_last_error(void);

#ifdef __cplusplus
}
#endif

#endif /* MAZEWRIGHT_MAZE_H */
