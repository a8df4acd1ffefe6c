# What a recipe's script may call. shims/README.md describes it, and script.rs reads the replies.
# With PATH in the user's hands, this uses only what is built into the shell.

# shellcheck disable=SC2034 # for the scripts
NEWLINE='
'

# reply KEY VALUE...
reply() {
    _key=$1
    shift
    for _value; do printf '%s\0%s\0' "$_key" "$_value"; done >>"$REPLIES"
}

run() { reply run "$@"; }
build_with() { reply build-with "$@"; }
build_depends_on() { reply build-depends-on "$@"; }
needs_local_sockets() { reply sockets local; }
idle_memory() { reply idle-memory "$1"; }

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

missing() {
    reply missing "$1"
    reply remedy "$2"
    exit 1
}

tool() {
    { _said=$("$@" 2>&1 >&3) || fail "$1 ended with exit status: $?:$NEWLINE$_said"; } 3>&1
}

# A symbolic link stays one, as a virtual environment needs.
existing() {
    case $1 in
    /* | '') _path=$1 ;;
    \~ | \~/*) _path=${USERS_HOME:+$USERS_HOME${1#\~}} ;;
    *) _path=${USERS_FOLDER:+$USERS_FOLDER/$1} ;;
    esac
    [ -e "$_path" ] || { reply unreadable "$1" && exit 1; }
    printf %s "$_path"
}

# A relative folder would let the user's current folder supply code.
first_folder() (
    rest=$1:
    shift
    while [ -n "$rest" ]; do
        folder=${rest%%:*} rest=${rest#*:}
        case $folder in /*) "$@" "${folder%/}" && exit ;; esac
    done
    exit 1
)

program_in() { [ -f "$2/$1" ] && [ -x "$2/$1" ] && printf %s "$2/$1"; }

on_path() { first_folder "$PATH" program_in "$1"; }

program_at() {
    _program=$(existing "$1") || exit
    [ ! -d "$_program" ] || _program=${_program%/}/bin/$2
    [ -f "$_program" ] || fail "$1 has no bin/$2"
    printf %s "$_program"
}

# A launcher such as pyenv's is slow, so the workers go around it to the path that ASK prints.
interpreter() {
    if [ -n "$WHERE" ]; then
        _found=$(program_at "$WHERE" "$1") && _found=$("$3" "$_found") || exit
        [ -n "$_found" ] || fail "$WHERE is not $2"
    else
        _found=$(first_folder "$PATH:/usr/bin" _interpreter_in "$1" "$3") ||
            missing "$2" "apt install $PACKAGE"
    fi
    printf %s "$_found"
}

_interpreter_in() {
    _found=$(program_in "$1" "$3") && _found=$("$2" "$_found" 2>/dev/null) &&
        [ -n "$_found" ] && printf %s "$_found"
}
