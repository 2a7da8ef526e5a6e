// Runs a Java command under the debugger interface, and writes down each line and each return.
//
// Arguments: the method, how many calls of it to let pass, the most steps, and the command.
// tree.json gets the program's syntax tree, and steps.jsonl a line for each step.

import com.sun.jdi.*;
import com.sun.jdi.connect.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

public final class Recorder {
    private static final int MAX_CHARACTERS = 20_000_000;
    private static final int MAX_OBJECTS = 16; // as many as Probe.describe takes
    private static final long LATER_MILLIS = 2000; // of CPU time, to see how a longer run ends

    private static VirtualMachine machine;
    private static EventRequestManager requests;
    private static ClassType probe;
    private static Method describe;
    private static ThreadReference main, spare;
    private static PrintStream steps;

    public static void main(String[] args) throws Exception {
        steps = new PrintStream("steps.jsonl", "UTF-8");
        writeTree();
        Process program = launch(new ArrayList<>(List.of(args).subList(3, args.length)));
        try {
            prepare(Integer.parseInt(args[1]));
            record(args[0], Integer.parseInt(args[2]));
            steps.println("\"cut\"");
            machine.dispose();
            long limit = millisOf(program) + LATER_MILLIS;
            while (millisOf(program) < limit && !program.waitFor(20, TimeUnit.MILLISECONDS)) {}
            if (program.isAlive()) steps.println("\"stopped\"");
            program.destroyForcibly();
        } catch (VMDisconnectedException ended) {
            // Its own status tells how.
        }
        System.exit(program.waitFor());
    }

    private static long millisOf(Process program) {
        return program.info().totalCpuDuration().map(time -> time.toMillis()).orElse(0L);
    }

    /** Writes each node as [kind, first line, last line, name, children]. */
    private static void writeTree() throws IOException {
        var compiler = javax.tools.ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        var code = files.getJavaFileObjects("Code.java");
        var task = (JavacTask) compiler.getTask(null, files, null, null, null, code);
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions places = Trees.instance(task).getSourcePositions();
        StringJoiner top = new StringJoiner(",");
        new TreeScanner<Void, StringJoiner>() {
            @Override
            public Void scan(Tree node, StringJoiner siblings) {
                if (node == null || places.getEndPosition(unit, node) < 0) return null;
                StringJoiner children = new StringJoiner(",");
                node.accept(this, children);
                long first = unit.getLineMap().getLineNumber(places.getStartPosition(unit, node));
                long last = unit.getLineMap().getLineNumber(places.getEndPosition(unit, node));
                siblings.add(String.format("[\"%s\",%s,%s,\"%s\",[%s]]",
                        node.getKind(), first, last, nameOf(node), children));
                return null;
            }
        }.scan(unit, top);
        Files.writeString(Path.of("tree.json"), top.toString());
    }

    private static Object nameOf(Tree node) {
        if (node instanceof MethodTree) return ((MethodTree) node).getName();
        if (node instanceof VariableTree) return ((VariableTree) node).getName();
        if (node instanceof MemberSelectTree) return ((MemberSelectTree) node).getIdentifier();
        boolean isWord = node instanceof IdentifierTree || node instanceof LiteralTree;
        return isWord && node.toString().matches("(?U)[\\w$-]+") ? node : "";
    }

    private static Process launch(List<String> command) throws Exception {
        ListeningConnector listener = Bootstrap.virtualMachineManager().listeningConnectors().stream()
                .filter(each -> each.transport().name().equals("dt_socket")).findFirst().get();
        var settings = listener.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        String port = listener.startListening(settings).replaceAll(".*:", "");
        command.add(1, "-agentlib:jdwp=transport=dt_socket,address=127.0.0.1:" + port);
        Process program = new ProcessBuilder(command).inheritIO().start();
        machine = listener.accept(settings);
        listener.stopListening(settings);
        requests = machine.eventRequestManager();
        return program;
    }

    /** Runs up to the call. Values are then read on a spare thread, which no request slows down. */
    private static void prepare(int earlierCalls) throws Exception {
        ClassPrepareRequest loaded = requests.createClassPrepareRequest();
        loaded.addClassFilter("nqueens.Probe");
        ClassPrepareEvent event = (ClassPrepareEvent) await(loaded, 1);
        probe = (ClassType) event.referenceType();
        main = event.thread();
        Location before = probe.methodsByName("beforeCall").get(0).location();
        await(requests.createBreakpointRequest(before), earlierCalls + 1);
        ThreadStartRequest started = requests.createThreadStartRequest();
        enable(started);
        describe = probe.methodsByName("describe").get(0);
        ask(main, probe.methodsByName("prepare").get(0), List.of());
        spare = ((ThreadStartEvent) machine.eventQueue().remove().eventIterator().next()).thread();
        started.disable();

        MethodExitRequest exits = requests.createMethodExitRequest();
        exits.addThreadFilter(main);
        List.of("java.*", "jdk.*", "sun.*", "nqueens.*").forEach(exits::addClassExclusionFilter);
        enable(exits);
        machine.allClasses().forEach(Recorder::stopAtEachLine);
        main.resume();
    }

    private static Event await(EventRequest request, int count) throws InterruptedException {
        request.addCountFilter(count);
        enable(request);
        if (main != null) main.resume();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            Event event = events.eventIterator().next();
            if (event.request() == request) return event;
            events.resume();
        }
    }

    private static void enable(EventRequest request) {
        request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
        request.enable();
    }

    private static void stopAtEachLine(ReferenceType type) {
        if (type.name().contains(".") || type instanceof ArrayType) return; // The code has no package.
        try {
            for (Location line : type.allLineLocations()) {
                BreakpointRequest request = requests.createBreakpointRequest(line);
                request.addThreadFilter(main);
                enable(request);
            }
        } catch (AbsentInformationException generated) {
            // as the class of a lambda is
        }
    }

    /** Returns only if there is too much to record. */
    private static void record(String method, int maxSteps) throws Exception {
        for (int count = 0, characters = 0; count < maxSteps && characters < MAX_CHARACTERS; ) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (!(event instanceof Locatable)) continue;
                Location place = ((Locatable) event).location();
                // The fields of a class cannot be read from another thread until they are all set.
                if (place.lineNumber() < 0 || !place.declaringType().isInitialized()) continue;
                if (count == 0 && !place.method().name().equals(method)) continue;
                String step = describe(event, place);
                steps.println(step);
                characters += step.length();
                count++;
            }
            events.resume();
        }
    }

    private static String describe(Event event, Location place) throws Exception {
        List<StackFrame> frames = main.frames(); // one round trip for the frame and the depth
        StackFrame frame = frames.get(0);
        List<Value> objects = new ArrayList<>();
        Collections.addAll(objects, place.declaringType().classObject(), frame.thisObject());
        String result = event instanceof MethodExitEvent
                ? written(((MethodExitEvent) event).returnValue(), objects) : "false";
        StringJoiner arguments = new StringJoiner(","), locals = new StringJoiner(",");
        new TreeMap<>(frame.getValues(frame.visibleVariables())).forEach((variable, value) ->
                (variable.isArgument() ? arguments : locals)
                        .add('"' + variable.name() + "\":" + written(value, objects)));
        while (objects.size() < MAX_OBJECTS) objects.add(null);
        String seen = ((StringReference) ask(spare, describe, objects)).value();
        return String.format("[\"%s\",%s,%s,{%s},{%s},%s,%s]", place.method().name(),
                place.lineNumber(), frames.size(), arguments, locals, result, seen);
    }

    /** Writes a primitive as Probe.java would. An object is left to that, and gets an index. */
    private static String written(Value value, List<Value> objects) {
        if (value instanceof CharValue) return "[\"char\"," + ((CharValue) value).intValue() + "]";
        if (value instanceof PrimitiveValue) return "[\"plain\"," + value + "]";
        if (objects.size() == MAX_OBJECTS) return "[\"unknown\",\"...\"]";
        objects.add(value instanceof VoidValue ? null : value);
        return String.valueOf(objects.size() - 3); // less the class and `this`
    }

    private static Value ask(ThreadReference thread, Method method, List<Value> arguments)
            throws Exception {
        return probe.invokeMethod(thread, method, arguments, ClassType.INVOKE_SINGLE_THREADED);
    }
}
