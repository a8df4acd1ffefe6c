worker=$1 module=$2
wanted="Python 3.10 or later with $module"

# Prints the interpreter's path if it will do. A launcher such as pyenv's is slow, so the workers
# go around it.
ask() {
    tool "$1" -c 'import sys, importlib.util as u
if sys.version_info >= (3, 10) and u.find_spec(sys.argv[1]): print(sys.executable)' "$module"
}

python_in() {
    python=$(program_in python3 "$1") && python=$(ask "$python" 2>/dev/null) &&
        [ -n "$python" ] && printf %s "$python"
}

# WHERE is an interpreter or a virtual environment.
if [ -n "$WHERE" ]; then
    python=$(program_at "$WHERE" python3)
    python=$(ask "$python")
    [ -n "$python" ] || fail "$WHERE is not $wanted"
else
    python=$(first_folder "$PATH:/usr/bin" python_in) || missing "$wanted" "apt install $PACKAGE"
fi
run "$python" "$worker"
