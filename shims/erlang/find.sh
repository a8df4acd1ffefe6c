# WHERE is erl, or the prefix of one.
if [ -n "$WHERE" ]; then
    erl=$(program_at "$WHERE" erl)
else
    erl=$(on_path erl) || missing Erlang "apt install $PACKAGE"
fi

# Idle schedulers would spin, and count as the parser's time. A VM that dies writes no dump.
set -- "$erl" +S 1 +SDcpu 1 +SDio 1 +sbwt none +sbwtdcpu none +sbwtdio none \
    -env ERL_CRASH_DUMP_SECONDS 0 -boot no_dot_erlang -noinput

about=$(tool "$@" -eval '
    Xmerl = code:lib_dir(xmerl),
    is_list(Xmerl) andalso filelib:is_file(Xmerl ++ "/include/xmerl.hrl") andalso
        io:format("~tp", [{Xmerl, erlang:system_info(version)}]),
    halt().')
if [ -z "$about" ]; then
    [ -z "$WHERE" ] || fail "$WHERE has no xmerl with its header"
    missing "xmerl with its header" "apt install $PACKAGE"
fi

build_depends_on "$about"
build_with "$@"
# -extra keeps any argument that the driver adds from being read as code.
run "$@" -eval '
    {ok, Modules} = file:read_file("worker.modules"),
    ok = code:atomic_load(binary_to_term(Modules)),
    worker:main().' -extra
