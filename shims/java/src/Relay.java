import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.CharBuffer;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Passes one document's SAX events on to the driver. */
final class Relay extends DefaultHandler2 {
    private final Wire wire;
    private Locator locator = new LocatorImpl();
    /** SAX may part a surrogate pair between two calls, and the wire may not. */
    private String heldSurrogate;
    /** Null until there is one. */
    SAXParseException firstValidityError;

    Relay(Wire wire) {
        this.wire = wire;
    }

    private Wire event(char tag) {
        if (heldSurrogate != null) {
            String lone = heldSurrogate;
            heldSurrogate = null;
            event('T').content(lone).number(0).emit();
        }
        return wire.begin(tag, locator.getLineNumber(), locator.getColumnNumber());
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startElement(String uri, String local, String qname, Attributes attributes) {
        event('<').content(qname).optional(uri).number(attributes.getLength());
        for (int i = 0; i < attributes.getLength(); i++) {
            wire.content(attributes.getQName(i)).optional(attributes.getURI(i));
            wire.content(attributes.getValue(i));
        }
        wire.emit();
    }

    @Override
    public void endElement(String uri, String local, String qname) {
        event('>').string(qname).optional(uri).emit();
    }

    @Override
    public void characters(char[] chars, int start, int length) {
        characters(CharBuffer.wrap(chars, start, length));
    }

    private void characters(CharSequence text) {
        if (heldSurrogate != null) {
            text = heldSurrogate + text;
            heldSurrogate = null;
        }
        int end = text.length();
        int whole = end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end;
        event('T').content(text.subSequence(0, whole)).number(0).emit();
        if (whole < end) {
            heldSurrogate = String.valueOf(text.charAt(whole));
        }
    }

    @Override
    public void ignorableWhitespace(char[] chars, int start, int length) {
        text(CharBuffer.wrap(chars, start, length), true);
    }

    void text(CharSequence text, boolean ignorable) {
        if (ignorable) {
            event('T').content(text).number(1).emit();
        } else {
            characters(text);
        }
    }

    @Override
    public void processingInstruction(String target, String data) {
        event('?').content(target).content(data).emit();
    }

    @Override
    public void comment(char[] chars, int start, int length) {
        comment(CharBuffer.wrap(chars, start, length));
    }

    void comment(CharSequence text) {
        event('C').content(text).emit();
    }

    @Override
    public void startDTD(String name, String publicId, String systemId) {
        event('D').string(name).optional(publicId).optional(systemId).emit();
    }

    @Override
    public void endDTD() {
        event('d').emit();
    }

    @Override
    public void notationDecl(String name, String publicId, String systemId) {
        event('N').string(name).optional(publicId).optional(systemId).emit();
    }

    @Override
    public void unparsedEntityDecl(String name, String publicId, String systemId, String notation) {
        event('U').string(name).optional(publicId).optional(systemId).string(notation).emit();
    }

    @Override
    public void skippedEntity(String name) {
        event('S').string(name).emit();
    }

    /** To return null would send the parser off to fetch it, so a refusal throws. */
    @Override
    public InputSource resolveEntity(String name, String publicId, String base, String systemId)
            throws IOException {
        Wire.Entity entity = wire.resolve(base, publicId, systemId);
        InputSource source = new InputSource(new ByteArrayInputStream(entity.bytes));
        source.setPublicId(publicId);
        source.setSystemId(entity.uri);
        return source;
    }

    @Override
    public void warning(SAXParseException problem) {
        report(Wire.Severity.WARNING, Wire.Category.OTHER, problem);
    }

    @Override
    public void error(SAXParseException problem) {
        if (firstValidityError == null) {
            firstValidityError = problem;
        }
        report(Wire.Severity.ERROR, Wire.Category.VALIDITY, problem);
    }

    /** The worker reports it when it comes out of the parser. */
    @Override
    public void fatalError(SAXParseException problem) throws SAXException {
        throw problem;
    }

    void report(Wire.Severity severity, Wire.Category category, SAXParseException problem) {
        int line = problem.getLineNumber();
        wire.diagnostic(line, problem.getColumnNumber(), severity, category, problem.getMessage());
    }
}
