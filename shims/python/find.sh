worker=$1 module=$2
wanted="Python 3.10 or later with $module"

# Prints the interpreter's path if it will do.
ask() {
    tool "$1" -c 'import sys, importlib.util as u
if sys.version_info >= (3, 10) and u.find_spec(sys.argv[1]): print(sys.executable)' "$module"
}

# WHERE is an interpreter or a virtual environment.
python=$(interpreter python3 "$wanted" ask)
run "$python" "$worker"
