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
    for (int algorithm = MW_ALGORITHM_DEPTH_FIRST; algorithm <= MW_ALGORITHM_DUNGEON; algorithm++) {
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
    OK(mw_course_grade("    ", "****", by(2, 2), 1, &verdict));
    CHECK(verdict.kind == MW_COURSE_NOT_ONE_PATH && !verdict.is_correct);
    OK(mw_course_grade("         ", "***" "  *" "* *", by(3, 3), 1, &verdict));
    CHECK(verdict.kind == MW_COURSE_STRAY_MARK && is_at(verdict.pos, 2, 0));
}

/* Marks the library's own solve_maze, which is made to crash on the case numbered `victim`. */
static mw_scorecard *mark(const mw_suite *suite, size_t victim) {
    mw_scorecard *card;
    OK(mw_scorecard_new(suite, 0, &card));
    for (size_t index = 0; index < mw_suite_len(suite); index++) {
        char cells[6 * 6];
        mw_case maze;
        OK(mw_suite_case(suite, index, &maze));
        CHECK(maze.size <= 6 && (maze.earlier_calls == 0 || !strcmp(maze.group, "repeated calls")));
        int returned = solve_maze(memcpy(cells, maze.cells, maze.size * maze.size), maze.size);
        OK(mw_scorecard_record(card, index, cells, index == victim ? NULL : &returned,
                               index == victim ? "crashed\nin line 7" : NULL));
    }
    return card;
}

static void the_suite_and_the_scorecard(void) {
    mw_suite *suite;
    mw_case last;
    mw_maze *square = parse("S.\n#C\n"), *oblong = parse("S.C\n");
    char *report;
    CHECK(mw_suite_standard(1001, &suite) == MW_TOO_LARGE);
    OK(mw_suite_standard(6, &suite));
    CHECK(mw_suite_add(suite, mw_maze_map(oblong)) == MW_INVALID_ARGUMENT && says("square"));
    OK(mw_suite_add(suite, mw_maze_map(square)));
    CHECK(mw_suite_case(suite, mw_suite_len(suite), &last) == MW_OUT_OF_BOUNDS);
    OK(mw_suite_case(suite, mw_suite_len(suite) - 1, &last));
    CHECK(!strcmp(last.group, "own mazes") && last.size == 2 && !memcmp(last.cells, "* x ", 4));

    mw_scorecard *right = mark(suite, MW_NONE), *wrong = mark(suite, mw_suite_len(suite) - 1);
    mw_suite_free(suite);
    CHECK(mw_scorecard_score(right) == 100 && mw_scorecard_score(wrong) == 79);
    OK(mw_scorecard_write(wrong, &report));
    CHECK(strstr(report, "verdict: crashed\n  in line 7\n") && strstr(report, "score: 79 of 100"));
    mw_text_free(report);
    mw_scorecard_free(right), mw_scorecard_free(wrong);
    mw_maze_free(square), mw_maze_free(oblong);
}

static void animations(void) {
    mw_maze *maze = parse("S.\n#C\n");
    char *walk, *wave;
    mw_svg_options options;
    OK(mw_svg_options_init(&options, sizeof options));
    options.title = "a < b";
    OK(mw_svg_animated_walk(maze, &options, &walk));
    OK(mw_svg_animated_wave(maze, NULL, &wave));
    CHECK(strstr(walk, "<animateTransform") && strstr(walk, "a &lt; b"));
    CHECK(strstr(wave, "<animate ") && strstr(wave, "breadth-first"));
    mw_text_free(walk), mw_text_free(wave);
    mw_maze_free(maze);
}

int main(void) {
    the_rat_steps();
    the_rat_takes_shortcuts();
    generators();
    grading();
    the_suite_and_the_scorecard();
    animations();
    return 0;
}
