#!/bin/sh
# Compiles a data file in: embed.sh INPUT OUTPUT.c
# For daily.txt, the output defines `data_daily_txt`, which ends in a NUL.
set -eu
name=data_$(printf %s "${1##*/}" | LC_ALL=C tr -c 'A-Za-z0-9' _)
{
    echo "const unsigned char ${name}[] = {"
    od -A n -v -t u1 "$1" | sed 's/[0-9][0-9]*/&,/g'
    echo "0};"
} >"$2"
