/* A template for the lookup calls (_at, _describe, _by_name, _named and _by_libecc_id), included
 * once for each kind of object that programs can look up. Define first:
 *
 *     LOOKUP(name)   makes the name of each call; LOOKUP(info) is the type of a record
 *     TABLE          the array of records
 *     OBJECT         the type of a pointer to an object
 *     KIND           the member of a record that holds that pointer
 *     BY_LIBECC_ID   1 if libecc's ids identify these objects, else 0 */

#define END (TABLE + ECC99_COUNT(TABLE))

typedef const LOOKUP(info) record;

record *LOOKUP(at)(size_t index)
{
    return index < ECC99_COUNT(TABLE) ? &TABLE[index] : NULL;
}

record *LOOKUP(describe)(OBJECT KIND)
{
    for (record *row = TABLE; row != END; row++)
        if (row->KIND == KIND)
            return row;
    return NULL;
}

record *LOOKUP(by_name)(const char *name)
{
    for (record *row = TABLE; name != NULL && row != END; row++)
        if (ecc99_name_in_list(name, row->name) || ecc99_name_in_list(name, row->aliases))
            return row;
    return NULL;
}

OBJECT LOOKUP(named)(const char *name)
{
    record *row = LOOKUP(by_name)(name);

    return row != NULL ? row->KIND : NULL;
}

#if BY_LIBECC_ID
record *LOOKUP(by_libecc_id)(unsigned id)
{
    for (record *row = TABLE; id != 0 && row != END; row++)
        if (row->libecc_id == id)
            return row;
    return NULL;
}
#endif
