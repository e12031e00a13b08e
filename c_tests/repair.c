/* Repair: its rules, limits, progress and cancelling. */

#include <math.h>

#include "api.h"

#define TASK "5 5 2 2\n#####\n#S..#\n###.#\n#C..#\n#####\n"

static mw_repair_options defaults;

static void the_contests_example(void) {
    mw_repair_options options = defaults;
    mw_maze *maze;
    mw_target target;
    mw_outcome *outcome;
    mw_edit edit;
    mw_repair_verdict verdict;
    char *text;
    CHECK(mw_repair_task_read(TEXT("5 5 2\n#"), &maze, NULL, NULL) == MW_INVALID_INPUT);
    OK(mw_repair_task_read(TEXT(TASK), &maze, &target, &options.max_edits));
    CHECK(target.least == 2 && target.most == 2 && options.max_edits == 2);
    OK(mw_maze_repair(maze, target, &options, &outcome));
    CHECK(mw_outcome_get_kind(outcome) == MW_OUTCOME_OPTIMAL &&
          mw_outcome_lower_bound(outcome) == 1);
    CHECK(mw_outcome_edit_count(outcome) == 1 && steps_of(mw_outcome_maze(outcome)) == 2);
    OK(mw_outcome_edits(outcome, &edit, 1));
    CHECK(is_at(edit.pos, 2, 1) && edit.cell == MW_FLOOR);
    OK(mw_outcome_write(outcome, &text));
    CHECK(reads(text, "Zmien: 1\n#####\n#S..#\n#.#.#\n#C..#\n#####\n"));

    OK(mw_maze_check_repair(maze, target, &options, mw_outcome_maze(outcome), 1, &verdict));
    CHECK(verdict.kind == MW_REPAIR_ACCEPTED);
    OK(mw_maze_check_repair(maze, target, &options, mw_outcome_maze(outcome), 2, &verdict));
    CHECK(verdict.kind == MW_REPAIR_WRONG && strstr(verdict.message, "not the 2 claimed"));
    OK(mw_maze_check_repair(maze, target, NULL, NULL, 0, &verdict));
    CHECK(verdict.kind == MW_REPAIR_WRONG && strstr(verdict.message, "a repair exists"));
    mw_outcome_free(outcome);
    mw_maze_free(maze);
}

/* The edits of the optimal repair, or MW_NONE if it is impossible. */
static size_t fewest(const char *text, size_t least, size_t most, mw_repair_options options) {
    mw_maze *maze = parse(text);
    mw_outcome *outcome;
    OK(mw_maze_repair(maze, (mw_target){least, most}, &options, &outcome));
    size_t edits = mw_outcome_lower_bound(outcome);
    mw_outcome_kind kind = edits == MW_NONE ? MW_OUTCOME_IMPOSSIBLE : MW_OUTCOME_OPTIMAL;
    CHECK(mw_outcome_get_kind(outcome) == kind);
    CHECK((mw_outcome_maze(outcome) == NULL) == (edits == MW_NONE));
    mw_outcome_free(outcome);
    mw_maze_free(maze);
    return edits;
}

static void rules(void) {
    const char *shut = ".#.\nS#C\n.#.\n", *open = "...\nS.C\n...\n";
    mw_pos middle = {1, 1};
    mw_repair_options options = defaults;
    CHECK(fewest(shut, 0, MW_NONE, options) == 1 && fewest(open, 0, MW_NONE, options) == 0);
    CHECK(fewest(open, MW_NONE, MW_NONE, options) == MW_NONE);
    options.locked = &middle, options.locked_count = 1;
    CHECK(fewest(shut, 0, MW_NONE, options) == MW_NONE);
    options.edit_border = 1;
    CHECK(fewest(shut, 0, MW_NONE, options) == 1);
    options = defaults, options.max_edits = 0;
    CHECK(fewest(shut, 2, 2, options) == MW_NONE);
    options = defaults, options.changes = MW_CHANGES_OPEN_ONLY;
    CHECK(fewest(shut, 2, 2, options) == 1 && fewest(open, 4, 4, options) == MW_NONE);
    options.changes = MW_CHANGES_CLOSE_ONLY, options.time_limit = 1e300;
    CHECK(fewest(shut, 2, 2, options) == MW_NONE && fewest(open, 4, 4, options) == 1);
}

static void cells_to_keep_reachable(void) {
    const char *vault = "S.C\n###\n#.#\n";
    mw_pos treasure = {2, 1};
    mw_repair_options options = defaults;
    options.keep_reachable = &treasure, options.keep_reachable_count = 1;
    CHECK(fewest(vault, 2, 2, defaults) == 0 && fewest(vault, 2, 2, options) == 1);
    options.changes = MW_CHANGES_CLOSE_ONLY;
    CHECK(fewest(vault, 2, 2, options) == MW_NONE);

    mw_maze *maze = parse(vault);
    mw_svg_options svg;
    char *text;
    OK(mw_svg_options_init(&svg, sizeof svg));
    options.locked = &treasure, options.locked_count = 1, svg.repair = &options;
    OK(mw_svg_repair(maze, maze, &svg, &text));
    CHECK(strstr(text, "locked floor") && strstr(text, "kept reachable"));
    mw_text_free(text);
    mw_maze_free(maze);
}

static void reasons(void) {
    mw_maze *maze = parse("S...\n....\n...C\n");
    mw_impossibility why;
    OK(mw_maze_why_impossible(maze, (mw_target){6, 6}, NULL, &why));
    CHECK(why.kind == MW_IMPOSSIBLE_WRONG_PARITY && why.below == 5 && why.above == 7);
    CHECK(strstr(why.message, "try 5 or 7") != NULL);
    OK(mw_maze_why_impossible(maze, (mw_target){0, 4}, NULL, &why));
    CHECK(why.kind == MW_IMPOSSIBLE_TOO_SHORT && why.below == MW_NONE && why.above == 5);
    OK(mw_maze_why_impossible(maze, (mw_target){99, MW_NONE}, NULL, &why));
    CHECK(why.kind == MW_IMPOSSIBLE_TOO_LONG && why.below == 9 && why.above == MW_NONE);
    OK(mw_maze_why_impossible(maze, (mw_target){7, 7}, NULL, &why));
    CHECK(why.kind == MW_IMPOSSIBLE_NONE && why.message[0] == 0);
    mw_maze_free(maze);
}

static void single_edits(void) {
    const size_t expected[12] = {MW_NONE, 7, MW_NONE, MW_NONE, 3, 3, 3, 3, 3, 3, 3, 3};
    mw_maze *maze = parse("S..C\n.#.#\n...#\n");
    mw_edit_effects *effects;
    size_t steps[12];
    char *text;
    const mw_map *map = mw_maze_map(maze);
    CHECK(mw_edit_effects_new(map, at(0, 0), at(3, 0), &effects) == MW_OUT_OF_BOUNDS);
    OK(mw_edit_effects_new(map, at(0, 0), at(0, 3), &effects));
    CHECK(mw_edit_effects_steps(effects) == 3 && mw_edit_effects_steps(NULL) == MW_NONE);
    CHECK(mw_edit_effects_steps_after(effects, at(0, 1)) == 7);
    CHECK(mw_edit_effects_steps_after(effects, at(0, 2)) == MW_NONE);
    CHECK(mw_edit_effects_all_steps_after(effects, steps, 11) == MW_BUFFER_TOO_SMALL);
    OK(mw_edit_effects_all_steps_after(effects, steps, 12));
    CHECK(memcmp(steps, expected, sizeof steps) == 0);
    OK(mw_svg_edit_effects(maze, effects, NULL, &text));
    CHECK(strstr(text, ">7</text>") && strstr(text, "no path"));
    mw_text_free(text);
    mw_edit_effects_free(effects);
    mw_maze_free(maze);
}

/* Cancels on its third call. */
static int watch(const mw_progress *progress, void *context) {
    static uint64_t work;
    CHECK(progress->work > work && progress->lower_bound < progress->best);
    work = progress->work;
    return ++*(int *)context == 3;
}

static void stops(const mw_maze *room, mw_repair_options options, mw_outcome_kind kind) {
    mw_outcome *outcome;
    OK(mw_maze_repair(room, (mw_target){600, 600}, &options, &outcome));
    CHECK(mw_outcome_get_kind(outcome) == kind);
    const mw_maze *best = mw_outcome_maze(outcome);
    CHECK(!best || steps_of(best) == 600);
    CHECK(!best || mw_outcome_lower_bound(outcome) < mw_outcome_edit_count(outcome));
    mw_outcome_free(outcome);
}

static void limits(void) {
    mw_map *map;
    mw_maze *room;
    mw_outcome *outcome;
    mw_repair_verdict verdict;
    int calls = 0;
    OK(mw_map_new(NULL, by(50, 50), &map));
    OK(mw_maze_new(map, at(0, 0), at(49, 49), &room));
    mw_repair_options hard = defaults, options;
    hard.edit_border = 1;
    options = hard, options.work_limit = 1000;
    stops(room, options, MW_OUTCOME_WORK_LIMIT);
    OK(mw_maze_check_repair(room, (mw_target){600, 600}, &options, NULL, 0, &verdict));
    CHECK(verdict.kind == MW_REPAIR_UNDECIDED);
    options = hard, options.time_limit = 0;
    stops(room, options, MW_OUTCOME_TIME_LIMIT);
    options = hard, options.work_limit = UINT64_MAX;
    options.watcher = watch, options.context = &calls;
    stops(room, options, MW_OUTCOME_CANCELLED);
    CHECK(calls == 3);

    CHECK(mw_maze_repair(room, (mw_target){5, 4}, NULL, &outcome) == MW_INVALID_ARGUMENT);
    const double bad_times[] = {-1, -INFINITY, NAN};
    for (size_t i = 0; i < COUNT(bad_times); i++) {
        options.time_limit = bad_times[i];
        CHECK(mw_maze_repair(room, (mw_target){4, 5}, &options, &outcome) == MW_INVALID_ARGUMENT);
    }
    mw_maze_free(room);
    mw_map_free(map);
}

int main(void) {
    OK(mw_repair_options_init(&defaults, sizeof defaults));
    the_contests_example();
    rules();
    cells_to_keep_reachable();
    reasons();
    single_edits();
    limits();
    return 0;
}
