/* Goes between a floating-point number and its bits. */
#define IBL_FLOAT_(type, integer)                                \
    IBL_ASSERT_(sizeof(type) == sizeof(integer), "wrong size"); \
    IBL_INLINE_ type ibl_to_##type##_(uint64_t raw)              \
    {                                                            \
        integer bits = (integer)raw;                             \
        type value;                                              \
        __builtin_memcpy(&value, &bits, sizeof value);           \
        return value;                                            \
    }                                                            \
    IBL_INLINE_ uint64_t ibl_from_##type##_(type value)          \
    {                                                            \
        integer bits;                                            \
        __builtin_memcpy(&bits, &value, sizeof bits);            \
        return bits;                                             \
    }

IBL_FLOAT_(float, uint32_t)
IBL_FLOAT_(double, uint64_t)
