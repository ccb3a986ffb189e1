# Reads "@ COMMAND" and that command's --help, for each command, and prints them in `format`:
# man, bash, zsh or fish.

function replaced(text, from, to,    result, at) {
    for (result = ""; (at = index(text, from)) > 0; text = substr(text, at + length(from)))
        result = result substr(text, 1, at - 1) to
    return result text
}

function roff(text) { return "\\&" replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "`", "\\(ga") }
function quoted(text) { return "'" replaced(text, "'", "'\\''") "'" }

# The words that a value such as board|mame allows, or nothing.
function words(value) { return value ~ /^[a-z]+(\|[a-z]+)+$/ ? replaced(value, "|", " ") : "" }
function is_path(value) { return value ~ /FILE|DIR|PATH|ROMS|PNG/ }

function print_man(c,    i) {
    print ".SS " roff(usage[c]) "\n" roff(summary[c]) "."
    for (i = 1; i <= entries[c]; i++) {
        print ".TP\n\\fB" roff(replaced(names[c, i], ",", ", ")) "\\fR" (value[c, i] == "" ? "" : " \\fI" roff(value[c, i]) "\\fR")
        print roff(help[c, i])
    }
    if (footer[c] != "") printf ".PP\n%s", footer[c]
}

function print_bash(c,    i, flags) {
    for (i = 1; i <= entries[c]; i++) {
        if (names[c, i] !~ /^-/) continue
        flags = flags " " replaced(names[c, i], ",", " ")
        if (value[c, i] != "" && !is_path(value[c, i]))
            print "    values[" quoted(command[c] " " names[c, i]) "]=" quoted(words(value[c, i]))
    }
    print "    flags[" command[c] "]=" quoted(substr(flags, 2))
}

function print_zsh(c,    i, n, flag, text, action) {
    print "summaries+=(" quoted(command[c] ":" summary[c]) ")"
    print "[[ $command == " command[c] " ]] && flags=("
    for (i = 1; i <= entries[c]; i++) {
        if (names[c, i] !~ /^-/) continue
        text = replaced(replaced(replaced(help[c, i], "[", "\\["), "]", "\\]"), ":", "\\:")
        action = is_path(value[c, i]) ? "_files" : words(value[c, i]) != "" ? "(" words(value[c, i]) ")" : " "
        if (value[c, i] == "") action = ""; else action = ":" replaced(value[c, i], ":", "\\:") ":" action
        for (n = split(names[c, i], flag, ","); n > 0; n--)
            print "    " quoted((repeats[c, i] ? "*" : "") flag[n] "[" text "]" action)
    }
    print ")"
}

function print_fish(c,    i, n, flag, line) {
    print "complete -c waka -n __waka_at_first_word -a " command[c] " -d " quoted(summary[c])
    for (i = 1; i <= entries[c]; i++) {
        if (names[c, i] !~ /^-/) continue
        line = "complete -c waka -n '__waka_command_is " command[c] "'"
        for (n = split(names[c, i], flag, ","); n > 0; n--)
            line = line (flag[n] ~ /^--/ ? " -l " substr(flag[n], 3) : " -s " substr(flag[n], 2))
        if (value[c, i] != "") line = line (is_path(value[c, i]) ? " -r" : " -x -a " quoted(words(value[c, i])))
        print line " -d " quoted(help[c, i])
    }
}

/^@ / { command[++count] = $2; getline summary[count]; next }
/^Usage: / { usage[count] = substr($0, 8); next }
/^(Positionals|Options):$/ { listing = 1; next }
/^$/ { listing = 0; next }
!listing { footer[count] = footer[count] roff($0) "\n.br\n"; next }

# The help stands from column 31, or on the next line after a long name.
/^   / { sub(/^ +/, ""); help[entry] = help[entry] (help[entry] == "" ? "" : " ") $0; next }
{
    entry = count SUBSEP (++entries[count])
    if (substr($0, 30, 1) == " ") {
        help[entry] = substr($0, 31)
        $0 = substr($0, 1, 30)
    }
    names[entry] = $1
    value[entry] = $2 == "..." || $2 == "REQUIRED" ? "" : $2
    repeats[entry] = index($0, "...") > 0
}

END {
    for (c = 1; c <= count; c++) {
        if (format == "man") print_man(c)
        if (format == "bash") print_bash(c)
        if (format == "zsh") print_zsh(c)
        if (format == "fish") print_fish(c)
    }
}
