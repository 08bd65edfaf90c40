// Built beside solution.java. Queries come on descriptor 3 and answers leave on 4.
package judge;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

public final class Driver {
  private static Method find(Class<?> owner, String name, int parameters) {
    for (Method method : owner.getDeclaredMethods()) {
      if (method.getName().replace("_", "").equalsIgnoreCase(name)
          && method.getParameterCount() == parameters) {
        method.setAccessible(true);
        return method;
      }
    }
    return null;
  }

  private static Object fresh(Class<?> owner) throws ReflectiveOperationException {
    Constructor<?> constructor = owner.getDeclaredConstructors()[0];
    boolean inner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    if (!inner)
      constructor = owner.getDeclaredConstructor();
    constructor.setAccessible(true);
    return inner ? constructor.newInstance(fresh(owner.getEnclosingClass()))
                 : constructor.newInstance();
  }

  private static void serve(String className) throws Exception {
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    Class<?> owner = Class.forName(className);
    Method solve = find(owner, "minMoves", 4);
    try (BufferedReader queries = new BufferedReader(new FileReader("/dev/fd/3"));
         OutputStream answers = new FileOutputStream("/dev/fd/4")) {
      answers.write(
          (solve == null ? "it defines no minMoves that can be called\n" : "ready\n").getBytes());
      for (String line; solve != null && (line = queries.readLine()) != null;) {
        Object[] query = Arrays.stream(line.split(" ")).map(Integer::valueOf).toArray();
        Object solution = Modifier.isStatic(solve.getModifiers()) ? null : fresh(owner);
        answers.write((solve.invoke(solution, query) + "\n").getBytes());
      }
    }
  }

  private static void run(String mode, String className) {
    try {
      if (mode.equals("program")) {
        find(Class.forName(className), "main", 1).invoke(null, (Object) new String[0]);
      } else {
        serve(className);
      }
    } catch (Throwable error) {
      (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
      System.exit(1);
    }
  }

  public static void main(String[] arguments) {
    new Thread(null, () -> run(arguments[0], arguments[1]), "main", 64 << 20).start();
  }
}
