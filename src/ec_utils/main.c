/* ec_utils: finds the command and runs it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ecc99/base.h>

#include "ec_utils/commands.h"
#include "ec_utils/help.h"
#include "ec_utils/input.h"
#include "ec_utils/memory.h"
#include "ec_utils/output.h"
#include "ec_utils/report.h"
#include "ec_utils/spelling.h"

static const command *const commands[] = {
    &keygen_command,
    &pubkey_command,
    &convert_command,
    &gen_keys_command,
    &sign_command,
    &verify_command,
    &derive_command,
    &image_sign_command,
    &image_verify_command,
    &prepare_command,
    &aggregate_command,
    &prove_command,
    &check_proof_command,
    &inspect_command,
    &list_command,
    &struct_sign_command,
    &struct_verify_command,
    &scalar_mult_command,
    NULL,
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

static void run_image_group(bool help)
{
    if (!help)
        fail("image needs a second word: 'image sign' or 'image verify'");
    print_command_help(&image_sign_command);
    putchar('\n');
    print_command_help(&image_verify_command);
}

static void run(char **words)
{
    bool help = is_word(*words, "help") || is_help_option(*words);
    const char *name;

    if (help)
        words++;
    name = *words++;
    if (!name && !help)
        fail("no command given; 'ec_utils --help' lists them");

    if (!name) {
        print_overview(commands);
    } else if (is_word(name, "--version")) {
        puts("ec_utils (ecc99) " ECC99_VERSION);
    } else if (is_word(name, "image") && (!*words || **words == '-')) {
        run_image_group(help || is_help_option(*words));
    } else {
        const command *which =
            command_named(is_word(name, "image") ? format_text("image %s", *words++) : name);

        if (help || asks_for_help(which, words)) {
            print_command_help(which);
        } else {
            const arguments *args = parse_arguments(which, words);

            args->command->run(args);
        }
    }
}

static void clean_up(void)
{
    output_discard();
    input_close_all();
    os_hold_signals(true); /* their handler reads memory that is about to go */
    release_memory();
}

int main(int argc, char **argv)
{
    os_start();
    if (atexit(clean_up) != 0)
        fail("out of memory");
    run(argc > 0 ? argv + 1 : argv);
    flush_standard_output();
    return EXIT_OK;
}
