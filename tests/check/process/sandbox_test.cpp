// Each line of the sandbox's promise, tried on decoys. The control of each probe is that it gets
// through without the sandbox.
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "common/files/descriptor.hpp"
#include "support/json.hpp"

namespace minmoves {
namespace {

// The parameter is the newest Landlock that is used.
struct SlowSandbox : Shell, testing::WithParamInterface<int> {
  void SetUp() override {
    SKIP_WITHOUT("python3");
    put("cases", "1 2 5 4");
    put("home/secret", "2");
  }

  std::string check(const std::string& arguments) const {
    return "DECOY=2 MINMOVES_LANDLOCK_ABI=" + std::to_string(GetParam()) +
           " minmoves check --tests cases " + arguments;
  }

  std::string verdict_of(const std::string& arguments, const std::string& before = "") const {
    return verdicts_on_a_line(sh(before + check(arguments + " --json")));
  }

  // A solution that is right only if the statements raise nothing. In them, HERE is the test's
  // folder, and OTHER is the id of a process outside.
  std::string probe(const std::string& statements) const {
    return "import ctypes, fcntl, pty, resource, signal, socket, subprocess, tempfile, termios, "
           "threading\n"
           "libc = ctypes.CDLL(None)\n"
           "def minMoves(sx, sy, tx, ty):\n    HERE = '" +
           here() + "/'\n    try:\n        " + replaced(statements, "\n", "\n        ") +
           "\n    except (OSError, KeyError, AssertionError):\n        return 7\n    return 2\n";
  }

  void expect_refused(const std::string& statements) const {
    put("probe", probe(statements));
    const std::string before =
        "DECOY=2 sleep 60 >&- 2>&- & trap \"kill $!\" EXIT; sed s/OTHER/$!/ probe >s.py; "
        "exec 9<home/secret; ";
    EXPECT_EQ(verdict_of("s.py", before), "wrong-answer\n") << statements;
    EXPECT_EQ(verdict_of("s.py --no-sandbox", before), "accepted\n") << statements;
  }

  std::string here() const { return std::string(trimmed(sh("pwd").out)); }
};

TEST_P(SlowSandbox, ReadsNothingOutside) {
  expect_refused("open(HERE + 'home/secret').read()");
  expect_refused("os.listdir(HERE)");
  expect_refused("os.link(HERE + 'home/secret', 'mine'); open('mine').read()");
  expect_refused("os.environ['DECOY']");
  expect_refused("os.read(9, 1)");
}

TEST_P(SlowSandbox, ChangesNothingOutside) {
  for (const char* statements :
       {"open(HERE + 'new', 'w')", "open(HERE + 's.py', 'a')", "os.chmod(HERE + 's.py', 0o600)",
        "os.fchmod(os.open(HERE + 's.py', os.O_RDONLY), 0o644)", "os.utime(HERE + 's.py', (0, 0))",
        "os.chown(HERE + 's.py', os.getuid(), -1)", "os.truncate(HERE + 'home/secret', 1)",
        "os.open(HERE + 's.py', os.O_RDONLY | os.O_TRUNC)", "os.remove(HERE + 's.py')"})
    expect_refused(statements);
  put("s.py", probe("os.mkdir('a'); open('a/b', 'w').write('x'); os.remove('a/b')"));
  EXPECT_EQ(verdict_of("s.py"), "accepted\n");
}

TEST_P(SlowSandbox, CannotAlterTheCache) {
  SKIP_WITHOUT("go");
  put("s.go", "func minMoves(a, b, x, y int) int {\n\tif os.WriteFile(\"" + here() +
                  "/cache/minmoves/go/planted\", nil, 0o644) != nil { return 7 }\n\treturn 2\n}");
  EXPECT_EQ(verdict_of("s.go", "XDG_CACHE_HOME=$PWD/cache "), "wrong-answer\n");
  EXPECT_EQ(verdict_of("s.go --no-sandbox", "XDG_CACHE_HOME=$PWD/cache "), "accepted\n");
}

TEST_P(SlowSandbox, ReachesNoSocket) {
  sockaddr_in loopback{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof loopback;
  const Descriptor server(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  ASSERT_EQ(bind(server.get(), reinterpret_cast<sockaddr*>(&loopback), size), 0);
  listen(server.get(), 8);
  getsockname(server.get(), reinterpret_cast<sockaddr*>(&loopback), &size);
  expect_refused("socket.create_connection(('127.0.0.1', " +
                 std::to_string(ntohs(loopback.sin_port)) + "))");

  sockaddr_un local{AF_UNIX, {}};
  (here() + "/mock").copy(local.sun_path, sizeof local.sun_path - 1);
  const Descriptor mock(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
  ASSERT_EQ(bind(mock.get(), reinterpret_cast<sockaddr*>(&local), sizeof local), 0);
  expect_refused("socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).connect(HERE + 'mock')");
  expect_refused("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', HERE + 'mock')");
}

TEST_P(SlowSandbox, TouchesNoOtherProcess) {
  for (const char* statements :
       {"os.kill(OTHER, 0)", "open('/proc/OTHER/environ').read()",
        "open('/proc/OTHER/cmdline').read()", "os.setpriority(os.PRIO_PROCESS, OTHER, 19)",
        "resource.prlimit(OTHER, resource.RLIMIT_CORE, (0, 0))"})
    expect_refused(statements);
  put("s.py", probe("os.kill(os.getpid(), 0); subprocess.run(['true'], check=True)"));
  EXPECT_EQ(verdict_of("s.py"), "accepted\n");
}

TEST_P(SlowSandbox, ControlsNoTerminal) {
  const Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  ASSERT_EQ(unlockpt(terminal.get()), 0);
  expect_refused(
      "tty = os.open('" + std::string(ptsname(terminal.get())) +
      "', 3 | os.O_NOCTTY)\ntermios.tcsetattr(tty, termios.TCSANOW, termios.tcgetattr(tty))");
}

TEST_P(SlowSandbox, RefusesEachFamilyOfSystemCalls) {
  for (const char* statements :
       {"os.listxattr(HERE + 'home/secret')",
        "assert libc.fallocate(os.open('mine', os.O_CREAT | os.O_WRONLY), 1, 0, 4096) == 0",
        "os.sched_setaffinity(OTHER, os.sched_getaffinity(0))",
        "shared = libc.shmget(0, 4096, 0o600); assert shared >= 0; libc.shmctl(shared, 0, None)",
        "assert libc.inotify_add_watch(libc.inotify_init(), HERE.encode(), 1) >= 0",
        "child = subprocess.Popen(['sleep', '1'], start_new_session=True)\n"
        "assert os.getsid(child.pid) == child.pid"})
    expect_refused(statements);
}

// Whether these work depends on the file system, and on the container. So the control is only that
// the call fails in another way, or not at all.
TEST_P(SlowSandbox, RefusesCallsThatMayFailAnyway) {
  const std::string with_error = "libc = ctypes.CDLL(None, use_errno=True)\n";
  for (const auto& [call, refusal] : {
           std::pair{"setxattr(b'/nowhere', b'user.a', b'', 0, 0)", "EPERM"},
           {"ioctl(-1, 0x40086602, 0)", "EPERM"},  // FS_IOC_SETFLAGS
           {"mq_unlink(b'/nowhere')", "EACCES"},
           {"syscall(437, -1, 0, 0, 0)", "ENOSYS"},  // openat2
       }) {
    expect_refused(with_error + "libc." + call +
                   "\nassert ctypes.get_errno() != __import__('errno')." + refusal);
  }
}

TEST_P(SlowSandbox, LimitsTheSizeOfItsFiles) {
  put("s.py", probe("resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 30, 1 << 30))"));
  EXPECT_THAT(sh(check("s.py")).out, HasSubstr("not allowed to raise maximum limit"));
  for (const std::string file : {"open(str(n), 'wb')", "tempfile.TemporaryFile()"}) {
    const auto writing = [&](const std::string& count) {
      return probe("kept = []\nfor n in range(" + count + "): kept.append(" + file +
                   "); kept[-1].write(bytes(50 << 20))\ntime.sleep(0.1)");
    };
    put("s.py", writing("12"));
    EXPECT_THAT(sh(check("s.py --timeout 60")).out, HasSubstr("limit of 512 MB on all its files"));
    put("s.py", writing("2"));
    EXPECT_EQ(verdict_of("s.py --timeout 60"), "accepted\n");
  }
}

TEST_P(SlowSandbox, LimitsProcessesAndThreads) {
  for (const std::string start :
       {"threading.Thread(target=time.sleep, args=[9], daemon=True).start()",
        "subprocess.Popen(['sleep', '9'])"}) {
    put("s.py", probe("for _ in range(300): " + start + "\ntime.sleep(1)"));
    EXPECT_THAT(sh(check("s.py --memory 9999 --timeout 20")).out,
                HasSubstr("limit of 256 processes and threads"));
    put("s.py", probe("for _ in range(20): " + start));
    EXPECT_EQ(verdict_of("s.py"), "accepted\n");
  }
}

// The stray process holds a lock for as long as it lives.
TEST_P(SlowSandbox, LeavesNoProcessBehindEvenAfterCtrlC) {
  put("lock", "");
  const std::string stray =
      "fcntl.flock(os.open(HERE + 'lock', 0), fcntl.LOCK_SH)\n"
      "if os.fork() == 0: os.setsid(); time.sleep(20); os._exit(0)\n";
  const auto is_locked = [&] { return sh("flock --nonblock lock true").code != 0; };
  for (const std::string how : {"--allow lock", "--no-sandbox"}) {
    put("s.py", probe(stray));
    EXPECT_EQ(verdict_of("s.py " + how), "accepted\n");
    EXPECT_FALSE(is_locked());
    put("s.py", probe(stray + "time.sleep(20)"));
    expect(check("s.py --timeout 99 " + how) +
               " & while flock --nonblock lock true; do sleep 0.1; done; kill $!; wait $!",
           "", 143, "interrupted");
    EXPECT_FALSE(is_locked());
  }
  put("s.py", probe(stray) + "minMoves(1, 2, 5, 4)");
  sh("python3 -c 'import os, time; exec(open(\"s.py\").read())' >&- 2>&-");
  EXPECT_TRUE(is_locked());
}

TEST_P(SlowSandbox, ACompilerReadsNothingOutside) {
  put("s.c", "int minMoves(int a, int b, int x, int y) { return\n#include \"home/secret\"\n; }");
  EXPECT_THAT(sh(check("s.c")).out,
              AllOf(StartsWith("s.c: not-judged"), HasSubstr("--allow PATH")));
  EXPECT_EQ(verdict_of("s.c --allow cases --allow home"), "accepted\n");
}

TEST_P(SlowSandbox, EveryToolchainRuns) {
  for (const auto& file : std::filesystem::directory_iterator(SOURCE_DIR "/solutions")) {
    if (!file.is_regular_file()) continue;
    SKIP_WITHOUT(toolchain_of(file.path().string()));
    EXPECT_EQ(verdict_of(shell_word(file.path().string())), "accepted\n") << file;
  }
}

INSTANTIATE_TEST_SUITE_P(, SlowSandbox, testing::Values(1, 3, 99),
                         [](const auto& test) { return "Abi" + std::to_string(test.param); });

struct SlowOwnFiles : Shell {
  void SetUp() override {
    SKIP_WITHOUT("python3");
    put("cases", "1 2 5 4");
  }

  static std::string returning(const std::string& value) {
    return "def minMoves(sx, sy, tx, ty):\n    return " + value + '\n';
  }

  std::string verdicts_of(const std::string& arguments, const std::string& before = "") const {
    return verdicts_on_a_line(sh(before + "minmoves check --tests cases --json " + arguments));
  }
};

TEST_F(SlowOwnFiles, OfANamedFileAreTheSourceFilesThatItImports) {
  put("s.py", "from lib.walk import n\n" + returning("n"));
  put("lib/walk.py", "from .deep import n");
  put("lib/deep.py", "n = 2");
  EXPECT_EQ(verdicts_of("s.py"), "accepted\n");
  EXPECT_EQ(verdicts_of("- <s.py"), "not-judged\n");
  put("p.md", "```python\n" + sh("cat s.py").out + "```\n");
  EXPECT_EQ(verdicts_of("p.md"), "not-judged\n");

  put("ada.py", returning("2"));
  put("s.py", "import ada\n" + returning("ada.minMoves(sx, sy, tx, ty)"));
  EXPECT_THAT(sh("minmoves check s.py").out, AllOf(HasSubstr("not-judged"), HasSubstr("--allow")));
  EXPECT_EQ(verdicts_of("s.py --allow ada.py"), "accepted\n");
  expect("minmoves check s.py --allow none", "", 2, "--allow none: No such file");
}

TEST_F(SlowOwnFiles, OfASubmissionAreAllInsideItButLinksThatLeadOut) {
  for (const char* name : {"c/ada/s.py", "c/bo/s.py"})
    put(name, returning("int(open('two').read())"));
  put("c/ada/two", "2");
  put("c/cy/s.py",
      returning("int(open('" + std::string(trimmed(sh("pwd").out)) + "/c/ada/two').read())"));
  put("c/cy/notes", "");
  sh("ln -s ../ada/two c/bo; mkdir c/di; ln -s ../ada/{s.py,two} c/di");
  EXPECT_EQ(verdicts_of("--each c"), "accepted crash not-judged not-judged\n");
  EXPECT_EQ(verdicts_of("--each c --allow c/ada"), "accepted accepted accepted not-judged\n");
}

TEST_F(SlowOwnFiles, OfACommandAreWhatItNamesAndWhatIsNotHidden) {
  put("work/cases", "1 2 5 4");
  for (const char* name : {"work/shown", "work/.hidden", "outside"}) put(name, "2\n");
  const auto verdict = [&](const std::string& command) {
    return verdicts_of("--command " + shell_word(command), "cd work; ");
  };
  EXPECT_EQ(verdict("cat show?"), "accepted\n");
  EXPECT_EQ(verdict("cat .hidde?"), "not-judged\n");
  EXPECT_EQ(verdict("cat ../outsid?"), "not-judged\n");
  EXPECT_EQ(verdict("cat .hidden"), "accepted\n");
  EXPECT_EQ(verdict("sh -c 'cat ../outside'"), "accepted\n");
}

TEST_F(SlowOwnFiles, OfACommandIncludeTheLibrariesOfTheActiveEnvironment) {
  put(".env/conda-meta/history", "");
  put(".env/lib/two.cpp", "int two() { return 2; }");
  put("main.cpp",
      "#include <iostream>\nint two(); int main() { std::cin.get(); std::cout << two(); }");
  ASSERT_EQ(sh("c++ -shared -fPIC .env/lib/two.cpp -o .env/lib/libtwo.so && "
               "c++ main.cpp -L.env/lib -ltwo -Wl,-rpath,$PWD/.env/lib")
                .code,
            0);
  const std::string check = "minmoves check --command ./a.out 1 2 5 4";
  EXPECT_THAT(sh(check).out, AllOf(HasSubstr("not-judged"), HasSubstr("--allow")));
  EXPECT_THAT(sh("CONDA_PREFIX=$PWD/.env " + check).out,
              AllOf(HasSubstr("accepted"), HasSubstr("none is recorded for a whole program")));
}

TEST_F(SlowOwnFiles, AToolchainInTheHomeFolderDoesNotOpenIt) {
  put("home/secret", "2");
  put("home/bin/python3", "#!/bin/sh\nexec \"$HOME/project/bin/python3\" \"$@\"\n");
  put("home/project/secret", "2");
  const std::string in_home = "HOME=$PWD/home PATH=$PWD/home/bin:$PATH ";
  ASSERT_EQ(sh("chmod +x home/bin/*; python3 -m venv --without-pip home/project && cd "
               "home/project/lib/*/site-packages && echo n = 2 >installed.py")
                .code,
            0);
  put("s.py", "import installed\n" + returning("installed.n"));
  EXPECT_EQ(verdicts_of("s.py", in_home), "accepted\n");
  for (const std::string file : {"~/secret", "~/project/secret"}) {
    put("s.py", returning("int(open(os.path.expanduser('" + file + "')).read())"));
    EXPECT_EQ(verdicts_of("s.py", in_home), "not-judged\n");
    EXPECT_EQ(verdicts_of("s.py --no-sandbox", in_home), "accepted\n");
  }
}

TEST_F(SlowOwnFiles, OfACommandIncludeItsOwnFolderOfProc) {
  put("p.py", "input(); open('/proc/self/status'); print(2)");
  for (const char* command : {"python3 p.py --mode=fast", "MODE=fast python3 p.py 'a;b' 2>&1"})
    EXPECT_EQ(verdicts_of("--command " + shell_word(command)), "accepted\n") << command;
}

TEST_F(SlowOwnFiles, PyenvIsToldTheCurrentFolder) {
  put("bin/python3",
      "#!/bin/sh\n[ -f \"$PYENV_DIR/.python-version\" ] && exec " +
          std::string(trimmed(sh("python3 -c 'import sys; print(sys.executable)'").out)) +
          " \"$@\"\n");
  put("s.py", returning("2"));
  const std::string with_shim = "chmod +x bin/*; PATH=$PWD/bin:$PATH ";
  EXPECT_EQ(verdicts_of("s.py", with_shim), "not-judged\n");
  put(".python-version", "3");
  EXPECT_EQ(verdicts_of("s.py", with_shim), "accepted\n");
}

TEST_F(SlowOwnFiles, AClassInAFolderThatMustBeOpenIsRefused) {
  EXPECT_TRUE(open_folder_around("/usr/lib/.", {}));
  EXPECT_FALSE(open_folder_around("/usr/src", {}));
  EXPECT_FALSE(open_folder_around("/usr/local", {}));
  ASSERT_EQ(sh("python3 -m venv --without-pip env").code, 0);
  put("env/lib/class/ada.py", returning("2"));
  expect("PATH=$PWD/env/bin:$PATH minmoves check --each env/lib/class", "", 2,
         "which every solution must be able to read");
}

using NoLandlock = Shell;

TEST_F(NoLandlock, NeverAdvisesToRunAClassWithoutIt) {
  put("class/ada.py", "def minMoves(sx, sy, tx, ty): return 2");
  const Ran ran = sh("MINMOVES_LANDLOCK_ABI=0 minmoves check --each class");
  EXPECT_EQ(ran.code, 2);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("no sandbox"), Not(HasSubstr("--no-sandbox"))));
}

TEST_F(NoLandlock, IsRefusedUnlessTheUserTrustsTheCode) {
  const std::string check =
      "MINMOVES_LANDLOCK_ABI=0 minmoves check --command 'touch ran; echo 2' --tests - <<<'1 2 5 4'";
  expect(check + "; echo $?; ls", "2\n", 0, "--no-sandbox runs it with your rights");
  expect(check + " --no-sandbox >/dev/null; ls", "ran\n");
}

}  // namespace
}  // namespace minmoves
