worker=$1 module=$2
wanted="Perl 5.26 or later with $module"

# Prints the interpreter's path if it will do. A launcher such as plenv's is slow, so the workers
# go around it.
ask() {
    # shellcheck disable=SC2016 # the variables are Perl's
    tool "$1" -e 'print $^X if $] >= 5.026 && eval "require $ARGV[0]"' "$module"
}

perl_in() {
    perl=$(program_in perl "$1") && perl=$(ask "$perl" 2>/dev/null) &&
        [ -n "$perl" ] && printf %s "$perl"
}

# WHERE is an interpreter, or the prefix that it is installed in.
if [ -n "$WHERE" ]; then
    perl=$(program_at "$WHERE" perl)
    perl=$(ask "$perl")
    [ -n "$perl" ] || fail "$WHERE is not $wanted"
else
    perl=$(first_folder "$PATH:/usr/bin" perl_in) || missing "$wanted" "apt install $PACKAGE"
fi
run "$perl" -I. "$worker"
