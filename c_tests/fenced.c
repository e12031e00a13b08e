/* solve_maze touches no byte outside its buffer: the pages on both sides are unreadable. */

#define _DEFAULT_SOURCE
#include <sys/mman.h>
#include <unistd.h>

#include "naive.h"

enum { MAX_SIZE = 135 };

int main(void) {
    size_t page = sysconf(_SC_PAGESIZE), room = (MAX_SIZE * MAX_SIZE / page + 1) * page;
    char *fence = mmap(NULL, room + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(fence != MAP_FAILED);
    char *first = fence + page, *end = first + room;
    CHECK(mprotect(first, room, PROT_READ | PROT_WRITE) == 0);

    unsigned long long seed = 2;
    int solved = 0;
    for (int size = 1; size <= MAX_SIZE; size++) {
        for (int round = 0; round < (size <= 66 ? 6 : 2); round++) {
            solved += agrees_with_naive(first, size, &seed);
            solved += agrees_with_naive(end - size * size, size, &seed);
        }
    }
    CHECK(solved > 500);
    return 0;
}
