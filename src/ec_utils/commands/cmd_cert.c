/* The options and help of cert request, cert issue and cert verify. */
#include "ec_utils/certificates/certificates.h"
#include "ec_utils/commands/commands.h"

/* clang-format off */
#define USE_CERTIFICATE_SIGNING                                                                    \
    {OPT_FORMAT, "F", "pem (default) or der"},                                                     \
    {OPT_HASH, "H", "ECDSA's hash; default: SHA-2 of the curve's size"},                           \
    USE_CURVE, USE_KIND, USE_SCHEME, USE_PASSIN, USE_FORCE
/* clang-format on */

static const option_use request_options[] = {
    {OPT_KEY, "KEY", "the private key that the certificate is to be for"},
    {OPT_SUBJECT, "NAME", "its owner, such as \"CN=pump 17,O=Acme\""},
    {OPT_SAN, "TYPE:NAME", "an alternative name: DNS:, IP:, email: or URI:; repeat it for several"},
    {OPT_OUT, "CSR", "where the request goes"},
    USE_CERTIFICATE_SIGNING,
    USE_END,
};

const command cert_request_command = {
    .name = "cert request",
    .summary = "make a PKCS #10 request for a certificate",
    .usage = "--key KEY --subject NAME --out CSR [OPTION...]",
    .options = request_options,
    .repeatable = (const option[]){OPT_SAN, OPT_END},
    .examples = "  ec_utils cert request --key pump.pem --subject \"CN=pump 17,O=Acme\" --san "
                "DNS:pump17.example --out pump.csr\n",
    .run = run_cert_request,
};

static const option_use issue_options[] = {
    {OPT_KEY, "KEY", "the issuer's private key"},
    {OPT_ISSUER, "CERT", "the issuer's certificate"},
    {OPT_REQUEST, "CSR", "the request, of which only the names and the key are used"},
    {OPT_SUBJECT, "NAME", "the name of a self-signed certificate; no --issuer or --request"},
    {OPT_SAN, "TYPE:NAME", "an alternative name, in place of the request's; repeat it for several"},
    {OPT_DAYS, "N", "how long the certificate is valid, or 'forever'"},
    {OPT_TIME, "UNIX|DATE", "when the certificate becomes valid; default: now"},
    {OPT_CA, NULL, "let the new certificate issue others"},
    {OPT_PATH_LENGTH, "N", "with --ca: allow at most this many levels of CAs below it"},
    {OPT_PURPOSE, "P", "code-signing, client or server; repeat it for several"},
    {OPT_OUT, "CERT", "where the certificate goes"},
    USE_CERTIFICATE_SIGNING,
    USE_END,
};

const command cert_issue_command = {
    .name = "cert issue",
    .summary = "make a certificate from a request, or a self-signed one",
    .usage = "--key KEY --issuer CERT --request CSR --days N --out CERT [OPTION...]\n"
             "--key KEY --subject NAME --days N --out CERT [OPTION...]",
    .options = issue_options,
    .repeatable = (const option[]){OPT_SAN, OPT_PURPOSE, OPT_END},
    .examples =
        "  ec_utils cert issue --key root.pem --subject \"CN=Acme root\" --days 7300 --ca --out "
        "root.crt\n"
        "  ec_utils cert issue --key root.pem --issuer root.crt --request pump.csr --days 365 "
        "--purpose client --out pump.crt\n",
    .run = run_cert_issue,
};

static const option_use verify_options[] = {
    {OPT_ROOT, "FILE", "trusted certificates or public keys; repeat it for several files"},
    USE_TIME,
    USE_PURPOSE,
    USE_JSON,
    USE_END,
};

const command cert_verify_command = {
    .name = "cert verify",
    .summary = "check a chain of certificates that starts with the leaf",
    .usage = "--root FILE [OPTION...] CHAIN",
    .options = verify_options,
    .operands = (const option[]){OPT_FILE, OPT_END},
    .repeatable = (const option[]){OPT_ROOT, OPT_END},
    .examples = "  ec_utils cert verify --root root.crt --purpose client pump.crt\n"
                "  ec_utils cert verify --root root.crt --time 2027-01-15 chain.pem\n",
    .run = run_cert_verify,
};
