/* The ports' calls on a secret, as steps for the probes of tests/security/side_channels. */
#include "../../security/side_channels/probe.h"

#include <bootutil/enc_key.h>
#include <ecc99_psa_driver.h>

static psa_key_attributes_t attributes;
static psa_algorithm_t alg;
static buffer secret, peer, out;
static size_t bits;
static const uint8_t message[32] = {1};

static ecc99_status succeeded(int status)
{
    return status == 0 ? ECC99_OK : ECC99_ERR_FAULT;
}

static ecc99_status generate_key(void)
{
    return succeeded(ecc99_transparent_generate_key(&attributes, OUT(secret)));
}

static ecc99_status import_key(void)
{
    return succeeded(ecc99_transparent_import_key(&attributes, IN(secret), OUT(out), &bits));
}

static ecc99_status export_public_key(void)
{
    return succeeded(ecc99_transparent_export_public_key(&attributes, IN(secret), OUT(peer)));
}

static ecc99_status sign_message(void)
{
    return succeeded(ecc99_transparent_sign_message(&attributes, IN(secret), alg, message,
                                                    sizeof message, OUT(out)));
}

static ecc99_status verify_message(void)
{
    return succeeded(ecc99_transparent_verify_message(&attributes, IN(secret), alg, message,
                                                      sizeof message, IN(out)));
}

static ecc99_status key_agreement(void)
{
    return succeeded(
        ecc99_transparent_key_agreement(&attributes, IN(secret), PSA_ALG_ECDH, IN(peer), OUT(out)));
}

static void run_psa_keys(const char *name, psa_ecc_family_t family, size_t key_bits)
{
    probe->begin("psa", name);
    psa_set_key_type(&attributes, PSA_KEY_TYPE_ECC_KEY_PAIR(family));
    psa_set_key_bits(&attributes, key_bits);
    STEP_LEAVING(NO_COPY, generate_key);
    probe->note_secret("private_key", IN(secret), NULL);
    STEP_LEAVING(NO_COPY, import_key);
    STEP_LEAVING(NO_COPY, export_public_key);
    probe->note_public(IN(peer));
}

/* For ECDSA the _message entry points call the _hash ones. */
static void run_psa_signing(psa_algorithm_t signature_alg)
{
    alg = signature_alg;
    STEP_LEAVING(NO_COPY, sign_message);
    probe->note_public(IN(out));
    STEP_LEAVING(NO_COPY, verify_message);
}

static void run_psa_agreement(void)
{
    STEP_LEAVING(NO_COPY, key_agreement);
    probe->note_secret("shared_secret", IN(out), NULL);
}

static uint8_t entry[ECC99_MAX_WRAPPED_KEY_ENTRY_SIZE], image_key[BOOT_ENC_KEY_SIZE], payload[40];
static struct enc_key_data slot;

ecc99_status ecc99_mcuboot_device_key(ecc99_private_key *device_key)
{
    return ecc99_private_key_import(device_key, &ecc99_secp256r1, ECC99_ALG_ECDH, IN(secret));
}

static ecc99_status decrypt_key(void)
{
    return succeeded(boot_decrypt_key(entry + 4, image_key));
}

static ecc99_status decrypt_payload(void)
{
    int status = boot_enc_set_key(&slot, image_key);

    boot_enc_decrypt(&slot, 0, sizeof payload, 0, payload);
    return succeeded(status);
}

/* The device's key pair is the P-256 one in secret and peer. */
static void run_mcuboot(void)
{
    static const ecc99_image_info image = {.flags = ECC99_MCUBOOT_AES128};
    static ecc99_mcuboot_cipher cipher;
    static ecc99_public_key device;
    size_t len;

    probe->begin("mcuboot", "secp256r1");
    REQUIRE(ecc99_public_key_import(&device, &ecc99_secp256r1, ECC99_ALG_ECDH, IN(peer)) ==
            ECC99_OK);
    REQUIRE(ecc99_mcuboot_start_encryption(entry, sizeof entry, &len, &cipher, &device,
                                           &ecc99_sha256, &image) == ECC99_OK);
    STEP_LEAVING(NO_COPY, decrypt_key);
    probe->note_secret("device_key", IN(secret), NULL);
    probe->note_secret("image_key", image_key, sizeof image_key, NULL);
    STEP_LEAVING(NO_COPY, decrypt_payload);
}

void run_ports(void)
{
    run_psa_keys("secp256r1", PSA_ECC_FAMILY_SECP_R1, 256);
    run_psa_signing(PSA_ALG_ECDSA(PSA_ALG_SHA_256));
    run_psa_signing(PSA_ALG_DETERMINISTIC_ECDSA(PSA_ALG_SHA_256));
    run_psa_agreement();
    run_mcuboot();

    run_psa_keys("curve25519", PSA_ECC_FAMILY_MONTGOMERY, 255);
    run_psa_agreement();

    run_psa_keys("edwards25519", PSA_ECC_FAMILY_TWISTED_EDWARDS, 255);
    run_psa_signing(PSA_ALG_PURE_EDDSA);
}
