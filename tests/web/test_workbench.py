"""The code, its run and its path, seen together."""
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from browser import Page, shipped

ONLY_SUBTRACTS = """class Solution:
    def minMoves(self, sx, sy, tx, ty):
        x, y, moves = tx, ty, 0
        while (x, y) != (sx, sy):
            if x < sx or y < sy or x * y == 0:
                return -1
            if x > y:
                x -= y
            else:
                y -= x
            moves += 1
        return moves
"""


class Workbench(Page):
    def run_on(self, query):
        self.type(query)
        self.part("#run").click()
        self.wait_for_check()

    def holds(self, x, y):
        """Whether the solution's point is drawn there. It is set off by a few pixels."""
        point, column, row = self.box("#picture .held"), self.box(f'[data-x="{x}"]'), self.box(f'[data-y="{y}"]')
        middle = (point["x"] + point["width"] / 2, point["y"] + point["height"] / 2)
        return abs(middle[0] - column["x"]) < 8 and abs(middle[1] - row["y"]) < 8

    def test_a_laptop_shows_the_step_and_both_paths_and_opens_where_they_part(self):
        self.open(width=1366, height=768)
        self.paste("Python", ONLY_SUBTRACTS)
        self.control(Keys.ENTER)
        self.wait_for_check()
        self.assertEqual(self.code(), ONLY_SUBTRACTS)
        self.run_on("1 3 8 3")
        self.assertIn("your (x, y) goes from (8, 3) to (5, 3)", self.part(".lesson").text)
        self.assertIn("in the round in which they part", self.position())
        self.assertEqual(self.browser.execute_script("return scrollY"), 0)
        for part in (".cm-editor", ".step-values", "#picture", "#picture .parting", "#key", ".outcome", "#stepping"):
            self.assertTrue(self.is_on_screen(part), part)
        self.assertTrue(self.holds(8, 3))
        while self.stepped_line() != "x -= y":
            self.part("#next").click()
        self.assertIn("x = 8 → 5", self.part(".step-values").text)
        self.assertTrue(self.holds(5, 3))
        self.screenshot("workbench")

    def test_any_query_and_any_failing_kind_can_be_run(self):
        self.open()
        self.paste("Python", shipped("solution.py"))
        self.run_on("1 2 5 4")
        self.assertIn("From (1, 2) to (5, 4), it gives 2", self.part(".outcome").text)
        self.assertNotIn("Score", self.part("#report").text)
        self.assertIn("returned 2", self.steps()[-1])
        self.type("5 5 1 1")
        self.assertFalse(self.part("#run").is_displayed())

        self.check("Python", ONLY_SUBTRACTS)
        kind = self.browser.find_elements(By.CSS_SELECTOR, ".kinds button")[-1]
        query = kind.text.removeprefix("Run from ")
        kind.click()
        self.wait_for_check()
        self.assertIn("From " + query, self.part(".outcome").text)
        self.assertEqual("({}, {}) to ({}, {})".format(*self.query().split()), query)
        self.assertTrue(self.steps())
        self.screenshot("kinds")

    def test_a_crash_is_marked_though_the_lesson_is_a_wrong_answer(self):
        self.open()
        faults = "if tx == 1: return 7\n        if tx > 1000: return [][0]\n        moves = 0"
        report = self.check("Python", shipped("solution.py").replace("moves = 0", faults))
        self.assertEqual((report["verdict"], self.marked()), ("wrong-answer", ["if tx > 1000: return [][0]"]))
        self.assertNotIn("solution.py:", self.part(".kinds").text)
        self.screenshot("crash")

    def test_endless_recursion_gets_its_line_under_any_limit(self):
        self.open()
        code = "sys.setrecursionlimit(10**6)\ndef minMoves(a, b, x, y):\n    return 1 + minMoves(a, b, x, y)"
        report = self.check("Python", "import sys\n" + code)
        self.assertEqual((report["verdict"], self.marked()), ("crash", ["return 1 + minMoves(a, b, x, y)"]))
        self.screenshot("recursion")

    def test_the_keyboard_alone_checks_the_example_and_steps_its_run(self):
        for width in (1280, 390):
            self.open(width=width)
            self.assertTrue(self.is_on_screen("#check"))
            self.screenshot(f"first-{width}")
            self.press(Keys.TAB * 3)
            self.wait(lambda: self.browser.find_elements(By.CSS_SELECTOR, ".cm-content"))
            self.press(Keys.ESCAPE, Keys.TAB, Keys.ENTER)
            self.control(Keys.ENTER)
            self.wait_for_check()
            self.assertIn("diagonal_is_a_dead_end", self.part("#report").text)
            self.press(Keys.ARROW_RIGHT * 9)
            self.assertEqual(self.stepped_line(), "return -1")
            self.press(Keys.ARROW_LEFT)
            self.assertEqual(self.stepped_line(), "if tx < sx or ty < sy or tx == ty:")
            self.assertEqual(self.browser.current_url, self.address + "#0+1+1+1")
            broken = "return [...document.querySelectorAll('.point')].filter((p) => p.getClientRects().length > 1)"
            self.assertEqual(self.browser.execute_script(broken), [])
            self.screenshot(f"verdict-{width}")
