import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.concurrent.Callable;
import javax.xml.stream.XMLEventReader;
import javax.xml.stream.XMLEventWriter;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.events.XMLEvent;

/** The routes that pull a document through StAX. The JDK's cannot validate. */
abstract class StaxRoute extends Route {
    final Dialect dialect;

    StaxRoute(Dialect dialect, String name, String summary) {
        super(name, summary, false);
        this.dialect = dialect;
    }

    /** An XMLStreamException puts its position before its message. */
    static String wording(XMLStreamException problem) {
        return String.valueOf(problem.getMessage())
                .replaceFirst("^ParseError at \\[row,col]:\\[[-\\d,]+]\nMessage: ", "");
    }

    final XMLInputFactory newFactory(Wire.Request request, Relay relay) {
        XMLInputFactory factory = dialect.newInputFactory();
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, request.namespaces);
        // The JDK takes any answer but a stream or a reader as leave to fetch the entity itself.
        factory.setXMLResolver((publicId, systemId, base, namespace) -> {
            try {
                return relay.resolveEntity(null, publicId, base, systemId).getByteStream();
            } catch (IOException refused) {
                throw new XMLStreamException(refused.getMessage());
            }
        });
        return factory;
    }

    static final class Cursor extends StaxRoute {
        Cursor(Dialect dialect) {
            super(dialect, "stax", "Pulls from an XMLStreamReader, and calls its accessors.");
        }

        @Override
        Callable<?> prepare(Wire.Request request, Relay relay, Notes notes) {
            XMLInputFactory factory = newFactory(request, relay);
            InputStream input = new ByteArrayInputStream(request.bytes);
            return () -> {
                new StaxWalker(factory.createXMLStreamReader(request.base, input), relay, notes)
                        .walk();
                return null;
            };
        }
    }

    static final class Copy extends StaxRoute {
        private static final String WRITE = "XMLEventWriter.add";

        Copy(Dialect dialect) {
            super(dialect, "stax-copy",
                    "Copies from an XMLEventReader that coalesces text to an XMLEventWriter.");
        }

        @Override
        Callable<?> prepare(Wire.Request request, Relay relay, Notes notes) throws Exception {
            XMLInputFactory factory = newFactory(request, relay);
            factory.setProperty(XMLInputFactory.IS_COALESCING, true);
            InputStream input = new ByteArrayInputStream(request.bytes);
            return () -> {
                copy(factory.createXMLEventReader(request.base, input), notes);
                return null;
            };
        }

        /** A failure to write is a note, and the reader alone decides the outcome. */
        private void copy(XMLEventReader reader, Notes notes) throws XMLStreamException {
            StringWriter text = new StringWriter();
            XMLEventWriter writer = dialect.newOutputFactory().createXMLEventWriter(text);
            boolean writing = true;
            while (reader.hasNext()) {
                XMLEvent event = reader.nextEvent();
                notes.add("XMLEvent.getEventType", event.getEventType());
                try {
                    if (writing) {
                        writer.add(event);
                    }
                } catch (XMLStreamException | RuntimeException problem) {
                    notes.thrown(WRITE, problem);
                    writing = false;
                }
            }
            reader.close();
            notes.ask(WRITE, () -> {
                writer.flush();
                return text;
            });
        }
    }
}
