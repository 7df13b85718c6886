/* Finding a valid path from a leaf to a trusted certificate or key, by depth-first search.
 *
 * The path grows from the leaf. For its top certificate, the search tries the trusted certificates,
 * then the chain's, and then the bare keys. Those come last because they have no name by which to
 * rule them out, so each costs a signature. A candidate must pass every rule before its signature
 * is tried, so spare and expired certificates use none of the allowance.
 *
 * The path grows only after a signature has been tried, and each new top reads the input at most
 * three times. That bounds the time by ECC99_X509_MAX_SIGNATURES times the size of the input. */
#include "formats/x509/x509_rules.h"
#include "formats/x509/x509_signature.h"

#ifdef ECC99_WITH_X509

typedef enum {
    TRUSTED_CERTIFICATES,
    GIVEN_CERTIFICATES,
    TRUSTED_KEYS,
    NO_MORE_SOURCES
} source;

/* One certificate of the path, and how far the search for its issuer has come. */
typedef struct {
    ecc99_span identity; /* its subject and its key, which are adjacent */
    ecc99_span untried;  /* the rest of the current source */
    uint8_t source;
    uint8_t cas; /* how many certificates from depth 1 to here are not self-issued */
} level;

typedef struct {
    const ecc99_x509_policy *policy;
    ecc99_x509_result *result; /* holds the path while it grows */
    ecc99_span chain;
    level levels[ECC99_X509_MAX_DEPTH];
    ecc99_x509_certificate top, candidate;

    /* The failure that came furthest. Its certificate is result->culprit. */
    ecc99_status cause;
    unsigned progress;
} search;

/* How far a failure came, for a path of len certificates: the top has no issuer; the top's
 * signature fails; a candidate for the next place breaks a rule. A failure of a whole path outranks
 * those, and one that ends the search outranks all. */
#define NO_ISSUER(len) (3 * (unsigned)(len))
#define BAD_SIGNATURE(len) (NO_ISSUER(len) + 1)
#define BAD_CANDIDATE(len) (NO_ISSUER(len) + 2)
#define WHOLE_PATH NO_ISSUER(ECC99_X509_MAX_DEPTH + 1)
#define FATAL (WHOLE_PATH + 1)

/* Returns whether status is ECC99_OK. Otherwise it keeps the failure if none came as far. */
static int passes(search *job, ecc99_status status, const ecc99_span *culprit, unsigned progress)
{
    if (status != ECC99_OK && progress > job->progress) {
        job->cause = status;
        job->progress = progress;
        job->result->culprit = *culprit;
    }
    return status == ECC99_OK;
}

static int parse(search *job, ecc99_x509_certificate *certificate, const ecc99_span *der)
{
    return passes(job, ecc99_x509_parse(certificate, der->at, der->len), der, FATAL);
}

static int is_bare_key(const ecc99_span *item)
{
    ecc99_span rest, key;

    rest = *item;
    return ecc99_x509_take_key(&key, &rest);
}

static void identify(ecc99_span *identity, const ecc99_x509_certificate *certificate)
{
    identity->at = certificate->subject.at;
    identity->len = certificate->subject.len + certificate->key.len;
}

/* Makes the candidate the top of the path. */
static void push(search *job)
{
    size_t depth = job->result->path_len++;
    level *added = &job->levels[depth];

    job->top = job->candidate;
    job->result->path[depth] = job->top.outer.encoded;
    identify(&added->identity, &job->top);
    added->untried = job->policy->trusted;
    added->source = TRUSTED_CERTIFICATES;
    added->cas = depth == 0 ? 0 : (uint8_t)(added[-1].cas + !ecc99_x509_is_self_issued(&job->top));
}

static void pop(search *job)
{
    ecc99_x509_result *result = job->result;

    ecc99_wipe(&result->path[--result->path_len], sizeof result->path[0]);
    if (result->path_len != 0)
        (void)parse(job, &job->top, &result->path[result->path_len - 1]);
}

/* A CA that is in the path already, under any certificate, could only make a loop. */
static int is_in_path(const search *job)
{
    ecc99_span identity;

    identify(&identity, &job->candidate);
    for (size_t depth = 0; depth < job->result->path_len; depth++) {
        if (ecc99_same_span(&identity, &job->levels[depth].identity))
            return 1;
    }
    return 0;
}

static int is_named_as_issuer(const ecc99_x509_certificate *issuer,
                              const ecc99_x509_certificate *child)
{
    return ecc99_same_span(&issuer->subject, &child->issuer) &&
           (issuer->key_id.len == 0 || child->issuer_key_id.len == 0 ||
            ecc99_same_span(&issuer->key_id, &child->issuer_key_id));
}

/* Whether key signed the top certificate. owner is the key's certificate, or null for a bare key.
 */
static int has_signed_top(search *job, const ecc99_span *key, const ecc99_span *owner)
{
    ecc99_x509_result *result = job->result;
    const ecc99_span *top = &job->top.outer.encoded;
    unsigned progress = BAD_SIGNATURE(result->path_len);
    ecc99_status status;

    if (result->signatures_tried == ECC99_X509_MAX_SIGNATURES)
        return passes(job, ECC99_ERR_CHAIN_TOO_COMPLEX, top, FATAL);
    result->signatures_tried++;
    status = ecc99_x509_check_signature(&job->top.outer, key, &job->policy->allowed);
    switch (status) {
    case ECC99_ERR_SIGNATURE: /* nothing claimed that a bare key would match */
        return owner != NULL ? passes(job, status, top, progress) : 0;
    case ECC99_ERR_WEAK_KEY:
    case ECC99_ERR_CERT_KEY:
        return passes(job, status, owner != NULL ? owner : key, progress);
    case ECC99_ERR_WEAK_HASH:
    case ECC99_ERR_CERT_ALGORITHM:
        return passes(job, status, top, progress);
    default:
        return passes(job, status, top, FATAL);
    }
}

/* Whether the certificate may follow the top of the path. It becomes the candidate. */
static int is_issuer(search *job, const ecc99_span *der, int is_trusted)
{
    const ecc99_x509_certificate *candidate = &job->candidate;
    size_t len = job->result->path_len;
    ecc99_status status = ECC99_ERR_CHAIN_TOO_LONG;

    if (!parse(job, &job->candidate, der) || !is_named_as_issuer(candidate, &job->top) ||
        (!is_trusted && is_in_path(job)))
        return 0;
    if (len < ECC99_X509_MAX_DEPTH)
        status = ecc99_x509_check_issuer(candidate, is_trusted, job->levels[len - 1].cas,
                                         job->policy->purpose);
    if (status == ECC99_OK)
        status = ecc99_x509_check_alone(candidate, job->policy);
    return passes(job, status, der, BAD_CANDIDATE(len)) &&
           has_signed_top(job, &candidate->key, der);
}

/* The last step, for a path whose signatures lead to the anchor. It leaves the leaf in result. */
static int program_accepts(search *job, const ecc99_span *anchor)
{
    ecc99_x509_result *result = job->result;

    result->anchor = *anchor;
    for (size_t depth = result->path_len; depth-- != 0;) {
        if (!parse(job, &result->leaf, &result->path[depth]) ||
            !passes(job, ecc99_x509_ask_program(&result->leaf, depth, job->policy),
                    &result->path[depth], WHOLE_PATH))
            return 0;
    }
    return 1;
}

/* Tries one item of the top certificate's current source. Returns 1 if that completes a path. */
static int try_item(search *job, const ecc99_span *item, source from)
{
    if (from == TRUSTED_KEYS)
        return is_bare_key(item) && has_signed_top(job, item, NULL) && program_accepts(job, item);
    if (from == GIVEN_CERTIFICATES) {
        if (is_issuer(job, item, 0))
            push(job);
        return 0;
    }
    if (job->result->path_len == 1 && ecc99_same_span(item, &job->top.outer.encoded))
        return program_accepts(job, item); /* the leaf itself is trusted */
    if (is_bare_key(item) || !is_issuer(job, item, 1))
        return 0;
    push(job);
    if (program_accepts(job, item))
        return 1;
    pop(job);
    return 0;
}

static int find_path(search *job)
{
    while (job->result->path_len != 0 && job->progress != FATAL) {
        size_t len = job->result->path_len;
        level *top = &job->levels[len - 1];
        ecc99_span item;

        ECC99_FEED_WATCHDOG();
        if (ecc99_x509_take_item(&item, &top->untried)) {
            if (try_item(job, &item, (source)top->source))
                return 1;
        } else if (++top->source == GIVEN_CERTIFICATES) {
            top->untried = job->chain;
        } else if (top->source == TRUSTED_KEYS) {
            top->untried = job->policy->trusted;
        } else {
            (void)passes(job, ECC99_ERR_CERT_UNTRUSTED, &job->top.outer.encoded, NO_ISSUER(len));
            pop(job);
        }
    }
    return 0;
}

/* Parses a whole list ahead of the search, so that the verdict on damage does not depend on where
 * the damage is. */
static int is_well_formed(search *job, const ecc99_span *list, int takes_keys)
{
    ecc99_span rest, item;

    for (rest = *list; ecc99_x509_take_item(&item, &rest);) {
        ECC99_FEED_WATCHDOG();
        if (!(takes_keys && is_bare_key(&item)) && !parse(job, &job->candidate, &item))
            return 0;
    }
    return 1;
}

static int start_at_leaf(search *job)
{
    ecc99_span rest, leaf;
    ecc99_status status;

    rest = job->chain;
    leaf = job->chain;
    (void)ecc99_x509_take_item(&leaf, &rest);
    if (!parse(job, &job->candidate, &leaf) || !is_well_formed(job, &rest, 0) ||
        !is_well_formed(job, &job->policy->trusted, 1) || !parse(job, &job->candidate, &leaf))
        return 0;
    status = ecc99_x509_check_alone(&job->candidate, job->policy);
    if (status == ECC99_OK)
        status = ecc99_x509_check_leaf(&job->candidate, job->policy->purpose);
    push(job);
    return passes(job, status, &leaf, FATAL);
}

static ecc99_status check_policy(const ecc99_x509_policy *policy)
{
    if (policy->trusted.at == NULL || policy->purpose == NULL ||
        (policy->purpose->oid.at == NULL && policy->purpose->oid.len != 0) ||
        !ecc99_x509_lists_are_whole(&policy->allowed))
        return ECC99_ERR_ARGUMENT;
    if (policy->has_no_clock == 1 ? policy->time != 0 : policy->has_no_clock || policy->time <= 0)
        return ECC99_ERR_NO_TIME;
    return ECC99_OK;
}

ecc99_status ecc99_x509_verify(ecc99_x509_result *result, const ecc99_x509_policy *policy,
                               const uint8_t *chain, size_t chain_len)
{
    search job;

    if (result == NULL || policy == NULL || chain == NULL)
        return ecc99_fail(result, sizeof *result, ECC99_ERR_ARGUMENT);
    if (ecc99_overlap(result, sizeof *result, policy, sizeof *policy) ||
        ecc99_overlap(result, sizeof *result, chain, chain_len) ||
        ecc99_overlaps_span(result, sizeof *result, &policy->trusted))
        return ECC99_ERR_OVERLAP;
    ecc99_wipe(result, sizeof *result);
    job.cause = check_policy(policy);
    if (job.cause != ECC99_OK)
        return job.cause;

    job.policy = policy;
    job.result = result;
    job.chain.at = chain;
    job.chain.len = chain_len;
    job.cause = ECC99_ERR_CERT_UNTRUSTED;
    job.progress = 0;
    if (start_at_leaf(&job) && find_path(&job)) {
        ecc99_wipe(&result->culprit, sizeof result->culprit);
        return ECC99_OK;
    }
    ecc99_wipe(result, offsetof(ecc99_x509_result, culprit));
    return job.cause;
}

#endif
