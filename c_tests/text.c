/* Reading, writing and pictures. */

#include "api.h"

static void a_text_goes_back_the_way_it_came(void) {
    mw_maze *maze;
    mw_format *format;
    mw_path *path;
    char *text;
    OK(mw_maze_read("a;#;b\n.;.;.\nnot read", 12, NULL, &maze, &format));
    OK(mw_maze_shortest_path(maze, &path));
    OK(mw_maze_write(maze, format, path, &text));
    CHECK(reads(text, "a;#;b\n*;*;*\n"));
    OK(mw_maze_write(maze, NULL, NULL, &text));
    CHECK(reads(text, "S#C\n...\n"));
    mw_format_free(format);
    mw_path_free(path);
    mw_maze_free(maze);
}

static void each_form(void) {
    static const struct { mw_form form; const char *text; } forms[] = {
        {MW_FORM_DOTS, "S#\n.C\n"},
        {MW_FORM_SPACES, "S#\n C\n"},
        {MW_FORM_COURSE, " x\n  \n"},
        {MW_FORM_HARNESS, "  x \n    \n"},
        {MW_FORM_DANTE, "*X\n**\n"},
        {MW_FORM_MOVING_AI, "type octile\nheight 2\nwidth 2\nmap\n.@\n..\nstart: 0,0\ngoal: 1,1\n"},
    };
    mw_read_options options;
    mw_format *format;
    OK(mw_read_options_init(&options, sizeof options));
    for (size_t i = 0; i < COUNT(forms); i++) {
        mw_maze *maze;
        char *text;
        options.form = forms[i].form;
        OK(mw_maze_read(forms[i].text, strlen(forms[i].text), &options, &maze, NULL));
        CHECK(steps_of(maze) == 2);
        OK(mw_format_from_form(forms[i].form, &format));
        OK(mw_maze_write(maze, format, NULL, &text));
        CHECK(reads(text, forms[i].text));
        mw_format_free(format);
        mw_maze_free(maze);
    }
    CHECK(mw_format_from_form(MW_FORM_ANY, &format) == MW_INVALID_ARGUMENT);
}

static void a_legend_and_given_ends(void) {
    mw_legend *legend;
    mw_format *format;
    mw_read_options options;
    mw_maze *maze;
    mw_map *map;
    mw_path *path;
    mw_pos start = {0, 2}, goal = {0, 0};
    char *text;
    CHECK(mw_legend_new("1", "1", 0, 0, 0, &legend) == MW_INVALID_ARGUMENT && says("two meanings"));
    CHECK(mw_legend_new("1", "0", 'a', 0, 0, &legend) == MW_INVALID_ARGUMENT);
    CHECK(mw_legend_new("1", "0", 0, 0, -1, &legend) == MW_INVALID_ARGUMENT && says("code point"));
    CHECK(mw_legend_new("\xff", "0", 0, 0, 0, &legend) == MW_INVALID_INPUT && says("UTF-8"));
    OK(mw_legend_new("1", "0", '<', '>', 0xb7, &legend));
    OK(mw_read_options_init(&options, sizeof options));
    options.legend = legend, options.start = &start, options.goal = &goal;
    OK(mw_maze_read(TEXT("010\n000\n"), &options, &maze, NULL));
    OK(mw_map_read(TEXT("01>\n000\n"), &options, &map, NULL));
    OK(mw_format_from_legend(legend, &format));
    mw_legend_free(legend);
    OK(mw_maze_shortest_path(maze, &path));
    OK(mw_maze_write(maze, format, path, &text));
    CHECK(reads(text, ">1<\n\xc2\xb7\xc2\xb7\xc2\xb7\n"));
    OK(mw_map_write(map, NULL, path, &text));
    CHECK(reads(text, "*#*\n***\n"));
    mw_path_free(path);
    mw_format_free(format);
    mw_maze_free(maze);
    mw_map_free(map);
}

/* The steps through `text` as its author counts them, or -1 if it is refused. */
static int steps_in(const char *text, size_t len, const mw_read_options *options) {
    mw_maze *maze;
    mw_format *format;
    mw_path *path;
    if (mw_maze_read(text, len, options, &maze, &format) == MW_INVALID_INPUT) return -1;
    OK(mw_maze_shortest_path(maze, &path));
    int steps = (int)mw_format_steps(format, path);
    mw_path_free(path);
    mw_format_free(format);
    mw_maze_free(maze);
    return steps;
}

/* The table of tests/text/files/answers.tsv, but for its pictures. */
static void the_files_that_people_have(void) {
    static const mw_pos from = {1, 9}, to = {5, 1}, left = {1, 0}, right = {1, 3};
    static const double tile = 42;
    static const struct { const char *name; int steps; mw_read_options options; } files[] = {
        {"doors.txt", 18, {0}},
        {"ends-above.txt", 6, {0}},
        {"top-rows-dropped.txt", -1, {.start = &left, .goal = &right}},
        {"top-rows-dropped.txt", 7, {.start = &left, .goal = &right, .walls = "~"}},
        {"layers.txt", -1, {0}},
        {"star-hazard.txt", -1, {0}},
        {"star-hazard.txt", 10, {.walls = "*"}},
        {"other-ends.txt", 12, {.ends = "SF"}},
        {"star-goal.txt", 24, {.ends = "o*"}},
        {"dotted-path.txt", 6, {.floors = " ."}},
        {"false-matrix.txt", 23, {.walls = "*"}},
        {"coordinate-lines.txt", 12, {.skip = 3, .start = &from, .goal = &to}},
        {"width-first.txt", 12, {.skip = 1}},
        {"several-goals.ber", 8, {.walls = "1", .ends = "PE", .nearest = 1}},
        {"brackets.json", 20, {.walls = "1"}},
        {"long-numbers.txt", 20, {.walls = "1"}},
        {"thin-walls.txt", 14, {0}},
        {"box-drawing.txt", 12, {0}},
        {"underscores.txt", 12, {.form = MW_FORM_THIN_WALLS}},
        {"tiles.csv", 6, {.wall_values = &tile, .wall_value_count = 1}},
        {"o-floor.txt", 16, {0}},
        {"several-cases.txt", -1, {0}},
        {"wall-bits.txt", -1, {0}},
        {"name-the-form.txt", -1, {0}},
    };
    for (size_t i = 0; i < COUNT(files); i++) {
        char name[64], text[2048];
        mw_read_options options = files[i].options;
        options.struct_size = sizeof options;
        sprintf(name, "../tests/text/files/%s", files[i].name);
        FILE *file = fopen(name, "rb");
        check(file != NULL, "the file opens", name, __LINE__);
        size_t len = fread(text, 1, sizeof text, file);
        fclose(file);
        check(steps_in(text, len, &options) == files[i].steps, "the steps are right", name, __LINE__);
    }
}

static void notes_water_and_costs(void) {
    mw_maze *maze;
    mw_map *land, *water;
    mw_format *format;
    char *text;
    uint32_t costs[4];
    OK(mw_map_read(TEXT("Lake\ntype octile\nheight 1\nwidth 2\nmap\n.W\n"), NULL, &land, &format));
    OK(mw_format_notes(format, &text));
    CHECK(reads(text, "skipped line 1\n"));
    OK(mw_format_water(format, &water));
    CHECK(mw_map_is_floor(water, at(0, 1)) && !mw_map_is_floor(water, at(0, 0)));
    mw_map_free(water);
    mw_map_free(land);
    mw_format_free(format);
    OK(mw_format_from_form(MW_FORM_DOTS, &format));
    OK(mw_format_water(format, &water));
    CHECK(water == NULL);
    mw_format_free(format);

    CHECK(mw_costs_read(TEXT("1#\n29\n"), NULL, &maze, costs, 3, NULL) == MW_BUFFER_TOO_SMALL);
    OK(mw_costs_read(TEXT("1#\n29\n"), NULL, &maze, NULL, 0, NULL));
    CHECK(mw_map_size(mw_maze_map(maze)).cols == 2);
    mw_maze_free(maze);
    OK(mw_costs_read(TEXT("[[1, 0], [2, 300]]"), NULL, &maze, costs, 4, NULL));
    CHECK(costs[0] == 1 && costs[1] == 0 && costs[2] == 2 && costs[3] == 300);
    mw_maze_free(maze);
    OK(mw_costs_read(TEXT("S#\n.C\n"), NULL, &maze, costs, 4, NULL));
    CHECK(costs[0] == 1 && costs[1] == 0 && costs[3] == 1);
    mw_maze_free(maze);
}

static void a_task_may_be_saved_as_a_maze_may(void) {
    static const char task[] = "\xc9t\xe9 1\r\n3 4 1 1\r\n####\r\n#SC#\r\n####\r\n";
    char wide[2 * sizeof task] = {0};
    mw_maze *maze;
    for (size_t i = 0; task[i]; i++) wide[2 * i] = task[i];
    OK(mw_repair_task_read(task, sizeof task - 1, &maze, NULL, NULL));
    CHECK(steps_of(maze) == 1);
    mw_maze_free(maze);
    OK(mw_repair_task_read(wide, sizeof wide - 2, &maze, NULL, NULL));
    CHECK(steps_of(maze) == 1);
    mw_maze_free(maze);
}

static void faults_say_where(void) {
    mw_maze *maze;
    CHECK(mw_maze_read(TEXT("S..\n.?.\n..C\n"), NULL, &maze, NULL) == MW_INVALID_INPUT);
    CHECK(says("line 2, column 2"));
    CHECK(mw_maze_read(NULL, 0, NULL, &maze, NULL) == MW_INVALID_INPUT);
    CHECK(mw_course_read(" ?", by(1, 2), &maze) == MW_INVALID_INPUT && says("column 1"));
}

/* Whether `text`, which this frees, is a whole document that contains `words`. */
static int shows(char *text, const char *words) {
    int found = strncmp(text, "<svg", 4) == 0 && strstr(text, "</svg>") && strstr(text, words);
    mw_text_free(text);
    return found;
}

static void pictures(void) {
    mw_maze *maze = parse("S#C\n...\n"), *opened = parse("S.C\n...\n");
    mw_pos start = mw_maze_start(maze);
    mw_svg_options options;
    mw_path *path;
    mw_solver *solver;
    mw_distance_field *field;
    mw_explorer *rat;
    mw_partition *partition;
    char *text;
    OK(mw_maze_shortest_path(maze, &path));
    OK(mw_solver_new(&solver));
    OK(mw_solver_distance_field(solver, mw_maze_map(maze), &start, 1, &field));
    OK(mw_explorer_new(maze, &rat));
    OK(mw_partition_generate(by(4, 4), 1, &partition));
    OK(mw_svg_options_init(&options, sizeof options));
    options.title = "Rats & mice", options.path = path, options.distances = field;

    OK(mw_svg_maze(maze, &options, &text));
    CHECK(strstr(text, "path: 4 steps") && strstr(text, "0 to 4") &&
          shows(text, "Rats &amp; mice"));
    OK(mw_svg_map(mw_maze_map(maze), NULL, &text));
    CHECK(!strstr(text, "goal") && shows(text, ""));
    OK(mw_svg_walk(rat, NULL, &text));
    CHECK(shows(text, "trail: 0 steps"));
    OK(mw_svg_repair(maze, opened, &options, &text));
    CHECK(strstr(text, "after: 2 steps") && shows(text, "Rats"));
    OK(mw_svg_partition(partition, partition, &options, &text));
    CHECK(strstr(text, "separator") && shows(text, "Rats"));

    mw_partition_free(partition);
    mw_explorer_free(rat);
    mw_distance_field_free(field);
    mw_solver_free(solver);
    mw_path_free(path);
    mw_maze_free(opened);
    mw_maze_free(maze);
}

int main(void) {
    a_text_goes_back_the_way_it_came();
    each_form();
    a_legend_and_given_ends();
    the_files_that_people_have();
    notes_water_and_costs();
    a_task_may_be_saved_as_a_maze_may();
    faults_say_where();
    pictures();
    return 0;
}
