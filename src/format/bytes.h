/* Sixteen bytes at a time, in whatever vectors the target has. */
#ifndef FORMAT_BYTES_H
#define FORMAT_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { BYTES_WIDTH = 16 };

typedef uint8_t byte_vector __attribute__((vector_size(BYTES_WIDTH)));

static inline byte_vector bytes_load(const void *from)
{
    byte_vector bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

static inline void bytes_store(void *to, byte_vector bytes)
{
    memcpy(to, &bytes, sizeof bytes);
}

/* Stores 32 bytes, taken from the two in turn. Compilers make two shuffles of it. */
static inline void bytes_store_interleaved(char *to, byte_vector even, byte_vector odd)
{
    const byte_vector low = {even[0], odd[0], even[1], odd[1], even[2], odd[2], even[3], odd[3],
                             even[4], odd[4], even[5], odd[5], even[6], odd[6], even[7], odd[7]};
    const byte_vector high = {even[8],  odd[8],  even[9],  odd[9],  even[10], odd[10],
                              even[11], odd[11], even[12], odd[12], even[13], odd[13],
                              even[14], odd[14], even[15], odd[15]};
    bytes_store(to, low);
    bytes_store(to + BYTES_WIDTH, high);
}

static inline bool bytes_any(byte_vector bytes)
{
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* Where to load so that the last vector of `count` >= BYTES_WIDTH bytes overlaps, not overruns. */
static inline int bytes_offset(int start, int count)
{
    return start + BYTES_WIDTH <= count ? start : count - BYTES_WIDTH;
}

#endif
