/* Files of certificates and requests: PEM, or DER that may be spelt in hex or base64. */
#ifndef EC_UTILS_CERTIFICATES_CERTIFICATE_FILE_H
#define EC_UTILS_CERTIFICATES_CERTIFICATE_FILE_H

#include <ecc99/x509.h>

#include "ec_utils/certificates/der_blocks.h"

#define CERTIFICATE_LABEL "CERTIFICATE"
#define REQUEST_LABEL "CERTIFICATE REQUEST"

/* The labels that are read: today's, and the one that old programs wrote. */
#define CERTIFICATE_LABELS CERTIFICATE_LABEL, "X509 " CERTIFICATE_LABEL

typedef struct {
    const char *name; /* the file's name, for messages */
    ecc99_span der;   /* its certificates, one after another */
    ecc99_x509_certificate *certificates;
    size_t count; /* at least 1 */
} certificate_file;

/* Parses every certificate in the file. If that fails, it calls complain with the cause. */
const certificate_file *certificates_parse(const char *name, span file, complaint *complain);
const certificate_file *certificates_read(const char *path, complaint *complain);

/* The same for a chain that is to be verified. pubkey and verify take a file's key in preference to
 * its certificates, so this also refuses a file that holds a key other than the leaf's. */
const certificate_file *chain_parse(const char *name, span file);

/* As certificates_parse, for a file with one request. Its signature is not checked. */
const ecc99_x509_request *request_parse(const char *name, span file, complaint *complain);

/* The certificates and public keys in a file of --root, in the form of ecc99_x509_policy's member
 * trusted. */
span trusted_parse(const char *name, span file);

#endif
