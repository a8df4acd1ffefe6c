import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Supplier;

/** The worker's end of the protocol in docs/protocol.md. */
final class Wire {
    enum Status { FINISHED, REJECTED, UNSUPPORTED, EXHAUSTED, SHIM_ERROR, PANICKED }

    enum Severity { WARNING, ERROR, FATAL }

    enum Category { WELL_FORMEDNESS, NAMESPACE, VALIDITY, OTHER }

    enum Aspect { CONTENT, DELIVERY }

    private static final int VERSION = 1;
    private static final int ABSENT = -1;
    /** Frames are sent once this many bytes wait, so that memory stays flat. */
    private static final int FLUSH_AT = 32 * 1024;

    static final class Request {
        final boolean namespaces;
        final boolean validate;
        final boolean defaults;
        final boolean mute;
        /** Whether a digest of each key's notes will do. */
        final boolean digests;
        /** It is 0 for main, and counts the others from 1. */
        final int route;
        final String base;
        final byte[] bytes;
        final int[] cuts;

        private Request(ByteBuffer fields) {
            int flags = fields.getInt();
            namespaces = (flags & 1) != 0;
            validate = (flags & 2) != 0;
            defaults = (flags & 4) != 0;
            mute = (flags & 8) != 0;
            digests = (flags & 16) != 0;
            route = flags >>> 16;
            base = new String(bytes(fields), UTF_8);
            bytes = bytes(fields);
            cuts = new int[fields.getInt()];
            for (int i = 0; i < cuts.length; i++) {
                cuts[i] = fields.getInt();
            }
        }
    }

    static final class Entity {
        final String uri;
        final byte[] bytes;

        private Entity(String uri, byte[] bytes) {
            this.uri = uri;
            this.bytes = bytes;
        }
    }

    private final InputStream in = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    private final OutputStream out = new FileOutputStream(FileDescriptor.in);
    private ByteBuffer frames = allocate(2 * FLUSH_AT);
    /** Where the frame that is being written begins. All before it is whole. */
    private int start;
    private ByteBuffer batch;
    private int left;
    private boolean mute;
    private boolean silent;
    /** The bytes of content in this document. */
    private long content;

    void hello(String json) {
        begin('H').number(VERSION).string(json).end();
        flush();
    }

    /** The next document. The process ends when there are no more. */
    Request next() {
        while (left == 0) {
            batch = receive();
            // The list of extensions needs no reading: none changes how a batch is read.
            left = batch.get(0) == 'X' ? 0 : batch.getInt();
        }
        left--;
        Request request = new Request(batch);
        mute = request.mute;
        content = 0;
        return request;
    }

    void done(Status status) {
        long muted = mute ? content : 0;
        begin('.').number(status.ordinal()).number((int) muted).number((int) (muted >>> 32)).end();
        flush();
    }

    /** Runs a parse that gets its entities from the driver, and tells it nothing. */
    Status silently(Supplier<Status> parse) {
        silent = true;
        Status status = parse.get();
        silent = false;
        content = 0;
        return status;
    }

    void diagnostic(int line, int column, Severity severity, Category category, String message) {
        if (silent) {
            return;
        }
        begin('!', line, column).number(severity.ordinal()).number(category.ordinal());
        string(message).optional(null).end();
    }

    /** Says why a document ends with a status that is no verdict of the parser's. */
    Status giveUp(Status status, Throwable why) {
        diagnostic(0, 0, Severity.ERROR, Category.OTHER, why.toString());
        return status;
    }

    void note(Aspect aspect, String key, String value) {
        begin('n').number(aspect.ordinal()).string(key).optional(value).end();
    }

    void note(Aspect aspect, String key, byte[] value) {
        begin('n').number(aspect.ordinal()).string(key).number(value.length);
        room(value.length).put(value);
        end();
    }

    Entity resolve(String base, String publicId, String systemId) throws FileNotFoundException {
        begin('R').optional(base).optional(publicId).optional(systemId).end();
        flush();
        ByteBuffer answer = receive();
        byte[] uri = bytes(answer);
        if (uri == null) {
            throw new FileNotFoundException("cannot read " + systemId);
        }
        return new Entity(new String(uri, UTF_8), bytes(answer));
    }

    /** Begins a frame that has a position. SAX gives -1 for what it doesn't know. */
    Wire begin(char tag, int line, int column) {
        return begin(tag).number(Math.max(line, 0)).number(Math.max(column, 0));
    }

    Wire number(int number) {
        room(4).putInt(number);
        return this;
    }

    Wire optional(CharSequence text) {
        return text == null ? number(ABSENT) : string(text);
    }

    /** A string that counts as content. */
    Wire content(CharSequence text) {
        int before = frames.position();
        content += string(text).frames.position() - before - 4;
        return this;
    }

    /** Java's own encoder would mend a lone surrogate, and the driver must see it. */
    Wire string(CharSequence text) {
        int length = text == null ? 0 : text.length();
        ByteBuffer to = room(4 + 3 * length).putInt(0);
        int from = to.position();
        for (int i = 0; i < length; ) {
            int c = Character.codePointAt(text, i);
            i += Character.charCount(c);
            int more = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
            to.put((byte) (more == 0 ? c : (0xff80 >> more) | (c >> (6 * more))));
            while (more-- > 0) {
                to.put((byte) (0x80 | ((c >> (6 * more)) & 0x3f)));
            }
        }
        to.putInt(from - 4, to.position() - from);
        return this;
    }

    /** Ends an event, which is dropped if events are not wanted. */
    void emit() {
        if (!mute && !silent) {
            end();
        }
    }

    /** Takes the place of a frame that was dropped, or that an exception cut short. */
    private Wire begin(char tag) {
        frames.position(start);
        room(5).putInt(0).put((byte) tag);
        return this;
    }

    private void end() {
        frames.putInt(start, frames.position() - start - 4);
        start = frames.position();
        if (start >= FLUSH_AT) {
            flush();
        }
    }

    private ByteBuffer room(int size) {
        if (frames.remaining() < size) {
            frames = allocate(2 * frames.capacity() + size).put(frames.flip());
        }
        return frames;
    }

    private void flush() {
        try {
            out.write(frames.array(), 0, start);
        } catch (IOException hungUp) {
            Runtime.getRuntime().halt(1);
        }
        start = 0;
    }

    /** The fields of the next frame. */
    private ByteBuffer receive() {
        return read(read(4).getInt()).position(1);
    }

    private ByteBuffer read(int size) {
        ByteBuffer bytes = allocate(size);
        try {
            if (in.readNBytes(bytes.array(), 0, size) < size) {
                Runtime.getRuntime().halt(0);
            }
        } catch (IOException hungUp) {
            Runtime.getRuntime().halt(1);
        }
        return bytes;
    }

    private static ByteBuffer allocate(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] bytes(ByteBuffer fields) {
        int size = fields.getInt();
        if (size == ABSENT) {
            return null;
        }
        byte[] bytes = new byte[size];
        fields.get(bytes);
        return bytes;
    }
}
