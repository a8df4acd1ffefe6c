# The arguments are the folder that holds java, then the JVM's options.
bin=$1
shift
for option; do
    set -- "$@" "-J$option"
    shift
done

jdk_tool() {
    program_in "$1" "$bin" || on_path "$1" || missing "$1" "apt install $RUNTIME_PACKAGE"
}
javac=$(jdk_tool javac)
jar=$(jdk_tool jar)

# Strings that are joined through invokedynamic slow every start.
tool "$javac" "$@" --release 11 -XDstringConcat=inline -proc:none -cp . -d classes ./*.java
# The XmlPull API is only declared here. The real one comes with the parser.
command -p rm -r classes/org
tool "$jar" "$@" c0f worker.jar -C classes .
