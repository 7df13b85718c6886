/* Two units of a vehicle reach a shared key from each other's names, and a third does not. */
#include "../must.h"
#include "sok.h"

enum {
    BRAKE,
    GATEWAY,
    RADIO,
    UNITS
};

static const ecc99_span name[UNITS] = {TEXT("ecu-brake"), TEXT("ecu-gateway"), TEXT("ecu-radio")};

int main(void)
{
    uint8_t shared[UNITS][SOK_SHARED_SIZE];
    sok_key key[UNITS];
    ecc99_scalar s;

    must(ecc99_scalar_random(&s, &ecc99_bls12_381));
    for (int unit = 0; unit < UNITS; unit++)
        must(sok_extract(&key[unit], &s, &name[unit]));
    ecc99_wipe(&s, sizeof s);

    must(sok_agree(shared[BRAKE], &key[BRAKE], &name[BRAKE], &name[GATEWAY]));
    must(sok_agree(shared[GATEWAY], &key[GATEWAY], &name[GATEWAY], &name[BRAKE]));
    must(sok_agree(shared[RADIO], &key[RADIO], &name[GATEWAY], &name[BRAKE]));
    printf("the gateway: %s key\n", ecc99_equal(shared[GATEWAY], shared[BRAKE], SOK_SHARED_SIZE)
                                        ? "the brake's"
                                        : "another");
    printf("the radio, posing as the gateway: %s key\n",
           ecc99_equal(shared[RADIO], shared[BRAKE], SOK_SHARED_SIZE) ? "the brake's" : "another");
    ecc99_wipe(key, sizeof key);
    ecc99_wipe(shared, sizeof shared);
    return 0;
}
