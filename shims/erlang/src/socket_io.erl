%% Descriptor 0, for any process to read and write. The VM halts when the driver hangs up.
-module(socket_io).

-export([open/0, read/1, write/1]).

-spec open() -> ok.
open() ->
    Owner = spawn_link(fun() -> own(open_port({fd, 0, 0}, [binary, eof]), <<>>) end),
    true = register(?MODULE, Owner),
    ok.

-spec read(non_neg_integer()) -> binary().
read(Size) ->
    ?MODULE ! {read, self(), Size},
    receive
        {?MODULE, Bytes} -> Bytes
    end.

-spec write(iodata()) -> ok.
write(Bytes) ->
    ?MODULE ! {write, Bytes},
    ok.

own(Port, Buffer) ->
    receive
        {write, Bytes} ->
            port_command(Port, Bytes),
            own(Port, Buffer);
        {read, Reader, Size} ->
            <<Bytes:Size/binary, Rest/binary>> = fill(Port, [Buffer], Size - byte_size(Buffer)),
            Reader ! {?MODULE, Bytes},
            own(Port, Rest)
    end.

fill(_Port, Pieces, Lacking) when Lacking =< 0 ->
    iolist_to_binary(lists:reverse(Pieces));
fill(Port, Pieces, Lacking) ->
    receive
        {Port, {data, Piece}} -> fill(Port, [Piece | Pieces], Lacking - byte_size(Piece));
        {Port, eof} -> halt()
    end.
