# Prints the folder of a dotnet's newest SDK, if that is version 8 or later.
sdk_of() {
    list=$("$1" --list-sdks 2>/dev/null) || return
    newest=${list##*"$NEWLINE"} # VERSION [FOLDER]
    folder=${newest#*\[}
    [ "${newest%%.*}" -ge 8 ] 2>/dev/null && printf %s "${folder%]}/${newest%% *}"
}

dotnet_at() { [ -f "$1" ] && sdk_of "$1" >/dev/null && printf %s "$1"; }
dotnet_in() { dotnet_at "$1/dotnet"; }

# WHERE is the program, its folder, or a prefix. A conda prefix has no bin/dotnet.
if [ -n "$WHERE" ]; then
    place=$(existing "$WHERE")
    dotnet=$(dotnet_at "$place" || dotnet_in "$place" || dotnet_in "$place/bin" ||
        dotnet_in "$place/lib/dotnet") || fail "$WHERE has no dotnet with an SDK of version 8 or later"
else
    dotnet=$(first_folder "$PATH" dotnet_in || { [ -n "$DATA" ] && dotnet_in "$DATA/dotnet/lib/dotnet"; }) ||
        missing "the .NET SDK, 8 or later" \
            "micromamba create -p \"${DATA:-DIR}/dotnet\" -c conda-forge $PACKAGE"
fi
sdk=$(sdk_of "$dotnet")

# Without these the runtime listens for debuggers and tracers, and needs ICU.
set -- "$(command -pv env)" DOTNET_EnableDiagnostics=0 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 "$dotnet" exec

build_depends_on "$sdk"
build_with "$sdk" "$@"
run "$@" --runtimeconfig runtimeconfig.json worker.dll
