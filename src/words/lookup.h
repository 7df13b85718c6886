/* The searches in a table of records, included once for each kind of object. Define first:
 *
 *   LOOKUP(name)   makes the names of the calls, and with "info" that of the record
 *   TABLE          the array
 *   OBJECT, KIND   the type of an object's address, and the record's member that holds it
 *   BY_LIBECC_ID   1 if libecc's ids tell the objects apart, else 0 */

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

#if BY_LIBECC_ID
record *LOOKUP(by_libecc_id)(unsigned id)
{
    for (record *row = TABLE; id != 0 && row != END; row++)
        if (row->libecc_id == id)
            return row;
    return NULL;
}
#endif
