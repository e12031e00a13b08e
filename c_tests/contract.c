/* Every case of solve_maze's contract. */

#include <limits.h>

#include "naive.h"

static int solves(const char *given, int size, const char *expected) {
    char cells[32];
    strcpy(cells, given);
    return solve_maze(cells, size) == 1 && strcmp(cells, expected) == 0 && !*mw_last_error();
}

static int refuses(const char *given, int size, const char *reason) {
    char cells[32];
    strcpy(cells, given);
    return solve_maze(cells, size) == 0 && strcmp(cells, given) == 0 && says(reason);
}

static void paths(void) {
    CHECK(solves("   " "   " "   ", 3, "***" "  *" "  *"));
    CHECK(solves("  x" "   " "   ", 3, "**x" " **" "  *"));
    CHECK(solves(" X#" "  x" "#  ", 3, "*X#" "**x" "#**"));
    CHECK(solves("..." "..." "...", 3, "***" "..*" "..*"));
    CHECK(solves("*  " "   " "   ", 3, "***" "  *" "  *"));
    CHECK(solves("*  " "*. " "***", 3, "***" " .*" "  *"));
    CHECK(solves("***" "  *" "  *", 3, "***" "  *" "  *"));
    CHECK(solves(" ", 1, "*"));
}

static void no_path(void) {
    CHECK(refuses("*x" "x*", 2, "no path"));
    CHECK(refuses("x " " *", 2, "no path: the start"));
    CHECK(refuses("* " " #", 2, "no path: the goal"));
    CHECK(refuses("X", 1, "no path"));
}

static void bad_arguments(void) {
    CHECK(solve_maze(NULL, 5) == 0 && says("NULL"));
    CHECK(refuses(" ", 0, "size 0"));
    CHECK(refuses(" ", -1, "size -1"));
    CHECK(refuses(" ", INT_MIN, "size -2147483648"));
    CHECK(refuses(" ", 46341, "1 to 46340"));
    CHECK(refuses(" ", INT_MAX, "1 to 46340"));
}

/* A stray byte counts even where the search would never look. */
static void other_bytes(void) {
    CHECK(refuses("*  " "xx " "?x ", 3, "(row 2, column 0) holds '?'"));
    static const int sizes[] = {1, 5, 16, 33, 70};
    static char cells[70 * 70], given[70 * 70];
    unsigned long long seed = 1;
    for (size_t i = 0; i < COUNT(sizes); i++) {
        int count = sizes[i] * sizes[i];
        for (int byte = 0; byte < 256; byte++) {
            if (byte && strchr("xX# .*", byte)) continue;
            memset(given, byte % 2 ? '*' : 'x', count);
            given[below(&seed, count)] = (char)byte;
            memcpy(cells, given, count);
            CHECK(solve_maze(cells, sizes[i]) == 0 && says("neither wall"));
            CHECK(memcmp(cells, given, count) == 0);
        }
    }
}

int main(void) {
    CHECK(mw_last_error() != NULL && !*mw_last_error());
    no_path();
    paths();
    bad_arguments();
    other_bytes();
    return 0;
}
