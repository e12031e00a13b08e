/* An autograder for a student's solve_maze.
 *
 *     cc grade.c maze.c $(pkg-config --cflags --libs mazewright) -o grade
 *     ./grade [MAX_SIZE [SECONDS]]
 *
 * It tries generated mazes of each size up to MAX_SIZE (16), each in a process of its own with
 * SECONDS (1) to answer, and prints the smallest that failed. The status is 0 if all passed, 1 if
 * not, and 2 if it could not grade. This survives mistakes: it is no sandbox against malice. */

#define _DEFAULT_SOURCE
#include <ctype.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <mazewright.h>

enum { MAZES_A_SIZE = 24, MAX_SIZE = 1000, MAX_TIMEOUTS = 3, UNUSED_BYTE = 0x5a };

/* What the grader shares with the student's process. The buffer ends at `end`, and the pages
 * before `first` and from `end` on are unreadable. */
static struct { int has_returned, returned, is_missing; } *reply;
static char *first, *end;
static int timeouts;

/* The student's replaces this. Without it, an empty submission would be graded on the library's. */
__attribute__((weak)) int solve_maze(char *maze, int size) {
    (void)maze, (void)size;
    reply->is_missing = 1;
    return 0;
}

static void require(int holds, const char *problem) {
    if (holds) return;
    fprintf(stderr, "grade: %s\n", problem);
    exit(2);
}

static void share_memory(size_t bytes) {
    size_t page = sysconf(_SC_PAGESIZE), room = (bytes / page + 1) * page;
    char *all = mmap(NULL, room + 3 * page, PROT_NONE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(all != MAP_FAILED, "out of memory");
    reply = (void *)all, first = all + 2 * page, end = first + room;
    int usable = PROT_READ | PROT_WRITE;
    require(!mprotect(reply, page, usable) && !mprotect(first, room, usable), "out of memory");
}

/* Every algorithm in turn: plain, with loops, and with no path. */
static void generate(char *cells, int size, int number) {
    mw_generate_options options;
    mw_maze *maze = NULL;
    mw_generate_options_init(&options, sizeof options);
    options.algorithm = number % 4;
    options.loops = number % 3 == 1 ? 30 : 0;
    options.solvable = number % 3 != 2 || size == 1;
    mw_generate_maze((mw_size){size, size}, number, &options, &maze);
    require(maze && !mw_course_write(mw_maze_map(maze), cells, size * size), mw_last_error());
    mw_maze_free(maze);
}

static void be_the_student(char *cells, int size) {
    int nowhere = open("/dev/null", O_RDWR);
    for (int stream = 0; stream < 3; stream++) dup2(nowhere, stream);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifndef __SANITIZE_ADDRESS__
    setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
#endif
    reply->returned = solve_maze(cells, size);
    reply->has_returned = 1;
    _exit(0);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

/* Leaves the student's answer in `cells`. Returns what is wrong with it, or NULL. */
static const char *fault(const char *original, char *cells, int size, double seconds) {
    static mw_course_verdict verdict;
    memset(first, UNUSED_BYTE, cells - first);
    memcpy(cells, original, size * size);
    reply->has_returned = 0;
    pid_t student = fork();
    require(student >= 0, "cannot start a process");
    if (student == 0) be_the_student(cells, size);

    int status = 0;
    for (double deadline = now() + seconds; waitpid(student, &status, WNOHANG) == 0; usleep(200)) {
        if (now() < deadline) continue;
        kill(student, SIGKILL);
        waitpid(student, NULL, 0);
        timeouts++;
        return "did not return in time: an endless loop?";
    }
    if (WIFSIGNALED(status)) {
        static char crash[100];
        snprintf(crash, sizeof crash, "crashed: %s", strsignal(WTERMSIG(status)));
        return crash;
    }
    if (reply->is_missing) return "defines no solve_maze, or only a static one";
    if (!reply->has_returned) return "exited instead of returning";
    for (const char *byte = first; byte < cells; byte++)
        if (*byte != UNUSED_BYTE) return "wrote before the start of the buffer";
    mw_size square = {size, size};
    require(!mw_course_grade(original, cells, square, reply->returned, &verdict), mw_last_error());
    return verdict.is_correct ? NULL : verdict.message;
}

static void print_row(const char *cells, int size) {
    putchar('|');
    for (int col = 0; col < size; col++) putchar(isprint(cells[col] & 0xff) ? cells[col] : '?');
    putchar('|');
}

static void report(const char *original, const char *answer, int size, const char *verdict) {
    printf("smallest failing maze, of size %d, and the answer:\n", size);
    for (int row = 0; row < size; row++) {
        print_row(original + row * size, size);
        printf("  ");
        print_row(answer + row * size, size);
        putchar('\n');
    }
    printf("verdict: %s\n", verdict);
    fflush(stdout);
}

int main(int argc, char **argv) {
    static char original[MAX_SIZE * MAX_SIZE];
    long max_size = argc > 1 ? strtol(argv[1], NULL, 10) : 16;
    double seconds = argc > 2 ? strtod(argv[2], NULL) : 1;
    require(argc <= 3 && max_size >= 1 && max_size <= MAX_SIZE && seconds > 0,
            "usage: grade [MAX_SIZE [SECONDS]], with a size from 1 to 1000");
    share_memory(max_size * max_size);
    signal(SIGCHLD, SIG_DFL);

    int tried = 0, failed = 0;
    for (; tried < max_size * MAZES_A_SIZE && timeouts < MAX_TIMEOUTS; tried++) {
        int size = 1 + tried / MAZES_A_SIZE;
        char *cells = end - size * size;
        generate(original, size, tried);
        const char *verdict = fault(original, cells, size, seconds);
        if (verdict && failed++ == 0) report(original, cells, size, verdict);
    }
    printf("passed %d of %d mazes", tried - failed, tried);
    puts(timeouts < MAX_TIMEOUTS ? "" : ", and then gave up waiting");
    return failed > 0;
}
