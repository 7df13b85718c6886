#include "ec_utils/cli/options.h"

#include <string.h>

#include "ec_utils/cli/help.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/cli/typed_text.h"
#include "ec_utils/files/wiped_memory.h"
#include "ec_utils/os/os.h"
#include "ec_utils/passwords/password.h"

static const char *const names[OPTION_COUNT] = {
    [OPT_FILE] = "a file",
    [OPT_ALIGN] = "--align",
    [OPT_ALLOW_TRAILING] = "--allow-trailing",
    [OPT_AS_IS] = "--as-is",
    [OPT_BOOT_RECORD] = "--boot-record",
    [OPT_CA] = "--ca",
    [OPT_CID] = "--cid",
    [OPT_CLEAR] = "--clear",
    [OPT_COMMITMENTS] = "--commitments",
    [OPT_COMPRESSED] = "--compressed",
    [OPT_COMPRESSION] = "--compression",
    [OPT_CONFIRM] = "--confirm",
    [OPT_CONTEXT] = "--context",
    [OPT_CURVE] = "--curve",
    [OPT_CUSTOM_TLV] = "--custom-tlv",
    [OPT_CUSTOM_TLV_FILE] = "--custom-tlv-file",
    [OPT_DAYS] = "--days",
    [OPT_DECRYPT] = "--decrypt",
    [OPT_DEPENDENCIES] = "--dependencies",
    [OPT_DETERMINISTIC] = "--deterministic",
    [OPT_DIGEST] = "--digest",
    [OPT_DIGEST_OUT] = "--digest-out",
    [OPT_ENCRYPT] = "--encrypt",
    [OPT_ENCRYPT_KEYLEN] = "--encrypt-keylen",
    [OPT_ENDIAN] = "--endian",
    [OPT_ERASED_VAL] = "--erased-val",
    [OPT_EXTRACT] = "--extract",
    [OPT_FORCE] = "--force",
    [OPT_FORMAT] = "--format",
    [OPT_FULL_KEY] = "--full-key",
    [OPT_HASH] = "--hash",
    [OPT_HEADER_SIZE] = "--header-size",
    [OPT_HEX_ADDR] = "--hex-addr",
    [OPT_HMAC_SHA] = "--hmac-sha",
    [OPT_ISSUER] = "--issuer",
    [OPT_JSON] = "--json",
    [OPT_KEY] = "--key",
    [OPT_KIND] = "--kind",
    [OPT_LOAD_ADDR] = "--load-addr",
    [OPT_LOW_S] = "--low-s",
    [OPT_MAX_ALIGN] = "--max-align",
    [OPT_MAX_SECTORS] = "--max-sectors",
    [OPT_MESSAGE] = "--message",
    [OPT_MESSAGE_OUT] = "--message-out",
    [OPT_MIN_SECURITY_COUNTER] = "--min-security-counter",
    [OPT_MIN_VERSION] = "--min-version",
    [OPT_NAME] = "--name",
    [OPT_NON_BOOTABLE] = "--non-bootable",
    [OPT_OUT] = "--out",
    [OPT_OVERWRITE_ONLY] = "--overwrite-only",
    [OPT_PAD] = "--pad",
    [OPT_PAD_HEADER] = "--pad-header",
    [OPT_PAD_SIG] = "--pad-sig",
    [OPT_PASSIN] = "--passin",
    [OPT_PASSOUT] = "--passout",
    [OPT_PATH_LENGTH] = "--path-length",
    [OPT_PEER] = "--peer",
    [OPT_PRINT_DIGEST] = "--print-digest",
    [OPT_PROOF] = "--proof",
    [OPT_PSS] = "--pss",
    [OPT_PUBLIC_KEY_FORMAT] = "--public-key-format",
    [OPT_PURE] = "--pure",
    [OPT_PURPOSE] = "--purpose",
    [OPT_REQUEST] = "--request",
    [OPT_RESERVED_HEADER] = "--reserved-header",
    [OPT_ROM_FIXED] = "--rom-fixed",
    [OPT_ROOT] = "--root",
    [OPT_SAN] = "--san",
    [OPT_SAVE_ENCTLV] = "--save-enctlv",
    [OPT_SCHEME] = "--scheme",
    [OPT_SEC1] = "--sec1",
    [OPT_SECURITY_COUNTER] = "--security-counter",
    [OPT_SHA] = "--sha",
    [OPT_SHARES] = "--shares",
    [OPT_SIG] = "--sig",
    [OPT_SLOT_SIZE] = "--slot-size",
    [OPT_SUBJECT] = "--subject",
    [OPT_TEST] = "--test",
    [OPT_THRESHOLD] = "--threshold",
    [OPT_TIME] = "--time",
    [OPT_TYPE] = "--type",
    [OPT_UNENCRYPTED] = "--unencrypted",
    [OPT_VERSION] = "--version",
    [OPT_VID] = "--vid",
    [OPT_WIDTH] = "--width",
};

const char *option_name(option id)
{
    return names[id];
}

void fail_usage(const command *which, const char *message)
{
    fail_with_lines(format_text("%s'ec_utils %s --help' has the details and examples.",
                                usage_text(which), which->name),
                    "%s", message);
}

/* Finds the option of "--name" or "--name=value". */
static const option_use *find_option(const command *which, const char *word)
{
    size_t len = strcspn(word, "=");

    for (const option_use *use = which->options; use->id != OPT_END; use++) {
        if (strncmp(names[use->id], word, len) == 0 && names[use->id][len] == '\0')
            return use;
    }
    return NULL;
}

NEVER_RETURNS static void fail_unknown_option(const command *which, const char *word)
{
    suggestions list = {.typed = format_text("%.*s", (int)strcspn(word, OPTION_NAME_ENDS), word)};

    suggest(&list, "--help", "");
    for (const option_use *use = which->options; use->id != OPT_END; use++)
        suggest(&list, names[use->id], "");
    fail_usage(which, format_text("%s has no option '%s'; the nearest: %s", which->name, list.typed,
                                  suggestions_text(&list)));
}

static bool is_repeatable(const command *which, option id)
{
    for (const option *each = which->repeatable; each && *each != OPT_END; each++) {
        if (*each == id)
            return true;
    }
    return false;
}

static void store(arguments *args, option id, const char *value)
{
    if (args->value[id] && !is_repeatable(args->command, id))
        fail_usage(args->command, format_text("%s is given twice", names[id]));
    args->value[id] = value;
    args->every[id][args->count[id]++] = value;
}

static size_t value_count(const option_use *use)
{
    return !use->value ? 0 : strchr(use->value, ' ') ? 2 : 1;
}

/* Stores one option. Returns the last argument that it consumed, which is the value if that is a
 * separate argument. */
static char **take_option(arguments *args, char **word)
{
    const option_use *use = find_option(args->command, *word);
    const char *equals = strchr(*word, '=');

    if (is_help_option(*word))
        fail_usage(args->command,
                   format_text("%s asks for help and must stand alone; nothing was done", *word));
    if (!use)
        fail_unknown_option(args->command, *word);
    if (!use->value && equals)
        fail_usage(args->command, format_text("%s takes no value", names[use->id]));
    if (!use->value || equals)
        store(args, use->id, equals ? equals + 1 : "");
    for (size_t given = equals ? 1 : 0; given < value_count(use); given++) {
        /* With "--out $UNSET --force", the next option must not be taken for the file's name. */
        if (!word[1] || strncmp(word[1], "--", 2) == 0)
            fail_usage(args->command, format_text("%s needs %s", names[use->id],
                                                  value_count(use) == 1 ? "a value" : use->value));
        store(args, use->id, *++word);
    }
    return word;
}

static bool looks_like_option(const command *which, const char *word)
{
    return word[0] == '-' && (which->is_libecc ? word[1] == '-' : word[1] != '\0');
}

/* Whether sign or verify is called in libecc's way: without --key, and with several operands that
 * only the options of libecc's command precede. */
static bool is_libecc_style(const command *twin, char **words)
{
    const option_use *use;
    size_t leading = 0;

    for (char **word = words; *word && strcmp(*word, "--") != 0; word++) {
        if (strncmp(*word, "--key", strlen("--key")) == 0)
            return false;
    }
    while (*words && (use = find_option(twin, *words)) != NULL)
        words += use->value && !strchr(*words, '=') && words[1] ? 2 : 1;
    while (words[leading] && words[leading][0] != '-')
        leading++;
    return leading >= 2;
}

static const command *style_of(const command *which, char **words)
{
    return which->libecc_twin && is_libecc_style(which->libecc_twin, words) ? which->libecc_twin
                                                                            : which;
}

bool is_help_option(const char *word)
{
    return word && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0);
}

/* Whether the word ends with the option's value, and that value may be a password. */
static bool ends_with_password(const arguments *args, const char *word, option id)
{
    const char *value = args->value[id];

    return value && value + strlen(value) == word + strlen(word) &&
           !names_password_indirectly(value);
}

/* Whether the word is an existing file's name, alone or as in combine's INDEX:SIG. */
static bool names_a_file(const char *word)
{
    const char *after_index = word + strspn(word, "0123456789");
    os_file_info info;

    return os_describe_path(&info, word) == 0 ||
           (*after_index == ':' && os_describe_path(&info, after_index + 1) == 0);
}

/* The shell splits a password with a space in it, and a later message would quote the second part
 * as a file's name. libecc's commands also have operands that are not files. */
static void refuse_split_password(const arguments *args, char **last, bool expects_operand)
{
    const char *next = last[1];

    if (!next || next[0] == '-' || (args->command->is_libecc && expects_operand))
        return;
    if ((ends_with_password(args, *last, OPT_PASSIN) ||
         ends_with_password(args, *last, OPT_PASSOUT)) &&
        !names_a_file(next))
        fail("the argument after the password is not an existing file, and is not shown; if it is "
             "part of the password, write 'pass:TEXT' in quotes");
}

arguments *parse_arguments(const command *which, char **words)
{
    arguments *args = allocate(sizeof *args);
    bool options_ended = false;
    const option *operand;
    size_t count = 0;

    which = style_of(which, words);
    while (words[count])
        count++;
    args->command = which;
    for (size_t id = 0; id < OPTION_COUNT; id++)
        args->every[id] = (const char **)allocate(count * sizeof(const char *));
    for (operand = which->operands; *words; words++) {
        bool expects_operand = operand && *operand != OPT_END;

        if (!options_ended && strcmp(*words, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && looks_like_option(which, *words)) {
            words = take_option(args, words);
            refuse_split_password(args, words, expects_operand);
        } else if (expects_operand) {
            store(args, is_repeatable(which, *operand) ? *operand : *operand++, *words);
        } else {
            fail_usage(which, format_text("'%s' is one argument too many", *words));
        }
    }
    if (which->is_libecc && operand && *operand != OPT_END && *operand != OPT_CONTEXT)
        fail_usage(which, format_text("%s needs more arguments", which->name));
    return args;
}

bool has_option(const arguments *args, option id)
{
    return args->value[id] != NULL;
}

const char *required_option(const arguments *args, option id)
{
    if (!args->value[id])
        fail_usage(args->command, format_text("%s needs %s", args->command->name, names[id]));
    return args->value[id];
}

uint32_t number_option(const arguments *args, option id, uint32_t fallback)
{
    return args->value[id] ? parse_number(args->value[id], names[id], false) : fallback;
}

void options_exclude(const arguments *args, option one, option other)
{
    if (args->value[one] && args->value[other])
        fail_usage(args->command, format_text("give %s or %s, not both", names[one], names[other]));
}

void option_needs(const arguments *args, option one, option other)
{
    if (args->value[one] && !args->value[other])
        fail_usage(args->command, format_text("%s needs %s", names[one], names[other]));
}

void option_only_for(const arguments *args, option id, bool applies, const char *what)
{
    if (args->value[id] && !applies)
        fail("%s is only for %s", names[id], what);
}
