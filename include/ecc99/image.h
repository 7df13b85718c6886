/* Verifying signed firmware images, in MCUboot's format and in libecc's.
 *
 * An image is untrusted: whatever lengths it states, nothing is read outside the bytes that the
 * caller passes. Each byte that is interpreted is read once, and that copy is what gets hashed. So
 * even if the storage changes during the call, the policy is checked against the header that was
 * signed. Keeping the payload unchanged after the call is the caller's job. Images are shorter than
 * 4 GiB.
 *
 * With HARDENED=1 an image that passes is read and verified a second time, so that no single
 * skipped instruction gives the accepting verdict: see docs/hardening.md. If the two results
 * differ, the call fails with ECC99_ERR_FAULT.
 *
 * Every call returns ECC99_ERR_ARGUMENT for a null pointer, and a failed call zeroes its output. An
 * output, and a source's buffer, must not overlap another argument or anything that the argument
 * points to. If one does, the call returns ECC99_ERR_OVERLAP and writes nothing, except that it
 * clears an accepting verdict left in the result by an earlier call. */
#ifndef ECC99_IMAGE_H
#define ECC99_IMAGE_H

#include <ecc99/rsa.h>
#include <ecc99/sign.h>
#include <ecc99/verdict.h>

/* The only value of a result's verdict that means "accepted". */
#define ECC99_IMAGE_ACCEPTED ECC99_ACCEPTED

/* Packs MCUboot's version major.minor.revision+build (8, 8, 16 and 32 bits) into one number, so
 * that a later version compares greater. */
#define ECC99_MCUBOOT_VERSION(major, minor, revision, build)                                       \
    ((uint64_t)(major) << 56 | (uint64_t)(minor) << 48 | (uint64_t)(revision) << 32 |              \
     (uint64_t)(build))

/* Flags of an MCUboot header. */
#define ECC99_MCUBOOT_ENCRYPTED UINT32_C(0x00c) /* one bit for AES-128, one for AES-256 */
#define ECC99_MCUBOOT_AES128 UINT32_C(0x004)
#define ECC99_MCUBOOT_AES256 UINT32_C(0x008)
#define ECC99_MCUBOOT_COMPRESSED UINT32_C(0xe00) /* LZMA1, LZMA2, and the Thumb filter */
#define ECC99_MCUBOOT_NON_BOOTABLE UINT32_C(0x010)
#define ECC99_MCUBOOT_RAM_LOAD UINT32_C(0x020)  /* to be copied to load_address */
#define ECC99_MCUBOOT_ROM_FIXED UINT32_C(0x100) /* linked for the slot at load_address */

/* An MCUboot image may carry this many pairs of a key and its signature. The limit bounds the time
 * that a hostile image can take. */
#define ECC99_MCUBOOT_MAX_SIGNATURES 8

/* Types of the entries in an MCUboot image's protected area, which is MCUboot's "protected TLV
 * area": type-length-value entries that follow the payload and are covered by the signature. */
#define ECC99_MCUBOOT_ENTRY_DEPENDENCY 0x40u
#define ECC99_MCUBOOT_ENTRY_COUNTER 0x50u
#define ECC99_MCUBOOT_ENTRY_BOOT_RECORD 0x60u
#define ECC99_MCUBOOT_ENTRY_VENDOR 0x74u
#define ECC99_MCUBOOT_ENTRY_CLASS 0x75u
#define ECC99_MCUBOOT_ENTRY_FIRST_CUSTOM 0xa0u
#define ECC99_MCUBOOT_ENTRY_LAST_CUSTOM 0xfffeu

/* A vendor or a device class (imgtool's --vid and --cid) is a UUID. Its bytes are in the same order
 * as in the UUID's text form. */
#define ECC99_MCUBOOT_UUID_SIZE 16

/* Bits of ecc99_image_info.conditions. A condition is a protected entry that restricts, or might
 * restrict, where the image may run. */
#define ECC99_IMAGE_HAS_VENDOR 1u
#define ECC99_IMAGE_HAS_CLASS 2u
#define ECC99_IMAGE_HAS_DEPENDENCY 4u
#define ECC99_IMAGE_HAS_UNKNOWN_ENTRY 8u /* an entry that is neither custom nor known */

/* Options of a policy, to be combined with |. Setting the policy's type, load_address or
 * min_security_counter to a value other than 0 already makes it a requirement. The three REQUIRE
 * options are for requiring type 0, address 0, or a counter of any value. */
#define ECC99_IMAGE_REQUIRE_TYPE 1u
#define ECC99_IMAGE_REQUIRE_LOAD_ADDRESS 2u
#define ECC99_IMAGE_REQUIRE_COUNTER 4u

/* Accept bytes after a libecc image, such as the rest of its flash slot. Bytes after an MCUboot
 * image are always accepted. */
#define ECC99_IMAGE_ALLOW_TRAILING 8u

/* For the _ed25519 calls; the others ignore it. Expect an image made with imgtool's --pure, whose
 * signature is over the image itself rather than over its digest. */
#define ECC99_IMAGE_PURE 16u

/* If the policy names a load address, vendor or class, also accept an image that states none. */
#define ECC99_IMAGE_ALLOW_UNTARGETED 32u

/* With these two options, the caller promises to check some protected entries itself after the
 * call, so both require a protected_area. HANDLES_DEPENDENCIES accepts an image with dependencies.
 * HANDLES_ALL_ENTRIES also accepts unknown entries, and any vendor or class if the policy names
 * none. */
#define ECC99_IMAGE_HANDLES_DEPENDENCIES 64u
#define ECC99_IMAGE_HANDLES_ALL_ENTRIES 128u

ECC99_BEGIN_DECLS

typedef enum {
    ECC99_IMAGE_LIBECC = 1,
    ECC99_IMAGE_MCUBOOT = 2
} ecc99_image_format;

/* The fields of an image. A member that the image's format does not have is 0. */
typedef struct {
    ecc99_image_format format;
    uint64_t version;        /* libecc: 32 bits. MCUboot: see ECC99_MCUBOOT_VERSION */
    uint32_t payload_offset; /* the size of the header, with its padding */
    uint32_t payload_len;
    uint32_t image_len; /* of the whole image, without any bytes that follow it in its slot */
    uint32_t type;      /* libecc: 1 to 4 for IMAGE_TYPE0 to IMAGE_TYPE3 */
    uint32_t flags;     /* this member and the next three are MCUboot's only */
    uint32_t load_address;
    uint32_t security_counter; /* from the protected area only */
    uint8_t has_security_counter;
    /* libecc's ids, which are used for MCUboot images too. An id is 0 if the image does not state
     * it, or for RSA. Of several signatures, the scheme is that of the one that was verified, or
     * else of the first. */
    uint8_t algorithm_id, hash_id, curve_id;
    uint8_t is_pure;        /* MCUboot: Ed25519 signs the image itself, and not its digest */
    uint8_t conditions;     /* MCUboot: a set of ECC99_IMAGE_HAS_ bits */
    uint16_t protected_len; /* MCUboot: the size of the protected area, after the payload */
} ecc99_image_info;

/* The keys that the caller trusts, and what it requires of an image. Zero it, then set the members
 * that apply.
 *
 * If the policy requires something that the image's format cannot state, such as a security counter
 * in a libecc image, the image is refused. If the image states an address, vendor, class or
 * dependency that the policy does not provide for, it is refused too. */
typedef struct {
    const ecc99_public_key *keys; /* the trusted keys, which must all be for the same scheme */
    size_t key_count;
    ecc99_sig_params params;       /* the only hash accepted; it may be a hardware engine */
    uint8_t algorithm_id, hash_id; /* for libecc images: the ids of that scheme and hash */
    unsigned options;
    uint64_t min_version;
    uint32_t type;                 /* required if not 0, or with ECC99_IMAGE_REQUIRE_TYPE */
    uint32_t load_address;         /* likewise, with ECC99_IMAGE_REQUIRE_LOAD_ADDRESS */
    uint32_t min_security_counter; /* likewise, with ECC99_IMAGE_REQUIRE_COUNTER */

    /* The MCUboot header flags to accept. If the policy requires a load address, RAM_LOAD and
     * ROM_FIXED are accepted at that address without being listed. If it requires none, listing
     * either flag accepts any address, and the caller must then place the image at the result's
     * image.load_address. */
    uint32_t allowed_flags;

    /* The device's vendor and class. Each is null, or points to the ECC99_MCUBOOT_UUID_SIZE bytes
     * that the image must state. */
    const uint8_t *vendor_id, *class_id;

    /* An optional output buffer. After a successful call it holds the image's protected area, as
     * exactly the bytes that were hashed. Read it with ecc99_mcuboot_next_entry. */
    uint8_t *protected_area;
    size_t protected_area_size;

    /* For the _rsa calls, the key_count trusted keys. Leave keys null then. */
    const ecc99_rsa_public_key *rsa_keys;
} ecc99_image_policy;

/* The outcome of a verification. It is all zero unless the signature is valid and the image meets
 * the policy. image.hash_id is the id of the policy's hash, even if the image is labelled with
 * another. If the policy's hash is the program's own engine, it is the id in the image. */
typedef struct {
    uint32_t verdict; /* ECC99_IMAGE_ACCEPTED */
    size_t key_index; /* which of the policy's keys signed */
    ecc99_image_info image;
} ecc99_image_result;

/* An image that is read through a callback, for flash that is not memory-mapped or for a file. read
 * must copy len bytes at offset to out and return 0; any other value ends the verification with
 * ECC99_ERR_READ. The library guarantees 0 < len <= buffer_size and offset + len <= size. It reads
 * the payload in order, once for each key that it tries, and with HARDENED=1 then all over again.
 */
typedef struct {
    int (*read)(void *context, uint8_t *out, uint32_t offset, size_t len);
    void *context;
    uint32_t size;   /* of the file, or of the slot */
    uint8_t *buffer; /* scratch of any size from one byte; larger means fewer reads */
    size_t buffer_size;
} ecc99_image_source;

/* The calls below verify an image in memory or, with _stream, from a source.
 *
 * An image that cannot be authenticated fails with
 *   ECC99_ERR_NOT_AN_IMAGE      it lacks this format's magic number
 *   ECC99_ERR_TRUNCATED         it claims more bytes than there are
 *   ECC99_ERR_IMAGE_MALFORMED   its lengths or entries contradict each other
 *   ECC99_ERR_IMAGE_UNSIGNED    it has no signature
 *   ECC99_ERR_IMAGE_ENCRYPTED   it is encrypted, and allowed_flags lacks ECC99_MCUBOOT_ENCRYPTED
 *   ECC99_ERR_IMAGE_SCHEME      it names another signature scheme than the policy's
 *   ECC99_ERR_IMAGE_HASH        it names another hash than the policy's
 *   ECC99_ERR_IMAGE_KEY         it names a key or curve that matches no trusted key
 *   ECC99_ERR_ZERO_DIGEST       it has a flag for encryption, and states a digest of zero
 *   ECC99_ERR_SIGNATURE, ECC99_ERR_SIGNATURE_RANGE or ECC99_ERR_SIGNATURE_ENCODING
 *
 * These statuses mean that the signature is valid but the policy refuses the image:
 *   ECC99_ERR_IMAGE_FLAGS, ECC99_ERR_IMAGE_TYPE, ECC99_ERR_IMAGE_LOAD_ADDRESS,
 *   ECC99_ERR_IMAGE_ROM_FIXED, ECC99_ERR_IMAGE_RAM_LOAD, ECC99_ERR_IMAGE_VENDOR,
 *   ECC99_ERR_IMAGE_CLASS, ECC99_ERR_IMAGE_DEPENDENCY, ECC99_ERR_IMAGE_UNKNOWN_ENTRY,
 *   ECC99_ERR_IMAGE_VERSION, ECC99_ERR_IMAGE_NO_COUNTER and ECC99_ERR_IMAGE_COUNTER
 *
 * A policy that cannot be used fails with
 *   ECC99_ERR_ARGUMENT          it has no key or no hash, or lacks a protected_area that it needs
 *   ECC99_ERR_UNSUPPORTED       it has an unknown option, or MCUboot has no id for its curve or
 *                               its digest size
 *   ECC99_ERR_BUFFER            the image's protected area is longer than protected_area_size
 *   ECC99_ERR_WRONG_ALGORITHM   its keys are of mixed schemes, or of a scheme that the call
 *                               does not take
 *   ECC99_ERR_CONTEXT           params has a context that does not suit the scheme or format
 *
 * ECC99_ERR_HASH means that the policy's hash engine failed, and says nothing about the image.
 *
 * An MCUboot image may carry several pairs of a key and its signature. One valid signature by a
 * trusted key suffices, and pairs of other schemes or keys are skipped.
 *
 * No verifier links signing code, a random source, or a curve or hash that the caller does not
 * name. MCUboot's three schemes have separate calls so that a bootloader links only one. The first
 * two calls take ECDSA keys. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_verify(ecc99_image_result *result,
                                                   const ecc99_image_policy *policy,
                                                   const uint8_t *image, size_t image_len);
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_verify_stream(ecc99_image_result *result,
                                                          const ecc99_image_policy *policy,
                                                          const ecc99_image_source *source);

/* These take Ed25519 keys. The policy's hash is the one that made the image's digest: SHA-256 by
 * imgtool's default, or SHA-512 for --sha 512. For --pure, use SHA-512 and set ECC99_IMAGE_PURE. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_verify_ed25519(ecc99_image_result *result,
                                                           const ecc99_image_policy *policy,
                                                           const uint8_t *image, size_t image_len);
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_verify_ed25519_stream(ecc99_image_result *result,
                                                                  const ecc99_image_policy *policy,
                                                                  const ecc99_image_source *source);

/* These take the policy's rsa_keys, of 2,048 or 3,072 bits. MCUboot's hash for them is SHA-256.
 * They need "rsa" in SCHEMES. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_verify_rsa(ecc99_image_result *result,
                                                       const ecc99_image_policy *policy,
                                                       const uint8_t *image, size_t image_len);
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_verify_rsa_stream(ecc99_image_result *result,
                                                              const ecc99_image_policy *policy,
                                                              const ecc99_image_source *source);

/* These verify libecc images, with keys of any signature scheme. The policy must also set
 * algorithm_id and hash_id; <ecc99/algorithm_lookup.h> and <ecc99/hash_lookup.h> give them. */
ECC99_MUST_CHECK ecc99_status ecc99_libecc_image_verify(ecc99_image_result *result,
                                                        const ecc99_image_policy *policy,
                                                        const uint8_t *image, size_t image_len);
ECC99_MUST_CHECK ecc99_status ecc99_libecc_image_verify_stream(ecc99_image_result *result,
                                                               const ecc99_image_policy *policy,
                                                               const ecc99_image_source *source);

/* One entry of a protected area. A vendor or a class always has ECC99_MCUBOOT_UUID_SIZE bytes. */
typedef struct {
    uint16_t type, len;
    const uint8_t *value;    /* points into the area */
    uint8_t needed_image;    /* for a dependency: the number of the image that it needs */
    uint64_t needed_version; /* for a dependency: that image's lowest acceptable version */
    size_t next;             /* private */
} ecc99_mcuboot_entry;

/* Iterates over the entries of a protected area. Zero entry before the first call; each call then
 * replaces it with the next entry. After a verification, pass the policy's protected_area and the
 * result's image.protected_len.
 *
 * Returns ECC99_ERR_NO_MORE_ENTRIES after the last entry, ECC99_ERR_IMAGE_MALFORMED if the bytes
 * are not a protected area, or ECC99_ERR_STATE if entry's position lies beyond the area, as when
 * entry was not zeroed or comes from another area. */
ECC99_MUST_CHECK ecc99_status ecc99_mcuboot_next_entry(ecc99_mcuboot_entry *entry,
                                                       const uint8_t *area, size_t area_len);

/* Reports what an image of either format claims, WITHOUT CHECKING ANY SIGNATURE: for display, never
 * for a decision. Does not read the payload, and allows trailing bytes. Fails with
 * ECC99_ERR_NOT_AN_IMAGE, ECC99_ERR_TRUNCATED, ECC99_ERR_IMAGE_MALFORMED or ECC99_ERR_READ. */
ECC99_MUST_CHECK ecc99_status ecc99_image_inspect_unverified(ecc99_image_info *claims,
                                                             const ecc99_image_source *source);

ECC99_END_DECLS

#endif
