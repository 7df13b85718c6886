/* Definitions that every public header uses: the word type, buffer sizes and the configuration
 * check. */
#ifndef ECC99_BASE_H
#define ECC99_BASE_H

#include <limits.h>
#include <stddef.h>
#include <stdint.h>

#include <ecc99/compiler.h>
#include <ecc99/internal_names.h>
#include <ecc99/selection.h>
#include <ecc99/status.h>

#define ECC99_VERSION "0.2.0"

#if ECC99_WORD_CHOICE != 0
#define ECC99_WORD_BITS ECC99_WORD_CHOICE
#elif SIZE_MAX > 0xffffffff
#define ECC99_WORD_BITS 64
#elif UINT_MAX > 0xffff
#define ECC99_WORD_BITS 32
#else
#define ECC99_WORD_BITS 16
#endif

#if ECC99_WORD_BITS == 64
typedef uint64_t ecc99_word;
#elif ECC99_WORD_BITS == 32
typedef uint32_t ecc99_word;
#elif ECC99_WORD_BITS == 16
typedef uint16_t ecc99_word;
#else
#error "ecc99: the word size must be 16, 32 or 64"
#endif

#define ECC99_WORDS_FOR(bits) (((bits) + ECC99_WORD_BITS - 1) / ECC99_WORD_BITS)

/* Room for a coordinate or a scalar of any configured curve, in words and in bytes. */
#define ECC99_CURVE_WORDS ECC99_WORDS_FOR(ECC99_MAX_CURVE_BITS)
#define ECC99_MAX_CURVE_SIZE ((ECC99_MAX_CURVE_BITS + 7) / 8)

/* The words of a scalar, which on a pairing curve is much narrower than a coordinate. */
#define ECC99_SCALAR_WORDS ECC99_WORDS_FOR(ECC99_MAX_SCALAR_BITS)

/* The configuration check. The sizes of objects depend on the configuration, so a program must be
 * compiled with the same one as the library. Each layer defines a symbol whose name encodes the
 * configuration, and the calls that create objects are wrapped in macros that read this symbol. A
 * program compiled for another configuration then fails to link, even if unused sections are
 * dropped. */
#define ECC99_CONFIG_TAG(layer)                                                                    \
    ECC99_TAG_EXPAND(layer, ECC99_TAG_KIND, ECC99_WORD_BITS, ECC99_MAX_CURVE_BITS,                 \
                     ECC99_MAX_SCALAR_BITS, ECC99_NN_CHOICE, ECC99_SMALL, ECC99_STRICT,            \
                     ECC99_BLINDING, ECC99_WATCHDOG, ECC99_CHECKS, ECC99_SELECTION_ID)
#if ECC99_VERIFY_ONLY && ECC99_HARDENED
#define ECC99_TAG_KIND _verify_only_hardened_config_w
#elif ECC99_VERIFY_ONLY
#define ECC99_TAG_KIND _verify_only_config_w
#elif ECC99_HARDENED
#define ECC99_TAG_KIND _hardened_config_w
#else
#define ECC99_TAG_KIND _config_w
#endif
#define ECC99_TAG_EXPAND(l, v, w, c, o, n, p, s, b, d, k, id)                                      \
    ECC99_TAG_PASTE(l, v, w, c, o, n, p, s, b, d, k, id)
#define ECC99_TAG_PASTE(l, v, w, c, o, n, p, s, b, d, k, id)                                       \
    ecc99_##l##v##w##_c##c##_o##o##_nn##n##_flags##p##s##b##d##k##_##id
#define ECC99_TAGGED(layer, argument)                                                              \
    ((void)*(const volatile uint8_t *)&ECC99_CONFIG_TAG(layer), (argument))

ECC99_BEGIN_DECLS

/* Sets len bytes to zero in a way that the compiler cannot drop. */
void ecc99_wipe(void *memory, size_t len);

/* Returns 1 if the two strings of len bytes are equal, else 0, in time that depends on len only. */
ECC99_MUST_CHECK int ecc99_equal(const void *a, const void *b, size_t len);

ECC99_END_DECLS

#endif
