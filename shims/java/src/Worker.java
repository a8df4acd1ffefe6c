import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;

/** The worker for any SAX2 parser. Its arguments are those of {@link Library#find}. */
final class Worker {
    private static final String FEATURE = "http://xml.org/sax/features/";
    private static final String LEXICAL_HANDLER = "http://xml.org/sax/properties/lexical-handler";

    private final Wire wire = new Wire();
    private final Library library;
    private final Dialect dialect;
    private final List<Route> routes;

    private Worker(Library library) throws Exception {
        this.library = library;
        dialect = Dialect.of(library);
        routes = dialect.routes();
    }

    public static void main(String[] arguments) throws Exception {
        Library library;
        try {
            library = Library.find(arguments[0], arguments[1]);
        } catch (IOException | ClassNotFoundException | LinkageError problem) {
            System.err.println(Library.explain(problem));
            System.exit(1);
            return;
        }
        Worker worker = new Worker(library);
        worker.wire.hello(worker.identity());
        while (true) {
            worker.wire.done(worker.parse(worker.wire.next()));
        }
    }

    /** The profile is what the parser says when it is asked for each of SAX's features. */
    private String identity() throws Exception {
        List<String> settings = new ArrayList<>(List.of(library.name()));
        boolean general = offers("external-general-entities", true, settings);
        boolean parameter = offers("external-parameter-entities", true, settings);
        offers("namespace-prefixes", true, settings);
        offers("resolve-dtd-uris", false, settings);
        boolean validation = set(library.newReader(), "validation", true);
        boolean on = set(library.newReader(), "namespaces", true);
        boolean off = set(library.newReader(), "namespaces", false);
        String namespaces = on && off ? "optional" : on ? "always" : "never";
        if (on && off) {
            settings.add("namespaces as the test needs");
        }
        if (validation) {
            settings.add("validation=true when validating");
        }
        settings.addAll(dialect.settings());
        for (int i = 0; i < settings.size(); i++) {
            settings.set(i, Json.quote(settings.get(i)));
        }
        return "{\"name\": " + Json.quote(dialect.name()) + ", \"language\": \"Java\""
                + ", \"library\": {\"version\": " + Json.quote(dialect.version())
                + ", \"path\": " + Json.quote(library.path) + "}"
                + ", \"profile\": {\"edition\": " + dialect.edition()
                + ", \"xml11\": " + get(library.newReader(), "xml-1.1")
                + ", \"namespaces\": " + Json.quote(namespaces)
                + ", \"validation\": " + validation
                + ", \"general_entities\": " + general
                + ", \"parameter_entities\": " + parameter
                + ", \"chunks\": true}, \"settings\": " + settings + offer() + "}";
    }

    /** The hello's keys for routes, if there are any. */
    private String offer() {
        List<String> list = new ArrayList<>();
        for (Route route : routes) {
            list.add("{\"name\": " + Json.quote(route.name)
                    + ", \"summary\": " + Json.quote(route.summary)
                    + ", \"validates\": " + route.validates + ", \"linear\": true}");
        }
        return list.isEmpty() ? "" : ", \"extensions\": [\"xmlassay.routes\"], \"routes\": " + list;
    }

    private boolean offers(String feature, boolean value, List<String> settings) throws Exception {
        return set(library.newReader(), feature, value) && settings.add(feature + "=" + value);
    }

    private Wire.Status parse(Wire.Request request) {
        Relay relay = new Relay(wire);
        if (request.route > 0) {
            return follow(routes.get(request.route - 1), request, relay);
        }
        SAXParseException error = errorBeforeCrash(request);
        if (error == null) {
            return parse(request, request.validate, relay);
        }
        // Left to itself, the parser would have stopped at this error. Whether the rest is
        // well-formed, and what it holds, it can still tell without validation.
        relay.error(error);
        return parse(request, false, relay);
    }

    private Wire.Status follow(Route route, Wire.Request request, Relay relay) {
        Notes notes = new Notes(wire, request);
        Callable<?> parse;
        try {
            parse = route.prepare(request, relay, notes);
        } catch (Exception | LinkageError problem) {
            return wire.giveUp(Wire.Status.SHIM_ERROR, problem);
        }
        Wire.Status status = run(parse, relay);
        notes.finish();
        return status;
    }

    /** The validity error past which our settings would drive the parser into a crash, or null. */
    private SAXParseException errorBeforeCrash(Wire.Request request) {
        if (!request.validate || request.defaults || !dialect.isMadeToGoOn()) {
            return null;
        }
        // Events cannot be taken back, so this takes a parse of its own.
        Relay relay = new Relay(wire);
        Wire.Status status = wire.silently(() -> parse(request, true, relay));
        return status == Wire.Status.PANICKED ? relay.firstValidityError : null;
    }

    private Wire.Status parse(Wire.Request request, boolean validate, Relay relay) {
        XMLReader reader;
        try {
            reader = newReader(request, validate, relay);
        } catch (Exception problem) {
            return wire.giveUp(Wire.Status.SHIM_ERROR, problem);
        }
        InputSource source = new InputSource(new Chunks(request));
        source.setSystemId(request.base);
        // The first lambda costs a JVM more time than hundreds of small documents do.
        return run(new Callable<Void>() {
            @Override
            public Void call() throws IOException, SAXException {
                reader.parse(source);
                return null;
            }
        }, relay);
    }

    private Wire.Status run(Callable<?> parse, Relay relay) {
        try {
            parse.call();
            return Wire.Status.FINISHED;
        } catch (SAXParseException problem) {
            relay.report(Wire.Severity.FATAL, Wire.Category.WELL_FORMEDNESS, problem);
            return Wire.Status.REJECTED;
        } catch (XMLStreamException problem) {
            Location at = problem.getLocation();
            int line = at == null ? 0 : at.getLineNumber();
            wire.diagnostic(line, at == null ? 0 : at.getColumnNumber(), Wire.Severity.FATAL,
                    Wire.Category.WELL_FORMEDNESS, StaxRoute.wording(problem));
            return Wire.Status.REJECTED;
        } catch (SAXException | IOException problem) {
            // An unknown encoding comes as an IOException.
            wire.diagnostic(0, 0, Wire.Severity.FATAL, Wire.Category.OTHER, problem.toString());
            return Wire.Status.REJECTED;
        } catch (OutOfMemoryError problem) {
            return wire.giveUp(Wire.Status.EXHAUSTED, problem);
        } catch (LinkageError problem) {
            // The class path lacks a jar.
            return wire.giveUp(Wire.Status.SHIM_ERROR, problem);
        } catch (Exception | Error problem) {
            return wire.giveUp(Wire.Status.PANICKED, problem);
        }
    }

    private XMLReader newReader(Wire.Request request, boolean validate, Relay relay)
            throws Exception {
        XMLReader reader = library.newReader();
        reader.setContentHandler(relay);
        reader.setDTDHandler(relay);
        reader.setErrorHandler(relay);
        try {
            reader.setProperty(LEXICAL_HANDLER, relay);
        } catch (SAXNotRecognizedException | SAXNotSupportedException optional) {
            // Then there are no comments and no DOCTYPE, which no verdict needs.
        }
        if (validate) {
            set(reader, "validation", true);
        }
        if (!request.defaults) {
            set(reader, "namespaces", request.namespaces);
            set(reader, "namespace-prefixes", true);
            set(reader, "external-general-entities", true);
            set(reader, "external-parameter-entities", true);
            set(reader, "resolve-dtd-uris", false);
            reader.setEntityResolver(relay);
            dialect.configure(reader, relay);
        }
        return reader;
    }

    private static boolean set(XMLReader reader, String feature, boolean value) {
        try {
            reader.setFeature(FEATURE + feature, value);
            return true;
        } catch (SAXException unsupported) {
            return false;
        }
    }

    private static boolean get(XMLReader reader, String feature) {
        try {
            return reader.getFeature(FEATURE + feature);
        } catch (SAXException unsupported) {
            return false;
        }
    }
}
