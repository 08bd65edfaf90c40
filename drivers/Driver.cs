// Runs a solution in C#. See README.md. These are the `using` lines that LeetCode provides.
global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Collections.Specialized;
global using System.IO;
global using System.Linq;
global using System.Numerics;
global using System.Text;
global using System.Text.RegularExpressions;
using System.Reflection;

#if CALL
static class Mm3609Driver {
  const BindingFlags All = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

  static Stream Open(int descriptor, FileAccess access) =>
      new FileStream(new Microsoft.Win32.SafeHandles.SafeFileHandle((IntPtr)descriptor, false), access, 0);

  // Of overloads, LeetCode calls the one that is public and takes ints.
  static MethodInfo Find(Type owner) =>
      owner.GetMethods(All)
          .Where(m => m.Name == Environment.GetEnvironmentVariable("ENTRY") && m.GetParameters().Length >= 4)
          .OrderBy(m => (!m.IsPublic, m.GetParameters().Length, m.GetParameters()[0].ParameterType != typeof(int)))
          .First();

  static void Serve() {
    Stream answers = Open(4, FileAccess.Write);
    void Say(string text) => answers.Write(Encoding.UTF8.GetBytes($"\n\u001e\u001f{text}\n"));
    try {
      Type[] types = typeof(Mm3609Driver).Assembly.GetTypes();
      Type owner = types.First(type => type.Name == Environment.GetEnvironmentVariable("OWNER"));
      owner = types.FirstOrDefault(type => type.Name == "Solution" && type.IsSubclassOf(owner)) ?? owner;
      MethodInfo solve = Find(owner);
      ParameterInfo[] parameters = solve.GetParameters();
      var queries = new StreamReader(Open(3, FileAccess.Read));
      Say("ready");
      while (queries.ReadLine()?.Split(' ') is string[] numbers) {
        object[] query = parameters.Select((p, i) => i < 4 ? Convert.ChangeType(numbers[i], p.ParameterType) : Type.Missing).ToArray();
        object answer = solve.Invoke(solve.IsStatic ? null : Activator.CreateInstance(owner, true), query);
        Say(answer is string or char ? $"=\"{answer}\"" : $"={answer ?? "null"}");
      }
    } catch (TargetInvocationException thrown) {
      if (thrown.GetBaseException() is IOException { HResult: > 0 } failure) Say($"errno {failure.HResult}");
      Say($"{(thrown.InnerException is OutOfMemoryException ? "memory-limit" : "crash")}\n{thrown.InnerException}");
    } catch (Exception error) {
      Say("cause it cannot be called as LeetCode calls it");
      Say($"not-judged\n{error.Message}");
    }
  }

  static void Main() => new System.Threading.Thread(Serve, 64 << 20).Start();
}
#endif
