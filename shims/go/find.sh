# WHERE is a Go installation.
if [ -n "$WHERE" ]; then
    go=$(program_at "$WHERE" go)
else
    go=$(on_path go) || missing Go "apt install $RUNTIME_PACKAGE"
fi

# Go may fetch nothing, take nothing from a module around it, and build for no other machine.
unset GOROOT
set -- GOTOOLCHAIN=local GO111MODULE=off GOENV=off GOFLAGS= GOOS= GOARCH= CGO_ENABLED=0 \
    GOCACHE="$PWD/cache"
export "${@?}"

about=$(tool "$go" env GOROOT GOVERSION)
parser=$(existing "${about%%"$NEWLINE"*}/src/encoding/xml/xml.go")
digest=$(command -p sha256sum <"$parser")

build_depends_on "$about" "$digest"
build_with "$go" "$@"
run "$PWD/worker"
