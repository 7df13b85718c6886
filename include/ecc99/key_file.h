/* Reading and writing key files: SEC1, PKCS#8 and SubjectPublicKeyInfo in DER or PEM, and libecc's
 * own format. For raw keys, see <ecc99/keys.h>. EdDSA, X25519 and X448 keys follow RFC 8410. BLS
 * keys have no standard file, so they use PKCS#8 and SubjectPublicKeyInfo with OIDs that this
 * library defines. On a GOST curve, a key for ECC99_ALG_GOST follows RFC 9215. On a BIGN curve, a
 * key for ECC99_ALG_BIGN or ECC99_ALG_DBIGN follows STB 34.101.45 and STB 34.101.78.
 *
 * The readers detect whether a file is DER or PEM. DER must be exact, with no trailing bytes. PEM
 * is read however an editor saved it: in ASCII, UTF-8 or UTF-16 of either byte order, with or
 * without a byte order mark, with any line ends or none, indented, followed by NULs, or surrounded
 * by other text and other blocks. The first block that holds a key is used.
 *
 * If a file is not a usable key, the status says what it is instead:
 *   ECC99_ERR_NOT_A_KEY            nothing that is recognised, which includes raw keys
 *   ECC99_ERR_TRUNCATED            a key that is cut short
 *   ECC99_ERR_ENCODING             a damaged key
 *   ECC99_ERR_KEY_ENCRYPTED        a password-protected key, in PKCS#8 or OpenSSL's older PEM;
 *                                  <ecc99/key_password.h> opens the first kind
 *   ECC99_ERR_KEY_PKCS12           a PKCS#12 container
 *   ECC99_ERR_CERTIFICATE          an X.509 certificate
 *   ECC99_ERR_CERTIFICATE_REQUEST  a certificate request
 *   ECC99_ERR_KEY_OPENSSH          an OpenSSH private or public key
 *   ECC99_ERR_KEY_RSA              an RSA key
 *   ECC99_ERR_KEY_TYPE             a key of another type, such as DSA
 *   ECC99_ERR_ONLY_PARAMETERS      curve parameters with no key
 *
 * A failed call zeroes its outputs. Every call returns ECC99_ERR_ARGUMENT for a null pointer.
 * Running time depends on a file's layout, and never on the value of its secret. */
#ifndef ECC99_KEY_FILE_H
#define ECC99_KEY_FILE_H

#include <ecc99/keys.h>

/* Room for anything that the writers below produce. */
#define ECC99_MAX_KEY_FILE_SIZE (240 + 14 * ECC99_MAX_CURVE_SIZE + 2 * ECC99_KEY_EXCESS_SIZE)

/* Flags for the writers' form argument, to be combined with |. With none, the output is DER with an
 * uncompressed point: PKCS#8 for a private key, and SubjectPublicKeyInfo for a public key. For RFC
 * 8410, BLS, GOST and BIGN keys, ECC99_KEY_PEM is the only one of these flags that applies. */
#define ECC99_KEY_PEM 1u
#define ECC99_KEY_SEC1 2u       /* private keys only: "EC PRIVATE KEY" */
#define ECC99_KEY_COMPRESSED 4u /* the public point is compressed */

/* Further flags, which ecc99_key_inspect reports and the writers do not accept. */
#define ECC99_KEY_PRIVATE 8u
#define ECC99_KEY_EXPLICIT 16u /* the curve is given by explicit parameters, not an OID */
#define ECC99_KEY_LIBECC 32u   /* libecc's format: read it with the _libecc calls */
#define ECC99_KEY_RFC8410 64u  /* an EdDSA, X25519 or X448 key; not usable for ECDH */
#define ECC99_KEY_BLS 128u     /* a BLS key, usable only for the scheme that it names */
#define ECC99_KEY_SEVERAL 256u /* PEM with two or more private keys, or public keys */
#define ECC99_KEY_GOST 512u    /* a GOST key, usable only for ECC99_ALG_GOST */
#define ECC99_KEY_BIGN 2048u   /* a BIGN key, usable only for BIGN and DBIGN */

/* A GOST key that is marked as one of GOST R 34.10-2001 (RFC 4491). Other software signs with such
 * a key over the hash GOST R 34.11-94, which this library lacks. ecc99_key_inspect reports the
 * flag, and the writers accept it on the curves of 2001. */
#define ECC99_KEY_GOST_2001 1024u

ECC99_BEGIN_DECLS

typedef struct {
    const ecc99_curve *curve;
    ecc99_algorithm algorithm; /* null unless form has ECC99_KEY_BLS or ECC99_KEY_GOST */
    unsigned form;
    uint8_t libecc_algorithm_id; /* 0 unless form has ECC99_KEY_LIBECC */
} ecc99_key_info;

/* Reports a key file's curve and format, without validating the key. Fails with
 * ECC99_ERR_UNKNOWN_CURVE if the build lacks the curve. If several curves match a file's explicit
 * parameters, it reports the first. This is the only call in this header that links every
 * configured curve and, in a build with BLS, every scheme.
 *
 * Do not pass a raw private key. Its bytes would be parsed as tags and lengths, which are not
 * secret to this call, so the running time would leak some of them. To recognise a raw private key,
 * use its length: a key file on the same curve is always longer. */
ECC99_MUST_CHECK ecc99_status ecc99_key_inspect(ecc99_key_info *info, const uint8_t *file,
                                                size_t file_len);

/* Reads a SEC1 or PKCS#8 private key. The file must state curve, by its OID or by equal explicit
 * parameters. The caller supplies the algorithm, because only BLS and GOST files state one. Besides
 * the statuses above, and those of ecc99_private_key_import and ecc99_public_key_derive, it fails
 * with
 *   ECC99_ERR_KEY_IS_PUBLIC    the file holds a public key
 *   ECC99_ERR_WRONG_CURVE      the file is for another curve
 *   ECC99_ERR_WRONG_ALGORITHM  an EdDSA key is read for ECDH; or the file or the algorithm is BLS,
 *                              and the other is not the same BLS scheme; or a GOST or BIGN file is
 *                              read for another algorithm
 *   ECC99_ERR_KEY_MISMATCH     the file also stores a public key, which is not this key's
 *
 * For a secret x, the public key is (1 / x) * G in ECKCDSA and ECGDSA, and x * G in the other
 * schemes. A file that was written for one of these groups and is read for the other therefore
 * fails with ECC99_ERR_KEY_MISMATCH. */
ECC99_MUST_CHECK ecc99_status ecc99_private_key_read(ecc99_private_key *key,
                                                     const ecc99_curve *curve,
                                                     ecc99_algorithm algorithm, const uint8_t *file,
                                                     size_t file_len);

/* Reads a SubjectPublicKeyInfo, whose point may be compressed. Besides the statuses above and those
 * of ecc99_public_key_import, it fails with ECC99_ERR_KEY_IS_PRIVATE, ECC99_ERR_WRONG_CURVE or
 * ECC99_ERR_WRONG_ALGORITHM. */
ECC99_MUST_CHECK ecc99_status ecc99_public_key_read(ecc99_public_key *key, const ecc99_curve *curve,
                                                    ecc99_algorithm algorithm, const uint8_t *file,
                                                    size_t file_len);

/* Reads the one form of public key that imgtool and OpenSSL write by default: a
 * SubjectPublicKeyInfo in DER that names its curve, with an uncompressed point. It is for
 * bootloaders, since it links no parser, no PEM and no square root of its own. For that reason it
 * cannot say what else an input is: any other bytes, even a key for another curve or a GOST or BIGN
 * file, fail with ECC99_ERR_ENCODING. It fails with ECC99_ERR_UNSUPPORTED for a curve without an
 * OID, for BLS, and for ECDH on an Edwards curve, and otherwise as ecc99_public_key_import does. */
ECC99_MUST_CHECK ecc99_status ecc99_public_key_read_der(ecc99_public_key *key,
                                                        const ecc99_curve *curve,
                                                        ecc99_algorithm algorithm,
                                                        const uint8_t *der, size_t der_len);

/* These write the same bytes as OpenSSL. The curve is stated by its OID, or by explicit parameters
 * if it has none. A private key on a Weierstrass curve is stored with its public key. PEM has lines
 * of 64 characters that end in LF.
 *
 * They fail with ECC99_ERR_BUFFER if file_size is too small, with ECC99_ERR_UNSUPPORTED for a form
 * that does not apply to the key or for an ECDH key on an Edwards curve, and with the statuses of
 * ecc99_public_key_derive and ecc99_private_key_export. */
ECC99_MUST_CHECK ecc99_status ecc99_private_key_write(uint8_t *file, size_t file_size,
                                                      size_t *file_len,
                                                      const ecc99_private_key *key, unsigned form);
ECC99_MUST_CHECK ecc99_status ecc99_public_key_write(uint8_t *file, size_t file_size,
                                                     size_t *file_len, const ecc99_public_key *key,
                                                     unsigned form);

/* The curve's id in libecc's files and images. It is 0 if libecc lacks the curve or an argument is
 * null. For EdDSA it is the id of WEI25519 or WEI448, the Weierstrass curves on which libecc stores
 * such keys; the build need not include them.
 *
 * Files and images are written and accepted with a curve id of 0, but that id cannot distinguish
 * two curves that libecc lacks. */
uint8_t ecc99_libecc_curve_id(const ecc99_curve *curve, ecc99_algorithm algorithm);

/* These read libecc's key files. A file has one byte each for its kind (1 private, 0 public), its
 * algorithm id and its curve id, and then the secret or the projective point X || Y || Z. The
 * caller supplies algorithm_id as well as algorithm, because an algorithm can have two ids: ECDSA
 * is 1, or 14 when deterministic. BLS, GOST, X25519 and X448 fail with ECC99_ERR_UNSUPPORTED.
 *
 * For EdDSA, pass the Edwards curve; the file's point is converted from WEI25519 or WEI448. The
 * file's secret is the hash of the seed (the expanded key), so the key can sign but has no seed to
 * export.
 *
 * A secret may have extra leading zeros, and Z may be anything but 0. The calls fail with
 * ECC99_ERR_NOT_A_KEY, ECC99_ERR_TRUNCATED, ECC99_ERR_LENGTH (a public key that is too long),
 * ECC99_ERR_KEY_IS_PUBLIC, ECC99_ERR_KEY_IS_PRIVATE, ECC99_ERR_WRONG_CURVE,
 * ECC99_ERR_WRONG_ALGORITHM, or a status of the import calls in <ecc99/keys.h>. */
ECC99_MUST_CHECK ecc99_status ecc99_private_key_read_libecc(ecc99_private_key *key,
                                                            const ecc99_curve *curve,
                                                            ecc99_algorithm algorithm,
                                                            uint8_t algorithm_id,
                                                            const uint8_t *file, size_t file_len);
ECC99_MUST_CHECK ecc99_status ecc99_public_key_read_libecc(ecc99_public_key *key,
                                                           const ecc99_curve *curve,
                                                           ecc99_algorithm algorithm,
                                                           uint8_t algorithm_id,
                                                           const uint8_t *file, size_t file_len);

/* These write libecc's key files, with the secret as wide as the curve's order (for EdDSA, the
 * expanded key) and with Z = 1. They fail with ECC99_ERR_BUFFER if file_size is too small, or with
 * ECC99_ERR_POINT_SUBGROUP for an EdDSA public key outside the prime-order group. */
ECC99_MUST_CHECK ecc99_status ecc99_private_key_write_libecc(uint8_t *file, size_t file_size,
                                                             size_t *file_len,
                                                             const ecc99_private_key *key,
                                                             uint8_t algorithm_id);
ECC99_MUST_CHECK ecc99_status ecc99_public_key_write_libecc(uint8_t *file, size_t file_size,
                                                            size_t *file_len,
                                                            const ecc99_public_key *key,
                                                            uint8_t algorithm_id);

#ifndef ECC99_INTERNAL
#define ecc99_private_key_read(key, ...) ecc99_private_key_read(ECC99_TAGGED(sig, key), __VA_ARGS__)
#define ecc99_public_key_read(key, ...) ecc99_public_key_read(ECC99_TAGGED(sig, key), __VA_ARGS__)
#define ecc99_public_key_read_der(key, ...)                                                        \
    ecc99_public_key_read_der(ECC99_TAGGED(sig, key), __VA_ARGS__)
#define ecc99_private_key_read_libecc(key, ...)                                                    \
    ecc99_private_key_read_libecc(ECC99_TAGGED(sig, key), __VA_ARGS__)
#define ecc99_public_key_read_libecc(key, ...)                                                     \
    ecc99_public_key_read_libecc(ECC99_TAGGED(sig, key), __VA_ARGS__)
#endif

ECC99_END_DECLS

#endif
