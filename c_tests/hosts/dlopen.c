/* The header's advice for dlopen(): after one mw_last_error(), lack of memory is a status. */

#include <dlfcn.h>
#include <limits.h>
#include <string.h>

#include "../heap.h"
#include "mazewright.h"

int main(int argc, char **argv) {
    void *library = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!library) return 2;
    const char *(*last_error)(void);
    mw_status (*solver_new)(mw_solver **);
    *(void **)&last_error = dlsym(library, "mw_last_error");
    *(void **)&solver_new = dlsym(library, "mw_solver_new");

    last_error();
    heap.first_failure = 0, heap.last_failure = LONG_MAX;
    mw_solver *solver;
    return solver_new(&solver) != MW_OUT_OF_MEMORY || !strstr(last_error(), "out of memory");
}
