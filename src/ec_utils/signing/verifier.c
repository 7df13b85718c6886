#include "ec_utils/signing/verifier.h"

#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/files/wiped_memory.h"

NEVER_RETURNS static void refuse_signature(ecc99_status status, const suite *agreed,
                                           const signature *sig, const char *subject,
                                           const ecc99_hash_info *other)
{
    if (other) {
        report_string("matching_hash", NULL, other->name);
        refuse("%s: the signature does not match %s and the key in %s (%s), but it would with %s; "
               "if the signer uses that hash, give %s%s%s",
               sig->name, subject, agreed->key->name, suite_text(agreed), other->name,
               agreed->for_libecc_command ? "" : "--hash ", other->name,
               agreed->for_libecc_command ? " as HASH" : "");
    }
    if (status == ECC99_ERR_SIGNATURE)
        refuse("%s: the signature does not match %s and the key in %s (%s)%s", sig->name, subject,
               agreed->key->name, suite_text(agreed), mismatch_advice(agreed));
    if (status == ECC99_ERR_SIGNATURE_RANGE)
        refuse("%s: %s", sig->name, ecc99_status_text(status));
    if (traits_of(agreed->key->scheme)->is_bls)
        refuse_bad_point(status, sig->name, &agreed->shape);
    fail("cannot verify %s: %s", subject, ecc99_status_text(status));
}

verifier *verifier_start(const suite *agreed, const signature *sig)
{
    verifier *self = allocate(sizeof *self);

    self->suite = agreed;
    self->sig = sig;
    for (size_t i = 0; i < sig->count; i++)
        self->status[i] =
            ecc99_verify_init(&self->streams[i], &agreed->key->public_key, &agreed->params,
                              sig->reading[i].bytes, sig->reading[i].len);
    return self;
}

void verifier_name_input(verifier *self, input *in)
{
    self->source = in;
}

bool verifier_is_undecided(const verifier *self)
{
    for (size_t i = 0; i < self->sig->count; i++) {
        if (self->status[i] == ECC99_OK)
            return true;
    }
    return false;
}

void verifier_update(verifier *self, span piece)
{
    for (size_t i = 0; i < self->sig->count; i++) {
        if (self->status[i] == ECC99_OK)
            self->status[i] = ecc99_verify_update(&self->streams[i], piece.bytes, piece.len);
    }
}

/* Returns the reading that is valid, or an empty span. */
static span valid_reading(verifier *self)
{
    for (size_t i = 0; i < self->sig->count; i++) {
        if (self->status[i] == ECC99_OK)
            self->status[i] = ecc99_verify_final(&self->streams[i]);
        if (self->status[i] == ECC99_OK)
            return self->sig->reading[i];
    }
    return span_of(NULL, 0);
}

/* Reads the message once more, with the hashes that signers use by default: OpenSSL and Java take
 * SHA-256 on every curve. Returns the one under which the signature holds, or null. */
static const ecc99_hash_info *other_matching_hash(const verifier *failed)
{
    const scheme_traits *traits = traits_of(failed->suite->key->scheme);
    const char *const usual[] = {"SHA256",
                                 "SHA384",
                                 "SHA512",
                                 "SHA224",
                                 "SHA1",
                                 traits->default_hashes[0],
                                 traits->default_hashes[1],
                                 traits->default_hashes[2]};
    const ecc99_hash_info *previous = NULL;
    verifier *trials[COUNT_OF(usual)];
    size_t count = 0;
    span piece;

    if (failed->status[0] != ECC99_ERR_SIGNATURE || scheme_hash(failed->suite->key->scheme) ||
        !failed->source || !input_can_rewind(failed->source))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        const ecc99_hash_info *hash = usual[i] ? ecc99_hash_by_name(usual[i]) : NULL;

        if (hash && hash != failed->suite->hash && hash != previous)
            trials[count++] = verifier_start(with_other_hash(failed->suite, hash), failed->sig);
        previous = hash;
    }
    input_rewind(failed->source);
    while (count > 0 && input_next(failed->source, &piece)) {
        for (size_t i = 0; i < count; i++)
            verifier_update(trials[i], piece);
    }
    for (size_t i = 0; i < count; i++) {
        if (valid_reading(trials[i]).len > 0)
            return trials[i]->suite->hash;
    }
    return NULL;
}

span verifier_finish(verifier *self, const char *subject)
{
    span valid = valid_reading(self);

    if (valid.len == 0)
        refuse_signature(self->status[0], self->suite, self->sig, subject,
                         other_matching_hash(self));
    return valid;
}

span check_against_digest(const suite *agreed, const signature *sig, span digest,
                          const char *subject)
{
    ecc99_status status = ECC99_ERR_SIGNATURE;

    if (agreed->digest_is_message) {
        verifier *checking = verifier_start(agreed, sig);

        verifier_update(checking, digest);
        return verifier_finish(checking, subject);
    }
    for (size_t i = 0; i < sig->count; i++) {
        status = verify_digest(&agreed->key->public_key, &agreed->params, digest, sig->reading[i]);
        if (status == ECC99_OK)
            return sig->reading[i];
    }
    refuse_signature(status, agreed, sig, subject, NULL);
}
