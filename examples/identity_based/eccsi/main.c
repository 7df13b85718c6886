/* A pump signs a reading, and a verifier who has only the authority's key checks it by name. */
#include "../must.h"
#include "eccsi.h"

int main(void)
{
    /* A key cannot be revoked, so the identity names the month in which it is valid. */
    const ecc99_span pump = TEXT("2030-01 pump-7"), valve = TEXT("2030-01 valve-3");
    const ecc99_span reading = TEXT("4.2 bar"), altered = TEXT("9.2 bar");
    uint8_t kpak[ECCSI_POINT_SIZE], sig[ECCSI_SIGNATURE_SIZE];
    ecc99_scalar ksak;
    eccsi_key key;
    eccsi_signer signer;

    must(ecc99_scalar_random(&ksak, &ecc99_secp256r1));
    must(eccsi_public_key(kpak, &ksak));
    must(eccsi_issue(&key, &ksak, &pump));
    ecc99_wipe(&ksak, sizeof ksak);

    report("the pump's key, sent to the valve", eccsi_validate(&signer, &key, kpak, &valve),
           ECC99_ERR_KEY_MISMATCH);
    must(eccsi_validate(&signer, &key, kpak, &pump));
    must(eccsi_sign(sig, &signer, &reading));
    ecc99_wipe(&key, sizeof key);
    ecc99_wipe(&signer, sizeof signer);

    report("the pump's reading", eccsi_verify(kpak, &pump, &reading, sig), ECC99_ERR_SIGNATURE);
    report("an altered reading", eccsi_verify(kpak, &pump, &altered, sig), ECC99_ERR_SIGNATURE);
    report("the same reading as the valve's", eccsi_verify(kpak, &valve, &reading, sig),
           ECC99_ERR_SIGNATURE);
    return 0;
}
