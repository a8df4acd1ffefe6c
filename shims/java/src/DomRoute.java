import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.concurrent.Callable;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** The routes that build a tree with a DocumentBuilder. */
abstract class DomRoute extends Route {
    /** A document of more bytes is not copied, and is written once, to stay within its time. */
    static final int LARGE = 64 * 1024;

    private final Dialect dialect;

    DomRoute(Dialect dialect, String name, String summary, boolean validates) {
        super(name, summary, validates);
        this.dialect = dialect;
    }

    void configure(DocumentBuilderFactory factory) throws Exception {}

    abstract void use(Document document, Wire.Request request, Relay relay, Notes notes);

    @Override
    final Callable<?> prepare(Wire.Request request, Relay relay, Notes notes) throws Exception {
        DocumentBuilderFactory factory = dialect.newDomFactory();
        factory.setNamespaceAware(request.namespaces);
        factory.setValidating(request.validate);
        configure(factory);
        DocumentBuilder builder = factory.newDocumentBuilder();
        builder.setEntityResolver(relay);
        builder.setErrorHandler(relay);
        InputStream input = new ByteArrayInputStream(request.bytes);
        return () -> {
            use(builder.parse(input, request.base), request, relay, notes);
            return null;
        };
    }

    static final class Walk extends DomRoute {
        Walk(Dialect dialect) {
            super(dialect, "dom", "Builds a tree with DocumentBuilder, walks it and copies it.",
                    false);
        }

        @Override
        void use(Document document, Wire.Request request, Relay relay, Notes notes) {
            new DomWalker(relay, notes).walk(document);
            if (request.bytes.length <= LARGE && DomWalker.isShallow(document)) {
                notes.ask("Document.cloneNode",
                        () -> document.cloneNode(true).isEqualNode(document));
                notes.ask("Document.importNode", () -> {
                    Element root = document.getDocumentElement();
                    Document other = document.getImplementation().createDocument(null, null, null);
                    other.setXmlVersion(document.getXmlVersion());
                    return other.importNode(root, true).isEqualNode(root);
                });
            }
        }
    }

    static final class Options extends DomRoute {
        Options(Dialect dialect) {
            super(dialect, "dom-options", "Walks a tree that is built at once, with entity"
                    + " references, and without comments, CDATA sections or ignorable white space.",
                    true);
        }

        @Override
        void configure(DocumentBuilderFactory factory) throws Exception {
            factory.setFeature("http://apache.org/xml/features/dom/defer-node-expansion", false);
            factory.setExpandEntityReferences(false);
            factory.setIgnoringComments(true);
            factory.setCoalescing(true);
            factory.setIgnoringElementContentWhitespace(true);
        }

        @Override
        void use(Document document, Wire.Request request, Relay relay, Notes notes) {
            new DomWalker(relay, notes).walk(document);
        }
    }

    static final class Save extends DomRoute {
        Save(Dialect dialect) {
            super(dialect, "dom-save",
                    "Writes a tree with Transformer and LSSerializer, in several ways.", false);
        }

        @Override
        void use(Document document, Wire.Request request, Relay relay, Notes notes) {
            if (DomWalker.isShallow(document)) {
                new DomSaver(document, notes).save();
            }
        }
    }
}
