worker=$1 module=$2
wanted="Perl 5.26 or later with $module"

# Prints the interpreter's path if it will do.
ask() {
    # shellcheck disable=SC2016 # the variables are Perl's
    tool "$1" -e 'print $^X if $] >= 5.026 && eval "require $ARGV[0]"' "$module"
}

# WHERE is an interpreter, or the prefix that it is installed in.
perl=$(interpreter perl "$wanted" ask)
run "$perl" -I. "$worker"
