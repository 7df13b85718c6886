#!/bin/sh
# Prints the manual page of ec_utils, from its own help. usage: man_page.sh EC_UTILS
set -eu
tool=$1

escape() {
    sed 's/\\/\\e/g; s/-/\\-/g; s/^[.'\'']/\\\&&/'
}

# In the help of a command, an option's description starts in column 29.
command_section() {
    "$tool" "$@" --help | awk '
        NR == 1 { sub(/^ec_utils /, ""); print "@SS " $0; print "@nf"; next }
        /^options:/ { print "@fi"; options = 1; next }
        /^examples:/ { print "@PP"; print "@nf"; options = 0; next }
        /^$/ { next }
        options { name = substr($0, 3, 25); sub(/ +$/, "", name)
                  print "@TP"; print "@B " name; print substr($0, 29); next }
        /^  ec_utils/ { print "$" substr($0, 2); next }
        { print substr($0, 8) }
        END { print "@fi" }' | escape | sed 's/^@/./'
}

cat <<'END'
.\" Written by "make man" from the tool's help; do not edit.
.TH EC_UTILS 1 "" ecc99 "User Commands"
.SH NAME
ec_utils \- elliptic\-curve keys, signatures and signed firmware images
.SH SYNOPSIS
.B ec_utils
.I COMMAND
.RI [ OPTION ...]
.RI [ FILE ]
.SH DESCRIPTION
Makes keys, signs and verifies files and firmware images, and converts between formats.
Inputs are recognised by their content; a raw key needs \fB\-\-curve\fR.
Names of curves, hashes and schemes ignore case, \- and _, and \fBec_utils list\fR shows them.
A file named \- is standard input or output.
.PP
An output file is written completely or not at all, and never overwrites one of the inputs.
Private keys and shared secrets are written so that only their owner can read them.
Without \fB\-\-force\fR, a newly generated key never replaces an existing file.
Any other output replaces a file only if that file is empty, already holds the same bytes,
or is an earlier signature, image or table of the same kind.
An image's extracted payload also replaces a binary file that is larger than any key.
A raw signature or digest cannot be recognised by its content, so it replaces only
a binary file of the same size whose name contains the word sig, signature or digest,
and none of the words key, private, secret, pop and proof.
.PP
Where raw bytes could be either a private or a public key, \fB\-\-kind\fR says which the input is.
A file that only its owner can read is not written out as a public key without \fB\-\-force\fR,
and a file that all users can read is not used as a secret without \fB\-\-kind private\fR.
.SH COMMANDS
END
"$tool" --help | sed -n '/^commands:/,/^examples:/s/^  \([a-z][a-z]* [a-z][a-z]*\)  .*/\1/p
    /^commands:/,/^examples:/s/^  \([^ ]*\) .*/\1/p' | awk '!seen[$0]++' | while read -r name; do
    # shellcheck disable=SC2086 # "image sign" is two words
    command_section $name
done
cat <<'END'
.SH EXIT STATUS
0 for success, 1 for a signature, proof, share, chain or image that is refused, and 2 for anything else.
.SH ENVIRONMENT
.TP
.B TMPDIR
The folder for an unnamed temporary file, which holds a piped input that must be read twice,
or a long piped output.
.SH SEE ALSO
.BR openssl (1)
END
