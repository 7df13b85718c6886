#include "ec_utils/cli/help.h"

#include <stdio.h>
#include <string.h>

#include "ec_utils/files/wiped_memory.h"

const char *usage_text(const command *which)
{
    const char *text = "";

    for (; which; which = which->libecc_twin) {
        for (const char *line = which->usage; *line != '\0';) {
            size_t len = strcspn(line, "\n");

            text = format_text("%s%s ec_utils %s %.*s\n", text,
                               *text ? "      " : "usage:", which->name, (int)len, line);
            line += len + (line[len] == '\n');
        }
    }
    return text;
}

void print_command_help(const command *which)
{
    printf("ec_utils %s: %s\n\n%s", which->name, which->summary, usage_text(which));
    if (which->options->id != OPT_END)
        printf("\noptions:\n");
    for (const option_use *use = which->options; use->id != OPT_END; use++) {
        printf("  %-25s %s\n",
               format_text("%s %s", option_name(use->id), use->value ? use->value : ""), use->help);
    }
    printf("\nexamples:\n%s%s", which->examples,
           which->libecc_twin ? which->libecc_twin->examples : "");
}

static void print_summaries(const command *const *commands, bool libecc)
{
    for (; *commands; commands++) {
        const command *which =
            libecc && !(*commands)->is_libecc ? (*commands)->libecc_twin : *commands;

        if (which && which->is_libecc == libecc)
            printf("  %-14s %s\n", which->name, which->summary);
    }
}

void print_overview(const command *const *commands)
{
    printf("ec_utils: elliptic-curve keys, signatures and signed firmware images\n\n"
           "usage: ec_utils COMMAND [OPTION...] [FILE]\n"
           "       ec_utils COMMAND --help\n"
           "       ec_utils --version\n\n"
           "commands:\n");
    print_summaries(commands, false);
    printf("\nlibecc's positional commands:\n");
    print_summaries(commands, true);
    printf("\nexamples:\n"
           "  ec_utils keygen --curve P-256 --out key.pem\n"
           "  ec_utils pubkey --key key.pem --out public.pem\n"
           "  ec_utils sign --key key.pem --out app.sig app.bin\n"
           "  ec_utils verify --key public.pem --sig app.sig app.bin\n\n"
           "A file named - is standard input or output. The exit status is 0 for success, 1 for a\n"
           "signature, proof, share, chain or image that is refused, and 2 for anything else.\n");
}
