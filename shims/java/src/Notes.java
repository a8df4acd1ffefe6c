import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;

/** One document's notes, which are sent as they come or as a digest for each key. */
final class Notes {
    private final Wire wire;
    private final boolean mute;
    /** Null if the values are wanted. */
    private final Map<String, Digest> digests;

    Notes(Wire wire, Wire.Request request) {
        this.wire = wire;
        mute = request.mute;
        digests = request.digests ? new LinkedHashMap<>() : null;
    }

    /** The value is null, bytes, or something whose toString() is the same in every run. */
    void add(String key, Object value) {
        add(Wire.Aspect.CONTENT, key, value);
    }

    void delivery(String key, int value) {
        add(Wire.Aspect.DELIVERY, key, value);
    }

    /** Notes the answer of a call that has no bearing on the outcome, or what it throws. */
    void ask(String key, Callable<?> call) {
        try {
            add(key, call.call());
        } catch (Exception problem) {
            thrown(key, problem);
        }
    }

    /** Its class is the note, and its wording a warning. */
    void thrown(String key, Exception problem) {
        add(key, "throws " + problem.getClass().getName());
        String message = key + ": " + problem.getMessage();
        wire.diagnostic(0, 0, Wire.Severity.WARNING, Wire.Category.OTHER, message);
    }

    void finish() {
        if (digests != null) {
            digests.forEach((key, it) -> wire.note(it.aspect, key, Long.toHexString(it.state)));
        }
    }

    private void add(Wire.Aspect aspect, String key, Object value) {
        if (mute) {
            return;
        }
        if (digests != null) {
            Digest digest = digests.get(key);
            if (digest == null) {
                digest = new Digest(aspect);
                digests.put(key, digest);
            }
            digest.add(value);
        } else if (value instanceof byte[]) {
            wire.note(aspect, key, (byte[]) value);
        } else {
            wire.note(aspect, key, value == null ? null : value.toString());
        }
    }

    /** It need only tell two builds' answers apart, and nobody chooses those to collide. */
    private static final class Digest {
        final Wire.Aspect aspect;
        long state = 1;

        Digest(Wire.Aspect aspect) {
            this.aspect = aspect;
        }

        void add(Object value) {
            if (value == null) {
                mix(-1);
            } else if (value instanceof byte[]) {
                byte[] bytes = (byte[]) value;
                mix(bytes.length);
                for (byte each : bytes) {
                    mix(each & 0xff);
                }
            } else {
                String text = value.toString();
                mix(text.length());
                for (int i = 0; i < text.length(); i++) {
                    mix(text.charAt(i));
                }
            }
        }

        private void mix(int unit) {
            state = (state + unit) * 0x9e3779b97f4a7c15L;
            state ^= state >>> 32;
        }
    }
}
