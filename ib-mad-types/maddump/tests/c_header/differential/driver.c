/* Runs the trials on standard input, and writes what each read and what it left in its buffer.
 * `cases.c`, which the test writes, has a case for each way to each field. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "header.h"

enum { ROOM = 1 << 16, UNTOUCHED = 0xee };

/* How a buffer is to be swapped. */
enum form { WIRE, BIG_ENDIAN_WORDS, LITTLE_ENDIAN_WORDS };

struct trial {
    size_t step, index, size, value_size;
    void *p;
    /* The value before and the value to write, as bytes and as numbers. */
    void *old, *new;
    uint64_t old_number, new_number;
    bool was_read, was_written;
};

static uint64_t big_endian(const uint8_t *bytes, size_t size)
{
    uint64_t number = 0;
    while (size-- != 0)
        number = number << 8 | *bytes++;
    return number;
}

/* Goes between wire and host order without the header's help. */
static void swap(void *buffer, size_t size, enum form form)
{
    for (uint8_t *at = buffer; form != WIRE && at < (uint8_t *)buffer + size; at += 4) {
        uint32_t word = (uint32_t)big_endian(at, 4);
        word = form == LITTLE_ENDIAN_WORDS ? __builtin_bswap32(word) : word;
        memcpy(at, &word, 4);
    }
}

static void number_read(struct trial *t)
{
    for (int i = 0; i < 8; i++)
        ((uint8_t *)t->old)[i] = (uint8_t)(t->old_number >> (56 - 8 * i));
}

static void through_pointers(struct trial *t, const void *view, void *edit)
{
    if ((t->was_read = view != NULL))
        memcpy(t->old, view, t->value_size);
    if ((t->was_written = edit != NULL))
        memcpy(edit, t->new, t->value_size);
}

static void through_bit_map(struct trial *t, size_t offset, size_t bits, bool is_little)
{
    uint8_t *bytes = t->p, *old = memset(t->old, 0, t->value_size), *new = t->new;
    for (size_t n = 0; n < bits; n++) {
        size_t i = 8 * t->value_size - bits + n, at = offset + (is_little ? bits - 1 - n : n);
        size_t shift = is_little ? at % 8 : 7 - at % 8;
        int before = bytes[at / 8] >> shift & 1, after = new[i / 8] >> (7 - i % 8) & 1;
        old[i / 8] |= (uint8_t)(before << (7 - i % 8));
        bytes[at / 8] ^= (uint8_t)((before ^ after) << shift);
    }
}

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "%s\n", #condition), exit(1)))
#define BIT_MAP(x, member, is_little)                                                            \
    through_bit_map(t, offsetof(struct x##_bits, member), sizeof((struct x##_bits *)0)->member, \
                    is_little)

/* The bits of `value` as another type. */
#define PUN(from, to, value) ((union { from in; to out; }){.in = (value)}.out)

/* Reads the whole layout in host order, and writes it from that. */
#define CONVERT(x)                                                                          \
    *(struct x##_host *)t->old = x##_to_host(x##_view(t->p, t->size));                      \
    *x##_edit(t->p, t->size) = x##_to_wire(x##_host_view(t->new, t->value_size));           \
    CHECK(!x##_view(t->p, t->size - 1) && !x##_edit(t->p, t->size - 1));                    \
    CHECK(x##_host_edit(t->new, t->value_size) && !x##_host_edit(t->new, t->value_size - 1)); \
    CHECK(!x##_host_view((char *)t->new - 2, ROOM))

#include "cases.c"

/* The end of some room, past which any access faults. */
static uint8_t *fenced(void)
{
    uint8_t *room = mmap(NULL, 2 * ROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(room != MAP_FAILED && mprotect(room + ROOM, ROOM, PROT_NONE) == 0);
    return room + ROOM;
}

static void check_swap_words(void)
{
    uint8_t bytes[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    uint32_t words[2];
    ibl_swap_words(bytes + 1, 2);
    memcpy(words, bytes + 1, 8);
    CHECK(bytes[0] == 0 && words[0] == 0x01020304 && words[1] == 0x05060708 && bytes[9] == 9);
#ifdef IBL_LE_HOST_
    memcpy(bytes + 1, "\1\2\3\4\5\6\7\10", 8);
    ibl_swap_words_le(bytes + 1, 2);
    memcpy(words, bytes + 1, 8);
    CHECK(bytes[0] == 0 && words[0] == 0x04030201 && words[1] == 0x08070605 && bytes[9] == 9);
#endif
}

int main(void)
{
    uint8_t *buffer_end = fenced(), *old_end = fenced(), *new_end = fenced(), head[7][4];
    check_swap_words();
    for (size_t count = 0; fread(head, sizeof head, 1, stdin) == 1; count++) {
        struct trial t = {
            .step = big_endian(head[1], 4),
            .index = (size_t)(int32_t)big_endian(head[2], 4),
            .size = big_endian(head[3], 4),
            .value_size = big_endian(head[4], 4),
            .was_read = true,
            .was_written = true,
        };
        enum form form = big_endian(head[5], 4), value_form = big_endian(head[6], 4);
        /* Every other network overlay is moved off its alignment. */
        t.p = buffer_end - t.size - (form == WIRE ? count % 2 : 0);
        t.old = memset(old_end - t.value_size, UNTOUCHED, t.value_size);
        t.new = new_end - t.value_size;
        CHECK(fread(t.new, t.value_size, 1, stdin) == 1 && fread(t.p, t.size, 1, stdin) == 1);
        t.new_number = big_endian(t.new, t.value_size);

        swap(t.p, t.size, form);
        swap(t.new, t.value_size, value_form);
        layouts[big_endian(head[0], 4)](&t);
        swap(t.p, t.size, form);
        swap(t.old, t.value_size, value_form);

        putchar(t.was_read);
        putchar(t.was_written);
        fwrite(t.old, t.value_size, 1, stdout);
        fwrite(t.p, t.size, 1, stdout);
    }
    return 0;
}
