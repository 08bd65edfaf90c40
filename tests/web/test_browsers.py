"""What depends on the browser: editing, the history, the layout and the engine. Each of them runs it all."""
import os
import re
import shutil
import subprocess
import time

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

from browser import Page, shipped

DRAFT = "def minMoves(sx, sy, tx, ty):\n    return 7\n"
NOTICE = "#earlier-notice"


class Editing:
    def open_draft(self):
        self.browser.execute_script("localStorage.setItem('minmoves.draft.py', arguments[0])", DRAFT)
        self.open()
        self.enter_editor()

    def test_a_draft_is_kept_however_it_was_selected(self):
        self.open_draft()
        first, last = self.box(".cm-line"), self.box(".cm-line:nth-child(2)")
        drag = ActionChains(self.browser)
        pointer = drag.w3c_actions.pointer_action
        pointer.move_to_location(round(last["right"] - 20), round(last["y"] + 8)).pointer_down()
        pointer.move_to_location(round(first["x"] + 2), round(first["y"] + 8)).pointer_up()
        drag.perform()
        self.paste_here(shipped("solution.java"))
        self.assertEqual(self.code(), shipped("solution.java") + "\n")
        self.open()
        self.button("Bring it back").click()
        self.assertEqual(self.code(), DRAFT)

    def test_the_plain_box_takes_a_whole_text(self):
        code = shipped("solution.py")
        for selects in ("box.select()", "box.selectionStart = box.value.length"):
            self.browser.execute_script("localStorage.clear()")
            self.open()
            self.browser.execute_script(f"""const box = document.querySelector("#code"); box.focus(); {selects};
                box.dispatchEvent(new InputEvent("beforeinput"));
                document.execCommand("insertText", false, arguments[0])""", code)
            self.assertEqual(self.code(), code)
            self.open()
            self.assertEqual((self.code(), self.part(NOTICE).text), (code, ""))

    def test_what_replaces_the_example_is_the_draft(self):
        self.open_draft()
        self.button("Load a wrong example").click()
        self.enter_editor()
        self.control("a")
        self.press("own")
        self.assertEqual((self.code(), self.part("#example-notice").text), ("own", ""))
        self.button("Bring it back").click()
        self.assertEqual(self.code(), DRAFT)
        self.button("Load a wrong example").click()
        self.assertEqual(self.part(NOTICE).text, "")

    def test_an_undo_leaves_no_notice(self):
        self.open_draft()
        self.paste("Python", shipped("solution.py"))
        self.assertTrue(self.part(NOTICE).is_displayed())
        self.control("z")
        self.assertEqual((self.code(), self.part(NOTICE).text), (DRAFT, ""))

    def test_a_discarded_text_is_gone_from_every_tab(self):
        self.open_draft()
        self.paste("Python", "# new")
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.open()
        self.browser.execute_script("window.confirm = () => true")
        self.button("Discard it").click()
        self.assertEqual(self.part(NOTICE).text, "")
        self.browser.close()
        self.browser.switch_to.window(first)
        self.wait(lambda: not self.part(NOTICE).is_displayed())
        errors = """const errors = []; onerror = (error) => errors.push(error);
            document.querySelector("#discard").click(); return errors"""
        self.assertEqual(self.browser.execute_script(errors), [])


class Querying:
    def enter(self, *keys):
        self.part("#query").click()
        self.control("a")
        self.press(*keys)

    def go_back_to(self, query):
        self.browser.back()
        self.wait(lambda: self.query() == query)

    def test_back_finds_each_finished_query(self):
        self.open()
        for last_keys in ([Keys.BACKSPACE], [Keys.BACKSPACE] * 4, [" 9"], [" 9", Keys.ENTER, Keys.BACKSPACE]):
            self.enter("1 2 10 18", Keys.ENTER)
            self.enter("2 3 2 100", Keys.ENTER)
            self.press(*last_keys)
            time.sleep(1)
            self.go_back_to("2 3 2 100")
            self.go_back_to("1 2 10 18")
        self.open("#0+1+2+3")
        self.enter(Keys.BACKSPACE)
        self.wait(lambda: self.browser.current_url == self.address)
        self.go_back_to("0 1 2 3")

    def test_enter_may_stand_between_the_numbers(self):
        self.open()
        self.enter(*Keys.ENTER.join(["1", "2", "10", "14", ""]))
        self.assertEqual((self.query(), self.part("#answer").text), ("1 2 10 14", "4"))

    def test_no_action_on_the_query_moves_the_grid(self):
        huge = f"{2**63} {2**63 + 1} {2**64 - 2} {2**64 - 1}"
        for width in (390, 600, 900, 1280):
            to_query = "" if width >= 900 else "document.querySelector('#walk').scrollIntoView()"
            for scrolls in (to_query, "scrollTo(0, document.body.scrollHeight)"):
                with self.subTest(width=width, scrolls=scrolls):
                    self.open(width=width, height=768 if scrolls == to_query else 1000)
                    self.type("3 4 20 20")
                    self.browser.execute_script(scrolls)
                    frame, line = self.box("#picture"), self.box('[data-x="7"]')
                    for x, y in [(7, 4), (7, 4), (20, 1), (3, 4), (11, 4)]:
                        self.click_grid(x, y)
                        self.assertEqual((self.query(), self.box('[data-x="7"]')), (f"3 4 {x} {y}", line))
                    for text in ["1 2", "", "a\nb\nc\nd\ne\nf", "1 2 1,000", huge, "1 1 2 2", "1 2 10 14"]:
                        self.type(text)
                        self.assertEqual(self.box("#picture"), frame, text)
                    self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", self.part("#next"))
                    parts = ["#picture", "#next", "#scroller", "footer"]
                    places = list(map(self.box, parts))
                    self.click_at(places[1]["x"] + 10, places[1]["y"] + 10)
                    self.assertIn("step 1 of 4", self.position())
                    self.assertEqual(list(map(self.box, parts)), places)

    def test_the_labels_of_an_axis_never_touch(self):
        for query in ["1+2+10+14", "3+4+20+20", "0+1+24+24", "1+1+12+12", "1+1+89+144", "1+0+433494437+701408733"]:
            self.open("#" + query, 390)
            touching = """const boxes = [...document.querySelectorAll("#picture text[text-anchor]:not([font-weight])")]
                    .filter((label) => /^\\d+$/.test(label.textContent)).map((label) => label.getBoundingClientRect());
                const touch = (a, b) => a !== b && a.top === b.top && a.left <= b.left && b.left < a.right + 6;
                return [boxes.length > 8, boxes.filter((a) => boxes.some((b) => touch(a, b))).length]"""
            self.assertEqual(self.browser.execute_script(touching), [True, 0], query)


class Checking:
    def test_a_chosen_step_shows_its_line(self):
        code = shipped("wrong/halves_odd_numbers.py")
        self.open()
        self.assertEqual(self.check("Python", code)["verdict"], "wrong-answer")
        for width in (1280, 390):
            self.set_screen(width, 800)
            self.browser.execute_script("scrollTo(0, 0)")
            self.steps()
            while self.part("#previous").is_enabled():
                self.part("#previous").click()
                line = int(re.search(r"Line (\d+)", self.position())[1])
                self.assertEqual(self.stepped_line(), code.split("\n")[line - 1].strip())
                self.assertTrue(self.is_on_screen(".step-line"))

    def test_the_arrows_step_after_a_check_and_from_a_radio_button(self):
        self.open()
        self.part("#sets-target").click()
        self.press(Keys.ARROW_RIGHT)
        self.assertIn("The right walk, step 1 of 2", self.position())
        self.assertTrue(self.part("#sets-target").is_selected())
        self.choose("JavaScript")
        self.button("Load a wrong example").click()
        self.check()
        opening = int(self.part("#slider").get_attribute("value"))
        self.press(Keys.ARROW_RIGHT)
        self.assertIn(f"Your code, step {opening + 1} of", self.position())

    def test_endless_javascript_gets_its_line_and_its_round(self):
        self.shorten_the_time_limit()
        self.open()
        report = self.check("JavaScript", "function minMoves(a, b, x, y) {\n  const n = 1;\n"
                                          "  return n + minMoves(a, b, x, y);\n}")
        self.assertEqual((report["verdict"], self.marked()), ("crash", ["return n + minMoves(a, b, x, y);"]))
        report = self.check("JavaScript", "function minMoves(a, b, x, y) {\n  while (x >= 0) x = 0;\n}")
        self.assertEqual((report["verdict"], len(self.steps())), ("timeout", 4))
        self.assertIn("the last 2 steps repeated", self.position())
        print(f"JavaScript that hangs on every query takes {report['seconds']:.1f} s.")

    language, cast = "C++", "long(tx)"

    def test_every_use_of_long_has_64_bits(self):
        self.open()
        code = shipped("solution.c").replace("{\n", f"{{\nif ({self.cast} << 32 >> 32 != tx) return 7;\n", 1)
        report = self.check(self.language, code)
        self.assertEqual(report["verdict"], "accepted", report)
        print(f"The first check of {self.language} takes {report['seconds']:.1f} s.")


class Chromium(Editing, Querying, Checking, Page):
    pass


class Windowed(Page):
    """A browser whose screen is as large as its window allows."""

    def set_screen(self, width, height):
        frame = self.browser.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(width + frame[0], height + frame[1])


class Firefox(Editing, Querying, Checking, Windowed):
    @staticmethod
    def start_browser():
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("--headless")
        service = webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull)
        return webdriver.Firefox(service=service, options=options)


class WebKit(Editing, Querying, Checking, Windowed):
    # The compiler is the same, and here the headers of C++ would take it a minute.
    language, cast = "C", "(long) tx"

    @staticmethod
    def start_browser():
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        files = subprocess.check_output("ls /usr/lib/*/webkit2gtk-*/MiniBrowser", shell=True, text=True)
        options.binary_location = files.split()[0]
        return webdriver.WebKitGTK(executable_path=shutil.which("WebKitWebDriver"), options=options)
