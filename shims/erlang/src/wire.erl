%% The worker's end of the protocol in docs/protocol.md.
-module(wire).

-export([serve/2, resolve/2, event/2, diagnostic/2]).
-export_type([request/0, event/0, diagnostic/0, answer/0, status/0]).

-define(VERSION, 1).
-define(ABSENT, 16#FFFFFFFF).
-define(NUMBER, 32/little).

-type request() :: #{
    namespaces := boolean(),
    validate := boolean(),
    defaults := boolean(),
    base := binary(),
    bytes := binary()
}.
-type text() :: atom() | unicode:chardata().
%% The qualified name and its namespace, which is empty for none.
-type name() :: {text(), text()}.
%% The public and the system identifier.
-type id() :: {string() | undefined, string() | undefined}.
-type event() ::
    {start_element, name(), [{name(), text()}]}
    | {end_element, name()}
    | {text | comment, text()}
    | {instruction, text(), text()}
    | {start_doctype | notation, text(), id()}
    | {unparsed_entity, text(), id(), text()}
    | end_doctype.
-type diagnostic() :: #{
    severity := error | fatal,
    category := well_formedness | validity | other,
    message := text(),
    code => text(),
    at => {non_neg_integer(), non_neg_integer()}
}.
-type status() :: finished | rejected | shim_error | panicked.

%% The frames for one document so far, and the size of its content if events are muted.
-record(answer, {frames = <<>> :: binary(), muted :: non_neg_integer() | false}).
-opaque answer() :: #answer{}.

%% Says hello, and parses documents until the driver hangs up.
-spec serve(term(), fun((request(), answer()) -> {status(), answer()})) -> no_return().
serve(Identity, Parse) ->
    socket_io:open(),
    socket_io:write(frame($H, [<<?VERSION:?NUMBER>>, string(json(Identity))])),
    serve_batches(Parse).

serve_batches(Parse) ->
    <<$P, _Count:?NUMBER, Documents/binary>> = receive_frame(),
    serve_documents(Documents, Parse),
    serve_batches(Parse).

serve_documents(<<>>, _Parse) ->
    ok;
serve_documents(<<Flags:?NUMBER, Fields/binary>>, Parse) ->
    {Base, AfterBase} = take_string(Fields),
    {Bytes, <<0:?NUMBER, Rest/binary>>} = take_string(AfterBase),
    Request = #{
        namespaces => Flags band 1 =/= 0,
        validate => Flags band 2 =/= 0,
        defaults => Flags band 4 =/= 0,
        base => Base,
        bytes => Bytes
    },
    Empty = #answer{muted = Flags band 8 =/= 0 andalso 0},
    %% A process of its own takes the document's heap and tables with it.
    {_, Monitor} = spawn_monitor(fun() -> finish(Parse(Request, Empty)) end),
    receive
        {'DOWN', Monitor, process, _, normal} ->
            ok;
        {'DOWN', Monitor, process, _, Reason} ->
            Why = io_lib:format("~0tP", [Reason, 30]),
            Diagnostic = #{severity => error, category => other, message => Why},
            finish({shim_error, diagnostic(Diagnostic, Empty)})
    end,
    serve_documents(Rest, Parse).

finish({Status, #answer{frames = Frames, muted = Muted}}) ->
    Count =
        case Muted of
            false -> 0;
            _ -> Muted
        end,
    socket_io:write([Frames, frame($., <<(number(Status)):?NUMBER, Count:64/little>>)]).

%% Asks the driver for an entity, and gets its URI and bytes.
-spec resolve(binary() | undefined, id()) -> {ok, binary(), binary()} | refused.
resolve(Base, Id) ->
    socket_io:write(frame($R, [optional(Base), id(Id)])),
    case receive_frame() of
        <<$F, ?ABSENT:?NUMBER, _/binary>> ->
            refused;
        <<$F, Fields/binary>> ->
            {Uri, Rest} = take_string(Fields),
            {Bytes, <<>>} = take_string(Rest),
            {ok, Uri, Bytes}
    end.

-spec event(event(), answer()) -> answer().
event(Event, #answer{muted = false} = Answer) ->
    {Tag, Fields} = fields(Event),
    append(frame(Tag, [<<0:?NUMBER, 0:?NUMBER>>, Fields]), Answer);
event(Event, #answer{muted = Count} = Answer) ->
    Answer#answer{muted = Count + iolist_size([utf8(Text) || Text <- content(Event)])}.

-spec diagnostic(diagnostic(), answer()) -> answer().
diagnostic(#{severity := Severity, category := Category, message := Message} = Said, Answer) ->
    {Line, Column} = maps:get(at, Said, {0, 0}),
    Numbers = <<<<N:?NUMBER>> || N <- [Line, Column, number(Severity), number(Category)]>>,
    Code = maps:get(code, Said, undefined),
    append(frame($!, [Numbers, string(Message), optional(Code)]), Answer).

fields({start_element, Name, Attributes}) ->
    Each = [[name(Key), string(Value)] || {Key, Value} <- Attributes],
    {$<, [name(Name), <<(length(Attributes)):?NUMBER>>, Each]};
fields({end_element, Name}) ->
    {$>, name(Name)};
fields({text, Text}) ->
    {$T, [string(Text), <<0:?NUMBER>>]};
fields({comment, Text}) ->
    {$C, string(Text)};
fields({instruction, Target, Data}) ->
    {$?, [string(Target), string(Data)]};
fields({start_doctype, Name, Id}) ->
    {$D, [string(Name), id(Id)]};
fields(end_doctype) ->
    {$d, []};
fields({notation, Name, Id}) ->
    {$N, [string(Name), id(Id)]};
fields({unparsed_entity, Name, Id, Notation}) ->
    {$U, [string(Name), id(Id), string(Notation)]}.

content({start_element, {Name, _}, Attributes}) ->
    [Name | [Text || {{Key, _}, Value} <- Attributes, Text <- [Key, Value]]];
content({Kind, Text}) when Kind =:= text; Kind =:= comment ->
    [Text];
content({instruction, Target, Data}) ->
    [Target, Data];
content(_) ->
    [].

%% Statuses
number(finished) -> 0;
number(rejected) -> 1;
number(shim_error) -> 4;
number(panicked) -> 5;
%% Severities
number(error) -> 1;
number(fatal) -> 2;
%% Categories
number(well_formedness) -> 0;
number(validity) -> 2;
number(other) -> 3.

append(Frame, #answer{frames = Frames} = Answer) ->
    Answer#answer{frames = <<Frames/binary, (iolist_to_binary(Frame))/binary>>}.

frame(Tag, Fields) -> [<<(iolist_size(Fields) + 1):?NUMBER, Tag>>, Fields].

name({Qualified, Namespace}) -> [string(Qualified), string(Namespace)].

id({Public, System}) -> [optional(Public), optional(System)].

optional(undefined) -> <<?ABSENT:?NUMBER>>;
optional(Text) -> string(Text).

string(Text) ->
    Bytes = utf8(Text),
    [<<(iolist_size(Bytes)):?NUMBER>>, Bytes].

%% A number that is no character becomes a byte that is no UTF-8, which the driver notes.
utf8(Atom) when is_atom(Atom) ->
    atom_to_binary(Atom);
utf8(Text) ->
    case unicode:characters_to_binary(Text) of
        Bytes when is_binary(Bytes) ->
            Bytes;
        {error, Bytes, Rest} ->
            [Number | After] = lists:flatten(Rest),
            true = is_integer(Number),
            [Bytes, 16#FF, utf8(After)]
    end.

json(Map) when is_map(Map) ->
    Members = [[json(atom_to_binary(Key)), $:, json(Value)] || {Key, Value} <- maps:to_list(Map)],
    [${, lists:join($,, Members), $}];
json(List) when is_list(List) ->
    [$[, lists:join($,, [json(Item) || Item <- List]), $]];
json(Text) when is_binary(Text) ->
    [$", [json_character(Character) || <<Character/utf8>> <= Text], $"];
json(NumberOrBoolean) ->
    io_lib:write(NumberOrBoolean).

json_character(C) when C < $\s; C =:= $"; C =:= $\\ -> io_lib:format("\\u~4.16.0b", [C]);
json_character(C) -> C.

receive_frame() ->
    <<Size:?NUMBER>> = socket_io:read(4),
    socket_io:read(Size).

take_string(<<Size:?NUMBER, String:Size/binary, Rest/binary>>) -> {String, Rest}.
