import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import org.xml.sax.XMLReader;

/** What SAX cannot ask of a parser, or tell it. This class is for a parser that we don't know. */
class Dialect {
    final Library library;

    Dialect(Library library) {
        this.library = library;
    }

    static Dialect of(Library library) throws ReflectiveOperationException {
        String type = library.name();
        if (type.startsWith("com.sun.org.apache.xerces.internal.")) {
            return new Jdk(library);
        } else if (type.startsWith("org.apache.xerces.")) {
            return new Xerces(library);
        } else if (type.startsWith("com.ctc.wstx.")) {
            return new Woodstox(library);
        }
        return new Dialect(library);
    }

    String name() {
        return "java-sax";
    }

    String version() throws ReflectiveOperationException {
        return library.version;
    }

    int edition() {
        return 5;
    }

    /** What {@link #configure} does, for reports. */
    List<String> settings() {
        return List.of();
    }

    void configure(XMLReader reader, Relay relay) throws Exception {}

    /** Whether a validity error would end the parse, were it not for {@link #configure}. */
    boolean isMadeToGoOn() {
        return false;
    }

    /** The ways of calling it besides SAX. */
    List<Route> routes() {
        return List.of();
    }

    /** JAXP's own look-up could find another library, so a dialect with routes names its own. */
    DocumentBuilderFactory newDomFactory() {
        throw new UnsupportedOperationException();
    }

    XMLInputFactory newInputFactory() {
        throw new UnsupportedOperationException();
    }

    XMLOutputFactory newOutputFactory() {
        throw new UnsupportedOperationException();
    }

    private static final class Jdk extends Dialect {
        Jdk(Library library) {
            super(library);
        }

        @Override
        String name() {
            return "jdk";
        }

        @Override
        int edition() {
            return 4;
        }

        @Override
        List<Route> routes() {
            return List.of(new DomRoute.Walk(this), new DomRoute.Options(this),
                    new DomRoute.Save(this), new StaxRoute.Cursor(this), new StaxRoute.Copy(this));
        }

        @Override
        DocumentBuilderFactory newDomFactory() {
            return DocumentBuilderFactory.newDefaultInstance();
        }

        @Override
        XMLInputFactory newInputFactory() {
            return XMLInputFactory.newDefaultFactory();
        }

        @Override
        XMLOutputFactory newOutputFactory() {
            return XMLOutputFactory.newDefaultFactory();
        }
    }

    private static final class Xerces extends Dialect {
        Xerces(Library library) {
            super(library);
        }

        @Override
        String name() {
            return "xerces-j";
        }

        /** Debian's manifest names an older release than the jar holds. */
        @Override
        String version() throws ReflectiveOperationException {
            Class<?> version = Class.forName("org.apache.xerces.impl.Version");
            return version.getMethod("getVersion").invoke(null).toString().replace("Xerces-J ", "");
        }

        @Override
        int edition() {
            return 4;
        }

        /** Its serializer is in another project's jar. */
        @Override
        List<Route> routes() {
            return List.of(new DomRoute.Walk(this), new DomRoute.Options(this));
        }

        @Override
        DocumentBuilderFactory newDomFactory() {
            String name = "org.apache.xerces.jaxp.DocumentBuilderFactoryImpl";
            return DocumentBuilderFactory.newInstance(name, Dialect.class.getClassLoader());
        }
    }
}
