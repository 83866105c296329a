/* Reads two structures at a time from standard input. For each field, prints its name, its value in
 * the first, and the bytes of the second once that value is written to it. */
#include <endian.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* `read` is an expression in `s`, and `write` stores `v` in `s`. */
#define FIELD(name, read, write)                                \
    do {                                                        \
        __typeof__(pair[0]) s = pair[0];                        \
        uint64_t v = (read);                                    \
        s = pair[1];                                            \
        write;                                                  \
        printf("%s %llu", #name, (unsigned long long)v);        \
        for (size_t i = 0; i < sizeof s; i++)                   \
            printf(" %u", ((const unsigned char *)&s)[i]);      \
        printf("\n");                                           \
    } while (0)

#define PLAIN(name) FIELD(name, s.name, s.name = v)
#define BIG(bits, name) FIELD(name, be##bits##toh(s.name), s.name = htobe##bits(v))
#define LITTLE(bits, name) FIELD(name, le##bits##toh(s.name), s.name = htole##bits(v))

/* The block that follows runs for each pair, if the program's argument is the type's name. */
#define PROBE(type)                      \
    if (strcmp(argv[1], #type) == 0)     \
        for (type pair[2]; fread(pair, sizeof pair, 1, stdin) == 1;)
