"""The user's text is never lost, and a result belongs to the text that it is shown with."""
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from browser import Page, shipped


class Drafts(Page):
    def edit_example(self):
        self.paste("Python", "# edited", over_all=False)
        self.assertIn("# edited", self.code())
        return self.code()

    def test_what_version_1_1_saved_opens(self):
        self.browser.execute_script("""Object.assign(localStorage,
            {"minmoves.language": "ts", "minmoves.draft.ts": "// mine", "minmoves.draft.py": "# é"})""")
        self.open()
        self.assertEqual(self.code(), "// mine")
        self.choose("Python")
        self.assertEqual(self.code(), "# é")

    def test_what_version_1_2_saved_opens(self):
        self.browser.execute_script("""Object.assign(localStorage, {"minmoves.language": "c",
            "minmoves.edited_example": "c", "minmoves.draft.c": "// mine", "minmoves.draft.c.example": "// edited",
            "minmoves.earlier.c": '["// older"]', "minmoves.earlier.c.example": '["// older example"]'})""")
        self.open()
        self.assertEqual(self.code(), "// edited")
        for button, text in [("Bring it back", "// older example"), ("Back to your draft", "// mine"),
                             ("Bring it back", "// older")]:
            self.button(button).click()
            self.assertEqual(self.code(), text)

    def test_what_version_1_3_saved_opens(self):
        self.browser.execute_script("""Object.assign(localStorage, {"minmoves.language": "c",
            "minmoves.edited_example": "py c", "minmoves.draft.c.example": "// c",
            "minmoves.draft.py.example": "# py"})""")
        self.open()
        self.assertEqual(self.code(), "// c")
        self.choose("Python")
        self.assertEqual(self.code(), "# py")

    def test_a_paste_over_a_draft_keeps_it_and_the_select_takes_the_code_along(self):
        self.open()
        self.paste("Python", "# mine")
        self.paste("Python", shipped("solution.cpp"))
        self.choose("C++")
        self.wait(lambda: self.code() == shipped("solution.cpp"))
        self.open()
        self.assertEqual(self.code(), shipped("solution.cpp"))
        self.choose("Python")
        self.assertEqual((self.code(), self.part("#earlier-notice").text), ("# mine", ""))
        self.paste("Python", shipped("solution.java"))
        self.open()
        self.button("Bring it back").click()
        self.assertEqual(self.code(), "# mine")

    def test_a_language_returns_to_the_text_that_was_last_open_in_it(self):
        self.open()
        self.button("Load a wrong example").click()
        edited = self.edit_example()
        for between in (lambda: None, self.open):
            self.choose("C")
            between()
            self.choose("Python")
            self.assertEqual(self.code(), edited)

    def test_the_example_leaves_the_draft_alone_and_keeps_its_own_edits(self):
        self.open()
        self.paste("Python", "# mine")
        self.button("Load a wrong example").click()
        self.assertIn("tx == ty", self.code())
        self.open()
        self.assertEqual(self.code(), "# mine")
        self.button("Load a wrong example").click()
        edited = self.edit_example()
        self.open()
        self.assertEqual(self.code(), edited)
        self.button("Back to your draft").click()
        self.assertEqual(self.code(), "# mine")
        self.button("Load a wrong example").click()
        self.button("Bring it back").click()
        self.assertEqual(self.code(), edited)

    def test_undoing_stays_within_a_language_and_tab_indents(self):
        self.open()
        template = self.code()
        self.paste("Python", "# mine")
        self.paste("C", "// mine")
        for _ in range(3):
            self.control("z")
        self.assertIn("int minMoves", self.code())
        self.choose("Python")
        self.enter_editor()
        self.press(Keys.HOME, Keys.TAB)
        self.assertEqual(self.code(), "    # mine")
        for _ in range(3):
            self.control("z")
        self.assertEqual(self.code(), template)

    def test_an_idle_tab_overwrites_nothing(self):
        self.open()
        self.paste("Python", "# old")
        idle = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.open()
        self.paste("Python", "# new")
        self.browser.close()
        self.browser.switch_to.window(idle)
        self.choose("C")
        self.choose("Python")
        self.assertEqual(self.code(), "# new")
        self.open()
        self.assertEqual(self.code(), "# new")

    def test_pasted_code_replaces_the_template_and_moves_to_its_language(self):
        self.open()
        template = self.code()
        self.paste("C++", "// mine")
        self.paste("Python", shipped("solution.cpp"), over_all=False)
        self.assertEqual(self.code(), shipped("solution.cpp"))
        self.button("Switch to C++")
        self.screenshot("switch")
        self.button("Switch to C++").send_keys(Keys.ENTER)
        self.wait(lambda: self.browser.switch_to.active_element.get_attribute("class").startswith("cm-content"))
        self.assertEqual(Select(self.part("#language")).first_selected_option.text, "C++")
        self.assertEqual(self.code(), shipped("solution.cpp"))
        self.button("Bring it back").click()
        self.assertEqual(self.code(), "// mine")
        self.choose("Python")
        self.assertEqual(self.code(), template)

    def test_a_body_that_is_pasted_into_the_template_stays_in_the_function(self):
        self.open()
        for language, body in [("JavaScript", "let minMoves = 0;\nreturn minMoves;"),
                               ("C++", "int minMoves = 0;\nreturn minMoves;"),
                               ("Python", "def min_moves():\n            return 0\n        return min_moves()")]:
            self.choose(language)
            heading = next(line for line in self.code().split("\n") if "minMoves" in line)
            self.enter_editor()
            lines = self.browser.find_elements(By.CSS_SELECTOR, ".cm-line")
            lines[self.code().split("\n").index(heading) + 1].click()
            self.paste_here(body)
            self.assertIn(heading, self.code())
            self.assertIn(body, self.code())

    def test_the_template_comes_back_and_the_old_text_is_kept(self):
        self.open()
        template = self.code()
        self.paste("Python", "# mine")
        self.button("Restore template").click()
        self.assertEqual(self.code(), template)
        self.button("Bring it back").click()
        self.assertEqual(self.code(), "# mine")

    def test_a_result_says_when_it_is_out_of_date(self):
        self.open()
        self.check("JavaScript", "function minMoves(a, b, x, y) { return +; }")

        def state():
            return "Out of date" in self.part("#report").text, len(self.marked())

        self.assertEqual(state(), (False, 1))
        self.choose("TypeScript")
        self.assertEqual(state(), (False, 0))
        self.assertIn("This result is for your draft in JavaScript", self.part("#report").text)
        self.choose("JavaScript")
        self.assertEqual(state(), (False, 1))
        self.enter_editor()
        self.press("x")
        self.assertEqual(state(), (True, 0))
        self.screenshot("outdated")
