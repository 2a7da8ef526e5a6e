// Calls a learner's method, or their main. __init__.py describes the protocol.

package nqueens;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public final class Harness {
    /** An argument does not fit the type that the method declares. */
    private static final class Misfit extends Exception {}

    public static void main(String[] args) throws Throwable {
        String key = System.getenv("NQUEENS_CALL");
        try {
            if (key == null) {
                runMain(args);
            } else {
                serve(key.substring(0, key.indexOf('#')));
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            throw wrapped.getCause();
        }
    }

    private static void runMain(String[] args) throws Exception {
        for (Method method : methodsAt(System.getenv("NQUEENS_MAIN"))) {
            invoke(method, method.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
            return;
        }
    }

    private static void serve(String path) throws Exception {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        PrintStream[] streams = {System.out, System.err};
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            for (Method overload : methodsAt(path)) {
                try {
                    call(overload, new StringTokenizer(line));
                    break;
                } catch (Misfit misfit) {
                    continue;
                }
            }
            for (PrintStream stream : streams) {
                stream.flush();
                stream.print("\u001e\u0004\u001e");
                stream.flush();
            }
        }
        System.exit(0); // without waiting for any thread that the code has started
    }

    /** Lists the overloads of Class.method. Those that give a result come first. */
    private static List<Method> methodsAt(String path) throws ClassNotFoundException {
        int dot = path.lastIndexOf('.');
        String name = dot < 0 ? "Solution" : path.substring(0, dot).replace('.', '$');
        Class<?> owner;
        try {
            owner = Class.forName(name);
        } catch (ClassNotFoundException absent) { // it stood beside loose methods
            owner = Class.forName("Solution$" + name);
        }
        List<Method> found = new ArrayList<>();
        for (Method method : owner.getDeclaredMethods()) {
            if (!method.getName().equals(path.substring(dot + 1))) continue;
            found.add(method.getReturnType() == void.class ? found.size() : 0, method);
        }
        return found;
    }

    private static void call(Method method, StringTokenizer words) throws Exception {
        boolean inPlace = number(words) == 1;
        Type[] types = method.getGenericParameterTypes();
        if (number(words) != types.length) throw new Misfit();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) arguments[i] = read(types[i], words);
        Object result = invoke(method, arguments);
        try (OutputStream file = new FileOutputStream("result.json")) {
            file.write(json(inPlace ? arguments[0] : result).getBytes("UTF-8"));
        }
    }

    /** Each call gets a new object, as on LeetCode. */
    private static Object invoke(Method method, Object[] arguments) throws Exception {
        Probe.beforeCall();
        method.setAccessible(true);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments);
    }

    private static Object create(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() != (outer == null ? 0 : 1)) continue;
            constructor.setAccessible(true);
            return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
        }
        throw new Misfit();
    }

    private static long number(StringTokenizer words) {
        return Long.parseLong(words.nextToken());
    }

    private static Object read(Type type, StringTokenizer words) throws Exception {
        String tag = words.nextToken();
        long number = number(words);
        if (tag.equals("[")) return readItems(type, (int) number, words);
        if (tag.equals("$")) {
            byte[] bytes = new byte[(int) number];
            for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) number(words);
            String text = new String(bytes, "UTF-8");
            if (type == String.class) return text;
            if (type == char[].class) return text.toCharArray();
            if ((type == char.class || type == Character.class) && number == 1) return text.charAt(0);
        } else {
            if (type == int.class || type == Integer.class) return (int) number;
            if (type == long.class || type == Long.class) return number;
            if (type == boolean.class || type == Boolean.class) return number == 1;
        }
        throw new Misfit();
    }

    private static Object readItems(Type type, int size, StringTokenizer words) throws Exception {
        if (type instanceof Class && ((Class<?>) type).isArray()) {
            Class<?> item = ((Class<?>) type).getComponentType();
            Object array = Array.newInstance(item, size);
            for (int i = 0; i < size; i++) Array.set(array, i, read(item, words));
            return array;
        }
        if (!(type instanceof ParameterizedType)) throw new Misfit();
        ParameterizedType generic = (ParameterizedType) type;
        List<Object> items = new ArrayList<>();
        while (items.size() < size) items.add(read(generic.getActualTypeArguments()[0], words));
        for (Object each : new Object[] {items, new LinkedList<>(items), new HashSet<>(items)}) {
            if (((Class<?>) generic.getRawType()).isInstance(each)) return each;
        }
        throw new Misfit();
    }

    static String json(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        StringJoiner items = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) items.add(json(item));
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(json(Array.get(value, i)));
        } else {
            return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        }
        return items.toString();
    }
}
