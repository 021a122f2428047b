#!/usr/bin/env bash
# Brings translations/*.ts up to date with the source, for Qt Linguist. With --check it changes nothing, and fails if
# any text lacks a finished translation, or a translation has other placeholders than its text.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
PATH=/usr/lib/qt6/bin:$PATH

folder=translations
if [[ ${1:-} == --check ]]; then
    folder=$(mktemp -d)
    trap 'rm -rf "$folder"' EXIT
    cp translations/*.ts "$folder"
fi
# Core has no Q_OBJECT, as it has no Qt, and lupdate does not know the standard library.
lupdate -silent -no-obsolete -locations none -disable-heuristic similartext -I . app core widgets -ts "$folder"/*.ts 2>&1 |
    { grep -vE "Core' lacks Q_OBJECT|unknown namespace/class ::std" || true; } >&2
[[ ${1:-} == --check ]] || exit 0

perl -0777 -ne '
    sub placeholders { join " ", sort $_[0] =~ /%\d|\(\*\.[^)]*\)/g }
    while (m{<source>(.*?)</source>.*?<translation([^>]*)>(.*?)</translation>}gs) {
        my ($source, $type, $text) = ($1, $2, $3);
        ++$count;
        next if $type eq "" && $text ne "" && placeholders($source) eq placeholders($text);
        print $ARGV =~ s{.*/}{}r, ": not translated, or with other placeholders: $source\n";
        $failed = 1;
    }
    END { print "Checked $count translations.\n"; $? = $failed || !$count }' "$folder"/*.ts
