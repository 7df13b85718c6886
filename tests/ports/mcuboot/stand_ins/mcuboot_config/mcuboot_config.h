/* The headers in this tree stand in for MCUboot's, and declare only what the back end uses. In this
 * one a product lists its options; the tests pass those with -D. */
#ifndef ECC99_TESTS_MCUBOOT_CONFIG_H
#define ECC99_TESTS_MCUBOOT_CONFIG_H

#define MCUBOOT_USE_CUSTOM_CRYPTO
#include "ecc99_mcuboot.h"

#endif
