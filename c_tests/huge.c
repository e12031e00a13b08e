/* solve_maze at size 20000, within a byte a cell and a 128 KiB stack, and refusals under a cap. */

#define _DEFAULT_SOURCE
#include <limits.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "api.h"
#include "heap.h"

enum { SIZE = 20000, MAX_SIZE = 46340, STACK = 128 * 1024 };
#define AREA ((size_t)SIZE * SIZE)

static char *cells;

/* The mazes. Each gives a cell as it is after solving. */
static char open_room(size_t row, size_t col) { return row == 0 || col == SIZE - 1 ? '*' : ' '; }

static char snake(size_t row, size_t col) {
    if (row >= SIZE - 3) return col == SIZE - 1 ? '*' : 'x';
    return row % 2 == 0 || col == (row % 4 == 1 ? SIZE - 1 : 0) ? '*' : 'x';
}

static char upright_snake(size_t row, size_t col) { return snake(col, row); }

static void *solve(void *solved) {
    heap.peak = heap.bytes;
    size_t before = heap.bytes;
    *(int *)solved = solve_maze(cells, SIZE);
    printf("%.3f bytes a cell\n", (double)(heap.peak - before) / AREA);
    CHECK(heap.peak - before <= AREA);
    return NULL;
}

static inline void draw_unsolved(char (*solution)(size_t, size_t)) {
    for (size_t row = 0; row < SIZE; row++)
        for (size_t col = 0; col < SIZE; col++)
            cells[row * SIZE + col] = solution(row, col) == 'x' ? 'x' : ' ';
}

static inline void solves(const char *name, char (*solution)(size_t, size_t)) {
    draw_unsolved(solution);
    printf("%s: ", name);

    pthread_t thread;
    pthread_attr_t small;
    int solved = 0, same = 1;
    CHECK(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, STACK));
    CHECK(!pthread_create(&thread, &small, solve, &solved) && !pthread_join(thread, NULL));
    for (size_t row = 0; row < SIZE; row++)
        for (size_t col = 0; col < SIZE; col++)
            same &= cells[row * SIZE + col] == solution(row, col);
    CHECK(solved && same);
}

/* With no address space to spare. What is past a limit is refused without reading or allocating. */
static void refusals(void) {
    char *unreadable = mmap(NULL, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mw_map *map;
    mw_maze *maze;
    mw_partition *partition;
    draw_unsolved(snake); /* An open room needs so little that the allocator may still have it. */
    CHECK(unreadable != MAP_FAILED && !setrlimit(RLIMIT_AS, &(struct rlimit){AREA, AREA}));

    heap.requests = 0;
    CHECK(!solve_maze(unreadable, MAX_SIZE + 1) && !solve_maze(unreadable, INT_MAX));
    const mw_size sizes[] = {{55000, 55000}, {50000000, 1}, {1, SIZE_MAX}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        CHECK(mw_course_solve(unreadable, sizes[i], NULL) == MW_TOO_LARGE);
        CHECK(mw_map_new(NULL, sizes[i], &map) == MW_TOO_LARGE);
        CHECK(mw_generate_maze(sizes[i], 1, NULL, &maze) == MW_TOO_LARGE);
        CHECK(mw_partition_generate(sizes[i], 1, &partition) == MW_TOO_LARGE);
    }
    CHECK(heap.requests == 0);

    CHECK(mw_map_new(NULL, by(MAX_SIZE, MAX_SIZE), &map) == MW_OUT_OF_MEMORY);
    CHECK(!solve_maze(cells, SIZE) && says("out of memory") && !memchr(cells, '*', AREA));
}

int main(void) {
    CHECK((cells = malloc(AREA)) != NULL);
    solves("open", open_room);
    solves("snake", snake);
    solves("upright snake", upright_snake);
    refusals();
    return 0;
}
