/* Straightens a winding separator. */

#include <stdio.h>

#include <mazewright.h>

static const char LABELS[] = "WSBBBBB"
                             "WSBSSSB"
                             "WSBSWSB"
                             "WSSSWSB"
                             "WWWWWSB";

int main(void) {
    mw_refine_options options;
    mw_refine_options_init(&options, sizeof options);
    options.band = 2;

    mw_partition *before = NULL, *after = NULL;
    char *text = NULL;
    int failed = mw_partition_new(LABELS, (mw_size){5, 7}, &before) ||
                 mw_partition_refine(before, &options, &after, NULL) ||
                 mw_partition_write(after, &text);
    size_t was = mw_partition_cell_count(before, 'S'), is = mw_partition_cell_count(after, 'S');
    if (failed) fprintf(stderr, "partition: %s\n", mw_last_error());
    else printf("%s%zu cells became %zu\n", text, was, is);

    mw_text_free(text);
    mw_partition_free(after);
    mw_partition_free(before);
    return failed;
}
