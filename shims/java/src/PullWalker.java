import java.io.IOException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.LocatorImpl;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** Sends what an XmlPull parser passes as events. A DOCTYPE is unparsed text, and gives none. */
final class PullWalker {
    private final XmlPullParser parser;
    private final Relay relay;
    private final LocatorImpl at = new LocatorImpl();

    PullWalker(XmlPullParser parser, Relay relay) {
        this.parser = parser;
        this.relay = relay;
        relay.setDocumentLocator(at);
    }

    /** Passes elements and text. */
    void walkEvents() throws XmlPullParserException, IOException {
        for (int type; (type = parser.next()) != XmlPullParser.END_DOCUMENT; ) {
            visit(type);
        }
    }

    /** Passes comments and instructions too. */
    void walkTokens() throws XmlPullParserException, IOException {
        for (int type; (type = parser.nextToken()) != XmlPullParser.END_DOCUMENT; ) {
            visit(type);
        }
    }

    private void visit(int type) throws XmlPullParserException {
        at.setLineNumber(parser.getLineNumber());
        at.setColumnNumber(parser.getColumnNumber());
        switch (type) {
            case XmlPullParser.START_TAG:
                relay.startElement(parser.getNamespace(), parser.getName(), name(), attributes());
                break;
            case XmlPullParser.END_TAG:
                relay.endElement(parser.getNamespace(), parser.getName(), name());
                break;
            case XmlPullParser.TEXT:
            case XmlPullParser.CDSECT:
            case XmlPullParser.ENTITY_REF:
            case XmlPullParser.IGNORABLE_WHITESPACE:
                relay.text(parser.getText(), type == XmlPullParser.IGNORABLE_WHITESPACE);
                break;
            case XmlPullParser.COMMENT:
                relay.comment(parser.getText());
                break;
            case XmlPullParser.PROCESSING_INSTRUCTION:
                instruction(parser.getText());
                break;
            default:
                break;
        }
    }

    private String name() {
        return qualified(parser.getPrefix(), parser.getName());
    }

    /** With namespaces on, their declarations are on a stack and not among the attributes. */
    private AttributesImpl attributes() throws XmlPullParserException {
        AttributesImpl list = new AttributesImpl();
        int inScope = parser.getNamespaceCount(parser.getDepth());
        for (int i = parser.getNamespaceCount(parser.getDepth() - 1); i < inScope; i++) {
            String prefix = parser.getNamespacePrefix(i);
            String name = prefix == null ? "xmlns" : "xmlns:" + prefix;
            list.addAttribute("", "", name, "", parser.getNamespaceUri(i));
        }
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            String name = qualified(parser.getAttributePrefix(i), parser.getAttributeName(i));
            list.addAttribute(
                    parser.getAttributeNamespace(i), "", name, "", parser.getAttributeValue(i));
        }
        return list;
    }

    /** The API gives the target, white space and the data as one string. */
    private void instruction(String text) {
        int end = 0;
        while (end < text.length() && !isSpace(text.charAt(end))) {
            end++;
        }
        int data = end;
        while (data < text.length() && isSpace(text.charAt(data))) {
            data++;
        }
        relay.processingInstruction(text.substring(0, end), text.substring(data));
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }

    private static String qualified(String prefix, String local) {
        return prefix == null ? local : prefix + ":" + local;
    }
}
