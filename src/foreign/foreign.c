#include "words/words.h"

#include <ecc99/ecc99.h>

#include "foreign/generated/size_table.h"

const char *ecc99_version(void)
{
    return ECC99_VERSION;
}

size_t ecc99_size_of(const char *name)
{
    for (size_t i = 0; name != NULL && i < ECC99_COUNT(size_table); i++)
        if (ecc99_name_in_list(name, size_table[i].name))
            return size_table[i].size;
    return 0;
}
