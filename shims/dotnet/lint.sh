# Compiles with every warning, and the SDK's analyzers of quality and of style, as errors.
PATH=$PATH:${XDG_DATA_HOME:-$HOME/.local/share}/xmlassay/dotnet/lib/dotnet
export DOTNET_EnableDiagnostics=0 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1

sdk=$(dotnet --list-sdks | sed -n '$s|\(.*\) \[\(.*\)]|\2/\1|p')
[ -n "$sdk" ] || { echo "There is no .NET SDK. Run scripts/setup all." >&2 && exit 1; }
major=${sdk##*/} major=${major%%.*}
for pack in "${sdk%/sdk/*}/packs/Microsoft.NETCore.App.Ref/$major".*/ref/net*; do :; done
tools=$sdk/Sdks/Microsoft.NET.Sdk

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd shims/dotnet || exit
dotnet exec "$sdk/Roslyn/bincore/csc.dll" -noconfig @src/csc.rsp -lib:"$pack" -out:"$work/worker.dll" \
    -warn:9999 -warnaserror \
    -analyzer:"$tools/analyzers/Microsoft.CodeAnalysis.NetAnalyzers.dll" \
    -analyzer:"$tools/analyzers/Microsoft.CodeAnalysis.CSharp.NetAnalyzers.dll" \
    -analyzerconfig:"$tools/analyzers/build/config/analysislevel_${major}_all.globalconfig" \
    -analyzer:"$tools/codestyle/cs/Microsoft.CodeAnalysis.CodeStyle.dll" \
    -analyzer:"$tools/codestyle/cs/Microsoft.CodeAnalysis.CSharp.CodeStyle.dll" \
    -analyzerconfig:lint.globalconfig \
    src/*.cs
