import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import javax.xml.stream.Location;
import javax.xml.stream.XMLReporter;
import javax.xml.stream.XMLResolver;
import javax.xml.stream.XMLStreamException;
import javax.xml.transform.stream.StreamSource;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;

/**
 * Woodstox is a StAX parser, and its SAX adapter loses three things that StAX users get: an
 * entity's own base, a parse that goes on after a validity error, and system identifiers as
 * written. Its configuration takes a hook for each. They are reached by reflection, so that the
 * worker compiles without Woodstox.
 */
final class Woodstox extends Dialect {
    private final Class<?> listener = Class.forName("com.ctc.wstx.dtd.DTDEventListener");
    private final Class<?> config = Class.forName("com.ctc.wstx.api.ReaderConfig");
    private final Method getConfig =
            Class.forName("com.ctc.wstx.sax.WstxSAXParser").getMethod("getStaxConfig");
    private final Method setResolver = config.getMethod("setXMLResolver", XMLResolver.class);
    private final Method setReporter = config.getMethod("setXMLReporter", XMLReporter.class);
    private final Method setListener = config.getMethod("setDTDEventListener", listener);
    private final Method cacheDtds = config.getMethod("doCacheDTDs", boolean.class);

    Woodstox(Library library) throws ReflectiveOperationException {
        super(library);
    }

    @Override
    String name() {
        return "woodstox";
    }

    @Override
    int edition() {
        return 4;
    }

    @Override
    List<String> settings() {
        return List.of("XMLResolver", "DTDEventListener", "XMLReporter when validating",
                "doCacheDTDs(false)");
    }

    @Override
    boolean isMadeToGoOn() {
        return true;
    }

    @Override
    void configure(XMLReader reader, Relay relay) throws Exception {
        Object settings = getConfig.invoke(reader);
        Hooks hooks = new Hooks(reader, relay);
        setResolver.invoke(settings, hooks);
        // The cache outlives a parser, and two documents may have different DTDs at one address.
        cacheDtds.invoke(settings, false);
        // Without validation, a reporter would only turn some rejections into notices.
        if (reader.getFeature("http://xml.org/sax/features/validation")) {
            setReporter.invoke(settings, hooks);
        }
        Class<?>[] types = {listener};
        setListener.invoke(settings, Proxy.newProxyInstance(listener.getClassLoader(), types, hooks));
    }

    private static final class Hooks implements XMLResolver, XMLReporter, InvocationHandler {
        /** A second declaration is legal. It gets an error's severity, yet is only a notice. */
        private static final List<String> NOTICES =
                List.of("attribute declaration", "entity declaration");

        private final XMLReader reader;
        private final Relay relay;

        Hooks(XMLReader reader, Relay relay) {
            this.reader = reader;
            this.relay = relay;
        }

        @Override
        public Object resolveEntity(String publicId, String systemId, String base, String name)
                throws XMLStreamException {
            try {
                InputSource source = relay.resolveEntity(name, publicId, base, systemId);
                return new StreamSource(source.getByteStream(), source.getSystemId());
            } catch (IOException refused) {
                throw new XMLStreamException(refused.getMessage());
            }
        }

        @Override
        public void report(String message, String type, Object related, Location at) {
            SAXParseException problem = at == null
                    ? new SAXParseException(message, null)
                    : new SAXParseException(
                            message, null, null, at.getLineNumber(), at.getColumnNumber());
            if (!NOTICES.contains(type) && isError(related)) {
                relay.error(problem);
            } else {
                relay.warning(problem);
            }
        }

        /** It is an XMLValidationProblem, in which a severity of 1 is a warning. */
        private static boolean isError(Object problem) {
            try {
                return (int) problem.getClass().getMethod("getSeverity").invoke(problem) > 1;
            } catch (ReflectiveOperationException unknown) {
                throw new LinkageError("this Woodstox reports problems in another way", unknown);
            }
        }

        /** Takes two declarations, and leaves the DTD's other events to the adapter. */
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            switch (method.getName()) {
                case "dtdNotationDecl":
                    relay.notationDecl(
                            (String) arguments[0], (String) arguments[1], (String) arguments[2]);
                    return null;
                case "dtdUnparsedEntityDecl":
                    relay.unparsedEntityDecl((String) arguments[0], (String) arguments[1],
                            (String) arguments[2], (String) arguments[3]);
                    return null;
                default:
                    try {
                        return method.invoke(reader, arguments);
                    } catch (InvocationTargetException thrown) {
                        throw thrown.getCause();
                    }
            }
        }
    }
}
