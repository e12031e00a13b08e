/* Gives a level a shortest path of 12 to 14 steps with the fewest edits, and spares one cell. */

#include <stdio.h>
#include <string.h>

#include <mazewright.h>

static const char LEVEL[] = "#########\n"
                            "#.......#\n"
                            "#.......#\n"
                            "#S..#..C#\n"
                            "#...#...#\n"
                            "#########\n";

/* A long search calls this as it goes. Returning 1 would cancel it. */
static int watch(const mw_progress *progress, void *log) {
    fprintf(log, "at least %zu edits\r", progress->lower_bound);
    return 0;
}

int main(void) {
    const mw_pos treasure = {2, 4};
    mw_repair_options options;
    mw_repair_options_init(&options, sizeof options);
    options.locked = &treasure;
    options.locked_count = 1;
    options.time_limit = 2.0;
    options.watcher = watch;
    options.context = stderr;

    mw_maze *maze = NULL;
    mw_outcome *outcome = NULL;
    char *text = NULL;
    mw_status status = mw_maze_read(LEVEL, strlen(LEVEL), NULL, &maze, NULL);
    if (status == MW_OK) status = mw_maze_repair(maze, (mw_target){12, 14}, &options, &outcome);
    const mw_maze *repaired = mw_outcome_maze(outcome);
    if (repaired) status = mw_maze_write(repaired, NULL, NULL, &text);

    const char *proof = mw_outcome_get_kind(outcome) == MW_OUTCOME_OPTIMAL ? ", the fewest" : "";
    if (status != MW_OK) fprintf(stderr, "repair: %s\n", mw_last_error());
    else if (repaired) printf("%sedits: %zu%s\n", text, mw_outcome_edit_count(outcome), proof);
    else puts("no repair found");

    mw_text_free(text);
    mw_outcome_free(outcome);
    mw_maze_free(maze);
    return status != MW_OK;
}
