// What a copy of a Java solution calls to record its run. See README.md.
package mm3609;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

public final class Recorder {
  private static final int LONGEST = 4; // of an array that is shown
  private static OutputStream marks;

  // Only these types are shown, since the toString of any other could run the solution's code.
  private static String shown(Object value) {
    boolean isNumber = value instanceof Number && value.getClass().getName().startsWith("java.");
    return isNumber || value instanceof Boolean ? value.toString() : "";
  }

  private static String shownResult(Object value) {
    if (value instanceof int[] && ((int[]) value).length <= LONGEST)
      return Arrays.toString((int[]) value);
    if (value instanceof long[] && ((long[]) value).length <= LONGEST)
      return Arrays.toString((long[]) value);
    return shown(value);
  }

  private static void send(char edge, int site, CharSequence values) {
    StringBuilder mark =
        new StringBuilder("\n\u001e\u001f#").append(edge).append(site).append(values);
    try {
      if (marks == null)
        marks = new FileOutputStream("/dev/fd/4");
      marks.write(mark.append('\n').toString().getBytes());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static CharSequence allShown(Object[] values) {
    StringBuilder text = new StringBuilder();
    for (Object value : values) text.append('\t').append(shown(value));
    return text;
  }

  public static int begin(int site, Object[] values) {
    send('<', site, allShown(values));
    return site;
  }

  public static void end(int site, Object[] values) {
    send('>', site, allShown(values));
  }

  public static boolean test(int site, boolean condition) {
    end(site, new Object[] {condition});
    return condition;
  }

  public static <T> T result(int site, T value) {
    send('>', site, "\t".concat(shownResult(value)));
    return value;
  }
}
