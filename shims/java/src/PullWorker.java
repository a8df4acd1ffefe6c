import java.io.IOException;
import java.util.Locale;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** The worker for XmlPull parsers. Its arguments are a jar on the class path, and a name. */
final class PullWorker {
    private static final Pattern VERSION_IN_NAME = Pattern.compile("-(\\d[^/]*)\\.jar$");

    private final Wire wire = new Wire();
    private final PullDialect dialect;
    private final Class<?> type;
    private final String path;
    private final String version;

    private PullWorker(JarFile jar, String name) throws IOException, ClassNotFoundException {
        dialect = PullDialect.valueOf(name.toUpperCase(Locale.ROOT));
        type = Library.load(jar, dialect.className);
        path = jar.getName();
        version = version(jar);
    }

    public static void main(String[] arguments) {
        PullWorker worker;
        try (JarFile jar = new JarFile(arguments[0])) {
            worker = new PullWorker(jar, arguments[1]);
        } catch (IOException | ClassNotFoundException | LinkageError problem) {
            System.err.println(Library.explain(problem));
            System.exit(1);
            return;
        }
        worker.wire.hello(worker.identity());
        while (true) {
            worker.wire.done(worker.parse(worker.wire.next()));
        }
    }

    /** Neither parser can tell its version, and few of their manifests do. */
    private static String version(JarFile jar) throws IOException {
        String stated = Library.version(jar);
        Matcher named = VERSION_IN_NAME.matcher(jar.getName());
        return stated.isEmpty() && named.find() ? named.group(1) : stated;
    }

    private String identity() {
        return "{\"name\": " + Json.quote(dialect.label) + ", \"language\": \"Java\""
                + ", \"library\": {\"version\": " + Json.quote(version)
                + ", \"path\": " + Json.quote(path) + "}"
                + ", \"profile\": {\"namespaces\": \"optional\", \"chunks\": true}"
                + ", \"settings\": [" + Json.quote(dialect.className)
                + ", \"process-namespaces as the test needs\""
                + ", \"next() for the outcome, then nextToken() for the events\"]"
                + (dialect.takesText ? ", \"extensions\": [\"xmlassay.text\"]}" : "}");
    }

    private Wire.Status parse(Wire.Request request) {
        try {
            if (request.defaults) {
                new PullWalker(open(request), new Relay(wire)).walkEvents();
            } else {
                // Only next() refuses an unknown entity, and only nextToken() shows everything.
                skim(open(request));
                new PullWalker(open(request), new Relay(wire)).walkTokens();
            }
            return Wire.Status.FINISHED;
        } catch (XmlPullParserException problem) {
            return reject(problem.getLineNumber(), problem.getColumnNumber(), problem.getMessage());
        } catch (IOException problem) {
            // XPP3 refuses a document that ends too soon with an EOFException.
            return reject(0, 0, problem.toString());
        } catch (OutOfMemoryError problem) {
            return wire.giveUp(Wire.Status.EXHAUSTED, problem);
        } catch (ReflectiveOperationException | LinkageError problem) {
            return wire.giveUp(Wire.Status.SHIM_ERROR, problem);
        } catch (RuntimeException | Error problem) {
            String words = dialect.refusal(problem);
            return words == null ? wire.giveUp(Wire.Status.PANICKED, problem) : reject(0, 0, words);
        }
    }

    private XmlPullParser open(Wire.Request request)
            throws ReflectiveOperationException, XmlPullParserException {
        XmlPullParser parser = (XmlPullParser) type.getConstructor().newInstance();
        if (!request.defaults) {
            parser.setFeature(XmlPullParser.FEATURE_PROCESS_NAMESPACES, request.namespaces);
        }
        dialect.open(parser, new Chunks.Trickle(request));
        return parser;
    }

    private static void skim(XmlPullParser parser) throws XmlPullParserException, IOException {
        while (parser.next() != XmlPullParser.END_DOCUMENT) {
            continue;
        }
    }

    private Wire.Status reject(int line, int column, String message) {
        wire.diagnostic(line, column, Wire.Severity.FATAL, Wire.Category.WELL_FORMEDNESS, message);
        return Wire.Status.REJECTED;
    }
}
