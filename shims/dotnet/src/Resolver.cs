using System;
using System.IO;
using System.Xml;

namespace Xmlassay;

/// <summary>Leaves URIs to the library, as XmlUrlResolver does, and gets the bytes from the driver.</summary>
internal sealed class Resolver(Wire wire) : XmlResolver
{
    public override object GetEntity(Uri absoluteUri, string? role, Type? ofObjectToReturn) =>
        new MemoryStream(wire.Resolve(absoluteUri.AbsoluteUri) ?? throw new FileNotFoundException());
}
