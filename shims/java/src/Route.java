import java.util.concurrent.Callable;

/** A way of calling the library besides SAX. Its own work is linear in the document. */
abstract class Route {
    final String name;
    final String summary;
    final boolean validates;

    Route(String name, String summary, boolean validates) {
        this.name = name;
        this.summary = summary;
        this.validates = validates;
    }

    /** Sets the library up. What this throws is our failure, and what the result throws is its. */
    abstract Callable<?> prepare(Wire.Request request, Relay relay, Notes notes) throws Exception;
}
