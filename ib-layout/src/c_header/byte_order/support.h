/* The names in this part that end in an underscore are private. */

#ifdef __cplusplus
#define IBL_ASSERT_ static_assert
#else
#define IBL_ASSERT_ _Static_assert
#endif

#ifdef __OPTIMIZE__
#define IBL_INLINE_ static inline __attribute__((__always_inline__))
#else
#define IBL_INLINE_ static inline
#endif

/* Overlays are laid over buffers that were declared as something else. */
#define IBL_WIRE_STRUCT_ __attribute__((__may_alias__))
#define IBL_HOST_STRUCT_ __attribute__((__may_alias__, __aligned__(4)))

#define IBL_BIG_ENDIAN_ (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

/* An order: the wire's byte n is kept at n ^ order. */
#define IBL_WIRE_ 0u
#define IBL_HOST_ (IBL_BIG_ENDIAN_ ? 0u : 3u)

/* Loads, stores and changes some bits of the number at byte `at`. `convert` is its own inverse. */
#define IBL_WINDOW_(name, type, order, convert)                                                    \
    IBL_INLINE_ type ibl_load_##name(const void *p, size_t at)                                     \
    {                                                                                              \
        type x;                                                                                    \
        __builtin_memcpy(&x, (const uint8_t *)p + (at ^ (order)), sizeof x);                       \
        return IBL_BIG_ENDIAN_ ? x : (type)(convert);                                              \
    }                                                                                              \
    IBL_INLINE_ void ibl_store_##name(void *p, size_t at, uint64_t value)                          \
    {                                                                                              \
        type x = (type)value;                                                                      \
        x = IBL_BIG_ENDIAN_ ? x : (type)(convert);                                                 \
        __builtin_memcpy((uint8_t *)p + (at ^ (order)), &x, sizeof x);                             \
    }                                                                                              \
    IBL_INLINE_ void ibl_merge_##name(void *p, size_t at, size_t shift, type mask, uint64_t value) \
    {                                                                                              \
        type kept = (type)(ibl_load_##name(p, at) & ~(mask << shift));                             \
        ibl_store_##name(p, at, (type)(kept | ((type)value & mask) << shift));                     \
    }

IBL_WINDOW_(wire8_, uint8_t, IBL_WIRE_, x)
IBL_WINDOW_(wire16_, uint16_t, IBL_WIRE_, __builtin_bswap16(x))
IBL_WINDOW_(wire32_, uint32_t, IBL_WIRE_, __builtin_bswap32(x))
IBL_WINDOW_(wire64_, uint64_t, IBL_WIRE_, __builtin_bswap64(x))
IBL_WINDOW_(native8_, uint8_t, 0u, x)
IBL_WINDOW_(native16_, uint16_t, 0u, x)
IBL_WINDOW_(host8_, uint8_t, IBL_HOST_, x)
IBL_WINDOW_(host16_, uint16_t, IBL_HOST_ & 2u, x)
IBL_WINDOW_(host32_, uint32_t, 0u, x)
IBL_WINDOW_(host64_, uint64_t, 0u, x << 32 | x >> 32)

IBL_INLINE_ int64_t ibl_signed_(uint64_t raw, unsigned bits)
{
    return (int64_t)(raw << (64 - bits)) >> (64 - bits);
}

IBL_INLINE_ void ibl_copy_word_(void *to, size_t to_at, const void *from, size_t from_at, bool swap)
{
    uint32_t word = ibl_load_host32_(from, from_at);
    ibl_store_host32_(to, to_at, swap ? __builtin_bswap32(word) : word);
}

/* Copies bytes between any two orders. */
IBL_INLINE_ void ibl_copy_(void *to, size_t to_order, size_t to_at,
                           const void *from, size_t from_order, size_t from_at, size_t size)
{
    size_t done = 0;
    if ((to_order | from_order) == 0) {
        __builtin_memmove((uint8_t *)to + to_at, (const uint8_t *)from + from_at, size);
        return;
    }
    if ((to_at | from_at) % 4 == 0) {
        bool swap = to_order != from_order;
        /* Four words a turn, so that an address takes no loop. */
        for (; done < size / 16 * 16; done += 16) {
            ibl_copy_word_(to, to_at + done, from, from_at + done, swap);
            ibl_copy_word_(to, to_at + done + 4, from, from_at + done + 4, swap);
            ibl_copy_word_(to, to_at + done + 8, from, from_at + done + 8, swap);
            ibl_copy_word_(to, to_at + done + 12, from, from_at + done + 12, swap);
        }
        for (; done < size / 4 * 4; done += 4)
            ibl_copy_word_(to, to_at + done, from, from_at + done, swap);
    }
    for (; done < size; done++)
        ((uint8_t *)to)[(to_at + done) ^ to_order] =
            ((const uint8_t *)from)[(from_at + done) ^ from_order];
}

/* Reads up to 64 bits from any bit offset. */
static inline uint64_t ibl_gather_(const void *p, size_t order, size_t at, size_t bits)
{
    uint64_t value = 0;
    while (bits != 0) {
        size_t room = 8 - at % 8, step = bits < room ? bits : room;
        unsigned byte = ((const uint8_t *)p)[at / 8 ^ order];
        value = value << step | (byte >> (room - step) & ((1u << step) - 1));
        at += step;
        bits -= step;
    }
    return value;
}

/* Writes up to 64 bits at any bit offset. */
static inline void ibl_scatter_(void *p, size_t order, size_t at, size_t bits, uint64_t value)
{
    while (bits != 0) {
        size_t room = 8 - at % 8, step = bits < room ? bits : room;
        bits -= step;
        ibl_merge_wire8_(p, at / 8 ^ order, room - step, (uint8_t)((1u << step) - 1), value >> bits);
        at += step;
    }
}

static inline void ibl_copy_bits_(void *to, size_t to_order, size_t to_at,
                                  const void *from, size_t from_order, size_t from_at, size_t bits)
{
    size_t done, step;
    for (done = 0; done < bits; done += step) {
        step = bits - done < 64 ? bits - done : 64;
        ibl_scatter_(to, to_order, to_at + done, step,
                     ibl_gather_(from, from_order, from_at + done, step));
    }
}

/* The first `spare` bits of a value that is passed as bytes must be its sign, or else zero. */
static inline bool ibl_fits_(const uint8_t *value, size_t spare, bool is_signed)
{
    uint64_t fill = is_signed ? ibl_gather_(value, IBL_WIRE_, spare, 1) : 0;
    while (spare != 0)
        if (ibl_gather_(value, IBL_WIRE_, --spare, 1) != fill)
            return false;
    return true;
}

static inline void ibl_extend_(uint8_t *value, size_t spare)
{
    uint64_t fill = ibl_gather_(value, IBL_WIRE_, spare, 1);
    while (spare != 0)
        ibl_scatter_(value, IBL_WIRE_, --spare, 1, fill);
}

/* Turns `count` 32-bit words from wire order to host order in place, or back. On a big-endian host
 * it is no code. */
IBL_INLINE_ void ibl_swap_words(void *words, size_t count)
{
    if (!IBL_BIG_ENDIAN_)
        ibl_copy_(words, IBL_HOST_, 0, words, IBL_WIRE_, 0, 4 * count);
}
