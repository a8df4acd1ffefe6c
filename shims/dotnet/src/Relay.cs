using System.Xml;

namespace Xmlassay;

/// <summary>Reads one document, and passes its nodes on to the driver.</summary>
internal sealed class Relay(Wire wire, XmlReader reader, Options options)
{
    private readonly IXmlLineInfo _lines = (IXmlLineInfo)reader;

    private Position Here => new(_lines.LineNumber, _lines.LinePosition);

    public void ReadToEnd()
    {
        reader.Read();
        while (!reader.EOF)
        {
            if (reader.NodeType == XmlNodeType.DocumentType)
            {
                ReadDoctype();
            }
            else
            {
                SendNode();
                reader.Read();
            }
        }
    }

    private void SendNode()
    {
        switch (reader.NodeType)
        {
            case XmlNodeType.Element:
                SendElement();
                break;
            case XmlNodeType.EndElement:
                SendEnd();
                break;
            case XmlNodeType.Text or XmlNodeType.CDATA or XmlNodeType.SignificantWhitespace:
                SendText(ignorable: false);
                break;
            case XmlNodeType.Whitespace:
                // Only a validating reader tells white space in mixed content from the rest.
                SendText(ignorable: options.HasFlag(Options.Validate));
                break;
            case XmlNodeType.ProcessingInstruction:
                wire.Begin('?', Here).Content(reader.Name).Content(reader.Value).Emit();
                break;
            case XmlNodeType.Comment:
                wire.Begin('C', Here).Content(reader.Value).Emit();
                break;
            case XmlNodeType.EntityReference:
                wire.Begin('S', Here).String(reader.Name).Emit();
                break;
        }
    }

    private void SendElement()
    {
        wire.Begin('<', Here).Content(reader.Name).Optional(reader.NamespaceURI);
        wire.Number(reader.AttributeCount);
        while (reader.MoveToNextAttribute())
        {
            wire.Content(reader.Name).Optional(reader.NamespaceURI).Content(reader.Value);
        }
        wire.Emit();
        reader.MoveToElement();
        if (reader.IsEmptyElement)
        {
            SendEnd();
        }
    }

    private void SendEnd() => wire.Begin('>', Here).String(reader.Name).Optional(reader.NamespaceURI).Emit();

    private void SendText(bool ignorable)
    {
        // Value parses the rest of a long text, which may send a frame of its own.
        (Position at, string text) = (Here, reader.Value);
        wire.Begin('T', at).Content(text).Number(ignorable ? 1 : 0).Emit();
    }

    /// <summary>Leaves the reader on the node after the DOCTYPE.</summary>
    private void ReadDoctype()
    {
        if (options.HasFlag(Options.Mute))
        {
            reader.Read();
            return;
        }
        Position at = Here;
        wire.Begin('D', at).String(reader.Name).Optional(reader["PUBLIC"]).Optional(reader["SYSTEM"]).Emit();

        // The reader shows its declarations only to a tree, which takes them without a second parse.
        var doctype = (XmlDocumentType)new XmlDocument { XmlResolver = null }.ReadNode(reader)!;
        foreach (XmlNotation notation in doctype.Notations)
        {
            wire.Begin('N', at).String(notation.Name).Optional(notation.PublicId).Optional(notation.SystemId).Emit();
        }
        foreach (XmlEntity entity in doctype.Entities)
        {
            if (entity.NotationName is string notation)
            {
                wire.Begin('U', at).String(entity.Name).Optional(entity.PublicId).Optional(entity.SystemId);
                wire.String(notation).Emit();
            }
        }
        wire.Begin('d', at).Emit();
    }
}
