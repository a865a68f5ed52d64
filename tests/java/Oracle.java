// Compiles and runs many programs in one JVM. For each NAME.java in the folder that it is given, it
// writes NAME.txt: how the program ended, and then what it printed.

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

public class Oracle {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    static final int PATIENCE_MS = 5000;

    /** Takes the folder, the programs' input, and their one argument. */
    public static void main(String[] given) throws Exception {
        Locale.setDefault(Locale.US);
        for (File file : new File(given[0]).listFiles((folder, name) -> name.endsWith(".java"))) {
            String stem = file.getPath().replaceAll("\\.java$", "");
            Path classes = Files.createDirectories(Path.of(stem));
            String refusal = compile(Files.readString(file.toPath()), classes);
            String result = refusal != null ? refusal : run(classes, given[1], given[2]);
            Files.writeString(Path.of(stem + ".txt"), result);
        }
        Runtime.getRuntime().halt(0);
    }

    static String compile(String source, Path classes) {
        // The JVM has other programs to run.
        String text = source.replaceAll("System\\.exit\\(.*?\\);", "if (true) throw new ThreadDeath();");
        var file = new SimpleJavaFileObject(URI.create("Program.java"), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean lenient) { return text; }
            public boolean isNameCompatible(String name, Kind kind) { return true; }
        };
        var found = new DiagnosticCollector<JavaFileObject>();
        var options = List.of("-proc:none", "-d", classes.toString());
        if (JAVAC.getTask(null, FILES, found, options, null, List.of(file)).call()) return null;
        var errors = found.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR);
        return "refused" + String.join("", errors.map(each -> " " + each.getLineNumber()).toList()) + "\n";
    }

    static String run(Path classes, String input, String argument) throws Exception {
        var output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Method main = mainIn(classes);
        String[] ending = {"endless"};
        Thread thread = new Thread(() -> {
            try {
                if (main != null) main.invoke(null, (Object) new String[] {argument});
                ending[0] = "finished";
            } catch (ReflectiveOperationException | ExceptionInInitializerError wrapped) {
                ending[0] = describe(wrapped.getCause());
            }
        });
        thread.start();
        thread.join(PATIENCE_MS);
        return ending[0] + "\n" + output.toString(StandardCharsets.UTF_8);
    }

    static Method mainIn(Path classes) throws Exception {
        var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null);
        for (Path file : Files.walk(classes).filter(Files::isRegularFile).sorted().toList()) {
            String name = classes.relativize(file).toString().replace(".class", "").replace(File.separatorChar, '.');
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals("main") && method.trySetAccessible()) return method;
            }
        }
        return null;
    }

    static String describe(Throwable thrown) {
        if (thrown.getClass().getSimpleName().equals("ThreadDeath")) return "finished";
        if (thrown instanceof ExceptionInInitializerError) return describe(thrown.getCause());
        if (thrown instanceof StackOverflowError) return "stack";
        var own = Arrays.stream(thrown.getStackTrace()).filter(each -> each.getModuleName() == null);
        return thrown.getClass().getName() + " " + own.mapToInt(each -> each.getLineNumber()).findFirst().orElse(0);
    }
}
