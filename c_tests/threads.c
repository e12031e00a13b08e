/* Many threads with small stacks share const handles, and each has its own last error. */

#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "attempts.h"
#include "naive.h"

enum { THREADS = 12, STACK = 128 * 1024 };

static inputs in;
static attempt attempts[THREADS];
static uint64_t digests[THREADS];
static pthread_barrier_t together;

static void *work(void *argument) {
    attempt *a = argument;
    int index = (int)(a - attempts);
    char own_size[32];
    sprintf(own_size, "size %d ", -index);
    CHECK(!*mw_last_error() && !solve_maze(a->cells, -index));
    pthread_barrier_wait(&together);
    CHECK(says(own_size));

    unsigned long long seed = index;
    for (int size = 1; size <= SIDE; size++) agrees_with_naive(a->cells, size, &seed);
    for (int which = 0, status = 0; status >= 0; which++) {
        begin(a, &in);
        status = make_call(which, &in, a);
        CHECK_CALL(a, status <= MW_OK);
        digests[index] = digests[index] * 31 + end(a);
    }
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    pthread_attr_t small;
    make_inputs(&in);
    CHECK(!pthread_attr_init(&small) && !pthread_attr_setstacksize(&small, STACK));
    CHECK(!pthread_barrier_init(&together, NULL, THREADS));
    for (int i = 0; i < THREADS; i++)
        CHECK(!pthread_create(&threads[i], &small, work, &attempts[i]));
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_join(threads[i], NULL));
    for (int i = 1; i < THREADS; i++) CHECK(digests[i] == digests[0]);
    free_inputs(&in);
    return 0;
}
