import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.events.EntityDeclaration;
import javax.xml.stream.events.NotationDeclaration;
import org.xml.sax.helpers.AttributesImpl;

/** Sends what a cursor passes as events, with the accessors' answers as notes. */
final class StaxWalker {
    private static final int MAX_SEARCHES = 400;

    private final XMLStreamReader reader;
    private final Relay relay;
    private final Notes notes;
    private int searches;

    StaxWalker(XMLStreamReader reader, Relay relay, Notes notes) {
        this.reader = reader;
        this.relay = relay;
        this.notes = notes;
    }

    void walk() throws XMLStreamException {
        visit(reader.getEventType());
        while (reader.hasNext()) {
            visit(reader.next());
        }
        reader.close();
    }

    private void visit(int type) {
        notes.add("XMLStreamReader.next", type);
        Location at = reader.getLocation();
        notes.delivery("Location.getLineNumber", at.getLineNumber());
        notes.delivery("Location.getColumnNumber", at.getColumnNumber());
        notes.delivery("Location.getCharacterOffset", at.getCharacterOffset());
        switch (type) {
            case XMLStreamConstants.START_DOCUMENT:
                declaration();
                break;
            case XMLStreamConstants.DTD:
                doctype();
                break;
            case XMLStreamConstants.START_ELEMENT:
                startElement();
                break;
            case XMLStreamConstants.END_ELEMENT:
                notes.add("XMLStreamReader.getNamespaceCount", reader.getNamespaceCount());
                relay.endElement(reader.getNamespaceURI(), reader.getLocalName(), name());
                break;
            case XMLStreamConstants.CHARACTERS:
            case XMLStreamConstants.CDATA:
            case XMLStreamConstants.SPACE:
                relay.text(reader.getText(), type == XMLStreamConstants.SPACE);
                notes.add("XMLStreamReader.getTextLength", reader.getTextLength());
                notes.add("XMLStreamReader.isWhiteSpace", reader.isWhiteSpace());
                break;
            case XMLStreamConstants.COMMENT:
                relay.comment(reader.getText());
                break;
            case XMLStreamConstants.PROCESSING_INSTRUCTION:
                relay.processingInstruction(reader.getPITarget(), reader.getPIData());
                break;
            case XMLStreamConstants.ENTITY_REFERENCE:
                relay.skippedEntity(reader.getLocalName());
                break;
            default:
                break;
        }
    }

    private void declaration() {
        notes.ask("XMLStreamReader.getVersion", reader::getVersion);
        notes.ask("XMLStreamReader.getEncoding", reader::getEncoding);
        notes.add("XMLStreamReader.getCharacterEncodingScheme",
                reader.getCharacterEncodingScheme());
        notes.add("XMLStreamReader.isStandalone", reader.isStandalone());
        notes.add("XMLStreamReader.standaloneSet", reader.standaloneSet());
    }

    private void doctype() {
        notes.ask("XMLStreamReader.getText of a DTD", reader::getText);
        for (EntityDeclaration each : declared(
                "javax.xml.stream.entities", EntityDeclaration.class, EntityDeclaration::getName)) {
            notes.add("EntityDeclaration.getName", each.getName());
            notes.add("EntityDeclaration.getReplacementText", each.getReplacementText());
            notes.add("EntityDeclaration.getPublicId", each.getPublicId());
            notes.add("EntityDeclaration.getSystemId", each.getSystemId());
            notes.add("EntityDeclaration.getNotationName", each.getNotationName());
        }
        for (NotationDeclaration each : declared("javax.xml.stream.notations",
                NotationDeclaration.class, NotationDeclaration::getName)) {
            notes.add("NotationDeclaration.getName", each.getName());
            notes.add("NotationDeclaration.getPublicId", each.getPublicId());
            notes.add("NotationDeclaration.getSystemId", each.getSystemId());
        }
    }

    /** They are sorted, because the JDK lists them in the order of a hash table. */
    private <T> List<T> declared(String property, Class<T> type, Function<T, String> name) {
        List<T> sorted = new ArrayList<>();
        List<?> list = (List<?>) reader.getProperty(property);
        if (list != null) {
            list.forEach(each -> sorted.add(type.cast(each)));
        }
        sorted.sort(Comparator.comparing(name));
        return sorted;
    }

    private void startElement() {
        AttributesImpl list = new AttributesImpl();
        int declarations = reader.getNamespaceCount();
        notes.add("XMLStreamReader.getNamespaceCount", declarations);
        for (int i = 0; i < declarations; i++) {
            String prefix = reader.getNamespacePrefix(i);
            String name = prefix == null ? XMLConstants.XMLNS_ATTRIBUTE : "xmlns:" + prefix;
            list.addAttribute(null, "", name, "", reader.getNamespaceURI(i));
        }
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            String uri = reader.getAttributeNamespace(i);
            String local = reader.getAttributeLocalName(i);
            String name = qualify(reader.getAttributePrefix(i), local);
            list.addAttribute(uri, local, name, "", reader.getAttributeValue(i));
            notes.add("XMLStreamReader.getAttributeName", reader.getAttributeName(i));
            notes.add("XMLStreamReader.getAttributeType", reader.getAttributeType(i));
            notes.add("XMLStreamReader.isAttributeSpecified", reader.isAttributeSpecified(i));
            if (maySearch()) {
                notes.ask("XMLStreamReader.getAttributeValue by name",
                        () -> reader.getAttributeValue(uri, local));
            }
        }
        String uri = reader.getNamespaceURI();
        relay.startElement(uri, reader.getLocalName(), name(), list);
        notes.add("XMLStreamReader.getName", reader.getName());
        if (uri != null && maySearch()) {
            notes.ask("NamespaceContext.getPrefix",
                    () -> reader.getNamespaceContext().getPrefix(uri));
            notes.ask("NamespaceContext.getNamespaceURI",
                    () -> reader.getNamespaceContext().getNamespaceURI(reader.getPrefix()));
        }
    }

    private String name() {
        return qualify(reader.getPrefix(), reader.getLocalName());
    }

    private static String qualify(String prefix, String local) {
        return prefix == null || prefix.isEmpty() ? local : prefix + ":" + local;
    }

    /** A call that searches the attributes or the prefixes would be quadratic if all got it. */
    private boolean maySearch() {
        return searches++ < MAX_SEARCHES;
    }
}
