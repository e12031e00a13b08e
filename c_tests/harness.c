/* A harness in the course's style: an exact array, `if (!r)`, and a space after each cell. */

#include <stdio.h>
#include <string.h>

#include "maze.h"

#define SZ 5

static void print_maze(const char *maze) {
    for (int i = 0; i < SZ * SZ; i++) printf("%c %s", maze[i], i % SZ == SZ - 1 ? "\n" : "");
}

int main(void) {
    char maze[SZ * SZ] = {
        ' ', 'x', 'x', 'x', ' ',
        ' ', ' ', ' ', ' ', 'x',
        ' ', ' ', 'x', 'x', ' ',
        ' ', 'x', ' ', ' ', ' ',
        ' ', ' ', ' ', 'x', ' ',
    };
    int r = solve_maze(maze, SZ);
    if (!r) printf("No solution: %s\n", mw_last_error());
    print_maze(maze);
    return !r || memcmp(maze, "*xxx " "*   x" "* xx " "*x***" "***x*", sizeof maze) != 0;
}
