/* ec_utils: finds the command and runs it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ecc99/base.h>

#include "ec_utils/cli/help.h"
#include "ec_utils/cli/key_arguments.h"
#include "ec_utils/cli/messages.h"
#include "ec_utils/cli/report.h"
#include "ec_utils/cli/spelling.h"
#include "ec_utils/commands/commands.h"
#include "ec_utils/files/input.h"
#include "ec_utils/files/output.h"
#include "ec_utils/files/wiped_memory.h"

static const command *const commands[] = {
    &keygen_command,       &pubkey_command,
    &convert_command,      &gen_keys_command,
    &sign_command,         &verify_command,
    &derive_command,       &image_sign_command,
    &image_cosign_command, &image_verify_command,
    &cert_request_command, &cert_issue_command,
    &cert_verify_command,  &prepare_command,
    &aggregate_command,    &prove_command,
    &check_proof_command,  &split_command,
    &check_share_command,  &combine_command,
    &inspect_command,      &list_command,
    &struct_sign_command,  &struct_verify_command,
    &scalar_mult_command,  NULL,
};

static bool is_word(const char *word, const char *expected)
{
    return word && strcmp(word, expected) == 0;
}

static const command *command_named(const char *name)
{
    suggestions list = {.typed = name};

    for (const command *const *which = commands; *which; which++) {
        if (same_name(name, (*which)->name))
            return *which;
        suggest(&list, (*which)->name, "");
    }
    fail("unknown command '%s'; the nearest: %s ('ec_utils --help' shows all)", name,
         suggestions_text(&list));
}

/* --help and --version exit with 0. If they ignored other arguments, a script could take that
 * status for a valid signature. */
static void require_nothing_else(char **rest, const char *asked)
{
    if (*rest)
        fail("%s takes no further arguments, and nothing was done", asked);
}

/* Whether the command's name is two words, of which this is the first. */
static bool is_in_group(const command *which, const char *word)
{
    return strncmp(which->name, word, strlen(word)) == 0 && which->name[strlen(word)] == ' ';
}

/* The names of the commands that begin with this word, or an empty string. */
static const char *group_text(const char *word)
{
    const char *list = "";

    for (const command *const *which = commands; *which; which++) {
        if (is_in_group(*which, word))
            list = append_item(list, format_text("'%s'", (*which)->name));
    }
    return list;
}

/* "image" or "cert" without a second word can only ask for the help of its commands. */
static void run_group(const char *word, char **words, bool help)
{
    const char *gap = "";

    if (!help && !is_help_option(*words))
        fail("%s needs a second word: %s", word, group_text(word));
    require_nothing_else(help ? words : words + 1, "help");
    for (const command *const *which = commands; *which; which++) {
        if (is_in_group(*which, word)) {
            fputs(gap, stdout);
            print_command_help(*which);
            gap = "\n";
        }
    }
}

static void run_command(const command *which, char **words, bool help)
{
    const arguments *args;

    if (help || is_help_option(*words)) {
        require_nothing_else(help ? words : words + 1, "help");
        print_command_help(which);
        return;
    }
    args = parse_arguments(which, words);
    args->command->run(args);
}

/* Looks for --json ahead of the parser, so that an error in the arguments is reported as JSON too.
 */
static void choose_report_form(char **words)
{
    for (; *words && !is_word(*words, "--"); words++) {
        if (is_word(*words, option_name(OPT_JSON)))
            report_use_json();
    }
}

static void run(char **words)
{
    bool help = is_word(*words, "help") || is_help_option(*words);
    const char *name;

    choose_report_form(words);
    guard_key_arguments(words);
    if (help)
        words++;
    name = *words++;
    if (!name && !help)
        fail("no command given; 'ec_utils --help' lists them");

    if (!name) {
        print_overview(commands);
    } else if (is_word(name, "--version")) {
        require_nothing_else(words, name);
        puts("ec_utils (ecc99) " ECC99_VERSION);
    } else if (*group_text(name) == '\0') {
        run_command(command_named(name), words, help);
    } else if (!*words || **words == '-') {
        run_group(name, words, help);
    } else {
        run_command(command_named(format_text("%s %s", name, *words)), words + 1, help);
    }
}

static void clean_up(void)
{
    output_discard();
    input_close_all();
    os_hold_signals(true); /* the signal handler reads memory that is about to be freed */
    release_memory();
}

int main(int argc, char **argv)
{
    os_start();
    if (atexit(clean_up) != 0)
        fail_out_of_memory();
    run(argc > 0 ? argv + 1 : argv);
    report_finish(EXIT_OK, NULL);
    flush_standard_output();
    return EXIT_OK;
}
