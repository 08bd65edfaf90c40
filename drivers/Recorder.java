// What a copy of a Java solution calls to record its run. See README.md.
// Looking at a value must run no code of the solution's, so this calls none of its toString.
package mm3609;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public final class Recorder {
  private static final int LONGEST = 4; // of an array, a list or a record that is shown
  private static final Object UNSET = new Object();
  private static OutputStream marks;
  private static int calls;

  private static boolean isOfLibrary(Class<?> type) {
    return type.getName().startsWith("java.");
  }

  private static boolean areShortNumbers(Iterable<?> values) {
    int count = 0;
    for (Object value : values) {
      boolean isNumber = value instanceof Number && isOfLibrary(value.getClass());
      if (++count > LONGEST || !(isNumber || value instanceof Boolean))
        return false;
    }
    return true;
  }

  private static Map<String, Object> fieldsOf(Object value) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Class<?> type = value.getClass(); !isOfLibrary(type); type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()))
          continue;
        try {
          field.setAccessible(true);
          fields.putIfAbsent(field.getName(), field.get(value));
        } catch (IllegalAccessException | RuntimeException closed) {
          fields.put(field.getName(), UNSET);
        }
      }
    }
    return fields;
  }

  private static String shown(Object value) {
    if (value == null || areShortNumbers(List.of(value)))
      return String.valueOf(value);
    if (value.getClass().isArray()) {
      List<Object> items = new ArrayList<>();
      for (int i = 0; i < Math.min(Array.getLength(value), LONGEST + 1); i++)
        items.add(Array.get(value, i));
      return shown(items);
    }
    if (value instanceof List && isOfLibrary(value.getClass()))
      return areShortNumbers((List<?>) value) ? value.toString() : "";
    Map<String, Object> fields = fieldsOf(value);
    if (fields.isEmpty() || value.getClass().isAnonymousClass()
        || !areShortNumbers(fields.values()))
      return "";
    return value.getClass().getSimpleName() + fields.toString().replace('{', '[').replace('}', ']');
  }

  // The path starts with the name of `root`.
  public static String at(Object root, String path) {
    String[] names = path.split("\\.");
    Object value = root;
    for (int i = 1; i < names.length; i++)
      value = value == null ? UNSET : fieldsOf(value).getOrDefault(names[i], UNSET);
    return shown(value);
  }

  public static int call() {
    return calls++;
  }

  public static int mark(char edge, int site, int frame, String[] values) {
    StringBuilder mark =
        new StringBuilder("\n\u001e\u001f#").append(edge).append(site).append(' ').append(frame);
    for (String value : values) mark.append('\t').append(value);
    try {
      if (marks == null)
        marks = new FileOutputStream("/dev/fd/4");
      marks.write(mark.append('\n').toString().getBytes());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return site;
  }

  public static boolean test(int site, int frame, int begun, boolean condition) {
    return result(site, frame, begun, condition);
  }

  public static <T> T result(int site, int frame, int begun, T value) {
    mark('>', site, frame, new String[] {shown(value)});
    return value;
  }
}
