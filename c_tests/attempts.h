/* Setting up the calls of calls.h, and clearing up after them. */

#ifndef ATTEMPTS_H
#define ATTEMPTS_H

#include "calls.h"

static inline mw_maze *open_maze(mw_size size, mw_pos start, mw_pos goal) {
    mw_map *map;
    mw_maze *maze;
    OK(mw_map_new(NULL, size, &map));
    OK(mw_maze_new(map, start, goal, &maze));
    mw_map_free(map);
    return maze;
}

static inline void make_inputs(inputs *in) {
    mw_generate_options options;
    mw_solver *solver;
    mw_router *router;
    mw_pos corner = {0, 0};
    OK(mw_generate_options_init(&options, sizeof options));
    options.loops = 10;
    OK(mw_generate_maze(by(SIDE, SIDE), 1, &options, &in->maze));
    in->map = mw_maze_map(in->maze);
    OK(mw_course_write(in->map, in->cells, sizeof in->cells));
    memcpy(in->solved, in->cells, sizeof in->cells);
    CHECK(solve_maze(in->solved, SIDE));
    OK(mw_maze_shortest_path(in->maze, &in->path));
    OK(mw_solver_new(&solver));
    OK(mw_solver_reachable(solver, in->map, &corner, 1, &in->region));
    OK(mw_solver_distance_field(solver, in->map, &corner, 1, &in->field));
    mw_solver_free(solver);
    OK(mw_components_new(in->map, &in->components));
    OK(mw_router_new(&router));
    OK(mw_router_cheapest(router, in->map, NULL, corner, at(SIDE - 1, SIDE - 1), &in->route));
    OK(mw_router_field_to(router, in->map, NULL, &(mw_source){corner, 0}, 1, &in->costs));
    mw_router_free(router);
    OK(mw_suite_standard(2, &in->suite));
    OK(mw_legend_new("1", "0", 0, 0, 0, &in->legend));
    OK(mw_format_from_legend(in->legend, &in->format));

    /* Repair has one search for small mazes and another for large ones. */
    in->room = open_maze(by(SMALL, SMALL), at(4, 2), at(4, 6));
    in->hall = open_maze(by(30, 30), at(3, 3), at(25, 25));
    OK(mw_maze_repair(in->room, (mw_target){8, 10}, NULL, &in->outcome));
    OK(mw_edit_effects_new(mw_maze_map(in->room), at(4, 2), at(4, 6), &in->effects));
    OK(mw_partition_read(TEXT("WSBBBBB WSBSSSB WSBSWSB WSSSWSB WWWWWSB"), &in->winding));
    OK(mw_partition_generate(by(20, 20), 1, &in->contest));
    for (size_t i = 0; i < COUNT(in->weights); i++) in->weights[i] = 1 + i % 3;
}

static inline void free_inputs(inputs *in) {
    mw_maze_free(in->maze);
    mw_maze_free(in->room);
    mw_maze_free(in->hall);
    mw_path_free(in->path);
    mw_region_free(in->region);
    mw_distance_field_free(in->field);
    mw_components_free(in->components);
    mw_route_free(in->route);
    mw_cost_field_free(in->costs);
    mw_suite_free(in->suite);
    mw_legend_free(in->legend);
    mw_format_free(in->format);
    mw_outcome_free(in->outcome);
    mw_edit_effects_free(in->effects);
    mw_partition_free(in->winding);
    mw_partition_free(in->contest);
}

static inline void begin(attempt *a, const inputs *in) {
    a->victim = a->way = a->arguments = 0;
    memset(&a->out, UNWRITTEN, sizeof a->out);
    memcpy(a->cells, in->cells, sizeof a->cells);
    a->maze = open_maze(by(3, 3), at(0, 0), at(2, 2));
    OK(mw_map_clone(mw_maze_map(a->maze), &a->map));
    OK(mw_solver_new(&a->solver));
    OK(mw_router_new(&a->router));
    OK(mw_suite_standard(1, &a->suite));
    OK(mw_scorecard_new(in->suite, 0, &a->scorecard));
    OK(mw_explorer_new(in->room, &a->explorer));
    for (int i = 0; i < 5; i++) mw_explorer_next(a->explorer);
}

static inline int is_written(const void *output, size_t size) {
    const unsigned char *bytes = output;
    return bytes[0] != UNWRITTEN || memcmp(bytes, bytes + 1, size - 1) != 0;
}

/* Whether the call has written no output and changed no receiver. */
static inline int is_untouched(const attempt *a, const inputs *in) {
    return !is_written(&a->out, sizeof a->out) && !memcmp(a->cells, in->cells, sizeof a->cells) &&
           mw_map_is_floor(a->map, at(0, 0)) && steps_of(a->maze) == 4;
}

static inline void mix(uint64_t *digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) *digest = *digest * 31 + ((const unsigned char *)bytes)[i];
}

static inline void mix_text(uint64_t *digest, mw_status status, char **text) {
    OK(status);
    mix(digest, *text, strlen(*text));
    mw_text_free(*text);
}

/* Frees all that the attempt holds, and returns a digest of what the call answered. */
static inline uint64_t end(attempt *a) {
    outputs *out = &a->out;
    uint64_t digest = 0;
    char *text;
#define HAS(field) is_written(&out->field, sizeof out->field)
#define MIX(status) mix_text(&digest, status, &text)
    if (HAS(cells)) mix(&digest, out->cells, sizeof out->cells);
    if (HAS(number)) mix(&digest, a->cells, sizeof a->cells), digest += out->number;
    if (HAS(count)) digest += out->count.low;
    if (HAS(grade)) mix(&digest, out->grade.message, strlen(out->grade.message));
    if (HAS(verdict)) mix(&digest, out->verdict.message, strlen(out->verdict.message));
    if (HAS(text)) mix_text(&digest, MW_OK, &out->text);
    if (HAS(map) && out->map)
        MIX(mw_map_write(out->map, NULL, NULL, &text)), mw_map_free(out->map);
    if (HAS(maze)) MIX(mw_maze_write(out->maze, NULL, NULL, &text)), mw_maze_free(out->maze);
    if (HAS(path)) MIX(mw_path_moves(out->path, &text)), mw_path_free(out->path);
    if (HAS(format))
        MIX(mw_map_write(a->map, out->format, NULL, &text)), mw_format_free(out->format);
    if (HAS(outcome)) MIX(mw_outcome_write(out->outcome, &text)), mw_outcome_free(out->outcome);
    if (HAS(why)) mix(&digest, out->why.message, strlen(out->why.message));
    if (HAS(lengths)) mix(&digest, out->lengths, sizeof out->lengths);
    if (HAS(effects)) digest += mw_edit_effects_steps(out->effects);
    if (HAS(effects)) mw_edit_effects_free(out->effects);
    if (HAS(partition))
        MIX(mw_partition_write(out->partition, &text)), mw_partition_free(out->partition);
    if (HAS(region)) digest += mw_region_len(out->region), mw_region_free(out->region);
    if (HAS(field)) digest += mw_distance_field_get(out->field, at(SIDE - 1, SIDE - 1));
    if (HAS(field)) mw_distance_field_free(out->field);
    if (HAS(components)) digest += mw_components_count(out->components);
    if (HAS(components)) mw_components_free(out->components);
    if (HAS(per_cell)) mix(&digest, out->per_cell, sizeof out->per_cell);
    if (HAS(totals)) mix(&digest, out->totals, sizeof out->totals);
    if (HAS(cell_costs)) mix(&digest, out->cell_costs, sizeof out->cell_costs);
    if (HAS(route)) digest += mw_route_cost(out->route), mw_route_free(out->route);
    if (HAS(costs)) digest += mw_cost_field_get(out->costs, at(SIDE - 1, SIDE - 1));
    if (HAS(costs)) mw_cost_field_free(out->costs);
    if (HAS(suite)) digest += mw_suite_len(out->suite), mw_suite_free(out->suite);
    if (HAS(scorecard)) mw_scorecard_free(out->scorecard);
    if (HAS(router)) mw_router_free(out->router);
    if (HAS(solver)) mw_solver_free(out->solver);
    if (HAS(explorer)) mw_explorer_free(out->explorer);
    if (HAS(legend)) mw_legend_free(out->legend);
    mw_map_free(a->map);
    mw_maze_free(a->maze);
    mw_solver_free(a->solver);
    mw_router_free(a->router);
    mw_suite_free(a->suite);
    mw_scorecard_free(a->scorecard);
    mw_explorer_free(a->explorer);
    return digest;
}

/* CHECK that names the attempt's call. */
#define CHECK_CALL(a, condition) check(condition, #condition, (a)->source, __LINE__)

#endif
