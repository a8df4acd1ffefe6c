# The arguments are an SDK's folder, then the command that runs an assembly.
# `dotnet build` would restore packages, write to the user's home and leave a server running.
sdk=$1
shift

version=${sdk##*/}
for pack in "${sdk%/sdk/*}/packs/Microsoft.NETCore.App.Ref/${version%%.*}".*/ref/net*; do :; done
[ -d "$pack" ] || fail "the SDK in $sdk has no targeting pack"

tool "$@" "$sdk/Roslyn/bincore/csc.dll" -noconfig @csc.rsp -lib:"$pack" -out:worker.dll ./*.cs
