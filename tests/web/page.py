"""Drives the page built in argv[1] in Chromium, and compares it with minmoves on the PATH.

Further arguments go to unittest. If SCREENSHOTS names a folder, pictures of the page go there.
"""
import functools
import http.server
import os
import re
import shutil
import subprocess
import sys
import threading
import time
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

SITE = Path(sys.argv[1])
SOLUTIONS = Path(__file__).resolve().parents[2] / "solutions"
LANGUAGES = {".py": "Python", ".js": "JavaScript", ".ts": "TypeScript"}
LONGEST = "#1+0+433494437+701408733"


def minmoves(*arguments, text=""):
    return subprocess.run(["minmoves", *map(str, arguments)], input=text, text=True, capture_output=True)


class Files(http.server.SimpleHTTPRequestHandler):
    served = []
    missing = None
    gate = threading.Event()

    def do_GET(self):
        if self.path.endswith("walk.wasm"):
            self.gate.wait(20)
        self.served.append(self.path)
        self.send_error(404) if self.path == self.missing else super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_):
        pass


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=SITE))
        server.handle_error = lambda *_: None  # a worker that is ended drops its downloads
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.address = f"http://127.0.0.1:{server.server_port}/"
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        flags = """headless disable-gpu disable-quic no-first-run disable-background-networking
            disable-component-update disable-sync"""
        for flag in flags.split() + ["no-sandbox"] * (os.geteuid() == 0):
            options.add_argument("--" + flag)
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        Files.gate.set()
        Files.missing = None

    def wait(self, condition, seconds=20):
        return WebDriverWait(self.browser, seconds, 0.05).until(lambda _: condition())

    def open(self, fragment="", width=1280, waits=True):
        screen = {"width": width, "height": 844 if width < 500 else 900, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.browser.get("about:blank")
        self.browser.get(self.address + fragment)
        if waits:
            self.wait(lambda: self.part("#answer").text or self.part("#error").text)

    def part(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def box(self, selector):
        return self.browser.execute_script("return arguments[0].getBoundingClientRect().toJSON()", self.part(selector))

    def query(self):
        return self.part("#query").get_attribute("value")

    def type(self, text, events=("input", "change")):
        script = "const [box, text, all] = arguments; box.value = text; all.map((e) => box.dispatchEvent(new Event(e)))"
        self.browser.execute_script(script, self.part("#query"), text, events)

    def click_grid(self, x, y):
        actions = ActionChains(self.browser)
        place = round(self.box(f'[data-x="{x}"]')["x"]), round(self.box(f'[data-y="{y}"]')["y"])
        actions.w3c_actions.pointer_action.move_to_location(*place).click()
        actions.perform()

    def paste(self, language, code):
        Select(self.part("#language")).select_by_visible_text(language)
        self.part('[aria-label="Your solution"]').click()
        self.wait(lambda: self.browser.find_elements(By.CSS_SELECTOR, ".cm-content"))
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
        script = """const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", arguments[0]);
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))"""
        self.browser.execute_script(script, code)

    def check(self, language=None, code=None):
        """The facts of the report, with its verdict and its whole text."""
        if code:
            self.paste(language, code)
        began = time.monotonic()
        self.part("#check").click()
        verdict = self.wait(lambda: self.browser.find_elements(By.CSS_SELECTOR, "#report h3"), 90)[0].text
        seconds = time.monotonic() - began
        names, values = (self.browser.find_elements(By.CSS_SELECTOR, "#report " + tag) for tag in ("dt", "dd"))
        facts = {name.text: value.text for name, value in zip(names, values)}
        return {**facts, "verdict": verdict, "text": self.part("#report").text, "seconds": seconds}

    def screenshot(self, name):
        for scheme in ("light", "dark") if "SCREENSHOTS" in os.environ else ():
            features = [{"name": "prefers-color-scheme", "value": scheme}]
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
            self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{name}-{scheme}.png")


class Walk(Page):
    def test_answers_and_tables_are_the_commands(self):
        self.open()
        suite = [line.rsplit(" ", 1)[0] for line in minmoves("generate").stdout.splitlines()[::8]]
        large = ["1 1 2^63 1", "1 1 9007199254740993 1", "9007199254740993 1 18014398509481986 1", f"0 0 1 {2**64 - 1}"]
        pasted = ["(1, 2) to (5, 4)", "Input: sx = 0, sy = 1, tx = 2, ty = 3\nOutput: 3\nExplanation: (0, 1) to (1, 1)"]
        for query in suite + large + pasted:
            self.type(query)
            self.assertEqual(self.part("#answer").text, minmoves(query).stdout.strip(), query)
            rows = [line for line in minmoves("explain", query).stdout.splitlines() if re.match(r"\d|…", line)]
            self.assertEqual(self.part("#rows").get_attribute("innerText").split(), " ".join(rows).split())

    def test_only_a_finished_query_gets_the_commands_message_as_text(self):
        self.open()
        self.type("1 2 5", ["input"])
        self.assertEqual(self.part("#error").text, "")
        for query in ["1 2 5", "1 2 1.5 4", "1 2 5 <i>x</i>"]:
            self.type(query)
            self.assertEqual("minmoves: " + self.part("#error").text.lower(), minmoves(query).stderr.strip().lower())
            self.assertTrue(self.part("#picture svg").is_displayed())
        self.type("1 1 2^64 1")
        self.assertIn("the limit is 18446744073709551615", self.part("#error").text)

    def test_clicks_leave_the_grid_in_place_and_are_steps_of_the_history(self):
        for width in (1280, 390):
            self.open("#1+2+1+2", width)
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", self.part("#picture"))
            before = self.box('[data-x="5"]'), self.box('[data-y="4"]')
            for x, y, answer in [(5, 4, "2"), (7, 1, "-1"), (10, 4, "3")]:
                self.click_grid(x, y)
                self.assertEqual((self.query(), self.part("#answer").text), (f"1 2 {x} {y}", answer))
                self.assertEqual((self.box('[data-x="5"]'), self.box('[data-y="4"]')), before)
        for text in ["0 1 2 3", "0 1 2 30"]:
            self.type(text, ["input"])
        for query in ["1 2 10 4", "1 2 7 1"]:
            self.browser.back()
            self.wait(lambda: self.query() == query)

    def test_every_point_that_the_start_reaches_is_marked(self):
        self.open("#1+2+40+28")
        answers = minmoves("batch", text="".join(f"1 2 {x} {y}\n" for x in range(65) for y in range(65))).stdout.split()
        dots = self.browser.find_elements(By.CSS_SELECTOR, '#picture circle[r="3"]')
        self.assertEqual(len(dots), len(answers) - answers.count("-1"))

    def test_the_current_step_is_in_view_and_has_one_number(self):
        for width in (1280, 390):
            self.open(LONGEST, width)
            self.assertFalse(self.part("#previous").is_enabled())
            for move in range(1, 44):
                self.browser.execute_script("arguments[0].click()", self.part("#next"))
                self.assertIn(f"Move {move} of 43", self.part("#position").text)
                self.assertEqual(self.part("tr.current td").text, str(move))
                for inner, outer in [("path.current", "#picture"), ("tr.current", "#scroller"), ("th", "#scroller")]:
                    a, b = self.box(inner), self.box(outer)
                    is_in_view = -1 <= b["top"] <= a["top"] + 1 and a["bottom"] - 1 <= b["bottom"] <= 901
                    self.assertTrue(is_in_view, (move, a, b))
                    self.assertTrue(b["left"] <= a["left"] and a["right"] <= b["right"] <= width, (move, a, b))
                if move == 20:
                    self.screenshot(f"step-{width}")
            self.assertFalse(self.part("#next").is_enabled())
            self.assertGreaterEqual(self.box("#picture > svg > text[font-weight]")["height"], 11)
            self.assertGreaterEqual(self.box("fieldset label")["height"], 44)
            self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), width)

    def test_loading_keeps_what_was_typed_and_names_its_failure(self):
        Files.gate.clear()
        self.open(waits=False)
        self.part("#query").send_keys("0 1 2 3")
        Files.gate.set()
        self.wait(lambda: self.part("#answer").text == "3")
        self.assertEqual(self.query(), "0 1 2 3")
        Files.missing = "/walk.wasm"
        self.open()
        self.assertIn("walk.wasm could not be fetched (status 404)", self.part("#error").text)

    def test_the_first_view_is_small(self):
        Files.served.clear()
        self.open()
        size = sum((SITE / (path[1:] or "index.html")).stat().st_size for path in Files.served)
        self.assertLess(size, 300_000)
        print(f"The first view has {size} bytes.")


class Judge(Page):
    def test_each_solution_gets_the_commands_report(self):
        self.open()
        for file in sorted(file for file in SOLUTIONS.rglob("*") if file.suffix in LANGUAGES):
            with self.subTest(file.name):
                # Another test holds the command to what the file states, and to its name.
                stated = re.search(r"Verdict: (\S+)(?: on (.*))?", file.read_text())
                verdict, query = stated.groups() if stated else ("accepted", None)
                got = self.check(LANGUAGES[file.suffix], file.read_text())
                self.assertEqual(got["verdict"], verdict, got)
                self.assertEqual(got.get("Mistake", "").split("\n")[0], file.stem if stated else "", got)
                is_proven = query and max(map(int, query.split())) <= 24
                if is_proven:
                    self.assertEqual(self.query(), query)

    def test_misbehaviour_gets_its_verdict_and_the_next_check_works(self):
        self.open()
        python = (SOLUTIONS / "solution.py").read_text().replace("moves = 0", "if (sx, tx, ty) == (0, 9, 9):\n"
                                                                 "            {}\n        moves = 0")
        script = (SOLUTIONS / "solution.js").read_text()
        script = script.replace("let moves", "if (!sx && tx == 9 && ty == 9) @\nlet moves")
        for language, code, verdict, words in [
            ("Python", python.format("while True: print('<b>', tx)"), "timeout", "<b> 9"),
            ("Python", python.format("try: all(True for _ in count())\n            except: return 7"), "timeout", ""),
            ("Python", python.format("sum(repeat(1))"), "timeout", ""),  # no interrupt reaches this loop
            ("Python", python.format("self.minMoves(sx, sy, tx, ty)"), "crash", "RecursionError"),
            ("Python", python.format("(f := cache(lambda n: f(n + 1)))(0)"), "crash", "RecursionError"),
            ("Python", python.format("[b'x' * 10**6 for _ in count()]"), "memory-limit", "MemoryError"),
            ("JavaScript", script.replace("@", "minMoves(sx, sy, tx, ty);"), "crash", "RangeError"),
            ("JavaScript", script.replace("@", "for (const a = []; ; ) a.push(Array(1e5).fill(1));"), "timeout", ""),
        ]:
            with self.subTest(verdict=verdict, language=language):
                report = self.check(language, code)
                self.assertEqual((report["verdict"], self.query()), (verdict, "0 0 9 9"), report)
                self.assertIn(words, report["text"])
                print(language, verdict, f"{report['seconds']:.1f} s")
        for _ in range(2):
            report = self.check("Python", (SOLUTIONS / "solution.py").read_text())
            self.assertEqual(report["verdict"], "accepted")
        print(f"Once Python has loaded, a right solution takes {report['seconds']:.1f} s.")
        for name in self.browser.execute_script("return performance.getEntriesByType('resource').map((r) => r.name)"):
            self.assertTrue(name.startswith(self.address), name)

    def test_it_says_what_it_cannot_judge_and_marks_errors(self):
        self.open()
        for language, code, verdict, words, line in [
            ("Python", (SOLUTIONS / "solution.cpp").read_text(), "not-judged", "minmoves check solution.cpp", None),
            ("Python", "def minMoves(a, b, x, y):\n    pass", "not-judged", "unfilled stub", None),
            ("Python", "def minMoves(a, b, x, y):\n    return )", "compile-error", "SyntaxError", "2"),
            ("Python", "def f(): return 1 // 0\n\ndef minMoves(a, b, x, y): return f()", "crash", "ZeroDivision", "1"),
            ("Python", "class Solution(object):\n  def minMoves(s, a, b, x, y): return xrange(1)[0]", "wrong-answer",
             "Python 2", None),
            ("JavaScript", "function minMoves(a, b, x, y) {\n  return +;\n}", "compile-error", "SyntaxError", "2"),
            ("JavaScript", "function minMoves(a, b, x, y) { return _.min([7, new Queue([9]).front()]); }",
             "wrong-answer", "Got\n7", None),
            ("TypeScript", "function minMoves(a: number, b, x, y) {\n\n  return a.b.c;\n}", "crash", "TypeError", "3"),
        ]:
            report = self.check(language, code)
            self.assertEqual((report["verdict"], report.get("Line")), (verdict, line), report)
            self.assertIn(words, report["text"])
            self.assertEqual(bool(self.browser.find_elements(By.CSS_SELECTOR, ".cm-lintRange-error")), bool(line))

    def test_the_keyboard_alone_checks_the_example_and_the_draft_is_kept(self):
        for width in (1280, 390):
            self.open(width=width)
            self.browser.execute_script("localStorage.clear()")
            self.open(width=width)
            self.assertIn("def minMoves(self, sx: int", self.part("#code").get_attribute("value"))
            ActionChains(self.browser).send_keys(Keys.TAB, Keys.TAB, Keys.ENTER).perform()
            self.wait(lambda: "tx == ty" in self.part("#solution").text)
            ActionChains(self.browser).send_keys(Keys.TAB, Keys.TAB, Keys.ENTER).perform()
            self.wait(lambda: "diagonal_is_a_dead_end" in self.part("#report").text, 90)
            self.assertEqual(self.browser.current_url, self.address + "#0+1+1+1")
            self.screenshot(f"verdict-{width}")
        self.browser.refresh()
        self.wait(lambda: "tx == ty" in self.part("#code").get_attribute("value"))
        self.assertFalse(self.browser.find_elements(By.CSS_SELECTOR, "#report h3"))

    def test_stop_ends_a_check(self):
        self.open()
        self.paste("JavaScript", "function minMoves(a, b, x, y) { for (;;); }")
        self.part("#check").click()
        self.wait(lambda: "Trying" in self.part("#doing").text)
        self.part("#stop").click()
        self.wait(lambda: "Stopped" in self.part("#report").text)
        self.assertEqual(self.check("JavaScript", (SOLUTIONS / "solution.js").read_text())["verdict"], "accepted")


unittest.main(argv=sys.argv[:1] + sys.argv[2:])
