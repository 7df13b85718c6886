/* The device's decryption key, for a bootloader that has it compiled in. */
#include "backend_choices.h"

#ifdef MCUBOOT_ENC_IMAGES

#include <ecc99/key_file.h>

/* The DER that "imgtool getpriv" prints as C. */
extern const unsigned char enc_priv_key[];
extern const unsigned int enc_priv_key_len;

ecc99_status ecc99_mcuboot_device_key(ecc99_private_key *key)
{
    return ecc99_private_key_read(key, &DEVICE_CURVE, DEVICE_ALGORITHM, enc_priv_key,
                                  enc_priv_key_len);
}

#endif
