// What Java and Kotlin share: the driver, and how it is run.
#pragma once

// The first use of the default kind of string concatenation takes the JVM a tenth of a second.
#define COMPILE_JAVA                                                      \
  "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 "   \
  "-Xlint:-removal,divzero,empty,fallthrough,overrides -proc:none -cp . " \
  "-XDstringConcat=inline -d . mm3609/Driver.java"
#define RUN_JVM                                                                                    \
  "exec java -XX:+UseSerialGC -XX:-UsePerfData -Xmn16m -Xmx${MEMORY_MB}m -DONLINE_JUDGE=true -cp " \
  "\"$BUILD_FOLDER:$BUILD_FOLDER/judged.jar\" -Duser.name=\"$USER\" -Djava.io.tmpdir=\"$TMPDIR\" " \
  "mm3609.Driver"
