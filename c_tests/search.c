/* The answers of maps, mazes, paths and the solver. */

#include "api.h"
#include "naive.h"

static void a_maze_from_cells(void) {
    const uint8_t walls[] = {0, 1, 0, 0, 0, 0};
    mw_map *map, *copy;
    mw_maze *maze;
    mw_path *path;
    mw_pos cells[5];
    OK(mw_map_new(walls, by(2, 3), &map));
    OK(mw_map_clone(map, &copy));
    OK(mw_maze_new(map, at(0, 0), at(0, 2), &maze));
    OK(mw_map_set(map, at(0, 1), MW_FLOOR));
    CHECK(mw_map_is_floor(map, at(0, 1)) && !mw_map_is_floor(copy, at(0, 1)));
    CHECK(mw_map_size(copy).rows == 2 && mw_map_size(copy).cols == 3);
    mw_map_free(map);
    mw_map_free(copy);

    OK(mw_maze_shortest_path(maze, &path));
    CHECK(mw_path_steps(path) == 4);
    CHECK(is_at(mw_path_start(path), 0, 0) && is_at(mw_path_end(path), 0, 2));
    CHECK(mw_path_cells(path, cells, 4) == MW_BUFFER_TOO_SMALL && says("capacity of 5"));
    OK(mw_path_cells(path, cells, 5));
    CHECK(is_at(cells[0], 0, 0) && is_at(cells[1], 1, 0) && is_at(cells[4], 0, 2));
    CHECK(goes(path, "DRRU"));

    const mw_map *borrowed = mw_maze_map(maze);
    OK(mw_maze_set(maze, at(1, 1), MW_WALL));
    CHECK(!mw_map_is_floor(borrowed, at(1, 1)));
    CHECK(mw_maze_shortest_path(maze, &path) == MW_NO_PATH && says("no path"));
    OK(mw_maze_set_start(maze, at(1, 0)));
    OK(mw_maze_set_goal(maze, at(1, 0)));
    CHECK(is_at(mw_maze_start(maze), 1, 0) && is_at(mw_maze_goal(maze), 1, 0));
    OK(mw_maze_shortest_path(maze, &path));
    CHECK(goes(path, ""));
    mw_maze_free(maze);
}

static void agrees_on_a_rectangle(mw_solver *solver, int rows, int cols, unsigned long long *seed) {
    static char cells[80 * 80], expected[80 * 80];
    scatter(cells, rows * cols, 25, seed);
    int *to_goal = naive_distances(cells, rows, cols);
    mw_maze *maze;
    mw_distance_field *field;
    mw_region *region;
    mw_components *components;
    mw_pos goal = at(rows - 1, cols - 1);
    OK(mw_course_read(cells, by(rows, cols), &maze));
    OK(mw_solver_distance_field(solver, mw_maze_map(maze), &goal, 1, &field));
    OK(mw_solver_reachable(solver, mw_maze_map(maze), &goal, 1, &region));
    OK(mw_components_new(mw_maze_map(maze), &components));
    size_t distance = MW_NONE, steps = MW_NONE;
    mw_status status = mw_solver_distance(solver, mw_maze_map(maze), at(0, 0), goal, &distance);
    CHECK(to_goal[0] < 0 ? status == MW_NO_PATH : status == MW_OK);
    CHECK(distance == (size_t)to_goal[0]);
    mw_maze_free(maze);

    static size_t distances[80 * 80], labels[80 * 80];
    OK(mw_distance_field_distances(field, distances, rows * cols));
    OK(mw_components_labels(components, labels, rows * cols));
    CHECK(mw_components_cell_count(components, labels[rows * cols - 1]) == mw_region_len(region));
    for (int i = 0; i < rows * cols; i++) {
        mw_pos pos = at(i / cols, i % cols);
        CHECK(mw_distance_field_get(field, pos) == (size_t)to_goal[i]);
        CHECK(distances[i] == (size_t)to_goal[i] && labels[i] == mw_components_get(components, pos));
        mw_next_cells next = mw_distance_field_next_cells(field, pos);
        CHECK(to_goal[i] < 0 || (next.count > 0) == (to_goal[i] > 0));
        for (size_t nth = 0; nth < next.count && to_goal[i] > 0; nth++)
            CHECK(mw_distance_field_get(field, next.cells[nth]) == (size_t)to_goal[i] - 1);
        size_t nearer = mw_distance_field_get(field, mw_distance_field_next_cell(field, pos));
        CHECK(nearer == (size_t)(to_goal[i] - (to_goal[i] > 0)));
        CHECK(mw_region_contains(region, pos) == (to_goal[i] >= 0));
        CHECK(mw_components_connected(components, pos, goal) == (to_goal[i] >= 0));
    }
    memcpy(expected, cells, rows * cols);
    naive_solve(expected, rows, cols);
    CHECK(mw_course_solve(cells, by(rows, cols), &steps) == status && steps == distance);
    CHECK(memcmp(cells, expected, rows * cols) == 0);
    CHECK(mw_course_solve(cells, by(rows, cols), NULL) == status);
    mw_distance_field_free(field);
    mw_region_free(region);
    mw_components_free(components);
    free(to_goal);
}

static void queries(mw_solver *solver) {
    mw_maze *maze = parse("....#.\n.#..#.\n");
    const mw_map *map = mw_maze_map(maze);
    mw_pos starts[] = {{1, 5}, {0, 1}}, goals[] = {{1, 3}, {1, 0}}, cells[3];
    mw_path *path;
    mw_region *region;
    mw_components *components;
    OK(mw_solver_shortest_path(solver, map, at(1, 0), at(1, 3), &path));
    CHECK(goes(path, "URRRD"));
    OK(mw_solver_path_to_nearest(solver, map, starts, 2, goals, 2, &path));
    CHECK(goes(path, "LD"));
    CHECK(mw_solver_path_to_nearest(solver, map, NULL, 0, goals, 2, &path) == MW_NO_PATH);
    OK(mw_solver_path_towards(solver, map, at(0, 0), at(0, 5), &path));
    CHECK(goes(path, "RRR"));
    OK(mw_solver_cells_on_shortest_paths(solver, map, at(0, 1), at(1, 3), &region));
    CHECK(mw_region_len(region) == 5);
    mw_region_free(region);
    OK(mw_components_new(map, &components));
    CHECK(mw_components_count(components) == 2 &&
          mw_components_get(components, at(1, 1)) == MW_NONE);
    CHECK(mw_components_get(components, at(0, 0)) + mw_components_get(components, at(0, 5)) == 1);
    mw_components_free(components);

    OK(mw_solver_set_max_steps(solver, 1));
    CHECK(mw_solver_shortest_path(solver, map, at(0, 0), at(0, 2), &path) == MW_NO_PATH);
    OK(mw_solver_reachable(solver, map, &starts[1], 1, &region));
    OK(mw_region_cells(region, cells, 3));
    CHECK(is_at(cells[0], 0, 0) && is_at(cells[1], 0, 1) && is_at(cells[2], 0, 2));
    mw_region_free(region);
    OK(mw_solver_set_max_steps(solver, MW_NONE));
    OK(mw_solver_reachable(solver, map, NULL, 0, &region));
    OK(mw_region_cells(region, NULL, 0));
    mw_region_free(region);
    mw_maze_free(maze);
}

static void counts(mw_solver *solver) {
    mw_map *room;
    mw_path_count count;
    OK(mw_map_new(NULL, by(70, 70), &room));
    OK(mw_solver_count_shortest_paths(solver, room, at(0, 0), at(2, 2), &count));
    CHECK(count.low == 6 && count.high == 0 && !count.overflow);
    /* 68 choose 34. */
    OK(mw_solver_count_shortest_paths(solver, room, at(0, 0), at(34, 34), &count));
    CHECK(count.low == 10006297401531025124u && count.high == 1 && !count.overflow);
    OK(mw_solver_count_shortest_paths(solver, room, at(0, 0), at(69, 69), &count));
    CHECK(count.low == UINT64_MAX && count.overflow);
    mw_map_free(room);
}

int main(void) {
    mw_solver *solver;
    unsigned long long seed = 3;
    CHECK(strcmp(mw_version(), MW_VERSION) == 0);
    a_maze_from_cells();
    OK(mw_solver_new(&solver));
    queries(solver);
    counts(solver);
    for (int round = 0; round < 60; round++) {
        int rows = 1 + below(&seed, 80), cols = 1 + below(&seed, 80);
        agrees_on_a_rectangle(solver, rows, cols, &seed);
    }
    mw_solver_free(solver);
    return 0;
}
