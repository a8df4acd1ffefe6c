java='' worker=Worker parser='' jars=''

add_jar() {
    jar=$(existing "$1")
    jar=$(command -p realpath "$jar")
    case $jar in *:*) fail "Java cannot load from a path that holds a colon" ;; esac
    jars=${jars:+$jars:}$jar
}

add_class_path() {
    rest=$1:
    while [ -n "$rest" ]; do
        add_jar "${rest%%:*}"
        rest=${rest#*:}
    done
}

case $NAME in
jdk) # WHERE is a JDK.
    [ -z "$WHERE" ] || java=$(program_at "$WHERE" java)
    ;;
java-sax) # WHERE is a class path, then perhaps # and a class. A file's name may hold a # too.
    case ${WHERE##*#} in
    "$WHERE" | */* | *.jar) add_class_path "$WHERE" ;;
    *) parser=${WHERE##*#} && add_class_path "${WHERE%#*}" ;;
    esac
    ;;
*) # WHERE is a class path to use in place of the system's jars.
    worker=$1 parser=$2
    shift 2
    if [ -n "$WHERE" ]; then
        add_class_path "$WHERE"
    else
        for file; do
            [ -e "/usr/share/java/$file" ] || missing "$file" "apt install $PACKAGE"
            add_jar "/usr/share/java/$file"
        done
    fi
    ;;
esac
[ -n "$java" ] || java=$(on_path java) || missing Java "apt install $RUNTIME_PACKAGE"

# A run is over before the second JIT compiler pays off, and other workers want the other cores.
# The young heap would otherwise grow with the machine, and count against the limit on memory.
set -- -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms48m -Xmn32m -XX:-UsePerfData

# One jar serves every parser and every JVM, so the build depends on neither.
build_with "${java%/*}" "$@"
run "$java" "$@" -cp "worker.jar${jars:+:$jars}" "$worker" "${jars%%:*}" "$parser"
