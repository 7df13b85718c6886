/* Finding hashes at run time. */
#include "words/words.h"

#include <ecc99/hash_lookup.h>

#include "hash/generated/hash_table.h"

#define LOOKUP(name) ecc99_hash_##name
#define TABLE hash_table
#define OBJECT const ecc99_hash *
#define KIND hash
#define BY_LIBECC_ID 1
#include "words/lookup.h"
