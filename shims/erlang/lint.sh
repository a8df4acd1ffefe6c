work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

erlc -Werror +debug_info +warn_missing_spec +warn_export_vars +warn_unused_import -o "$work" \
    shims/erlang/src/*.erl

# A table of OTP's own types takes minutes to build, so Dialyzer holds the modules to each other.
dialyzer --quiet --build_plt --output_plt "$work/types.plt" --get_warnings -Werror_handling \
    "$work"/*.beam
