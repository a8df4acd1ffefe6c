%% xmerl_scan, through the tree that its users get.
-module(worker).

-export([main/0]).

-include_lib("xmerl/include/xmerl.hrl").

-spec main() -> no_return().
main() ->
    Settings = [{document, true}, {default_attrs, true}, {quiet, true} | allow_entities()],
    Identity = identity(Settings),
    entities:enter_own_folder(),
    wire:serve(Identity, fun(Request, Answer) -> parse(Request, Settings, Answer) end).

%% A release that knows this option refuses to declare entities without it.
allow_entities() ->
    Options = [{allow_entities, true}],
    case scan:run(<<"<a/>">>, Options) of
        {finished, _} -> Options;
        _ -> []
    end.

identity(Settings) ->
    ok = application:load(xmerl),
    {ok, Version} = application:get_key(xmerl, vsn),
    Texts = [io_lib:format("~0p", [Setting]) || Setting <- Settings] ++
        ["namespace_conformant as the test needs", "{validation,dtd} when validating"],
    #{
        name => <<"xmerl">>,
        language => <<"Erlang">>,
        library => #{
            version => iolist_to_binary([Version, " (OTP ", erlang:system_info(otp_release), ")"]),
            path => unicode:characters_to_binary(code:which(xmerl_scan))
        },
        profile => #{
            edition => 4,
            namespaces => <<"optional">>,
            validation => true,
            general_entities => true,
            parameter_entities => true
        },
        settings => [iolist_to_binary(Text) || Text <- Texts]
    }.

parse(#{defaults := true, base := Base, bytes := Bytes}, _Settings, Answer) ->
    #{path := Path} = uri_string:parse(Base),
    Folder = unicode:characters_to_list(uri_string:percent_decode(filename:dirname(Path))),
    report(scan:run(Bytes, [{xmlbase, Folder}]), Answer);
parse(#{validate := false} = Request, Settings, Answer) ->
    report(pass(Request, Settings), Answer);
parse(Request, Settings, Answer) ->
    %% xmerl stops at a validity error just as at a fatal one. Only a parse without validation
    %% tells them apart, and gives an invalid document's content.
    case pass(Request, [{validation, dtd} | Settings]) of
        {rejected, Error} ->
            case pass(Request, Settings) of
                {finished, _} = Content ->
                    Invalid = Error#{severity := error, category := validity},
                    report(Content, wire:diagnostic(Invalid, Answer));
                Failure ->
                    report(Failure, Answer)
            end;
        Result ->
            report(Result, Answer)
    end.

pass(#{bytes := Bytes, namespaces := Namespaces}, Settings) ->
    Dtd = dtd:new(),
    Hooks = entities:options() ++ dtd:options(Dtd),
    case scan:run(Bytes, [{namespace_conformant, Namespaces} | Settings] ++ Hooks) of
        {finished, Nodes} -> {finished, dtd:report(Dtd, Nodes)};
        Failure -> Failure
    end.

report({finished, Nodes}, Answer) -> {finished, lists:foldl(fun report_node/2, Answer, Nodes)};
report({Status, Diagnostic}, Answer) -> {Status, wire:diagnostic(Diagnostic, Answer)}.

report_node(#xmlElement{attributes = Attributes, content = Content} = Element, Answer) ->
    Name = name(Element#xmlElement.name, Element#xmlElement.expanded_name),
    Started = wire:event({start_element, Name, lists:map(fun attribute/1, Attributes)}, Answer),
    wire:event({end_element, Name}, lists:foldl(fun report_node/2, Started, Content));
report_node(#xmlText{value = Text}, Answer) ->
    wire:event({text, Text}, Answer);
report_node(#xmlComment{value = Text}, Answer) ->
    wire:event({comment, Text}, Answer);
report_node(#xmlPI{name = Target, value = Data}, Answer) ->
    wire:event({instruction, Target, Data}, Answer);
report_node(EventOfTheDtd, Answer) ->
    wire:event(EventOfTheDtd, Answer).

attribute(#xmlAttribute{name = Name, expanded_name = Expanded, value = Value}) ->
    {name(Name, Expanded), Value}.

name(Qualified, {Namespace, _Local}) -> {Qualified, Namespace};
name(Qualified, _) -> {Qualified, ""}.
