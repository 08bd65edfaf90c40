// Runs a solution in Java or Kotlin. See README.md.
package mm3609;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;

public final class Driver {
  private static String message(String text) {
    return "\n\u001e\u001f" + text + "\n";
  }

  // Of overloads, LeetCode calls the one that is not private and takes ints.
  private static Method find(Class<?> owner, String name, IntPredicate takes)
      throws NoSuchMethodException {
    Method method =
        Arrays.stream(owner.getDeclaredMethods())
            .filter(m -> m.getName().equals(name) && takes.test(m.getParameterCount()))
            .min(Comparator.comparing((Method m) -> Modifier.isPrivate(m.getModifiers()))
                     .thenComparing(
                         m -> !Arrays.stream(m.getParameterTypes()).allMatch(int.class ::equals)))
            .orElseThrow(() -> new NoSuchMethodException(owner.getName() + "." + name));
    method.setAccessible(true);
    return method;
  }

  private static Object fresh(Class<?> owner) throws ReflectiveOperationException {
    boolean inner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    Constructor<?> constructor = inner ? owner.getDeclaredConstructor(owner.getEnclosingClass())
                                       : owner.getDeclaredConstructor();
    constructor.setAccessible(true);
    return inner ? constructor.newInstance(fresh(owner.getEnclosingClass()))
                 : constructor.newInstance();
  }

  // LeetCode calls Solution, which may inherit the method.
  private static Class<?> solutionClass(Class<?> owner) {
    try {
      Class<?> solution = Class.forName("Solution");
      return owner.isAssignableFrom(solution) ? solution : owner;
    } catch (ClassNotFoundException absent) {
      return owner;
    }
  }

  private static void serve(Class<?> owner) throws Exception {
    Method solve = find(owner, System.getenv("ENTRY"), count -> count == 4);
    Class<?> made = solutionClass(owner);
    boolean boxesLongs = solve.getParameterTypes()[0] == Long.class;
    try (BufferedReader queries = new BufferedReader(new FileReader("/dev/fd/3"));
         OutputStream answers = new FileOutputStream("/dev/fd/4")) {
      answers.write(message("ready").getBytes());
      for (String line; (line = queries.readLine()) != null;) {
        String[] words = line.split(" ");
        Object[] query = new Object[words.length];
        for (int i = 0; i < words.length; i++)
          query[i] =
              boxesLongs ? (Object) Long.valueOf(words[i]) : (Object) Integer.valueOf(words[i]);
        Object answer =
            solve.invoke(Modifier.isStatic(solve.getModifiers()) ? null : fresh(made), query);
        answers.write(
            message(answer instanceof Number ? "=" + answer : "=\"" + answer + "\"").getBytes());
      }
    }
  }

  private static void runProgram(Class<?> owner) throws Exception {
    Method main = find(owner, "main", count -> count <= 1);
    Object receiver = Modifier.isStatic(main.getModifiers()) ? null : fresh(owner);
    main.invoke(
        receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
  }

  // Java gives no error's number. But only the system's own words come from native code.
  private static boolean isRefusal(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    boolean isOfSystem = frames.length > 0 && frames[0].isNativeMethod();
    return error instanceof java.nio.file.AccessDeniedException
        || isOfSystem && error.toString().matches(".*(Permission denied|Operation not permitted).*")
        || error.getCause() != null && isRefusal(error.getCause());
  }

  private static void run() {
    PrintStream errors = System.err;
    try {
      boolean isProgram = System.getenv("MODE").equals("program");
      if (!isProgram)
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out)));
      Class<?> owner = Class.forName(System.getenv("OWNER"));
      if (isProgram)
        runProgram(owner);
      else
        serve(owner);
    } catch (InvocationTargetException | ExceptionInInitializerError | OutOfMemoryError
        | StackOverflowError thrown) {
      Throwable error = thrown.getCause() == null ? thrown : thrown.getCause();
      if (isRefusal(error))
        errors.print(message("errno 13"));
      errors.print(message(error instanceof OutOfMemoryError ? "memory-limit" : "crash"));
      error.printStackTrace(errors);
      System.exit(1);
    } catch (Exception error) {
      errors.print(message("cause it cannot be called as LeetCode calls it") + message("not-judged")
          + error);
      System.exit(1);
    }
  }

  public static void main(String[] arguments) {
    new Thread(null, Driver::run, "main", 64 << 20).start();
  }
}
