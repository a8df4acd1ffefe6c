prefix=$DATA/dotnet

# An SDK that find.sh would take stays, whatever its version.
for dotnet in dotnet "$prefix/lib/dotnet/dotnet"; do
    if "$dotnet" --list-sdks 2>/dev/null | grep -Eq '^([89]|[1-9][0-9])\.'; then exit 0; fi
done

if ! command -v micromamba >/dev/null; then
    echo "Debian has no .NET. Install micromamba and run this again," \
        "or put the dotnet of an SDK of version 8 or later on PATH." >&2
    exit 1
fi

echo "Installing $PACKAGE in $prefix"
mkdir -p "$DATA"
micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$PACKAGE"
