/* The result of every call that can fail. Values never change once released. The phrase beside
 * each is the one that ecc99_status_text gives. */
#ifndef ECC99_STATUS_H
#define ECC99_STATUS_H

#include <ecc99/compiler.h>

ECC99_BEGIN_DECLS

typedef enum {
    ECC99_OK = 0, /* success */

    /* Any call */
    ECC99_ERR_ARGUMENT = 1,     /* a required argument is missing */
    ECC99_ERR_BUFFER = 2,       /* the output buffer is too short */
    ECC99_ERR_LENGTH = 3,       /* an input has the wrong length */
    ECC99_ERR_ENCODING = 4,     /* the encoding is not valid */
    ECC99_ERR_STATE = 5,        /* the context is not in a state for this call */
    ECC99_ERR_UNSUPPORTED = 6,  /* the curve, hash and algorithm do not go together */
    ECC99_ERR_RANDOM = 7,       /* the random source failed */
    ECC99_ERR_RANDOM_STUCK = 8, /* the random source is stuck */
    ECC99_ERR_SELF_TEST = 9,    /* a self test failed */
    ECC99_ERR_FAULT = 10,       /* a result failed its check for faults */
    ECC99_ERR_RESEED = 11,      /* the generator must be reseeded */
    ECC99_ERR_HASH = 12,        /* the program's own hash engine failed */
    ECC99_ERR_OVERLAP = 13,     /* an output overlaps another argument */
    ECC99_ERR_KEY_CHANGED = 14, /* the key or context changed while it was in use */
    ECC99_ERR_ZERO_DIGEST = 15, /* the digest is zero modulo the group's order */

    /* Numbers */
    ECC99_ERR_OVERFLOW = 20,       /* the result is negative or too large */
    ECC99_ERR_DIVIDE_BY_ZERO = 21, /* the divisor, modulus or bound is zero */
    ECC99_ERR_NOT_PRIME = 22,      /* the modulus is not an odd prime */
    ECC99_ERR_NOT_INVERTIBLE = 23, /* the number has no inverse */
    ECC99_ERR_NOT_SQUARE = 24,     /* the number has no square root */
    ECC99_ERR_RANGE = 25,          /* the number is not below its modulus */
    ECC99_ERR_NO_VALUE = 26,       /* an operand is zeroed, or is of another field or curve */

    /* Points and keys */
    ECC99_ERR_POINT_RANGE = 30,        /* a coordinate is not below the field's prime */
    ECC99_ERR_POINT_NOT_ON_CURVE = 31, /* the point is not on the curve */
    ECC99_ERR_POINT_INFINITY = 32,     /* the point is at infinity */
    ECC99_ERR_POINT_SUBGROUP = 33,     /* the point is outside the prime-order group */
    ECC99_ERR_KEY_ZERO = 34,           /* the private key is zero */
    ECC99_ERR_KEY_RANGE = 35,          /* the private key is too large for the group's order */
    ECC99_ERR_WRONG_CURVE = 36,        /* the key is for another curve */
    ECC99_ERR_WRONG_ALGORITHM = 37,    /* the key is for another algorithm */
    ECC99_ERR_KEY_TABLE = 38,          /* the table was prepared for another key */
    ECC99_ERR_TABLE_WIDTH = 39,        /* a key's table cannot have this width */

    /* Signatures */
    ECC99_ERR_SIGNATURE = 40,        /* the signature does not match */
    ECC99_ERR_SIGNATURE_RANGE = 41,  /* the signature's r or s is out of range */
    ECC99_ERR_CONTEXT = 42,          /* the context does not suit the scheme */
    ECC99_ERR_NEEDS_TWO_PASSES = 43, /* the scheme must read the message twice */
    ECC99_ERR_MESSAGE_CHANGED = 44,  /* the message changed between its two readings */
    ECC99_ERR_NONCE = 45,            /* the nonce gave no valid signature */
    ECC99_ERR_NO_SEED = 46,          /* the key lacks its seed */
    ECC99_ERR_EMPTY_LIST = 47,       /* the list is empty */
    ECC99_ERR_REPEATED_MESSAGE = 48, /* two signers have the same message */
    ECC99_ERR_UNPROVEN_KEY = 49,     /* the key's possession has not been proved */

    /* Files */
    ECC99_ERR_TRUNCATED = 50,          /* the input is cut short */
    ECC99_ERR_SIGNATURE_ENCODING = 51, /* the signature is not strict DER */
    ECC99_ERR_READ = 52,               /* the image could not be read */

    /* Aggregates */
    ECC99_ERR_REPEATED_SIGNER = 55, /* a signer is listed twice for one message */

    /* Key files */
    ECC99_ERR_NOT_A_KEY = 60,           /* the input is not a key in a known format */
    ECC99_ERR_KEY_IS_PUBLIC = 61,       /* the key is a public key */
    ECC99_ERR_KEY_IS_PRIVATE = 62,      /* the key is a private key */
    ECC99_ERR_KEY_MISMATCH = 63,        /* the stored public key does not match the private key */
    ECC99_ERR_UNKNOWN_CURVE = 64,       /* the key is for a curve that this build lacks */
    ECC99_ERR_KEY_ENCRYPTED = 65,       /* the key is encrypted */
    ECC99_ERR_CERTIFICATE = 66,         /* the input is a certificate, not a key */
    ECC99_ERR_KEY_OPENSSH = 67,         /* the key is an OpenSSH key */
    ECC99_ERR_KEY_RSA = 68,             /* the key is an RSA key */
    ECC99_ERR_KEY_TYPE = 69,            /* the key is of an unsupported type */
    ECC99_ERR_ONLY_PARAMETERS = 70,     /* the input holds curve parameters but no key */
    ECC99_ERR_KEY_PKCS12 = 71,          /* the key is in a PKCS#12 container */
    ECC99_ERR_CERTIFICATE_REQUEST = 72, /* the input is a certificate request, not a key */
    ECC99_ERR_PASSWORD = 73,            /* the password is wrong */
    ECC99_ERR_KEY_CIPHER = 74, /* the key's encryption needs an algorithm that this build lacks */
    ECC99_ERR_KEY_COST = 75,   /* the key's encryption asks for too much time or memory */

    /* Images that are not authentic */
    ECC99_ERR_NOT_AN_IMAGE = 80,    /* the input is not a signed image of the expected format */
    ECC99_ERR_IMAGE_MALFORMED = 81, /* the image is malformed */
    ECC99_ERR_IMAGE_UNSIGNED = 82,  /* the image has no signature */
    ECC99_ERR_IMAGE_ENCRYPTED = 83, /* the image is encrypted */
    ECC99_ERR_IMAGE_SCHEME = 84,    /* the image is signed with another scheme */
    ECC99_ERR_IMAGE_HASH = 85,      /* the image is signed with another hash */
    ECC99_ERR_IMAGE_KEY = 86,       /* the image is not signed by a trusted key */

    /* Images that cannot be decrypted */
    ECC99_ERR_IMAGE_NOT_ENCRYPTED = 87,  /* the image is not encrypted */
    ECC99_ERR_IMAGE_DECRYPTION_KEY = 88, /* the image is not encrypted for this key */

    /* Authentic images that the policy refuses */
    ECC99_ERR_IMAGE_FLAGS = 90,          /* the image has flags that are not allowed */
    ECC99_ERR_IMAGE_TYPE = 91,           /* the image is not of the required type */
    ECC99_ERR_IMAGE_LOAD_ADDRESS = 92,   /* the image is not for the required load address */
    ECC99_ERR_IMAGE_VERSION = 93,        /* the image's version is below the minimum */
    ECC99_ERR_IMAGE_NO_COUNTER = 94,     /* the image has no protected security counter */
    ECC99_ERR_IMAGE_COUNTER = 95,        /* the image's security counter is below the minimum */
    ECC99_ERR_IMAGE_ROM_FIXED = 96,      /* the image is linked for a fixed address */
    ECC99_ERR_IMAGE_RAM_LOAD = 97,       /* the image must be copied to RAM */
    ECC99_ERR_IMAGE_VENDOR = 98,         /* the image is not for this vendor */
    ECC99_ERR_IMAGE_CLASS = 99,          /* the image is not for this class of device */
    ECC99_ERR_IMAGE_DEPENDENCY = 100,    /* the image depends on another image */
    ECC99_ERR_IMAGE_UNKNOWN_ENTRY = 101, /* the image has an unknown protected entry */

    /* Walking the entries of an image or a certificate */
    ECC99_ERR_NO_MORE_ENTRIES = 102, /* there are no more entries */

    /* Encryption */
    ECC99_ERR_NOT_AUTHENTIC = 110, /* the message was changed, or the key is wrong */
    ECC99_ERR_KEY_LENGTH = 111,    /* the key has the wrong length */
    ECC99_ERR_NONCE_LENGTH = 112,  /* the nonce or IV has the wrong length */
    ECC99_ERR_TAG_LENGTH = 113,    /* the mode has no tag of this length */
    ECC99_ERR_TOO_LONG = 114,      /* the message is too long for the mode */
    ECC99_ERR_PADDING = 115,       /* the padding is not valid */
    ECC99_ERR_AES_ENGINE = 116,    /* the program's own AES engine failed */
    ECC99_ERR_COST = 117,          /* the cost parameters are not valid */
    ECC99_ERR_PSK = 118,           /* the pre-shared key or its ID is missing, short or blank */
    ECC99_ERR_EXHAUSTED = 119,     /* the context has used all of its nonces */

    /* RSA and certificates */
    ECC99_ERR_WEAK_KEY = 150,           /* the key is too weak */
    ECC99_ERR_KEY_TOO_LARGE = 151,      /* the RSA key's modulus or exponent is too large */
    ECC99_ERR_WEAK_HASH = 152,          /* the signature's hash is too weak */
    ECC99_ERR_NO_TIME = 153,            /* the policy needs either a time or no clock */
    ECC99_ERR_CERT_MALFORMED = 154,     /* the certificate or request is malformed */
    ECC99_ERR_CERT_UNTRUSTED = 155,     /* the certificate has no trusted issuer */
    ECC99_ERR_CERT_ALGORITHM = 156,     /* the signature's algorithm is not allowed */
    ECC99_ERR_CERT_KEY = 157,           /* the key is invalid, or its type is not allowed */
    ECC99_ERR_CERT_NOT_YET_VALID = 158, /* the certificate is not yet valid */
    ECC99_ERR_CERT_EXPIRED = 159,       /* the certificate has expired */
    ECC99_ERR_CERT_NOT_CA = 160,        /* the issuer is not a certificate authority */
    ECC99_ERR_CERT_PATH_LENGTH = 161,   /* the issuer's path length is exceeded */
    ECC99_ERR_CERT_KEY_USAGE = 162,     /* the certificate's key usage forbids this use */
    ECC99_ERR_CERT_PURPOSE = 163,       /* the certificate is not for this purpose */
    ECC99_ERR_CERT_EXTENSION = 164,     /* a critical extension is not understood */
    ECC99_ERR_CERT_CONSTRAINTS = 165,   /* name and policy constraints are not supported */
    ECC99_ERR_CERT_REVOKED = 166,       /* the certificate is revoked */
    ECC99_ERR_CHAIN_TOO_LONG = 167,     /* the chain is too long */
    ECC99_ERR_CHAIN_TOO_COMPLEX = 168,  /* the chain needs too many signature checks */
    ECC99_ERR_CERT_NAME = 169,          /* the name is not valid */
    ECC99_ERR_CERT_PROFILE = 170,       /* the new certificate's fields are not valid */

    /* Threshold signatures and key recovery */
    ECC99_ERR_THRESHOLD = 190,   /* the threshold or the number of shares is out of range */
    ECC99_ERR_SHARE_INDEX = 191, /* a share's index is zero or repeated */
    ECC99_ERR_SHARE = 192,       /* the share does not match the commitments */
    ECC99_ERR_RECOVERY_ID = 193  /* the recovery id is too large for the signature */
} ecc99_status;

/* A short lower-case phrase for any value, never null. */
const char *ecc99_status_text(ecc99_status status);

ECC99_END_DECLS

#endif
