/* Fails the first allocation of each call, then the second, and so on, until the call succeeds. */

#include <limits.h>

#include "attempts.h"

#ifdef __GLIBC__
#include "heap.h"

static inputs in;
static attempt a;

static void deny(long first, long last) {
    heap.requests = 0, heap.first_failure = first, heap.last_failure = last;
}

/* Makes the call with these allocations failing. Returns whether it got as far as the first. */
static int survives(int which, long first, long last, uint64_t answer) {
    long blocks = heap.blocks;
    begin(&a, &in);
    deny(first, last);
    int status = make_call(which, &in, &a), was_denied = heap.requests >= first;
    deny(0, 0);
    if (status != MW_OK) {
        CHECK_CALL(&a, was_denied && status == MW_OUT_OF_MEMORY && says("out of memory"));
        CHECK_CALL(&a, is_untouched(&a, &in));
        /* The same handles serve for another try. */
        CHECK_CALL(&a, make_call(which, &in, &a) == MW_OK);
    }
    CHECK_CALL(&a, end(&a) == answer);
    CHECK_CALL(&a, heap.blocks == blocks);
    return was_denied;
}

static long starve_each_call(void) {
    long failures = 0;
    for (int which = 0;; which++) {
        begin(&a, &in);
        int status = make_call(which, &in, &a);
        uint64_t answer = end(&a);
        if (status < 0) return failures;
        for (long nth = 1; survives(which, nth, nth, answer); nth++, failures++)
            survives(which, nth, LONG_MAX, answer);
    }
}

static void starve_solve_maze(void) {
    long nth = 1, blocks = heap.blocks;
    for (;; nth++) {
        memcpy(a.cells, in.cells, sizeof a.cells);
        deny(nth, LONG_MAX);
        int solved = solve_maze(a.cells, SIDE);
        deny(0, 0);
        CHECK(heap.blocks == blocks);
        CHECK(memcmp(a.cells, solved ? in.solved : in.cells, sizeof a.cells) == 0);
        if (solved) break;
        CHECK(says("out of memory"));
    }
    CHECK(nth > 1);
}

int main(void) {
    make_inputs(&in);
    starve_solve_maze();
    CHECK(starve_each_call() > 200);
    free_inputs(&in);
    return 0;
}
#else
int main(void) { return puts("skipped: replacing the allocator needs glibc") < 0; }
#endif
