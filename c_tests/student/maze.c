/* A student's solve_maze for the autograder's test. It is right, but for the MISTAKE that it makes
 * from size 4 on. */

#include <stdio.h>
#include <stdlib.h>

#include "../naive.h"

#ifndef MISTAKE
#define MISTAKE (void)0
#endif

int solve_maze(char *maze, int size) {
    if (size >= 4) {
        MISTAKE;
    }
    return naive_solve(maze, size, size) >= 0;
}
