/* The phrase for each status.
 * Written by scripts/generate.py; do not edit. */
#include "words/words.h"

const char *ecc99_status_text(ecc99_status status)
{
    switch (status) {
    case ECC99_OK:
        return "success";
    case ECC99_ERR_ARGUMENT:
        return "a required argument is missing";
    case ECC99_ERR_BUFFER:
        return "the output buffer is too short";
    case ECC99_ERR_LENGTH:
        return "an input has the wrong length";
    case ECC99_ERR_ENCODING:
        return "the encoding is not valid";
    case ECC99_ERR_STATE:
        return "the context is not in a state for this call";
    case ECC99_ERR_UNSUPPORTED:
        return "the curve, hash and algorithm do not go together";
    case ECC99_ERR_RANDOM:
        return "the random source failed";
    case ECC99_ERR_RANDOM_STUCK:
        return "the random source is stuck";
    case ECC99_ERR_SELF_TEST:
        return "a self test failed";
    case ECC99_ERR_FAULT:
        return "a result failed its check for faults";
    case ECC99_ERR_RESEED:
        return "the generator must be reseeded";
    case ECC99_ERR_HASH:
        return "the program's own hash engine failed";
    case ECC99_ERR_OVERLAP:
        return "an output overlaps another argument";
    case ECC99_ERR_KEY_CHANGED:
        return "the key or context changed while it was in use";
    case ECC99_ERR_ZERO_DIGEST:
        return "the digest is zero modulo the group's order";
    case ECC99_ERR_OVERFLOW:
        return "the result is negative or too large";
    case ECC99_ERR_DIVIDE_BY_ZERO:
        return "the divisor, modulus or bound is zero";
    case ECC99_ERR_NOT_PRIME:
        return "the modulus is not an odd prime";
    case ECC99_ERR_NOT_INVERTIBLE:
        return "the number has no inverse";
    case ECC99_ERR_NOT_SQUARE:
        return "the number has no square root";
    case ECC99_ERR_RANGE:
        return "the number is not below its modulus";
    case ECC99_ERR_NO_VALUE:
        return "an operand is zeroed, or is of another field or curve";
    case ECC99_ERR_POINT_RANGE:
        return "a coordinate is not below the field's prime";
    case ECC99_ERR_POINT_NOT_ON_CURVE:
        return "the point is not on the curve";
    case ECC99_ERR_POINT_INFINITY:
        return "the point is at infinity";
    case ECC99_ERR_POINT_SUBGROUP:
        return "the point is outside the prime-order group";
    case ECC99_ERR_KEY_ZERO:
        return "the private key is zero";
    case ECC99_ERR_KEY_RANGE:
        return "the private key is too large for the group's order";
    case ECC99_ERR_WRONG_CURVE:
        return "the key is for another curve";
    case ECC99_ERR_WRONG_ALGORITHM:
        return "the key is for another algorithm";
    case ECC99_ERR_KEY_TABLE:
        return "the table was prepared for another key";
    case ECC99_ERR_TABLE_WIDTH:
        return "a key's table cannot have this width";
    case ECC99_ERR_SIGNATURE:
        return "the signature does not match";
    case ECC99_ERR_SIGNATURE_RANGE:
        return "the signature's r or s is out of range";
    case ECC99_ERR_CONTEXT:
        return "the context does not suit the scheme";
    case ECC99_ERR_NEEDS_TWO_PASSES:
        return "the scheme must read the message twice";
    case ECC99_ERR_MESSAGE_CHANGED:
        return "the message changed between its two readings";
    case ECC99_ERR_NONCE:
        return "the nonce gave no valid signature";
    case ECC99_ERR_NO_SEED:
        return "the key lacks its seed";
    case ECC99_ERR_EMPTY_LIST:
        return "the list is empty";
    case ECC99_ERR_REPEATED_MESSAGE:
        return "two signers have the same message";
    case ECC99_ERR_UNPROVEN_KEY:
        return "the key's possession has not been proved";
    case ECC99_ERR_TRUNCATED:
        return "the input is cut short";
    case ECC99_ERR_SIGNATURE_ENCODING:
        return "the signature is not strict DER";
    case ECC99_ERR_READ:
        return "the image could not be read";
    case ECC99_ERR_REPEATED_SIGNER:
        return "a signer is listed twice for one message";
    case ECC99_ERR_NOT_A_KEY:
        return "the input is not a key in a known format";
    case ECC99_ERR_KEY_IS_PUBLIC:
        return "the key is a public key";
    case ECC99_ERR_KEY_IS_PRIVATE:
        return "the key is a private key";
    case ECC99_ERR_KEY_MISMATCH:
        return "the stored public key does not match the private key";
    case ECC99_ERR_UNKNOWN_CURVE:
        return "the key is for a curve that this build lacks";
    case ECC99_ERR_KEY_ENCRYPTED:
        return "the key is encrypted";
    case ECC99_ERR_CERTIFICATE:
        return "the input is a certificate, not a key";
    case ECC99_ERR_KEY_OPENSSH:
        return "the key is an OpenSSH key";
    case ECC99_ERR_KEY_RSA:
        return "the key is an RSA key";
    case ECC99_ERR_KEY_TYPE:
        return "the key is of an unsupported type";
    case ECC99_ERR_ONLY_PARAMETERS:
        return "the input holds curve parameters but no key";
    case ECC99_ERR_KEY_PKCS12:
        return "the key is in a PKCS#12 container";
    case ECC99_ERR_CERTIFICATE_REQUEST:
        return "the input is a certificate request, not a key";
    case ECC99_ERR_PASSWORD:
        return "the password is wrong";
    case ECC99_ERR_KEY_CIPHER:
        return "the key's encryption needs an algorithm that this build lacks";
    case ECC99_ERR_KEY_COST:
        return "the key's encryption asks for too much time or memory";
    case ECC99_ERR_NOT_AN_IMAGE:
        return "the input is not a signed image of the expected format";
    case ECC99_ERR_IMAGE_MALFORMED:
        return "the image is malformed";
    case ECC99_ERR_IMAGE_UNSIGNED:
        return "the image has no signature";
    case ECC99_ERR_IMAGE_ENCRYPTED:
        return "the image is encrypted";
    case ECC99_ERR_IMAGE_SCHEME:
        return "the image is signed with another scheme";
    case ECC99_ERR_IMAGE_HASH:
        return "the image is signed with another hash";
    case ECC99_ERR_IMAGE_KEY:
        return "the image is not signed by a trusted key";
    case ECC99_ERR_IMAGE_NOT_ENCRYPTED:
        return "the image is not encrypted";
    case ECC99_ERR_IMAGE_DECRYPTION_KEY:
        return "the image is not encrypted for this key";
    case ECC99_ERR_IMAGE_FLAGS:
        return "the image has flags that are not allowed";
    case ECC99_ERR_IMAGE_TYPE:
        return "the image is not of the required type";
    case ECC99_ERR_IMAGE_LOAD_ADDRESS:
        return "the image is not for the required load address";
    case ECC99_ERR_IMAGE_VERSION:
        return "the image's version is below the minimum";
    case ECC99_ERR_IMAGE_NO_COUNTER:
        return "the image has no protected security counter";
    case ECC99_ERR_IMAGE_COUNTER:
        return "the image's security counter is below the minimum";
    case ECC99_ERR_IMAGE_ROM_FIXED:
        return "the image is linked for a fixed address";
    case ECC99_ERR_IMAGE_RAM_LOAD:
        return "the image must be copied to RAM";
    case ECC99_ERR_IMAGE_VENDOR:
        return "the image is not for this vendor";
    case ECC99_ERR_IMAGE_CLASS:
        return "the image is not for this class of device";
    case ECC99_ERR_IMAGE_DEPENDENCY:
        return "the image depends on another image";
    case ECC99_ERR_IMAGE_UNKNOWN_ENTRY:
        return "the image has an unknown protected entry";
    case ECC99_ERR_NO_MORE_ENTRIES:
        return "there are no more entries";
    case ECC99_ERR_NOT_AUTHENTIC:
        return "the message was changed, or the key is wrong";
    case ECC99_ERR_KEY_LENGTH:
        return "the key has the wrong length";
    case ECC99_ERR_NONCE_LENGTH:
        return "the nonce or IV has the wrong length";
    case ECC99_ERR_TAG_LENGTH:
        return "the mode has no tag of this length";
    case ECC99_ERR_TOO_LONG:
        return "the message is too long for the mode";
    case ECC99_ERR_PADDING:
        return "the padding is not valid";
    case ECC99_ERR_AES_ENGINE:
        return "the program's own AES engine failed";
    case ECC99_ERR_COST:
        return "the cost parameters are not valid";
    case ECC99_ERR_PSK:
        return "the pre-shared key or its ID is missing, short or blank";
    case ECC99_ERR_EXHAUSTED:
        return "the context has used all of its nonces";
    case ECC99_ERR_WEAK_KEY:
        return "the key is too weak";
    case ECC99_ERR_KEY_TOO_LARGE:
        return "the RSA key's modulus or exponent is too large";
    case ECC99_ERR_WEAK_HASH:
        return "the signature's hash is too weak";
    case ECC99_ERR_NO_TIME:
        return "the policy needs either a time or no clock";
    case ECC99_ERR_CERT_MALFORMED:
        return "the certificate or request is malformed";
    case ECC99_ERR_CERT_UNTRUSTED:
        return "the certificate has no trusted issuer";
    case ECC99_ERR_CERT_ALGORITHM:
        return "the signature's algorithm is not allowed";
    case ECC99_ERR_CERT_KEY:
        return "the key is invalid, or its type is not allowed";
    case ECC99_ERR_CERT_NOT_YET_VALID:
        return "the certificate is not yet valid";
    case ECC99_ERR_CERT_EXPIRED:
        return "the certificate has expired";
    case ECC99_ERR_CERT_NOT_CA:
        return "the issuer is not a certificate authority";
    case ECC99_ERR_CERT_PATH_LENGTH:
        return "the issuer's path length is exceeded";
    case ECC99_ERR_CERT_KEY_USAGE:
        return "the certificate's key usage forbids this use";
    case ECC99_ERR_CERT_PURPOSE:
        return "the certificate is not for this purpose";
    case ECC99_ERR_CERT_EXTENSION:
        return "a critical extension is not understood";
    case ECC99_ERR_CERT_CONSTRAINTS:
        return "name and policy constraints are not supported";
    case ECC99_ERR_CERT_REVOKED:
        return "the certificate is revoked";
    case ECC99_ERR_CHAIN_TOO_LONG:
        return "the chain is too long";
    case ECC99_ERR_CHAIN_TOO_COMPLEX:
        return "the chain needs too many signature checks";
    case ECC99_ERR_CERT_NAME:
        return "the name is not valid";
    case ECC99_ERR_CERT_PROFILE:
        return "the new certificate's fields are not valid";
    case ECC99_ERR_THRESHOLD:
        return "the threshold or the number of shares is out of range";
    case ECC99_ERR_SHARE_INDEX:
        return "a share's index is zero or repeated";
    case ECC99_ERR_SHARE:
        return "the share does not match the commitments";
    case ECC99_ERR_RECOVERY_ID:
        return "the recovery id is too large for the signature";
    }
    return "unknown status";
}
