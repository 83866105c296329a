/* In a little-endian layout, bit 0 is the least significant bit of byte 0. Its host form has 32-bit
 * words that were read as little-endian numbers. */
#define IBL_LE_HOST_ (IBL_BIG_ENDIAN_ ? 3u : 0u)

/* Like IBL_WINDOW_, with a conversion for each kind of host. */
#define IBL_EITHER_WINDOW_(name, type, order, on_big, on_little)                                   \
    IBL_INLINE_ type ibl_load_##name(const void *p, size_t at)                                     \
    {                                                                                              \
        type x;                                                                                    \
        __builtin_memcpy(&x, (const uint8_t *)p + (at ^ (order)), sizeof x);                       \
        return IBL_BIG_ENDIAN_ ? (type)(on_big) : (type)(on_little);                               \
    }                                                                                              \
    IBL_INLINE_ void ibl_store_##name(void *p, size_t at, uint64_t value)                          \
    {                                                                                              \
        type x = (type)value;                                                                      \
        x = IBL_BIG_ENDIAN_ ? (type)(on_big) : (type)(on_little);                                  \
        __builtin_memcpy((uint8_t *)p + (at ^ (order)), &x, sizeof x);                             \
    }                                                                                              \
    IBL_INLINE_ void ibl_merge_##name(void *p, size_t at, size_t shift, type mask, uint64_t value) \
    {                                                                                              \
        type kept = (type)(ibl_load_##name(p, at) & ~(mask << shift));                             \
        ibl_store_##name(p, at, (type)(kept | ((type)value & mask) << shift));                     \
    }

/* A name is the form, then `_le` for a little-endian number. */
IBL_EITHER_WINDOW_(wire_le8_, uint8_t, 0u, x, x)
IBL_EITHER_WINDOW_(wire_le16_, uint16_t, 0u, __builtin_bswap16(x), x)
IBL_EITHER_WINDOW_(wire_le32_, uint32_t, 0u, __builtin_bswap32(x), x)
IBL_EITHER_WINDOW_(wire_le64_, uint64_t, 0u, __builtin_bswap64(x), x)
IBL_EITHER_WINDOW_(le_host_le8_, uint8_t, IBL_LE_HOST_, x, x)
IBL_EITHER_WINDOW_(le_host_le16_, uint16_t, IBL_LE_HOST_ & 2u, x, x)
IBL_EITHER_WINDOW_(le_host_le32_, uint32_t, 0u, x, x)
IBL_EITHER_WINDOW_(le_host_le64_, uint64_t, 0u, x << 32 | x >> 32, x)

/* A number in the other order than its layout's is still reversed in the host form. */
IBL_EITHER_WINDOW_(host_le8_, uint8_t, IBL_HOST_, x, x)
IBL_EITHER_WINDOW_(host_le16_, uint16_t, IBL_HOST_ & 2u, __builtin_bswap16(x), __builtin_bswap16(x))
IBL_EITHER_WINDOW_(host_le32_, uint32_t, 0u, __builtin_bswap32(x), __builtin_bswap32(x))
IBL_EITHER_WINDOW_(host_le64_, uint64_t, 0u, __builtin_bswap64(x), __builtin_bswap64(x << 32 | x >> 32))
IBL_EITHER_WINDOW_(le_host8_, uint8_t, IBL_LE_HOST_, x, x)
IBL_EITHER_WINDOW_(le_host16_, uint16_t, IBL_LE_HOST_ & 2u, __builtin_bswap16(x), __builtin_bswap16(x))
IBL_EITHER_WINDOW_(le_host32_, uint32_t, 0u, __builtin_bswap32(x), __builtin_bswap32(x))
IBL_EITHER_WINDOW_(le_host64_, uint64_t, 0u, __builtin_bswap64(x << 32 | x >> 32), __builtin_bswap64(x))

/* Reads up to 64 bits from any bit offset, the least significant first. */
static inline uint64_t ibl_gather_le_(const void *p, size_t order, size_t at, size_t bits)
{
    uint64_t value = 0;
    size_t done, step;
    for (done = 0; done < bits; done += step, at += step) {
        uint64_t byte = ((const uint8_t *)p)[at / 8 ^ order];
        step = bits - done < 8 - at % 8 ? bits - done : 8 - at % 8;
        value |= (byte >> at % 8 & ((1u << step) - 1)) << done;
    }
    return value;
}

/* Writes up to 64 bits at any bit offset, the least significant first. */
static inline void ibl_scatter_le_(void *p, size_t order, size_t at, size_t bits, uint64_t value)
{
    size_t done, step;
    for (done = 0; done < bits; done += step, at += step) {
        step = bits - done < 8 - at % 8 ? bits - done : 8 - at % 8;
        ibl_merge_wire8_(p, at / 8 ^ order, at % 8, (uint8_t)((1u << step) - 1), value >> done);
    }
}

/* Like ibl_copy_bits_, from a little-endian number to a big-endian one. */
static inline void ibl_copy_bits_from_le_(void *to, size_t to_order, size_t to_at, const void *from,
                                          size_t from_order, size_t from_at, size_t bits)
{
    size_t done, step;
    for (done = 0; done < bits; done += step) {
        step = bits - done < 64 ? bits - done : 64;
        ibl_scatter_(to, to_order, to_at + bits - done - step, step,
                     ibl_gather_le_(from, from_order, from_at + done, step));
    }
}

static inline void ibl_copy_bits_to_le_(void *to, size_t to_order, size_t to_at, const void *from,
                                        size_t from_order, size_t from_at, size_t bits)
{
    size_t done, step;
    for (done = 0; done < bits; done += step) {
        step = bits - done < 64 ? bits - done : 64;
        ibl_scatter_le_(to, to_order, to_at + done, step,
                        ibl_gather_(from, from_order, from_at + bits - done - step, step));
    }
}

/* ibl_swap_words for a little-endian layout. On a little-endian host it is no code. */
IBL_INLINE_ void ibl_swap_words_le(void *words, size_t count)
{
    if (IBL_BIG_ENDIAN_)
        ibl_copy_(words, IBL_LE_HOST_, 0, words, IBL_WIRE_, 0, 4 * count);
}
