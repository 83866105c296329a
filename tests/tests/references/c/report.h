/* Reads buffers from standard input, and prints what a C library finds in each: a line of
 * "layout path hex-value" for every field, then an empty line. Layouts and paths have their Rust
 * names, and every layout is read from the start of the buffer. */
#include <inttypes.h>
#include <stdio.h>

static _Alignas(8) uint8_t buffer[256];
static const char *layout;

static void report_fields(void);

static void number(const char *path, uint64_t value)
{
	printf("%s %s %" PRIx64 "\n", layout, path, value);
}

static void bytes(const char *path, const void *start, size_t size)
{
	printf("%s %s ", layout, path);
	for (size_t i = 0; i < size; i++)
		printf("%02x", ((const uint8_t *)start)[i]);
	putchar('\n');
}

/* Puts an index into a path such as "counter[%d]". The result lasts until the next call. */
static const char *indexed(const char *pattern, int index)
{
	static char path[128];

	snprintf(path, sizeof path, pattern, index);
	return path;
}

static void report_buffers(void)
{
	while (fread(buffer, sizeof buffer, 1, stdin) == 1) {
		report_fields();
		putchar('\n');
	}
}
