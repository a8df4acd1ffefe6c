import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.InputStreamReader;
import org.xmlpull.v1.XmlPullParser;
import org.xmlpull.v1.XmlPullParserException;

/** How the XmlPull parsers differ. */
enum PullDialect {
    /** It detects no encoding and ignores the declared one, so it gets text. */
    XPP3("xpp3", "org.xmlpull.mxp1.MXParser", true) {
        @Override
        void open(XmlPullParser parser, InputStream input) throws XmlPullParserException {
            parser.setInput(new InputStreamReader(input, UTF_8));
        }
    },

    KXML("kxml", "org.kxml2.io.KXmlParser", false) {
        @Override
        void open(XmlPullParser parser, InputStream input) throws XmlPullParserException {
            // Its messages would otherwise name the reader by a hash code, which varies.
            parser.setProperty("http://xmlpull.org/v1/doc/properties.html#location", "document");
            parser.setInput(input, null);
        }

        /** It throws a bare RuntimeException for an attribute whose prefix is empty or unbound. */
        @Override
        String refusal(Throwable problem) {
            // The message ends with the parser's hash code.
            return problem.getClass() == RuntimeException.class
                    ? problem.toString().replaceFirst("@\\p{XDigit}+$", "")
                    : null;
        }
    };

    final String label;
    /** XmlPullParserFactory could find another parser: Debian's jar of kXML holds XPP3 too. */
    final String className;
    final boolean takesText;

    PullDialect(String label, String className, boolean takesText) {
        this.label = label;
        this.className = className;
        this.takesText = takesText;
    }

    abstract void open(XmlPullParser parser, InputStream input) throws XmlPullParserException;

    /** The words of an unchecked exception that rejects a document, or null for an accident. */
    String refusal(Throwable problem) {
        return null;
    }
}
