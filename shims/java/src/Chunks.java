import java.io.ByteArrayInputStream;

/** A document in which no read passes a cut. */
class Chunks extends ByteArrayInputStream {
    private final int[] cuts;
    private int next;

    Chunks(Wire.Request request) {
        super(request.bytes);
        cuts = request.cuts;
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
        while (next < cuts.length && cuts[next] <= pos) {
            next++;
        }
        int end = next < cuts.length ? cuts[next] : count;
        return super.read(into, offset, Math.min(length, end - pos));
    }

    /** For an InputStreamReader, which would join the chunks for as long as more is available. */
    static final class Trickle extends Chunks {
        private final boolean whole;

        Trickle(Wire.Request request) {
            super(request);
            whole = request.cuts.length == 0;
        }

        @Override
        public synchronized int available() {
            return whole ? super.available() : 0;
        }
    }
}
