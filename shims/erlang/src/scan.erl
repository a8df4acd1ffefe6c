%% One call of xmerl_scan, and what each of the ways in which it can end means.
-module(scan).

-export([run/2]).

-include_lib("xmerl/include/xmerl.hrl").

%% The worker's modules that xmerl calls back into.
-define(HOOKS, [dtd, entities, socket_io, wire]).
-define(FAILED_MATCHES, [function_clause, case_clause, if_clause, badmatch]).

-spec run(binary(), [tuple()]) -> {finished, [tuple()]} | {rejected | panicked, wire:diagnostic()}.
run(Bytes, Options) ->
    try xmerl_scan:string(binary_to_list(Bytes), Options) of
        {#xmlDocument{content = Nodes}, []} -> {finished, Nodes};
        {Root, []} -> {finished, [Root]};
        {_, Rest} -> {rejected, refusal({left_unparsed, Rest})}
    catch
        exit:{fatal, {Reason, _File, {line, Line}, {col, Column}}} ->
            {rejected, (refusal(Reason))#{at => {Line, Column}}};
        exit:Reason ->
            {rejected, refusal(Reason)};
        error:Reason:Stack ->
            failure(Reason, Stack)
    end.

refusal(Reason) -> fatal(words(Reason), code(Reason)).

%% xmerl often has clauses only for what the grammar allows, so a failed match is a refusal.
failure(Reason, Stack) ->
    [{Module, Function, _, _} | _] = lists:dropwhile(fun is_in_library/1, Stack),
    lists:member(Module, ?HOOKS) andalso erlang:raise(error, Reason, Stack),
    Message = io_lib:format("~ts in ~w:~w", [words(Reason), Module, Function]),
    case lists:member(code(Reason), ?FAILED_MATCHES) of
        true -> {rejected, fatal(Message, code(Reason))};
        false -> {panicked, #{severity => error, category => other, message => Message}}
    end.

is_in_library({Module, _, _, _}) ->
    not (lists:member(Module, ?HOOKS) orelse lists:prefix("xmerl", atom_to_list(Module))).

fatal(Message, Code) ->
    #{severity => fatal, category => well_formedness, message => Message, code => Code}.

words(Reason) -> io_lib:format("~0tp", [without_state(Reason, 5)], [{chars_limit, 300}]).

%% A reason can hold the scanner's tables, whose names differ in each run. It can also hold a tree
%% whose nodes share their ancestors, so the walk has a limit on depth.
without_state(#xmerl_scanner{}, _Depth) ->
    xmerl_scanner;
without_state(Table, _Depth) when is_reference(Table) ->
    table;
without_state(Tuple, 0) when is_tuple(Tuple) ->
    '...';
without_state(Tuple, Depth) when is_tuple(Tuple) ->
    list_to_tuple(without_state(tuple_to_list(Tuple), Depth - 1));
without_state([Head | Tail], Depth) ->
    [without_state(Head, Depth) | without_state(Tail, Depth)];
without_state(Other, _Depth) ->
    Other.

code({error, Reason}) -> code(Reason);
code(Reason) when tuple_size(Reason) > 0 -> code(element(1, Reason));
code(Reason) when is_atom(Reason) -> Reason;
code(_) -> undefined.
