/* The object identifiers (OIDs) that the library and the tool know, apart from those of curves,
 * which are in scripts/curves.json and become members of the curve objects.
 *
 * Each is a string literal with the contents of the DER element, without tag and length, so a
 * program links only the OIDs that it uses. A test checks each against the dotted form above it. */
#ifndef ECC99_FORMATS_ENCODING_OIDS_H
#define ECC99_FORMATS_ENCODING_OIDS_H

/* Expands to two arguments, the bytes and their length: ecc99_span_is(&oid, ECC99_OID(RSA)). */
#define ECC99_OID(name) (const uint8_t *)ECC99_OID_##name, sizeof ECC99_OID_##name - 1

/* 1.2.840.10045.2.1: id-ecPublicKey, the algorithm of a key on a Weierstrass curve (RFC 5480). */
#define ECC99_OID_EC_PUBLIC_KEY "\x2a\x86\x48\xce\x3d\x02\x01"

/* 1.2.840.10045.1.1: prime-field, the type of field in explicit curve parameters (SEC 1). */
#define ECC99_OID_PRIME_FIELD "\x2a\x86\x48\xce\x3d\x01\x01"

/* 1.2.840.10045.1.2: characteristic-two-field, the type of a binary field. */
#define ECC99_OID_BINARY_FIELD "\x2a\x86\x48\xce\x3d\x01\x02"

/* 1.2.840.10045.3.0: the prefix of ANSI X9.62's curves over binary fields. */
#define ECC99_OID_X962_BINARY_ARC "\x2a\x86\x48\xce\x3d\x03\x00"

/* 1.3.132.0: the prefix of SEC 2's curves, over both kinds of field. */
#define ECC99_OID_SEC2_ARC "\x2b\x81\x04\x00"

/* 2.23.43.1.4: the prefix of WAP's curves, over both kinds of field. */
#define ECC99_OID_WTLS_ARC "\x67\x2b\x01\x04"

/* 1.2.840.113549.1.1.1: rsaEncryption, the algorithm of an RSA key. */
#define ECC99_OID_RSA "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01"

/* 1.2.840.113549.1.1: the prefix of RSA's signature algorithms (RFC 8017). */
#define ECC99_OID_PKCS1_ARC "\x2a\x86\x48\x86\xf7\x0d\x01\x01"

/* 1.2.840.113549.1.1.8: id-mgf1, the mask function of PSS. */
#define ECC99_OID_MGF1 "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x08"

/* 2.16.840.1.101.3.4.2: the prefix of the SHA-2 and SHA-3 hashes. */
#define ECC99_OID_NIST_HASH_ARC "\x60\x86\x48\x01\x65\x03\x04\x02"

/* 1.2.840.10045.4.1: ecdsa-with-SHA1. */
#define ECC99_OID_ECDSA_SHA1 "\x2a\x86\x48\xce\x3d\x04\x01"

/* 1.2.840.10045.4.3: the prefix of ECDSA with each SHA-2 hash (RFC 5758). */
#define ECC99_OID_ECDSA_SHA2_ARC "\x2a\x86\x48\xce\x3d\x04\x03"

/* 2.5.29: the prefix of the standard extensions of certificates. */
#define ECC99_OID_EXTENSION_ARC "\x55\x1d"

/* 1.2.840.113549.1.9.14: extensionRequest, in a certificate request (RFC 2985). */
#define ECC99_OID_EXTENSION_REQUEST "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x0e"

/* 1.3.6.1.5.5.7.3.1: id-kp-serverAuth. This and the next two are extended key usages. */
#define ECC99_OID_SERVER_AUTH "\x2b\x06\x01\x05\x05\x07\x03\x01"

/* 1.3.6.1.5.5.7.3.2: id-kp-clientAuth. */
#define ECC99_OID_CLIENT_AUTH "\x2b\x06\x01\x05\x05\x07\x03\x02"

/* 1.3.6.1.5.5.7.3.3: id-kp-codeSigning. */
#define ECC99_OID_CODE_SIGNING "\x2b\x06\x01\x05\x05\x07\x03\x03"

/* 2.5.4.3: commonName. This and the next thirteen are attributes of names. */
#define ECC99_OID_COMMON_NAME "\x55\x04\x03"

/* 2.5.4.4: surname. */
#define ECC99_OID_SURNAME "\x55\x04\x04"

/* 2.5.4.5: serialNumber. */
#define ECC99_OID_SERIAL_NUMBER "\x55\x04\x05"

/* 2.5.4.6: countryName. */
#define ECC99_OID_COUNTRY "\x55\x04\x06"

/* 2.5.4.7: localityName. */
#define ECC99_OID_LOCALITY "\x55\x04\x07"

/* 2.5.4.8: stateOrProvinceName. */
#define ECC99_OID_STATE "\x55\x04\x08"

/* 2.5.4.9: streetAddress. */
#define ECC99_OID_STREET "\x55\x04\x09"

/* 2.5.4.10: organizationName. */
#define ECC99_OID_ORGANIZATION "\x55\x04\x0a"

/* 2.5.4.11: organizationalUnitName. */
#define ECC99_OID_UNIT "\x55\x04\x0b"

/* 2.5.4.12: title. */
#define ECC99_OID_TITLE "\x55\x04\x0c"

/* 2.5.4.42: givenName. */
#define ECC99_OID_GIVEN_NAME "\x55\x04\x2a"

/* 1.2.840.113549.1.9.1: emailAddress. */
#define ECC99_OID_EMAIL_ADDRESS "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x01"

/* 0.9.2342.19200300.100.1.25: domainComponent. */
#define ECC99_OID_DOMAIN_COMPONENT "\x09\x92\x26\x89\x93\xf2\x2c\x64\x01\x19"

/* 0.9.2342.19200300.100.1.1: userId. */
#define ECC99_OID_USER_ID "\x09\x92\x26\x89\x93\xf2\x2c\x64\x01\x01"

/* 1.2.840.113549.1.1.10: id-RSASSA-PSS, the algorithm of an RSA key that is for PSS only. */
#define ECC99_OID_RSA_PSS "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0a"

/* 1.2.840.113549.1.5.13: id-PBES2, password-based encryption (RFC 8018). */
#define ECC99_OID_PBES2 "\x2a\x86\x48\x86\xf7\x0d\x01\x05\x0d"

/* 1.2.840.113549.1.5.12: id-PBKDF2. */
#define ECC99_OID_PBKDF2 "\x2a\x86\x48\x86\xf7\x0d\x01\x05\x0c"

/* 1.3.6.1.4.1.11591.4.11: id-scrypt (RFC 7914). */
#define ECC99_OID_SCRYPT "\x2b\x06\x01\x04\x01\xda\x47\x04\x0b"

/* 1.2.840.113549.2: the prefix of the HMACs that PBKDF2 uses. */
#define ECC99_OID_HMAC_ARC "\x2a\x86\x48\x86\xf7\x0d\x02"

/* 1.2.840.113549.2.9: id-hmacWithSHA256. */
#define ECC99_OID_HMAC_SHA256 "\x2a\x86\x48\x86\xf7\x0d\x02\x09"

/* 2.16.840.1.101.3.4.1.2: AES-128 in CBC mode with padding. */
#define ECC99_OID_AES128_CBC "\x60\x86\x48\x01\x65\x03\x04\x01\x02"

/* 2.16.840.1.101.3.4.1.22: the same for AES-192. */
#define ECC99_OID_AES192_CBC "\x60\x86\x48\x01\x65\x03\x04\x01\x16"

/* 2.16.840.1.101.3.4.1.42: the same for AES-256. */
#define ECC99_OID_AES256_CBC "\x60\x86\x48\x01\x65\x03\x04\x01\x2a"

/* 1.2.840.113549.3.7: des-EDE3-CBC, 3DES as a cipher of PBES2. */
#define ECC99_OID_3DES_CBC "\x2a\x86\x48\x86\xf7\x0d\x03\x07"

/* 1.2.840.113549.1.12.1.3: pbeWithSHAAnd3-KeyTripleDES-CBC (RFC 7292). */
#define ECC99_OID_PKCS12_3DES "\x2a\x86\x48\x86\xf7\x0d\x01\x0c\x01\x03"

/* 1.3.101: the prefix of RFC 8410's algorithms. One more number, from 110 to 113, gives X25519,
 * X448, Ed25519 or Ed448. */
#define ECC99_OID_RFC8410_ARC "\x2b\x65"
#define ECC99_FIRST_RFC8410 110
#define ECC99_LAST_RFC8410 113

/* 1.2.643: the prefix of the OIDs of all GOST curves. */
#define ECC99_OID_GOST_ARC "\x2a\x85\x03"

/* 1.2.643.2.2: CryptoPro's prefix, under which the curves of GOST R 34.10-2001 lie (RFC 4357). */
#define ECC99_OID_CRYPTOPRO_ARC "\x2a\x85\x03\x02\x02"

/* 1.2.643.2.2.19: the algorithm of a GOST R 34.10-2001 key (RFC 4491). */
#define ECC99_OID_GOST_2001 "\x2a\x85\x03\x02\x02\x13"

/* 1.2.643.2.2.30.1: the hash GOST R 34.11-94 with CryptoPro's parameters. */
#define ECC99_OID_GOST_94_HASH "\x2a\x85\x03\x02\x02\x1e\x01"

/* 1.2.643.7.1.1.1.1: the algorithm of a GOST R 34.10-2012 key of 256 bits (RFC 9215). */
#define ECC99_OID_GOST_256 "\x2a\x85\x03\x07\x01\x01\x01\x01"

/* 1.2.643.7.1.1.1.2: the same, of 512 bits. */
#define ECC99_OID_GOST_512 "\x2a\x85\x03\x07\x01\x01\x01\x02"

/* 1.2.643.7.1.1.2.2: the hash Streebog-256. */
#define ECC99_OID_STREEBOG256 "\x2a\x85\x03\x07\x01\x01\x02\x02"

/* 1.2.643.7.1.1.2.3: the hash Streebog-512. */
#define ECC99_OID_STREEBOG512 "\x2a\x85\x03\x07\x01\x01\x02\x03"

/* 1.2.112.0.2.0.34.101: the prefix of everything that the standards STB 34.101 define. */
#define ECC99_OID_STB_ARC "\x2a\x70\x00\x02\x00\x22\x65"

/* 1.2.112.0.2.0.34.101.45.2.1: bign-pubkey, the algorithm of a BIGN key (STB 34.101.45). */
#define ECC99_OID_BIGN_PUBLIC_KEY "\x2a\x70\x00\x02\x00\x22\x65\x2d\x02\x01"

/* 1.2.112.0.2.0.34.101.45.3: the prefix of BIGN's three curves. */
#define ECC99_OID_BIGN_CURVE_ARC "\x2a\x70\x00\x02\x00\x22\x65\x2d\x03"

/* 2.25.280669373552178200067522596109774607721: the prefix of this library's BLS algorithms. BLS
 * keys have no registered OID, and X.667 lets anyone make one from a UUID. One more number, from 1
 * to ECC99_LAST_BLS, names the scheme: it is the key_oid_arc member of the scheme's object. */
#define ECC99_OID_BLS_ARC                                                                          \
    "\x69\x83\xa6\xa6\xfa\xa0\xad\x93\xaa\xbb\xf7\xb2\xaf\xaf\xef\xec\xd2\xa7\xaa\x69"
#define ECC99_LAST_BLS 6

#endif
