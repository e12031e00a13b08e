/* The names of statuses and outcomes. */

#include <limits.h>

#include "api.h"

#define NAMED(function, value) CHECK(strcmp(function(value), #value) == 0)

int main(void) {
    NAMED(mw_status_name, MW_OK);
    NAMED(mw_status_name, MW_NO_PATH);
    NAMED(mw_status_name, MW_TOO_LARGE);
    NAMED(mw_status_name, MW_INTERNAL_ERROR);
    NAMED(mw_outcome_kind_name, MW_OUTCOME_NONE);
    NAMED(mw_outcome_kind_name, MW_OUTCOME_OPTIMAL);
    NAMED(mw_outcome_kind_name, MW_OUTCOME_CANCELLED);

    static const int strangers[] = {INT_MIN, -1, 256, INT_MAX};
    for (size_t i = 0; i < COUNT(strangers); i++) {
        CHECK(strcmp(mw_status_name(strangers[i]), "unknown") == 0);
        CHECK(strcmp(mw_outcome_kind_name(strangers[i]), "unknown") == 0);
    }

    /* Asking for a name keeps the reason that goes with it. */
    const char *name = mw_status_name(mw_solver_new(NULL));
    CHECK(strcmp(name, "MW_INVALID_ARGUMENT") == 0 && says("solver is NULL"));
    return 0;
}
