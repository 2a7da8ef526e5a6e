// Calls a listing as LeetCode does: on one object, once for each n on the command line.
// Each call prints a line of JSON. With --quiet first, boards are counted and not printed.
//
// The property `solve` names the method to call.

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Collectors;

class Main {
    public static void main(String[] args) throws ReflectiveOperationException {
        boolean quiet = args.length > 0 && args[0].equals("--quiet");
        Solution solution = new Solution();
        Method solve = Solution.class.getMethod(System.getProperty("solve"), int.class);
        for (int i = quiet ? 1 : 0; i < args.length; i++) {
            int n = Integer.parseInt(args[i]);
            long start = System.nanoTime();
            Object answer = solve.invoke(solution, n);
            double seconds = (System.nanoTime() - start) / 1e9;
            if (quiet && answer instanceof List) answer = ((List<?>) answer).size();
            System.out.println("{\"seconds\":" + seconds + ",\"answer\":" + json(answer) + "}");
        }
    }

    private static String json(Object value) {
        if (value instanceof String) return "\"" + value + "\"";
        if (!(value instanceof List)) return value.toString();
        return ((List<?>) value).stream().map(Main::json).collect(Collectors.joining(",", "[", "]"));
    }
}
