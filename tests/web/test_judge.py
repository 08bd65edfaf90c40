"""Verdicts."""
import json
import re

from browser import LANGUAGES, ROOT, SOLUTIONS, Files, Page, minmoves, shipped


class Judge(Page):
    def test_each_solution_gets_the_commands_report(self):
        self.shorten_the_time_limit()
        self.open()
        files = sorted(file for file in SOLUTIONS.rglob("*") if file.suffix in LANGUAGES)
        for file in files:
            with self.subTest(file.name):
                # Another test holds the command to what the file states, and to its name.
                stated = re.search(r"Verdict: (\S+)(?: on (.*))?", file.read_text())
                verdict, query = stated.groups() if stated else ("accepted", None)
                got = self.check(LANGUAGES[file.suffix], file.read_text())
                self.assertEqual(got["verdict"], verdict, got)
                self.assertEqual(f"known mistake {file.stem}" in got["text"], bool(stated), got)
                self.assertEqual("Score: 100 of 100" in got["text"], not stated, got)
                keeps_state = file.stem in ("lossy_memo", "remembers_targets")
                is_only_slow = file.stem in ("forward_search", "table_of_all_values")
                is_proven = query and not keeps_state and max(map(int, query.split())) <= 24
                if is_proven:
                    self.assertRegex(got["text"], "[Ff]rom " + re.escape("({}, {}) to ({}, {})".format(*query.split())))
                if stated:
                    self.assertIn("From ({}, {}) to ({}, {})".format(*self.query().split()), self.part(".outcome").text)
                    self.assertEqual(bool(self.steps()), not keeps_state and not is_only_slow)

    def test_misbehaviour_gets_its_verdict_and_the_next_check_works(self):
        self.open()
        python = shipped("solution.py")
        python = python.replace("moves = 0", "if (sx, tx, ty) == (0, 9, 9):\n            {}\n        moves = 0")
        late = "No answer came within"
        script = shipped("solution.js")
        script = script.replace("let moves", "if (!sx && tx == 9 && ty == 9) @\nlet moves")
        for language, code, verdict, words in [
            ("Python", python.format("while True: print('<b>', tx)"), "timeout", "<b> 9"),
            ("Python", python.format("try: all(True for _ in count())\n            except: return 7"), "timeout", late),
            ("Python", python.format("sum(repeat(1))"), "timeout", late),  # no interrupt reaches this loop
            ("Python", python.format("self.minMoves(sx, sy, tx, ty)"), "crash", "RecursionError"),
            ("Python", python.format("(f := cache(lambda n: f(n + 1)))(0)"), "crash", "RecursionError"),
            ("Python", python.format("[b'x' * 10**8 for _ in count()]"), "memory-limit", "MemoryError"),
            ("JavaScript", script.replace("@", "minMoves(sx, sy, tx, ty);"), "crash", "RangeError"),
            ("JavaScript", script.replace("@", "for (const a = []; ; ) a.push(Array(1e4).fill(1));"), "timeout", late),
            ("JavaScript", script.replace("@", "for (;;) try { for (;;); } catch {}"), "timeout", late),
            ("JavaScript", script.replace("@", "/(a+)+b/.test('a'.repeat(99));"), "timeout", late),  # it has no loop
        ]:
            with self.subTest(verdict=verdict, language=language):
                self.shorten_the_time_limit(verdict == "timeout")
                report = self.check(language, code)
                self.assertEqual((report["verdict"], self.query()), (verdict, "0 1 9 9"), report)
                self.assertIn("(0, 0) to (9, 9)", report["text"])
                self.assertIn(words, report["text"])
                self.assertTrue(self.steps())
                print(language, verdict, f"{report['seconds']:.1f} s")
        for _ in range(2):
            report = self.check("Python", shipped("solution.py"))
            self.assertEqual(report["verdict"], "accepted")
        print(f"Once Python has loaded, a right solution takes {report['seconds']:.1f} s.")
        for name in self.browser.execute_script("return performance.getEntriesByType('resource').map((r) => r.name)"):
            self.assertTrue(name.startswith(self.address), name)

    def test_it_says_what_it_cannot_judge_and_marks_errors(self):
        self.open()
        for language, code, verdict, words, line in [
            ("Python", shipped("solution.go"), "not-judged", "scripts/run check solution.go", None),
            ("Python", "import numpy\ndef minMoves(a, b, x, y): return 1", "not-judged", "library alone", "1"),
            ("Python", "import numpyy\ndef minMoves(a, b, x, y): return 1", "not-judged", "no such module", "1"),
            ("Python", "class Solution:\n  def minMoves(a, b, x, y):\n    return 1", "crash", "5 were given", "2"),
            ("Python", "@cache\ndef f(n): return n and f(n - 1)\ndef minMoves(a, b, x, y): return f(9000) + 7",
             "wrong-answer", "it gives 7.", None),
            ("JavaScript", "function minMoves(a, b, x, y) {\n  return 1;\n", "compile-error", "bracket", "2"),
            ("JavaScript", "function minMoves(a, b, x, y) {\n let n;\n let n; }", "compile-error", "'n'", "3"),
            ("TypeScript", "function minMoves(a: number, b, x, y) {\n break;\n}", "compile-error", "break", "2"),
            ("TypeScript", "namespace N { export const n = 1; }\nfunction minMoves(a, b, x, y) { return N.n; }",
             "not-judged", "namespace", None),
            ("JavaScript", "function minMoves(a, b, x, y) { console.log([Infinity]); return 7; }", "wrong-answer",
             "[Infinity]", None),
            ("Python", "def minMoves(a, b, x, y):\n    return 7 + (a is 9)", "wrong-answer", 'line 2: "is"', None),
            ("Python", "def minMoves(a, b, x, y):\n    pass", "not-judged", "unfilled stub", None),
            ("Python", "def minMoves(a, b, x, y):\n    return )", "compile-error", "SyntaxError", "2"),
            ("Python", "def f(): return 1 // 0\n\ndef minMoves(a, b, x, y): return f()", "crash", "ZeroDivision", "1"),
            ("Python", "class Solution(object):\n  def minMoves(s, a, b, x, y): return xrange(1)[0]", "wrong-answer",
             "Python 2", None),
            ("JavaScript", "function minMoves(a, b, x, y) {\n  return +;\n}", "compile-error", "SyntaxError", "2"),
            ("JavaScript", "function minMoves(a, b, x, y) { return _.min([7, new Queue([9]).front()]); }",
             "wrong-answer", "it gives 7.", None),
            ("TypeScript", "function minMoves(a: number, b, x, y) {\n\n  return a.b.c;\n}", "crash", "TypeError", "3"),
        ]:
            with self.subTest(code):
                report = self.check(language, code)
                self.assertEqual((report["verdict"], report["line"]), (verdict, line), report)
                self.assertIn(words, report["text"])
                self.assertNotIn("micropip", report["text"])
                self.assertEqual(self.marked(), [code.split("\n")[int(line) - 1].strip()] if line else [])

    def test_python_is_not_blamed_for_32_bit_words(self):
        self.open()
        for statement, verdict in [("if tx * ty > sys.maxsize or tx * ty > maxsize: return 7", "accepted"),
                                   ("bisect_left(range(2**32), tx)", "not-judged"),
                                   ("next(islice(count(), sys.maxsize))", "not-judged"),
                                   ("if tx == 9: 2.0 ** 9999", "crash")]:
            code = shipped("solution.py").replace("moves = 0", f"moves = 0\n        {statement}")
            report = self.check("Python", code)
            self.assertEqual(report["verdict"], verdict, report)

    def test_each_language_shows_the_run_that_the_command_does(self):
        self.open()
        for language in LANGUAGES.values():
            self.choose(language)
            self.button("Load a wrong example").click()
            self.assertIn("diagonal_is_a_dead_end", self.check()["text"])
            report = json.loads(minmoves("check", "--json", "--no-sandbox", "-", 0, 1, 1, 1, text=self.code()).stdout)
            shown = [int(re.search(r"Line (\d+)", step)[1]) for step in self.steps()]
            self.assertEqual(shown, [step["line"] for step in report["lesson"]["run"]], language)
            self.assertIn("returned -1", self.position())

    def test_stop_ends_a_check(self):
        self.open()
        self.paste("JavaScript", "function minMoves(a, b, x, y) { for (;;); }")
        self.part("#check").click()
        self.wait(lambda: "for its answer to 0 0 0 0" in self.part("#doing").text)
        self.part("#stop").click()
        self.wait(lambda: "Stopped" in self.part("#report").text)
        self.assertEqual(self.check("JavaScript", shipped("solution.js"))["verdict"], "accepted")

    def test_a_download_that_fails_is_not_judged_and_can_be_tried_again(self):
        for name, file, fault in [("solution.py", "pyodide.asm.wasm", "cut"), ("solution.py", "stdlib", "held"),
                                  ("solution.c", "llvm.core.wasm", "cut"), ("solution.js", "javascript-", "missing"),
                                  ("solution.ts", "script_compiler", "cut"), ("solution.js", "judge.wasm", "cut")]:
            with self.subTest(file):
                self.open()
                self.spoil(file, fault)
                report = self.check(LANGUAGES[name[name.index("."):]], shipped(name))
                self.assertEqual(report["verdict"], "not-judged")
                self.assertIn("Press Check to try again", report["text"])
                Files.faults = {}
                self.assertEqual(self.check()["verdict"], "accepted")


def samples_in_c_and_cpp():
    """Those of one file, as (language, code, verdict)."""
    for block in re.split(r"^=== ", (ROOT / "tests/check/runner/shapes.samples").read_text(), flags=re.M)[1:]:
        heading, body = block.split("\n", 1)
        name, verdict = heading.split(" | ")[:2]
        for code in re.split(r"^---\n", body, flags=re.M) if name in ("a.c", "a.cpp") else ():
            right = shipped("solution" + name[1:])
            walk = right.replace("minMoves", "walk").replace("Solution", "Walker")
            if "+++" not in code:
                yield LANGUAGES[name[1:]], code.replace("@right@", right).replace("@walk@", walk), verdict


class Compiled(Page):
    def test_a_stop_keeps_the_compiler_and_an_error_gets_its_line_from_the_run(self):
        self.open()
        self.paste("C++", "int minMoves(int a, int b, int x, int y) {\n  vector<int> p{x, y};\n  return p[2];\n}")
        self.part("#check").click()
        self.wait_for_report('document.querySelector("#doing").textContent.includes("standard headers")')
        self.part("#stop").click()
        self.wait(lambda: "Stopped" in self.part("#report").text)
        Files.served.clear()
        self.assertEqual(self.check()["verdict"], "crash")
        self.assertEqual([path for path in Files.served if "clang" in path], [])
        self.steps()
        self.assertIn("{1, 1}", self.part(".step-values").text)
        self.assertEqual(self.part("#report .line").text, "On line 3")
        self.assertEqual(self.marked(), ["return p[2];"])

    def test_a_crash_on_another_kind_than_the_lessons_is_marked(self):
        self.open()
        faults = "vector<int> p{1};\nif (tx == 1) return 7;\nif (tx > 1000) return p[tx];\n"
        report = self.check("C++", shipped("solution.c").replace("{\n", "{\n" + faults, 1))
        self.assertEqual((report["verdict"], self.marked()), ("wrong-answer", ["if (tx > 1000) return p[tx];"]))
        self.assertNotIn("solution.cpp:", self.part(".kinds").text)

    def test_the_commands_samples_get_its_verdicts(self):
        self.shorten_the_time_limit()
        self.open()
        for language, code, verdict in samples_in_c_and_cpp():
            with self.subTest(code):
                report = self.check(language, code)
                is_left_to_command = "This is a whole program" in report["text"] and "minMoves" not in code
                self.assertEqual(report["verdict"], "not-judged" if is_left_to_command else verdict, report["text"])

    def test_it_computes_and_crashes_as_on_leetcode(self):
        self.open()
        for language, statement, verdict, words, line in [
            ("C", "long big = 1L << 40; if (big * 4 < 0 || LONG_MAX < big) return 7;", "accepted", "Passed all", None),
            ("C", "if (tx == 9) sx = tx * 1000000000;", "crash", "overflow", "2"),
            ("C", "if (tx == 9) return tx / (tx - 9);", "crash", "division by zero", "2"),
            ("C", "assert(tx != 9);", "crash", "assert(tx != 9) failed", "2"),
            ("C", "if (tx == 9) return minMoves(sx, sy, tx, ty);", "crash", "Stack overflow", None),
            ("C", "if (!sx && tx == 9 && ty == 9) for (;;);", "timeout", "No answer came within", None),
            ("C++", "if (tx == 9) for (;;) cout << (void*)new char[1 << 24];", "memory-limit", "512 MB", None),
            ("C++", "try { throw 1; } catch (int) {}", "not-judged", "scripts/run check solution.cpp", "2"),
            ("C++", "static mt19937 random; if (__gcd(4L, 6L) != 2) return 7;", "accepted", "Passed all", None),
            ("C++", "if (long(tx) << 32 >> 32 != long{tx}) return 7;", "accepted", "Passed all", None),
            ("C++", "#define ll long\nif (ll(tx) << 32 >> 32 != tx) return 7;", "accepted", "Passed all", None),
            ("C", 'char key[40]; sprintf(key, "%ld %d", 1L << 32, 5); if (strcmp(key, "4294967296 5")) return 7;',
             "accepted", "Passed all", None),
            ("C++", "if (tx = sx) return 7;", "wrong-answer", "line 2: using the result of an assignment", None),
            ("C++", "", "accepted", "Passed all", None),
            ("C", "int_fast32_t key = tx; key *= 1000000001; if (key < 0) return 7;", "not-judged", "int_fast32_t",
             None),
            ("C", "uint_fast32_t key = tx * 1000000001ull; if (key / 1000000001 != tx) return 7;", "not-judged",
             "32 bits", None),
            ("C++", "if ((hash<long long>()(tx) << 32) == 1) return 7;", "not-judged", "hash has 32 bits", None),
            ("C", "size_t one = 1; if (tx == 9) return 7 * one;", "wrong-answer", "it gives 7.", None),
        ]:
            with self.subTest(statement):
                self.shorten_the_time_limit(verdict == "timeout")
                right = shipped("solution.c").split("\n", 1)[1]
                report = self.check(language, right.replace("{\n", "{\n" + statement + "\n", 1))
                self.assertEqual((report["verdict"], report["line"]), (verdict, line), report["text"])
                self.assertIn(words, report["text"])
                print(language, verdict, f"{report['seconds']:.1f} s")
