/* Partitions: making, improving and refining them. */

#include "api.h"

static void the_contests_example(void) {
    mw_partition *before, *after;
    char *text;
    OK(mw_partition_read(TEXT("6 6 WWSBBB WSSBBB WSBBBB WSBBBB WSSSBB WWWSBB"), &before));
    OK(mw_partition_improve(before, &after));
    CHECK(mw_partition_cell_count(before, 'S') == 9 && mw_partition_cell_count(after, 'S') == 7);
    CHECK(mw_partition_get(before, at(2, 1)) == 'S' && mw_partition_get(after, at(2, 1)) == 'W');
    OK(mw_partition_write(after, &text));
    CHECK(reads(text, "6 6\nWWSBBB\nWWSBBB\nWWSBBB\nWWSBBB\nWWSSBB\nWWWSBB\n"));
    mw_partition_free(before);
    mw_partition_free(after);
}

static void labels(void) {
    mw_partition *partition, *improved;
    CHECK(mw_partition_new("WSBW?B", by(2, 3), &partition) == MW_INVALID_INPUT);
    CHECK(says("(row 1, column 1) holds '?'"));
    CHECK(mw_partition_new("WSBWBB", by(2, 3), &partition) == MW_INVALID_INPUT && says("touches"));
    CHECK(mw_partition_read(TEXT("WS\xff"), &partition) == MW_INVALID_INPUT);
    CHECK(mw_partition_generate(by(5, 2), 1, &partition) == MW_INVALID_ARGUMENT);
    OK(mw_partition_new("BSSW" "BSSW", by(2, 4), &partition));
    CHECK(mw_partition_size(partition).rows == 2 && mw_partition_size(partition).cols == 4);
    CHECK(!mw_partition_is_minimal(partition) && mw_partition_cell_count(partition, 'B') == 2);
    CHECK(mw_partition_improve(partition, &improved) == MW_INVALID_INPUT);
    mw_partition_free(partition);
    OK(mw_partition_generate(by(30, 30), 7, &partition));
    CHECK(mw_partition_is_minimal(partition));
    mw_partition_free(partition);
}

/* Whether refining gives a separator of so many cells, and counts rounds only if it is new. */
static int refines_to(const mw_partition *before, const mw_refine_options *options, size_t cells) {
    mw_partition *after;
    size_t rounds;
    OK(mw_partition_refine(before, options, &after, &rounds));
    size_t found = mw_partition_cell_count(after, 'S');
    mw_partition_free(after);
    return found == cells && (rounds > 0) == (found != mw_partition_cell_count(before, 'S'));
}

static void refinement(void) {
    mw_partition *winding, *refined;
    mw_refine_options defaults, options;
    uint32_t weights[5 * 7];
    OK(mw_partition_read(TEXT("WSBBBBB WSBSSSB WSBSWSB WSSSWSB WWWWWSB"), &winding));
    OK(mw_refine_options_init(&defaults, sizeof defaults));
    CHECK(refines_to(winding, NULL, 5) && refines_to(winding, &defaults, 5));
    options = defaults, options.band = MW_NONE;
    CHECK(refines_to(winding, &options, 5));
    options.band = 0;
    CHECK(refines_to(winding, &options, 13));
    options = defaults, options.max_rounds = 0;
    CHECK(refines_to(winding, &options, 13));
    options = defaults, options.min_side = MW_NONE;
    CHECK(refines_to(winding, &options, 13));

    for (size_t i = 0; i < COUNT(weights); i++)
        weights[i] = mw_partition_get(winding, at(i / 7, i % 7)) == 'S' ? 1 : UINT32_MAX;
    options = defaults, options.weights = weights;
    CHECK(refines_to(winding, &options, 13));
    weights[8] = 0;
    CHECK(mw_partition_refine(winding, &options, &refined, NULL) == MW_INVALID_ARGUMENT);
    mw_partition_free(winding);
}

/* Cancels once a round is taken, and keeps what it was told. */
static int until_a_round(const mw_refine_progress *progress, void *last) {
    *(mw_refine_progress *)last = *progress;
    return progress->rounds > 0;
}

static void limits(void) {
    mw_partition *rough, *refined;
    mw_refine_options defaults, options;
    mw_refine_progress last = {0, 0, 0};
    mw_refine_stop stop;
    size_t rounds;
    OK(mw_partition_generate(by(400, 400), 1, &rough));
    OK(mw_refine_options_init(&defaults, sizeof defaults));
    OK(mw_partition_refine_with_stop(rough, &defaults, &refined, &rounds, &stop));
    CHECK(stop == MW_REFINE_FINISHED && rounds > 10);
    mw_partition_free(refined);

    options = defaults, options.work_limit = 1;
    OK(mw_partition_refine_with_stop(rough, &options, &refined, &rounds, &stop));
    CHECK(stop == MW_REFINE_WORK_LIMIT && rounds == 0);
    mw_partition_free(refined);

    options = defaults, options.time_limit = 1e-9;
    OK(mw_partition_refine_with_stop(rough, &options, &refined, NULL, &stop));
    CHECK(stop == MW_REFINE_TIME_LIMIT);
    mw_partition_free(refined);
    options.time_limit = -1;
    CHECK(mw_partition_refine(rough, &options, &refined, NULL) == MW_INVALID_ARGUMENT);

    options = defaults, options.watcher = until_a_round, options.context = &last;
    OK(mw_partition_refine_with_stop(rough, &options, &refined, &rounds, &stop));
    CHECK(stop == MW_REFINE_CANCELLED && rounds == last.rounds && last.work > 0);
    CHECK(mw_partition_cell_count(refined, 'S') == last.cost);
    mw_partition_free(refined);
    mw_partition_free(rough);
}

int main(void) {
    the_contests_example();
    labels();
    refinement();
    limits();
    return 0;
}
