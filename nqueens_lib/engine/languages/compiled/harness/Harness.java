// Calls a learner's method, or their main. toolchain.py describes the protocol.

package nqueens;

import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class Harness {
    private static final List<Class<?>> INTEGERS =
        Arrays.asList(int.class, Integer.class, long.class);

    public static void main(String[] args) throws Throwable {
        String request = System.getenv("NQUEENS_CALL");
        try {
            if (request == null) {
                runMain(load(System.getenv("NQUEENS_MAIN")), args);
            } else {
                serve(request.split(" "));
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            throw wrapped.getCause();
        }
    }

    private static void runMain(Class<?> owner, String[] args) throws Exception {
        for (Method method : owner.getDeclaredMethods()) {
            if (!method.getName().equals("main")) continue;
            invoke(method, method.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
            return;
        }
    }

    private static void serve(String[] request) throws Exception {
        int dot = request[0].lastIndexOf('.');
        Class<?> owner = load(dot < 0 ? "Solution" : request[0].substring(0, dot));
        Method method = find(owner, request[0].substring(dot + 1));
        Object result = null;
        for (int i = 1; i < request.length; i++) {
            System.out.print('\u001e');
            System.err.print('\u001e');
            result = invoke(method, Integer.valueOf(request[i]));
        }
        try (OutputStream file = new FileOutputStream("result.json")) {
            file.write(json(result).getBytes("UTF-8"));
        }
        System.out.flush();
        System.exit(0); // without waiting for any thread that the code has started
    }

    /** Classes that stand beside loose methods have been put inside Solution with them. */
    private static Class<?> load(String path) throws ClassNotFoundException {
        String name = path.replace('.', '$');
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException absent) {
            return Class.forName("Solution$" + name);
        }
    }

    private static Method find(Class<?> owner, String name) throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getName().equals(name) && types.length == 1 && INTEGERS.contains(types[0])) {
                return method;
            }
        }
        throw new NoSuchMethodException(name + "(int)");
    }

    /** Each call gets a new object, as on LeetCode. */
    private static Object invoke(Method method, Object... arguments) throws Exception {
        method.setAccessible(true);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        return method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments);
    }

    private static Object create(Class<?> type) throws Exception {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private static String json(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        if (value instanceof char[]) return json(new String((char[]) value));
        List<String> items = new ArrayList<>();
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) items.add(json(item));
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) items.add(json(Array.get(value, i)));
        } else {
            return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        }
        return "[" + String.join(",", items) + "]";
    }
}
