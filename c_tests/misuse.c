/* NULL, zero, negative, huge and out-of-range arguments, for every export. */

#include "attempts.h"

static void spoil_each_argument(void) {
    static inputs in;
    static attempt a;
    make_inputs(&in);
    for (int which = 0;; which++) {
        begin(&a, &in);
        int status = make_call(which, &in, &a), arguments = a.arguments;
        if (status >= 0) CHECK_CALL(&a, status == MW_OK && !*mw_last_error() && arguments > 0);
        end(&a);
        if (status < 0) break;
        for (int i = 0; i < arguments * WAYS; i++) {
            begin(&a, &in);
            a.victim = 1 + i / WAYS, a.way = i % WAYS;
            status = make_call(which, &in, &a);
            CHECK_CALL(&a, status == (int)a.expected && *mw_last_error());
            CHECK_CALL(&a, is_untouched(&a, &in));
            end(&a);
        }
    }
    free_inputs(&in);
}

static void null_handles_are_empty(void) {
    mw_pos origin = {0, 0};
    CHECK(mw_map_size(NULL).rows == 0 && !mw_map_is_floor(NULL, origin));
    CHECK(!mw_path_steps(NULL) && is_at(mw_path_start(NULL), 0, 0) &&
          is_at(mw_path_end(NULL), 0, 0));
    CHECK(!mw_maze_map(NULL) && is_at(mw_maze_start(NULL), 0, 0) &&
          is_at(mw_maze_goal(NULL), 0, 0));
    CHECK(mw_distance_field_get(NULL, origin) == MW_NONE);
    CHECK(mw_distance_field_next_cell(NULL, origin).row == origin.row);
    CHECK(mw_region_len(NULL) == 0 && !mw_region_contains(NULL, origin));
    CHECK(mw_components_count(NULL) == 0 && mw_components_get(NULL, origin) == MW_NONE);
    CHECK(!mw_components_connected(NULL, origin, origin) && !mw_components_cell_count(NULL, 0));
    CHECK(mw_distance_field_next_cells(NULL, origin).count == 0);
    CHECK(!mw_route_cost(NULL) && !mw_route_steps(NULL) && is_at(mw_route_end(NULL), 0, 0));
    CHECK(mw_cost_field_get(NULL, origin) == MW_NO_COST);
    CHECK(is_at(mw_cost_field_next_cell(NULL, origin), 0, 0));
    CHECK(mw_suite_len(NULL) == 0 && mw_scorecard_score(NULL) == 0);
    CHECK(mw_format_steps(NULL, NULL) == 0);
    CHECK(mw_explorer_next(NULL) == MW_STEP_NONE && is_at(mw_explorer_pos(NULL), 0, 0));
    CHECK(mw_explorer_crumb(NULL, origin) == 0);
    CHECK(mw_outcome_get_kind(NULL) == MW_OUTCOME_NONE && mw_outcome_lower_bound(NULL) == MW_NONE);
    CHECK(!mw_outcome_maze(NULL) && mw_outcome_edit_count(NULL) == 0);
    CHECK(mw_partition_size(NULL).cols == 0 && mw_partition_get(NULL, origin) == 0);
    CHECK(mw_partition_cell_count(NULL, 'S') == 0 && !mw_partition_is_minimal(NULL));

    static inputs nothing;
    free_inputs(&nothing);
    mw_text_free(NULL);
    mw_map_free(NULL);
    mw_solver_free(NULL);
    mw_router_free(NULL);
    mw_scorecard_free(NULL);
    mw_explorer_free(NULL);
}

static void nothing_lies_outside(void) {
    static inputs in;
    mw_explorer *rat;
    make_inputs(&in);
    OK(mw_explorer_new(in.maze, &rat));
    for (int way = 0; way < WAYS; way++) {
        mw_pos pos = BAD_POSITIONS[way];
        CHECK(!mw_map_is_floor(in.map, pos) && !mw_region_contains(in.region, pos));
        CHECK(mw_distance_field_get(in.field, pos) == MW_NONE);
        CHECK(mw_distance_field_next_cell(in.field, pos).col == pos.col);
        CHECK(mw_distance_field_next_cells(in.field, pos).count == 0);
        CHECK(mw_cost_field_get(in.costs, pos) == MW_NO_COST);
        CHECK(mw_cost_field_next_cell(in.costs, pos).col == pos.col);
        CHECK(mw_components_cell_count(in.components, SIZE_MAX - way) == 0);
        CHECK(mw_components_get(in.components, pos) == MW_NONE);
        CHECK(!mw_components_connected(in.components, pos, pos));
        CHECK(mw_explorer_crumb(rat, pos) == 0 && mw_partition_get(in.contest, pos) == 0);
        CHECK(mw_partition_cell_count(in.contest, BAD_ENUMS[way]) == 0);
    }
    CHECK(mw_generate_max_steps(by(0, 0)) == 0);
    CHECK(mw_generate_max_steps(by(SIZE_MAX, SIZE_MAX)) == SIZE_MAX);

    /* A path of another maze. */
    char *text;
    CHECK(mw_maze_write(in.room, NULL, in.path, &text) == MW_OUT_OF_BOUNDS);
    mw_explorer_free(rat);
    free_inputs(&in);
}

int main(void) {
    spoil_each_argument();
    null_handles_are_empty();
    nothing_lies_outside();
    return 0;
}
