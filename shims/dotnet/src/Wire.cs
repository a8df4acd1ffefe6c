using System;
using System.Buffers;
using System.Buffers.Binary;
using System.IO;
using System.Text;
using System.Text.Unicode;
using Microsoft.Win32.SafeHandles;

namespace Xmlassay;

internal enum Status { Finished, Rejected, Unsupported, Exhausted, ShimError, Panicked }

internal enum Severity { Warning, Error, Fatal }

internal enum Category { WellFormedness, Namespace, Validity, Other }

[Flags]
internal enum Options { None = 0, Validate = 2, Defaults = 4, Mute = 8 }

/// <summary>Both count from 1, and 0 is unknown.</summary>
internal readonly record struct Position(int Line, int Column);

internal sealed record Request(Options Options, string Base, byte[] Bytes, int[] Cuts);

/// <summary>The worker's end of the protocol in docs/protocol.md.</summary>
internal sealed class Wire : IDisposable
{
    private const int Version = 1;
    private const int Absent = -1;

    // Frames are sent once this many bytes wait, so that memory stays flat.
    private const int FlushAt = 32 * 1024;

    private readonly SafeFileHandle _descriptor = new(0, ownsHandle: false);
    private readonly FileStream _socket;
    private byte[] _frames = new byte[2 * FlushAt];

    // The frame that is being written. All before it is whole.
    private int _start;
    private int _end;

    private bool _mute;
    private long _content;

    public Wire() => _socket = new FileStream(_descriptor, FileAccess.ReadWrite, bufferSize: 0);

    public void Dispose()
    {
        _socket.Dispose();
        _descriptor.Dispose();
    }

    public void Hello(string json) => Begin('H').Number(Version).String(json).Send();

    /// <summary>Answers documents until the driver hangs up, which ends the process.</summary>
    public void Serve(Func<Request, Status> parse)
    {
        while (true)
        {
            using BinaryReader batch = Receive();
            for (int left = batch.ReadInt32(); left > 0; left--)
            {
                Request request = ReadRequest(batch);
                _mute = request.Options.HasFlag(Options.Mute);
                _content = 0;
                Status status = parse(request);
                long muted = _mute ? _content : 0;
                Begin('.').Number((int)status).Number((int)muted).Number((int)(muted >> 32)).Send();
            }
        }
    }

    /// <summary>The entity at an absolute URI, or null if the driver has none there.</summary>
    public byte[]? Resolve(string systemId)
    {
        Begin('R').Optional(null).Optional(null).Optional(systemId).Send();
        using BinaryReader answer = Receive();
        return ReadOptional(answer) is null ? null : ReadOptional(answer);
    }

    public void Diagnostic(Position at, Severity severity, Category category, string message) =>
        Begin('!', at).Number((int)severity).Number((int)category).String(message).Optional(null).End();

    public Wire Begin(char tag, Position at) => Begin(tag).Number(at.Line).Number(at.Column);

    public Wire Number(int number)
    {
        BinaryPrimitives.WriteInt32LittleEndian(Room(4), number);
        _end += 4;
        return this;
    }

    public Wire Optional(string? text) => text is null ? Number(Absent) : String(text);

    /// <summary>A string that counts as content.</summary>
    public Wire Content(string text)
    {
        int before = _end;
        String(text);
        _content += _end - before - 4;
        return this;
    }

    public Wire String(string text)
    {
        int from = Number(0)._end;
        _end += Encode(text, Room(Encoding.UTF8.GetByteCount(text)));
        BinaryPrimitives.WriteInt32LittleEndian(_frames.AsSpan(from - 4), _end - from);
        return this;
    }

    /// <summary>Ends an event, which is dropped if events are not wanted.</summary>
    public void Emit()
    {
        if (!_mute)
        {
            End();
        }
    }

    /// <summary>Encoding.UTF8 would mend a lone surrogate, and the driver must see it.</summary>
    private static int Encode(ReadOnlySpan<char> text, Span<byte> to)
    {
        int size = 0;
        while (true)
        {
            OperationStatus status = Utf8.FromUtf16(
                text, to[size..], out int read, out int written, replaceInvalidSequences: false);
            size += written;
            if (status == OperationStatus.Done)
            {
                return size;
            }
            char lone = text[read];
            to[size++] = (byte)(0xE0 | (lone >> 12));
            to[size++] = (byte)(0x80 | ((lone >> 6) & 0x3F));
            to[size++] = (byte)(0x80 | (lone & 0x3F));
            text = text[(read + 1)..];
        }
    }

    /// <summary>Takes the place of a frame that was dropped, or that an exception cut short.</summary>
    private Wire Begin(char tag)
    {
        _end = _start;
        Number(0).Room(1)[0] = (byte)tag;
        _end++;
        return this;
    }

    private void End()
    {
        BinaryPrimitives.WriteInt32LittleEndian(_frames.AsSpan(_start), _end - _start - 4);
        _start = _end;
        if (_start >= FlushAt)
        {
            Flush();
        }
    }

    private void Send()
    {
        End();
        Flush();
    }

    private Span<byte> Room(int size)
    {
        if (_frames.Length - _end < size)
        {
            Array.Resize(ref _frames, (2 * _frames.Length) + size);
        }
        return _frames.AsSpan(_end);
    }

    private void Flush()
    {
        try
        {
            _socket.Write(_frames, 0, _start);
        }
        catch (IOException)
        {
            Environment.Exit(1);
        }
        _start = _end = 0;
    }

    /// <summary>The fields of the next frame.</summary>
    private BinaryReader Receive()
    {
        byte[] frame = Read(BinaryPrimitives.ReadInt32LittleEndian(Read(4)));
        return new BinaryReader(new MemoryStream(frame, 1, frame.Length - 1));
    }

    private byte[] Read(int size)
    {
        byte[] bytes = new byte[size];
        try
        {
            _socket.ReadExactly(bytes);
        }
        catch (IOException problem)
        {
            Environment.Exit(problem is EndOfStreamException ? 0 : 1);
        }
        return bytes;
    }

    private static Request ReadRequest(BinaryReader fields)
    {
        var options = (Options)fields.ReadInt32();
        string baseUri = Encoding.UTF8.GetString(fields.ReadBytes(fields.ReadInt32()));
        byte[] bytes = fields.ReadBytes(fields.ReadInt32());
        int[] cuts = new int[fields.ReadInt32()];
        for (int i = 0; i < cuts.Length; i++)
        {
            cuts[i] = fields.ReadInt32();
        }
        return new Request(options, baseUri, bytes, cuts);
    }

    private static byte[]? ReadOptional(BinaryReader fields)
    {
        int size = fields.ReadInt32();
        return size == Absent ? null : fields.ReadBytes(size);
    }
}
