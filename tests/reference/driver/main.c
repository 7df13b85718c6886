#include "driver.h"

int main(void)
{
    static const command *const tables[] = {
        nn_commands,   fp_commands,      curve_commands,
        hash_commands, pairing_commands, hash_to_curve_commands,
        key_commands,  sig_commands,     bls_commands,
        bulk_commands, cipher_commands,  hpke_commands,
        rsa_commands,  x509_commands,    example_commands,
        NULL,
    };

    serve(tables);
    return 0;
}
