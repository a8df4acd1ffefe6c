# The arguments are erl and its options. The modules are stored as code:atomic_load/1 takes them.
tool "$@" -eval '
    Compile = fun(Source) ->
        {ok, Module, Beam} = compile:file(Source, [binary, report]),
        {Module, Source, Beam}
    end,
    Modules = lists:map(Compile, filelib:wildcard("*.erl")),
    ok = file:write_file("worker.modules", term_to_binary(Modules)),
    halt().'
