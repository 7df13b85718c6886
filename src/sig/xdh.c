/* X25519 and X448 (RFC 7748). */
#include "sig/xdh.h"

#include "sig/own_keys.h"

ecc99_status ecc99_xdh_decode_key(ecc99_public_key *key, const uint8_t *bytes, size_t len)
{
    uint8_t big_endian[ECC99_MAX_CURVE_SIZE];

    if (len != ecc99_modulus_size(&key->curve->p))
        return ECC99_ERR_LENGTH;
    ecc99_wipe(&key->point, sizeof key->point);
    ecc99_reverse(big_endian, bytes, len);
    ecc99_words_from_bytes(key->point.x, ECC99_CURVE_WORDS, big_endian, len);
    return ECC99_OK;
}

size_t ecc99_xdh_encode_key(uint8_t *bytes, const ecc99_public_key *key)
{
    return ecc99_xdh_encode(bytes, &key->point, key->curve);
}

void ecc99_xdh_mul(ecc99_affine *r, const ecc99_private_key *key, const ecc99_affine *peer,
                   ecc99_blinder *blinder)
{
    const ecc99_curve *curve = key->curve;
    const ecc99_modulus *p = &curve->p;
    size_t len = ecc99_modulus_size(p);
    struct {
        uint8_t bytes[ECC99_MAX_CURVE_SIZE];
        ecc99_scalar k;
    } s;

    ecc99_copy(s.bytes, &key->scalar, len);
    ecc99_clamp(s.bytes, len, curve);
    ecc99_reverse(s.bytes, s.bytes, len);
    ecc99_words_from_bytes(s.k.word, ECC99_CURVE_WORDS, s.bytes, len);

    /* Bits of the peer's number above p's are ignored. */
    ecc99_words_copy(r->x, peer != NULL ? peer->x : curve->gx, p->words);
    r->x[p->words - 1] &= (ecc99_word)(ecc99_mask_not(0) >> (p->words * ECC99_WORD_BITS - p->bits));
    ecc99_blinded_ladder(r, &s.k, blinder, curve);
    ecc99_wipe(&s, sizeof s);
}
