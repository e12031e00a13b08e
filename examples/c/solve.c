/* Solves the maze on standard input, in any form, and writes it back with its path. */

#include <stdio.h>

#include <mazewright.h>

int main(void) {
    static char input[1 << 24];
    size_t len = fread(input, 1, sizeof input, stdin);
    if (!feof(stdin)) return fputs("solve: cannot read all of the input\n", stderr), 2;

    mw_maze *maze = NULL;
    mw_format *format = NULL;
    mw_path *path = NULL;
    char *text = NULL;
    mw_status status = mw_maze_read(input, len, NULL, &maze, &format);
    if (status == MW_OK) status = mw_maze_shortest_path(maze, &path);
    if (status == MW_OK) status = mw_maze_write(maze, format, path, &text);

    if (status == MW_OK) printf("%ssteps: %zu\n", text, mw_path_steps(path));
    else if (status == MW_NO_PATH) puts("no path");
    else fprintf(stderr, "solve: %s\n", mw_last_error());

    mw_text_free(text);
    mw_path_free(path);
    mw_format_free(format);
    mw_maze_free(maze);
    return status <= MW_NO_PATH ? (int)status : 2;
}
