using System;
using System.IO;

namespace Xmlassay;

/// <summary>A document in which no read passes a cut.</summary>
internal sealed class Chunks(byte[] bytes, int[] cuts) : MemoryStream(bytes, writable: false)
{
    private int _next;

    // In a derived class, MemoryStream sends reads into a span here too.
    public override int Read(byte[] buffer, int offset, int count)
    {
        while (_next < cuts.Length && cuts[_next] <= Position)
        {
            _next++;
        }
        long end = _next < cuts.Length ? cuts[_next] : Length;
        return base.Read(buffer, offset, (int)Math.Min(count, end - Position));
    }
}
