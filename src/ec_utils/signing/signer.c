#include "ec_utils/signing/signer.h"

#include <stdio.h>

#include "ec_utils/cli/messages.h"
#include "ec_utils/files/wiped_memory.h"

static bool gives_digest(const arguments *args)
{
    return has_option(args, OPT_PRINT_DIGEST) || has_option(args, OPT_DIGEST_OUT);
}

static bool is_first_hsm_run(const arguments *args)
{
    return gives_digest(args) || has_option(args, OPT_MESSAGE_OUT);
}

/* Only image sign has --version, and image cosign signs only for MCUboot. */
static bool makes_image(const arguments *args, bool for_mcuboot)
{
    return for_mcuboot || has_option(args, OPT_VERSION);
}

static void check_options(const arguments *args)
{
    static const option first_run[] = {OPT_PRINT_DIGEST, OPT_DIGEST_OUT, OPT_MESSAGE_OUT};

    for (size_t i = 0; i < COUNT_OF(first_run); i++) {
        options_exclude(args, first_run[i], OPT_OUT);
        options_exclude(args, first_run[i], OPT_SIG);
        for (size_t j = 0; j < i; j++)
            options_exclude(args, first_run[j], first_run[i]);
    }
    options_exclude(args, OPT_DETERMINISTIC, OPT_SIG);
    required_option(args, OPT_KEY);
    if (!is_first_hsm_run(args))
        required_option(args, OPT_OUT);
}

static bool is_deterministic(const signer *self)
{
    return has_option(self->args, OPT_DETERMINISTIC) ||
           scheme_is_deterministic(self->suite->key->scheme);
}

static message_use start_with_key(signer *self)
{
    const suite *agreed = self->suite;
    const ecc99_private_key *secret = &agreed->key->private_key;
    ecc99_status status = ecc99_sign_init(&self->one_pass, secret, &agreed->params);

    if (status == ECC99_ERR_UNSUPPORTED && traits_of(agreed->key->scheme)->hash_advice)
        fail("cannot sign with %s: %s", suite_text(agreed),
             traits_of(agreed->key->scheme)->hash_advice);
    if (status != ECC99_ERR_NEEDS_TWO_PASSES) {
        require(status, "sign");
        return SIGNED_IN_ONE_PASS;
    }
    if (is_deterministic(self) && agreed->hash->flags & ECC99_HASH_WEAK)
        warn_user("%s is weak: with %s, deterministic signatures of two files that collide give "
                  "the key away",
                  agreed->hash->name, agreed->key->scheme->name);
    require((is_deterministic(self) ? ecc99_two_pass_init_deterministic : ecc99_two_pass_init)(
                &self->two_pass, secret, &agreed->params),
            "sign");
    self->needs_another_pass = true;
    return SIGNED_IN_TWO_PASSES;
}

static message_use start_use(signer *self, bool for_mcuboot)
{
    const arguments *args = self->args;
    const suite *agreed = self->suite;

    if (gives_digest(args) && !agreed->takes_digest)
        fail("%s needs the message itself, not its digest: an HSM must sign %s%s",
             agreed->key->scheme->name,
             makes_image(args, for_mcuboot) ? "what --message-out writes" : "the whole file",
             default_scheme_advice(agreed->key));
    if (has_option(args, OPT_MESSAGE_OUT) && agreed->digest_is_message)
        fail("the message that %s signs here is the image's digest; give --digest-out, or --pure",
             agreed->key->scheme->name);
    if (has_option(args, OPT_MESSAGE_OUT))
        return GIVEN_OUT;
    if (gives_digest(args) || has_option(args, OPT_DIGEST) || (for_mcuboot && agreed->takes_digest))
        return ONLY_HASHED;
    if (!has_option(args, OPT_SIG))
        return start_with_key(self);
    self->verifier = verifier_start(agreed, &self->external);
    return VERIFIED;
}

/* MCUboot has RSA signatures, so its users may well bring such a key. */
static const key *signing_key(const arguments *args, key_want want, bool for_mcuboot)
{
    key_request request = key_request_from(args, want, ECC99_ALGORITHM_SIGNS);
    const key *loaded;

    request.takes_rsa = for_mcuboot;
    loaded = key_read(args->value[OPT_KEY], request);
    if (loaded->rsa)
        fail("%s is an RSA key, and ec_utils only verifies with RSA; to sign, use a key on an "
             "elliptic curve, or imgtool",
             loaded->name);
    return loaded;
}

signer *signer_start(const arguments *args, bool for_mcuboot)
{
    signer *self = allocate(sizeof *self);
    bool uses_hsm = is_first_hsm_run(args) || has_option(args, OPT_SIG);
    const key *loaded;

    check_options(args);
    self->args = args;
    loaded = signing_key(args, uses_hsm ? WANT_PUBLIC : WANT_PRIVATE, for_mcuboot);
    self->suite = (for_mcuboot ? suite_for_mcuboot : suite_for)(
        makes_image(args, for_mcuboot) ? for_images(loaded) : loaded, args);
    if (has_option(args, OPT_SIG))
        self->external = signature_read(args->value[OPT_SIG], &self->suite->shape, SIGNATURE_ANY);
    warn_if_weak(self->suite->key->curve, self->suite->hash);
    self->use = start_use(self, for_mcuboot);
    self->hashes = for_mcuboot || self->use == ONLY_HASHED;
    require(self->use == ONLY_HASHED && !self->suite->digest_is_message
                ? start_digest(&self->hash, &self->suite->key->public_key, &self->suite->params)
                : ecc99_hash_init(&self->hash, self->suite->hash->hash),
            "sign");
    return self;
}

output *signer_open_output(signer *self, output_rules rules)
{
    const arguments *args = self->args;
    /* The message of an encrypted image holds its plaintext. */
    output_rules message_rules = {.kind = OUTPUT_MESSAGE,
                                  .secret = has_option(args, OPT_ENCRYPT) ||
                                            has_option(args, OPT_DECRYPT),
                                  .force = has_option(args, OPT_FORCE)};

    if (self->use == GIVEN_OUT)
        self->message = output_open(args->value[OPT_MESSAGE_OUT], message_rules);
    if (is_first_hsm_run(args))
        return NULL;
    return output_open(args->value[OPT_OUT], rules);
}

void signer_name_input(signer *self, input *in)
{
    if (self->use == VERIFIED)
        verifier_name_input(self->verifier, in);
}

void signer_update(signer *self, span piece)
{
    if (self->hashes && !self->needs_another_pass)
        require(ecc99_hash_update(&self->hash, piece.bytes, piece.len), "sign");
    switch (self->use) {
    case ONLY_HASHED:
        break;
    case SIGNED_IN_ONE_PASS:
        require(ecc99_sign_update(&self->one_pass, piece.bytes, piece.len), "sign");
        break;
    case SIGNED_IN_TWO_PASSES:
        require(ecc99_two_pass_update(&self->two_pass, piece.bytes, piece.len), "sign");
        break;
    case VERIFIED:
        verifier_update(self->verifier, piece);
        break;
    case GIVEN_OUT:
        output_write(self->message, piece);
        break;
    }
}

void signer_rewind(signer *self)
{
    require(ecc99_two_pass_rewind(&self->two_pass), "sign");
    self->needs_another_pass = false;
}

void signer_set_digest(signer *self, span digest)
{
    self->digest = digest;
    self->hashes = false;
}

static void finish_digest(signer *self)
{
    uint8_t *digest = allocate(ECC99_MAX_DIGEST_SIZE);

    require(ecc99_hash_final(digest, ECC99_MAX_DIGEST_SIZE, &self->digest.len, &self->hash),
            "sign");
    self->digest.bytes = digest;
}

static span sign_with_key(signer *self, const char *subject)
{
    const suite *agreed = self->suite;
    const ecc99_private_key *secret = &agreed->key->private_key;
    size_t size = ECC99_MAX_SIGNATURE_SIZE, len = 0;
    uint8_t *sig = allocate(size);
    ecc99_status status;

    if (self->use == SIGNED_IN_TWO_PASSES) {
        status = ecc99_two_pass_final(sig, size, &len, &self->two_pass);
    } else if (self->use == SIGNED_IN_ONE_PASS) {
        status = (is_deterministic(self) ? ecc99_sign_final_deterministic
                                         : ecc99_sign_final)(sig, size, &len, &self->one_pass);
    } else if (agreed->digest_is_message) {
        status = ecc99_sign_deterministic(sig, size, &len, secret, &agreed->params,
                                          self->digest.bytes, self->digest.len);
    } else {
        status =
            sign_digest(sig, &len, secret, &agreed->params, self->digest, is_deterministic(self));
    }
    if (status == ECC99_ERR_MESSAGE_CHANGED)
        fail("%s changed between the two readings that %s needs; nothing was signed", subject,
             agreed->key->scheme->name);
    require(status, "sign");
    return span_of(sig, len);
}

static void give_out(const signer *self)
{
    const arguments *args = self->args;
    output_rules digest_rules = {
        .kind = OUTPUT_BARE, .raw_size = self->digest.len, .force = has_option(args, OPT_FORCE)};

    if (self->use == GIVEN_OUT)
        output_commit();
    else if (has_option(args, OPT_PRINT_DIGEST))
        puts(hex_of(self->digest));
    else
        output_save(args->value[OPT_DIGEST_OUT], digest_rules, self->digest);
}

span signer_finish(signer *self, const char *subject)
{
    span sig = {NULL, 0};

    if (self->hashes)
        finish_digest(self);
    if (is_first_hsm_run(self->args)) {
        give_out(self);
        return sig;
    }
    if (self->use == VERIFIED)
        sig = verifier_finish(self->verifier, subject);
    else if (has_option(self->args, OPT_SIG))
        sig = check_against_digest(self->suite, &self->external, self->digest, subject);
    else
        sig = sign_with_key(self, subject);
    return has_option(self->args, OPT_LOW_S) ? with_low_s(sig, &self->suite->shape) : sig;
}
