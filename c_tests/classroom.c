/* The explorer, the generators and grading. */

#include "api.h"

static void the_rat_steps(void) {
    static const mw_step steps[] = {
        MW_STEP_ADVANCE, MW_STEP_ADVANCE, MW_STEP_GO_BACK, MW_STEP_ADVANCE,
        MW_STEP_ADVANCE, MW_STEP_ADVANCE, MW_STEP_ARRIVE,  MW_STEP_NONE,
    };
    mw_maze *maze;
    mw_explorer *rat;
    mw_path *path;
    OK(mw_course_read("   " "  x" "x  ", by(3, 3), &maze));
    OK(mw_explorer_new(maze, &rat));
    for (size_t i = 0; i < COUNT(steps); i++) CHECK(mw_explorer_next(rat) == steps[i]);
    CHECK(is_at(mw_explorer_pos(rat), 2, 2) && mw_explorer_crumb(rat, at(0, 2)) == 16 + 1);
    OK(mw_explorer_trail(rat, &path));
    CHECK(goes(path, "RDDR"));
    mw_explorer_free(rat);

    OK(mw_maze_set(maze, at(0, 0), MW_WALL));
    OK(mw_explorer_new(maze, &rat));
    CHECK(mw_explorer_next(rat) == MW_STEP_GIVE_UP);
    CHECK(mw_explorer_finish(rat, 1, &path) == MW_NO_PATH);
    mw_explorer_free(rat);
    mw_maze_free(maze);
}

static void the_rat_takes_shortcuts(void) {
    mw_maze *maze = parse("S.\n..\nC#\n");
    mw_explorer *rat;
    mw_path *path;
    OK(mw_explorer_new(maze, &rat));
    mw_maze_free(maze);
    OK(mw_explorer_finish(rat, 0, &path));
    CHECK(goes(path, "RDLD"));
    OK(mw_explorer_finish(rat, 1, &path));
    CHECK(goes(path, "DD"));
    mw_explorer_free(rat);
}

enum { SIDE = 15 };

/* Generates into `cells`, and returns the steps. */
static size_t generate(const mw_generate_options *options, uint64_t seed, char cells[SIDE * SIDE]) {
    mw_maze *maze;
    OK(mw_generate_maze(by(SIDE, SIDE), seed, options, &maze));
    OK(mw_course_write(mw_maze_map(maze), cells, SIDE * SIDE));
    size_t steps = steps_of(maze);
    mw_maze_free(maze);
    return steps;
}

static void generators(void) {
    char plain[SIDE * SIDE], cells[SIDE * SIDE];
    mw_generate_options defaults, options;
    mw_maze *maze;
    OK(mw_generate_options_init(&defaults, sizeof defaults));
    generate(NULL, 1, plain);
    for (int algorithm = MW_ALGORITHM_DEPTH_FIRST; algorithm <= MW_ALGORITHM_SCATTER; algorithm++) {
        options = defaults, options.algorithm = algorithm;
        CHECK(generate(&options, 1, cells) != MW_NONE);
        CHECK((memcmp(cells, plain, sizeof cells) == 0) == (algorithm == defaults.algorithm));
        options.solvable = 0;
        CHECK(generate(&options, 2, cells) == MW_NONE);
        options.solvable = 1, options.steps = mw_generate_max_steps(by(SIDE, SIDE));
        CHECK(generate(&options, 3, cells) == options.steps);
    }
    options = defaults, options.loops = 100, options.border = 1;
    CHECK(generate(&options, 1, cells) == 2 * (SIDE - 3) && cells[0] == 'x');
    options = defaults, options.algorithm = MW_ALGORITHM_SCATTER, options.walls = 0;
    CHECK(generate(&options, 1, cells) == 2 * (SIDE - 1) && !memchr(cells, 'x', sizeof cells));

    options.walls = -1;
    CHECK(mw_generate_maze(by(9, 9), 1, &options, &maze) == MW_INVALID_ARGUMENT &&
          says("percentage"));
    options = defaults, options.steps = MW_NONE - 1;
    CHECK(mw_generate_maze(by(9, 9), 1, &options, &maze) == MW_INVALID_ARGUMENT && says("from 16"));
    options.steps = 16, options.solvable = 0;
    CHECK(mw_generate_maze(by(9, 9), 1, &options, &maze) == MW_INVALID_ARGUMENT);
}

static void grading(void) {
    static const struct {
        const char *original, *answer;
        int returned;
        mw_course_verdict_kind kind;
    } cases[] = {
        {"    " "    ", "*   " "****", 1, MW_COURSE_OPTIMAL},
        {" x  " " x  ", " x  " " x  ", 0, MW_COURSE_NO_PATH},
        {" x  " "    ", "****" "   *", 1, MW_COURSE_WALL_OVERWRITTEN},
        {"    " "    ", "    " "    ", 0, MW_COURSE_PATH_MISSED},
        {" x  " " x  ", " x  " " x  ", -1, MW_COURSE_PATH_INVENTED},
        {"    " "    ", "**  " "    ", 1, MW_COURSE_BROKEN},
        {"    " "    ", "****" "** *", 1, MW_COURSE_TOO_LONG},
    };
    mw_course_verdict verdict;
    for (size_t i = 0; i < COUNT(cases); i++) {
        OK(mw_course_grade(cases[i].original, cases[i].answer, by(2, 4), cases[i].returned,
                           &verdict));
        CHECK(verdict.kind == cases[i].kind && verdict.is_correct == (i < 2));
    }
    CHECK(verdict.extra_cells == 2 && strstr(verdict.message, "2 cells more"));
    OK(mw_course_grade("         ", "***" "  *" "* *", by(3, 3), 1, &verdict));
    CHECK(verdict.kind == MW_COURSE_STRAY_MARK && is_at(verdict.pos, 2, 0));
}

int main(void) {
    the_rat_steps();
    the_rat_takes_shortcuts();
    generators();
    grading();
    return 0;
}
