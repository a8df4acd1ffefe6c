%% What xmerl_scan tells of a DTD. Its tree has none of it, but its hooks and rules table do.
-module(dtd).

-export([new/0, options/1, report/2, identifiers/1]).
-export_type([dtd/0]).

-include_lib("xmerl/include/xmerl.hrl").

%% Tables, because xmerl throws away the hooks' state at the end of an external subset.
-record(dtd, {rules :: ets:table(), notes :: ets:table()}).
-opaque dtd() :: #dtd{}.

%% Messages list names in the order of the rules, which in a plain set varies between runs.
-spec new() -> dtd().
new() -> #dtd{rules = ets:new(rules, [ordered_set]), notes = ets:new(notes, [duplicate_bag])}.

%% The options with which one parse fills it in.
-spec options(dtd()) -> [tuple()].
options(#dtd{rules = Rules, notes = Notes}) ->
    Note = fun(Event, Scanner) ->
        ets:insert(Notes, notes(Event, Scanner)),
        Scanner
    end,
    [{rules, Rules}, {event_fun, Note}].

notes(#xmerl_event{event = ended, data = document}, #xmerl_scanner{doctype_name = Name}) ->
    [{name, Name} || Name =/= undefined];
notes(#xmerl_event{event = ended, data = #xmlPI{pos = Position} = Node}, Scanner) ->
    place(Node, Position, Scanner);
notes(#xmerl_event{event = ended, data = #xmlComment{pos = Position} = Node}, Scanner) ->
    place(Node, Position, Scanner);
notes(_, _) ->
    [].

%% A node between declarations has no number for a position.
place(Node, Position, #xmerl_scanner{environment = Environment, doctype_name = Name}) ->
    case Environment of
        {external, subset} -> [{inside, Node}];
        prolog when not is_integer(Position) -> [{inside, Node}];
        prolog when Name =:= undefined -> [{before, Position}];
        _ -> []
    end.

%% Puts the DOCTYPE's events and nodes in their place among a document's nodes.
-spec report(dtd(), [tuple()]) -> [tuple() | wire:event()].
report(#dtd{rules = Rules, notes = Notes}, Nodes) ->
    case ets:lookup(Notes, name) of
        [] ->
            Nodes;
        [{name, Name}] ->
            {Before, After} = lists:split(length(ets:lookup(Notes, before)), Nodes),
            Start = {start_doctype, Name, {undefined, undefined}},
            Inside = [Node || {_, Node} <- ets:lookup(Notes, inside)],
            Declarations = lists:flatmap(fun declaration/1, ets:tab2list(Rules)),
            Before ++ [Start | Inside] ++ Declarations ++ [end_doctype | After]
    end.

declaration({{notation, Name}, Id}) when Id =/= undeclared ->
    [{notation, Name, identifiers(Id)}];
declaration({{entity, Name}, {_, external, {Id, {ndata, Notation}}}}) ->
    [{unparsed_entity, Name, identifiers(Id), Notation}];
declaration(_) ->
    [].

-spec identifiers(tuple()) -> {string() | undefined, string() | undefined}.
identifiers({system, System}) -> {undefined, System};
identifiers({public, Public}) -> {Public, undefined};
identifiers({public, Public, System}) -> {Public, System}.
