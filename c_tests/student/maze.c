/* A student's solve_maze for the autograders' tests: a breadth-first search, which is right until
 * macros give it mistakes. MISTAKE is a statement, which runs from size 4 on. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef MISTAKE
#define MISTAKE (void)0
#endif
/* The moves, as pairs of a row's and a column's change. */
#ifndef MOVES
#define MOVES {0, 1}, {1, 0}, {0, -1}, {-1, 0}
#endif
#ifndef CAN_ENTER
#define CAN_ENTER row >= 0 && row < size && col >= 0 && col < size && maze[next] != 'x'
#endif
#ifndef CAN_START
#define CAN_START maze[0] != 'x'
#endif
/* Takes the next cell to expand. The newest would make the search depth first. */
#ifndef TAKE
#define TAKE queue[head++]
#endif
#ifndef RESET
#define RESET memset(is_seen, 0, size * size)
#endif
#ifndef AFTERWARDS
#define AFTERWARDS (void)0
#endif

enum { MAX_CELLS = 64 * 64 };

int solve_maze(char *maze, int size) {
    static const int moves[][2] = {MOVES};
    static int queue[MAX_CELLS], before[MAX_CELLS];
    static char is_seen[MAX_CELLS];
    int head = 0, tail = 0, goal = size * size - 1;
    if (size >= 4) {
        MISTAKE;
    }
    RESET;
    if (CAN_START) is_seen[queue[tail++] = 0] = 1;
    while (head < tail) {
        int cell = TAKE;
        if (cell == goal) {
            for (maze[0] = '*'; cell != 0; cell = before[cell]) maze[cell] = '*';
            AFTERWARDS;
            return 1;
        }
        for (size_t way = 0; way < sizeof moves / sizeof *moves; way++) {
            int row = cell / size + moves[way][0], col = cell % size + moves[way][1];
            int next = row * size + col;
            if (!(CAN_ENTER) || is_seen[next]) continue;
            is_seen[queue[tail++] = next] = 1;
            before[next] = cell;
        }
    }
    return 0;
}
