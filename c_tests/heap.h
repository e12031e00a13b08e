/* Replaces glibc's allocator, for the library too, by one that counts and can fail. One thread at a
 * time. Valgrind leaves it in place with --soname-synonyms=somalloc=nouserintercepts. */

#ifndef HEAP_H
#define HEAP_H

#include <errno.h>
#include <malloc.h>
#include <stddef.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t), __libc_free(void *);

static volatile struct {
    /* Requests from `first_failure` to `last_failure`, counted from 1, fail. */
    long requests, first_failure, last_failure;
    long blocks;
    size_t bytes, peak;
} heap;

static int is_denied(void) {
    heap.requests++;
    return heap.first_failure <= heap.requests && heap.requests <= heap.last_failure;
}

static void *counted(void *block) {
    heap.blocks += block != NULL;
    heap.bytes += malloc_usable_size(block);
    if (heap.bytes > heap.peak) heap.peak = heap.bytes;
    return block;
}

static void *uncounted(void *block) {
    heap.blocks -= block != NULL;
    heap.bytes -= malloc_usable_size(block);
    return block;
}

void *malloc(size_t size) { return is_denied() ? NULL : counted(__libc_malloc(size)); }

void *calloc(size_t count, size_t size) {
    return is_denied() ? NULL : counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size) {
    if (is_denied()) return NULL;
    void *moved = __libc_realloc(uncounted(block), size);
    counted(moved || !size ? moved : block);
    return moved;
}

int posix_memalign(void **block, size_t alignment, size_t size) {
    *block = is_denied() ? NULL : counted(__libc_memalign(alignment, size));
    return *block ? 0 : ENOMEM;
}

void free(void *block) { __libc_free(uncounted(block)); }

#endif
