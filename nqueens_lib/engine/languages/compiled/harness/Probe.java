// Lets tracing/java/Recorder.java see the program's values. Each is written as [kind, content].

package nqueens;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

final class Probe {
    private static final int MAX_ITEMS = 3000, MAX_LEVELS = 6, MAX_TEXT = 500;
    private static final String UNKNOWN = "[\"unknown\",\"...\"]";
    private static int room, printed;

    static void beforeCall() {}

    /** Links each class, so that it can take breakpoints. Counts output, and starts a spare thread. */
    static void prepare() throws Exception {
        for (String file : new File(".").list((folder, name) -> name.endsWith(".class"))) {
            Class.forName(file.replace(".class", ""), false, Probe.class.getClassLoader()).getDeclaredFields();
        }
        OutputStream counted = new FilterOutputStream(System.out) {
            @Override
            public void write(int letter) throws IOException {
                if (letter != '\r') printed++;
                out.write(letter);
                if (letter == '\n') out.flush();
            }
        };
        System.setOut(new PrintStream(counted, true, "UTF-8"));
        Thread spare = new Thread();
        spare.setDaemon(true);
        spare.start();
    }

    /**
     * Gives the bytes that have been printed, the fields of `self`, and the other objects.
     * They come one by one, since a debugger needs a millisecond to store each in an array.
     */
    static String describe(Class<?> owner, Object self, Object a, Object b, Object c, Object d,
            Object e, Object f, Object g, Object h, Object i, Object j, Object k, Object l,
            Object m, Object n) throws Exception {
        StringJoiner fields = new StringJoiner(",", "{", "}");
        for (Class<?> type = owner; type != null; type = type.getEnclosingClass()) {
            for (Field field : fieldsOf(type)) {
                if (!Modifier.isStatic(field.getModifiers()) && !type.isInstance(self)) continue;
                fields.add(Harness.json(field.getName()) + ":" + whole(field.get(self)));
            }
        }
        StringJoiner values = new StringJoiner(",", "[", "]");
        for (Object each : Arrays.asList(a, b, c, d, e, f, g, h, i, j, k, l, m, n)) {
            values.add(whole(each));
        }
        return printed + "," + fields + "," + values;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>(Arrays.asList(type.getDeclaredFields()));
        fields.removeIf(Field::isSynthetic);
        for (Field field : fields) field.setAccessible(true);
        return fields;
    }

    private static String whole(Object value) throws Exception {
        room = MAX_ITEMS;
        try {
            return written(value, MAX_LEVELS);
        } catch (RuntimeException unreadable) { // as a sublist is, once its list has changed
            return UNKNOWN;
        }
    }

    private static String written(Object value, int levels) throws Exception {
        if (--room < 0 || levels == 0) return UNKNOWN;
        if (value instanceof Character) return "[\"char\"," + (int) (Character) value + "]";
        if (value instanceof CharSequence && value.toString().length() > MAX_TEXT) return UNKNOWN;
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof CharSequence) {
            return "[\"plain\"," + Harness.json(value) + "]";
        }
        String name = value.getClass().getSimpleName(), kind = value instanceof Set ? "set" : "list";
        if (value.getClass().isSynthetic()) return "[\"unknown\",\"<lambda>\"]";
        List<Object> items = new ArrayList<>();
        if (value instanceof Collection) {
            items.addAll((Collection<?>) value);
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(value), MAX_ITEMS); i++) items.add(Array.get(value, i));
        } else if (value instanceof Map) {
            kind = "map";
            ((Map<?, ?>) value).forEach((key, item) -> Collections.addAll(items, key, item));
        } else if (value instanceof Enum || value.getClass().getName().contains(".")) {
            return "[\"unknown\",\"" + (value instanceof Enum ? ((Enum<?>) value).name() : "<" + name + ">") + "\"]";
        } else {
            kind = "new " + name;
            for (Field field : fieldsOf(value.getClass())) Collections.addAll(items, field.getName(), field.get(value));
        }
        StringJoiner list = new StringJoiner(",", "[\"" + kind + "\",[", "]]");
        for (int i = 0; i < items.size() && room >= 0; i++) list.add(written(items.get(i), levels - 1));
        return list.toString();
    }
}
