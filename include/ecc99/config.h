/* The configuration. make writes its own copy into $(BUILD)/include; edit this one only to build
 * without make. A program must be compiled with the configuration of the library that it links. */
#ifndef ECC99_CONFIG_H
#define ECC99_CONFIG_H

/* Each is 0 or 1. */
#define ECC99_SMALL 0       /* least flash and stack, instead of most speed */
#define ECC99_STRICT 0      /* no compiler extensions */
#define ECC99_BLINDING 0    /* randomise secret operations against power analysis */
#define ECC99_HARDENED 0    /* verify images twice, against glitches */
#define ECC99_WATCHDOG 0    /* call ecc99_ext_watchdog during long operations */
#define ECC99_CHECKS 0      /* assert internal bounds at run time */
#define ECC99_VERIFY_ONLY 0 /* leave out every operation on a secret */

/* The word size in bits: 16, 32 or 64, or 0 to choose it from the target. */
#define ECC99_WORD_CHOICE 0

/* The multiply instructions are also chosen from the target. To override that choice, define
 * ECC99_NARROW_MULTIPLY or ECC99_SOFTWARE_MULTIPLY here, as docs/configuration.md describes. */

/* The minimum capacity of an ecc99_nn, in bits. With 0, the capacity is just enough for the
 * configured curves. */
#define ECC99_NN_CHOICE 0

/* For each of curves, hashes and schemes: keep the default set, or define ECC99_ALL_CURVES (and so
 * on), or list members such as ECC99_WITH_SECP256R1, ECC99_WITH_SHA256 and ECC99_WITH_ECDSA. */
#define ECC99_DEFAULT_CURVES
#define ECC99_DEFAULT_HASHES
#define ECC99_DEFAULT_SCHEMES

/* The same for ciphers, whose members are ECC99_WITH_AES and ECC99_WITH_CHACHA20_POLY1305. For a
 * build without ciphers, define none of these. */
#define ECC99_DEFAULT_CIPHERS

/* Any identifier or number that distinguishes this selection from others. It becomes part of the
 * symbol that the link-time configuration check uses (see base.h). */
#define ECC99_SELECTION_ID manual

#endif
