/* BIGN: the signature of STB 34.101.45 with a nonce of the signer's choice, which here is the
 * hedged nonce of the ISO schemes. That nonce is as long as the order on every curve. */
#include "sig/bign/bign.h"
#include "sig/nonce.h"

#ifdef ECC99_WITH_BIGN

const ecc99_verify_ops ecc99_bign_verify_ops = ECC99_BIGN_VERIFY_OPS;
#if !ECC99_VERIFY_ONLY
const ecc99_sign_ops ecc99_bign_sign_ops = {.check_setting = ecc99_bign_check_context,
                                            .nonce = ecc99_nonce_separated,
                                            .sign = ecc99_bign_sign,
                                            .hedges = 1};
ECC99_DEFINE_NUMBER_KEYS(bign);
#endif

ECC99_SIGNATURE_SCHEME(bign, bign, .needs_context = 1, .context_is_oid = 1, .has_bign_files = 1);

#endif
