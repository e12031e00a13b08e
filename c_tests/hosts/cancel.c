/* The header's advice for a thread that is cancelled inside a watcher: hold that off for the call. */

#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "../api.h"

static mw_outcome *outcome;

static int be_cancelled(const mw_progress *progress, void *context) {
    (void)progress, (void)context;
    CHECK(!pthread_cancel(pthread_self()));
    pthread_testcancel();
    return 1;
}

static void *search(void *maze) {
    mw_repair_options options;
    OK(mw_repair_options_init(&options, sizeof options));
    options.watcher = be_cancelled;
    int state;
    CHECK(!pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &state));
    OK(mw_maze_repair(maze, (mw_target){5000, 5000}, &options, &outcome));
    CHECK(!pthread_setcancelstate(state, &state));
    pthread_testcancel();
    return NULL;
}

int main(void) {
    /* Making an open field's path this long takes far more than the watcher's interval. */
    enum { SIDE = 201 };
    static uint8_t walls[SIDE * SIDE];
    mw_map *map;
    mw_maze *maze;
    OK(mw_map_new(walls, by(SIDE, SIDE), &map));
    OK(mw_maze_new(map, at(50, 50), at(150, 150), &maze));

    pthread_t thread;
    void *result;
    CHECK(!pthread_create(&thread, NULL, search, maze) && !pthread_join(thread, &result));
    CHECK(result == PTHREAD_CANCELED && mw_outcome_get_kind(outcome) == MW_OUTCOME_CANCELLED);
    return 0;
}
