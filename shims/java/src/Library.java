import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.XMLReader;

/** The parser under test. It never falls back on the JDK's, as JAXP's own look-up would. */
final class Library {
    private static final List<String> SERVICES =
            List.of("javax.xml.parsers.SAXParserFactory", "org.xml.sax.driver");

    /** The file that holds it. */
    final String path;
    /** What its manifest says, or nothing. */
    final String version;
    /** A SAXParserFactory or an XMLReader. Null is the JDK's own. */
    private final Class<?> type;

    private Library(String path, String version, Class<?> type) {
        this.path = path;
        this.version = version;
        this.type = type;
    }

    /**
     * @param jar a jar that is on the class path, or nothing for the JDK's own parser
     * @param name the class to use, or nothing for the one that the jar offers
     */
    static Library find(String jar, String name) throws IOException, ClassNotFoundException {
        if (jar.isEmpty()) {
            Path modules = Path.of(System.getProperty("java.home"), "lib", "modules");
            return new Library(modules.toString(), System.getProperty("java.version"), null);
        }
        try (JarFile file = new JarFile(jar)) {
            String chosen = name.isEmpty() ? offered(file) : name;
            Class<?> type = load(file, chosen);
            if (!isParser(type)) {
                throw new IOException(chosen + " is no public SAXParserFactory or XMLReader");
            }
            return new Library(jar, version(file), type);
        }
    }

    /** A class of this jar, and of no other on the class path. */
    static Class<?> load(JarFile file, String name) throws IOException, ClassNotFoundException {
        if (file.getEntry(name.replace('.', '/') + ".class") == null) {
            throw new IOException(file.getName() + " has no class " + name);
        }
        return Class.forName(name);
    }

    static String explain(Throwable problem) {
        if (problem instanceof NoClassDefFoundError) {
            return "the parser needs " + problem.getMessage()
                    + ": add the jar that holds it, as in java-sax@parser.jar:other.jar";
        }
        return problem instanceof IOException ? problem.getMessage() : problem.toString();
    }

    /** The name of the class that makes its readers. */
    String name() {
        return (type == null ? SAXParserFactory.newDefaultInstance().getClass() : type).getName();
    }

    /** A factory may keep DTDs, so each reader comes from a new one. */
    XMLReader newReader() throws Exception {
        Object made = type == null
                ? SAXParserFactory.newDefaultInstance()
                : type.getConstructor().newInstance();
        return made instanceof SAXParserFactory
                ? ((SAXParserFactory) made).newSAXParser().getXMLReader()
                : (XMLReader) made;
    }

    private static String offered(JarFile file) throws IOException {
        for (String service : SERVICES) {
            JarEntry entry = file.getJarEntry("META-INF/services/" + service);
            byte[] list = entry == null ? new byte[0] : file.getInputStream(entry).readAllBytes();
            for (String line : new String(list, StandardCharsets.UTF_8).split("\\R")) {
                String name = line.replaceFirst("#.*", "").strip();
                if (!name.isEmpty()) {
                    return name;
                }
            }
        }
        return search(file);
    }

    /** The one factory in a jar that registers none or, failing that, its one reader. */
    private static String search(JarFile file) throws IOException {
        TreeSet<String> factories = new TreeSet<>();
        TreeSet<String> readers = new TreeSet<>();
        for (JarEntry entry : Collections.list(file.entries())) {
            String name = entry.getName().replace('/', '.');
            if (!name.endsWith(".class")) {
                continue;
            }
            name = name.substring(0, name.length() - ".class".length());
            try {
                Class<?> type = Class.forName(name, false, Library.class.getClassLoader());
                if (isParser(type)) {
                    (SAXParserFactory.class.isAssignableFrom(type) ? factories : readers).add(name);
                }
            } catch (ClassNotFoundException | LinkageError unusable) {
                // Jars hold classes for optional dependencies.
            }
        }
        TreeSet<String> found = factories.isEmpty() ? readers : factories;
        if (found.isEmpty()) {
            throw new IOException(file.getName() + " holds no SAXParserFactory or XMLReader that"
                    + " can be loaded; if it needs other jars, add them: parser.jar:other.jar");
        }
        if (found.size() > 1) {
            throw new IOException(file.getName() + " holds several parsers. Choose one of "
                    + found + " with java-sax@FILE.jar#CLASS");
        }
        return found.first();
    }

    private static boolean isParser(Class<?> type) {
        boolean fits = SAXParserFactory.class.isAssignableFrom(type)
                || XMLReader.class.isAssignableFrom(type);
        int modifiers = type.getModifiers();
        try {
            return fits && Modifier.isPublic(modifiers) && !Modifier.isAbstract(modifiers)
                    && type.getConstructor() != null;
        } catch (NoSuchMethodException needsArguments) {
            return false;
        }
    }

    static String version(JarFile file) throws IOException {
        Attributes main = file.getManifest() == null
                ? new Attributes()
                : file.getManifest().getMainAttributes();
        for (String key : List.of("Implementation-Version", "Bundle-Version")) {
            if (main.getValue(key) != null) {
                return main.getValue(key);
            }
        }
        return "";
    }
}
