/* Every public header of ecc99. */
#ifndef ECC99_ECC99_H
#define ECC99_ECC99_H

#include <ecc99/aead.h>
#include <ecc99/aes.h>
#include <ecc99/aes_unauthenticated.h>
#include <ecc99/algorithm_lookup.h>
#include <ecc99/batch.h>
#include <ecc99/bls.h>
#include <ecc99/bls_threshold.h>
#include <ecc99/curve.h>
#include <ecc99/curve_lookup.h>
#include <ecc99/der.h>
#include <ecc99/drbg.h>
#include <ecc99/ecdh.h>
#include <ecc99/ecdsa.h>
#include <ecc99/ecdsa_recovery.h>
#include <ecc99/external_deps.h>
#include <ecc99/fp.h>
#include <ecc99/hash.h>
#include <ecc99/hash_lookup.h>
#include <ecc99/hash_to_curve.h>
#include <ecc99/hex.h>
#include <ecc99/hkdf.h>
#include <ecc99/hmac.h>
#include <ecc99/hpke.h>
#include <ecc99/image.h>
#include <ecc99/image_build.h>
#include <ecc99/image_encryption.h>
#include <ecc99/kdf.h>
#include <ecc99/key_file.h>
#include <ecc99/key_password.h>
#include <ecc99/keys.h>
#include <ecc99/nn.h>
#include <ecc99/pairing.h>
#include <ecc99/prepared.h>
#include <ecc99/rsa.h>
#include <ecc99/self_test.h>
#include <ecc99/shake.h>
#include <ecc99/sign.h>
#include <ecc99/sm2.h>
#include <ecc99/span.h>
#include <ecc99/verdict.h>
#include <ecc99/x509.h>
#include <ecc99/x509_write.h>

#endif
