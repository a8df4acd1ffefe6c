import java.io.ByteArrayOutputStream;
import java.util.Map;
import javax.xml.transform.ErrorListener;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.DOMConfiguration;
import org.w3c.dom.DOMError;
import org.w3c.dom.DOMErrorHandler;
import org.w3c.dom.Document;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSOutput;
import org.w3c.dom.ls.LSSerializer;

/** Notes a tree as the JDK's two serializers write it. */
final class DomSaver implements DOMErrorHandler, ErrorListener {
    private final TransformerFactory factory = TransformerFactory.newDefaultInstance();
    private final Document document;
    private final Notes notes;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    DomSaver(Document document, Notes notes) {
        this.document = document;
        this.notes = notes;
    }

    /** Normalises the document on the way. */
    void save() {
        notes.ask("Transformer.transform", () -> transform(Map.of()));
        if (bytes.size() > DomRoute.LARGE) {
            return;
        }
        notes.ask("Transformer.transform UTF-16 indent",
                () -> transform(Map.of(OutputKeys.ENCODING, "UTF-16", OutputKeys.INDENT, "yes")));
        notes.ask("LSSerializer.write", () -> write("UTF-8", false));
        notes.ask("LSSerializer.write US-ASCII format-pretty-print", () -> write("US-ASCII", true));
        notes.ask("Document.normalizeDocument", () -> {
            DOMConfiguration configuration = document.getDomConfig();
            configuration.setParameter("error-handler", this);
            configuration.setParameter("comments", false);
            configuration.setParameter("cdata-sections", false);
            document.normalizeDocument();
            return write("UTF-8", false);
        });
    }

    private byte[] transform(Map<String, String> properties) throws TransformerException {
        Transformer transformer = factory.newTransformer();
        transformer.setErrorListener(this);
        properties.forEach(transformer::setOutputProperty);
        bytes.reset();
        transformer.transform(new DOMSource(document), new StreamResult(bytes));
        return bytes.toByteArray();
    }

    private byte[] write(String encoding, boolean pretty) {
        DOMImplementationLS implementation =
                (DOMImplementationLS) document.getImplementation().getFeature("LS", "3.0");
        LSSerializer serializer = implementation.createLSSerializer();
        serializer.getDomConfig().setParameter("error-handler", this);
        serializer.getDomConfig().setParameter("format-pretty-print", pretty);
        LSOutput output = implementation.createLSOutput();
        output.setEncoding(encoding);
        output.setByteStream(bytes);
        bytes.reset();
        return serializer.write(document, output) ? bytes.toByteArray() : null;
    }

    @Override
    public boolean handleError(DOMError error) {
        notes.add("DOMError.getType", error.getType());
        return true;
    }

    @Override
    public void warning(TransformerException problem) {}

    @Override
    public void error(TransformerException problem) throws TransformerException {
        throw problem;
    }

    @Override
    public void fatalError(TransformerException problem) throws TransformerException {
        throw problem;
    }
}
