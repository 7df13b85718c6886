#include "ec_utils/signing/possession.h"

#include "ec_utils/cli/messages.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/threshold/sharing.h"

static void require_proving_scheme(const key *owner)
{
    if (!traits_of(owner->scheme)->needs_proofs)
        fail("%s is for %s, but only BLS_MINPK_POP and BLS_MINSIG_POP have proofs of possession",
             owner->name, owner->scheme->name);
}

span prove_possession(const key *owner)
{
    uint8_t *proof = allocate(ECC99_MAX_SIGNATURE_SIZE);
    size_t len = 0;

    require_proving_scheme(owner);
    if (is_share(owner))
        fail("%s, so its proof would be of no use; 'ec_utils split' wrote the whole key's proof, "
             "in the file that ends in .pop",
             share_text(owner));
    require(BLS_CALL(ecc99_bls_prove_possession(proof, ECC99_MAX_SIGNATURE_SIZE, &len,
                                                &owner->private_key)),
            "make the proof");
    return span_of(proof, len);
}

void admit_with_proof(ecc99_bls_signer *admitted, const suite *agreed, const char *path)
{
    const key *owner = agreed->key;
    signature proof;
    ecc99_status status;

    require_proving_scheme(owner);
    proof = signature_read(path, &agreed->shape, SIGNATURE_RAW);
    status = BLS_CALL(ecc99_bls_admit(admitted, &owner->public_key, proof.reading[0].bytes,
                                      proof.reading[0].len));
    refuse_bad_point(status, proof.name, &agreed->shape);
    if (status == ECC99_ERR_SIGNATURE)
        refuse("%s does not prove possession of the key in %s", proof.name, owner->name);
    require(status, "check the proof");
}
