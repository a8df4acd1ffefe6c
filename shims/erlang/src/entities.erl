%% Gives xmerl_scan the driver's entities as files, which is how its own fetch function gives them.
%%
%% xmerl takes a file's folder for the base of what the file declares. So each entity has a
%% numbered folder, which leads back to its URI.
-module(entities).

-export([enter_own_folder/0, options/0]).

-include_lib("xmerl/include/xmerl.hrl").

%% All workers start in one temporary folder. Paths stay relative, because messages quote them.
-spec enter_own_folder() -> ok.
enter_own_folder() ->
    Folder = "entities-" ++ os:getpid(),
    ok = make_folder(Folder),
    ok = file:set_cwd(Folder).

%% The options for one parse.
-spec options() -> [tuple()].
options() ->
    Uris = ets:new(uris, []),
    Fetch = fun(Id, Scanner) -> {ok, fetch(dtd:identifiers(Id), Scanner, Uris), Scanner} end,
    [{xmlbase, "document"}, {fetch_fun, Fetch}].

%% xmerl's own function fetches nothing for an empty identifier.
fetch({_, ""}, _Scanner, _Uris) ->
    [];
fetch({_, System} = Id, #xmerl_scanner{xmlbase = Folder}, Uris) ->
    Base = proplists:get_value(Folder, ets:lookup(Uris, Folder)),
    case wire:resolve(Base, Id) of
        {ok, Uri, Bytes} -> {file, store(Uri, Bytes, Uris)};
        refused -> unreadable(System)
    end.

store(Uri, Bytes, Uris) ->
    Folder = integer_to_list(ets:info(Uris, size)),
    File = filename:join(Folder, "entity"),
    ets:insert(Uris, {Folder, Uri}),
    ok = make_folder(Folder),
    ok = file:write_file(File, Bytes, [raw]),
    File.

%% xmerl's own answers for an address that it won't fetch, and for a file that is not there.
unreadable("http:" ++ _ = System) -> {http, System};
unreadable(System) -> {file, "missing/" ++ System}.

make_folder(Folder) ->
    case file:make_dir(Folder) of
        {error, eexist} -> ok;
        Result -> Result
    end.
