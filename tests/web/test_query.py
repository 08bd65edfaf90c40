"""Queries, their pictures, and the history."""
import json
import re
import time

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from browser import ROOT, SITE, Files, Page, minmoves

LONGEST = "#1+0+433494437+701408733"


class Query(Page):
    def test_answers_and_tables_are_the_commands(self):
        self.open()
        suite = [line.rsplit(" ", 1)[0] for line in minmoves("generate").stdout.splitlines()[::8]]
        large = ["1 1 2^63 1", "1 1 9007199254740993 1", "9007199254740993 1 18014398509481986 1", f"0 0 1 {2**64 - 1}"]
        pasted = ["(1, 2) to (5, 4)", "Input: sx = 0, sy = 1, tx = 2, ty = 3\nOutput: 3\nExplanation: (0, 1) to (1, 1)"]
        for query in suite + large + pasted:
            self.type(query)
            self.assertEqual(self.part("#answer").text, minmoves(query).stdout.strip(), query)
            rows = [line for line in minmoves("explain", query).stdout.splitlines() if re.match(r"\d|…", line)]
            shown = self.part("#rows").get_attribute("textContent")
            self.assertEqual(*(set(re.findall(r"\(\d+, \d+\)", text)) for text in (shown, " ".join(rows))), query)

    def test_only_a_finished_query_gets_the_commands_message_as_text(self):
        self.open()
        self.type("1 2 5", ["input"])
        self.assertEqual((self.part("#error").text, self.part("#result").text), ("", ""))
        self.assertIn("Out of date", self.part("#outcome").text)
        self.wait(lambda: self.part("#error").text)
        for query in ["1 2 5", "1 2 1.5 4", "1 2 5 <i>x</i>"]:
            self.type(query)
            self.assertEqual("minmoves: " + self.part("#error").text.lower(), minmoves(query).stderr.strip().lower())
            self.assertTrue(self.part("#picture svg").is_displayed())
        self.type("1 1 2^64 1")
        self.assertIn("the limit is 18446744073709551615", self.part("#error").text)

    def test_a_comma_that_could_mean_two_things_gets_a_message(self):
        self.open()
        self.type("1 2 1,000")
        self.assertIn("could group digits or separate numbers", self.part("#error").text)
        for text in ["1 2 5 4,100", "1,2,5,400", "(1,2) (5,400)", "1,2 5,400"]:
            self.type(text)
            self.assertEqual((self.part("#error").text, self.part("#answer").text), ("", minmoves(text).stdout.strip()))

    def test_no_text_is_clipped_on_a_phone(self):
        self.open(width=390)
        large = f"{2**63} {2**63 + 1} {2**64 - 2} {2**64 - 1}"
        for name, text in [("lines", "first 1\nsecond 2\nthird 3"), ("comma", "1 2 1,000"), ("large", large)]:
            self.type(text)
            self.browser.execute_script("arguments[0].click()", self.part("#next"))
            for selector in ["#query", "#outcome", "#caption", "#following", "#stepping", "#position"]:
                hidden = "return arguments[0].scrollHeight - arguments[0].clientHeight"
                self.assertLessEqual(self.browser.execute_script(hidden, self.part(selector)), 1, (text, selector))
            self.browser.execute_script("arguments[0].scrollIntoView()", self.part("#walk"))
            self.screenshot(f"message-{name}")
        self.assertIn("the grid lines are the coordinates", self.part("#caption").text)

    def test_clicks_are_steps_of_the_history(self):
        self.open("#1+2+1+2")
        for x, y, answer in [(5, 4, "2"), (7, 1, "-1"), (10, 4, "3")]:
            self.click_grid(x, y)
            self.assertEqual((self.query(), self.part("#answer").text), (f"1 2 {x} {y}", answer))
        for text in ["0 1 2 3", "0 1 2 30"]:
            self.type(text, ["input"])
        self.wait(lambda: self.browser.current_url.endswith("#0+1+2+30"))
        for query in ["1 2 10 4", "1 2 7 1"]:
            self.browser.back()
            self.wait(lambda: self.query() == query)

    def test_deleting_adds_one_entry_to_the_history_and_a_link_always_works(self):
        self.open("#1+2+100+1400")
        for _ in range(5):
            self.part("#query").send_keys(Keys.BACKSPACE)
            time.sleep(1)
        self.browser.back()
        self.wait(lambda: self.query() == "1 2 100 1400")
        for _ in range(2):
            self.part("#query").send_keys(" x")
            self.browser.find_element(By.LINK_TEXT, "From (0, 1) to (2, 3)").click()
            self.assertEqual((self.query(), self.part("#answer").text), ("0 1 2 3", "3"))

    def test_the_address_and_the_title_follow_what_is_typed(self):
        self.open("#0+1+2+3")
        self.part("#query").send_keys(Keys.CONTROL, "a", Keys.NULL, "1 2 5 40")
        self.wait(lambda: self.browser.current_url == self.address + "#1+2+5+40")
        time.sleep(1)
        self.part("#query").send_keys(Keys.BACKSPACE * 2)
        self.part("#query").send_keys("9")
        self.wait(lambda: self.browser.current_url == self.address + "#1+2+5+9")
        for move, query in [(self.browser.back, "1 2 5 40"), (self.browser.back, "0 1 2 3"),
                            (self.browser.forward, "1 2 5 40"), (self.browser.forward, "1 2 5 9")]:
            move()
            self.wait(lambda: self.query() == query)
        entries = self.browser.execute_cdp_cmd("Page.getNavigationHistory", {})["entries"][-3:]
        self.assertEqual([entry["title"].split(" · ")[0] for entry in entries], ["0 1 2 3", "1 2 5 40", "1 2 5 9"])

    def retype(self, text):
        self.part("#query").send_keys(Keys.CONTROL, "a", Keys.NULL, text)

    def test_a_query_that_was_read_for_a_while_was_meant(self):
        self.open("#0+1+2+3")
        self.retype("1 2 5 40" + Keys.BACKSPACE)
        time.sleep(2.5)
        self.retype("2 3 2 100" + Keys.ENTER)
        self.browser.back()
        self.wait(lambda: self.query() == "1 2 5 4")

    def test_the_history_brings_no_query_that_was_never_asked(self):
        self.open()
        self.retype("2 3 2 100" + Keys.ENTER)
        self.retype("1 2 x")
        self.wait(lambda: self.part("#error").text)
        for move, text in [(self.browser.back, "2 3 2 100"), (self.browser.forward, "1 2 x"),
                           (self.browser.refresh, "1 2 x")]:
            move()
            self.wait(lambda: self.query() == text)
        self.wait(lambda: self.part("#error").text)
        self.assertEqual(self.part("#result").text, "")

    def test_the_same_query_again_is_no_new_entry(self):
        self.open("#0+1+2+3")
        for _ in range(2):
            self.retype("2 3 2 100" + Keys.ENTER)
            time.sleep(1)
        self.browser.back()
        self.wait(lambda: self.query() == "0 1 2 3")

    def test_a_row_can_be_chosen_and_no_route_has_its_reason_beside_it(self):
        self.open("#1+2+10+14")
        self.part("#rows tr:nth-child(3)").click()
        self.assertIn("step 3 of 4: back to (1, 4)", self.position())
        self.type("1 2 7 2")
        self.assertRegex(self.part("#result").text, r"Answer: -1 .*odd")

    def test_a_link_from_elsewhere_brings_its_query_into_view(self):
        self.open(width=390)
        self.browser.get(self.address + "#0+1+2+3")
        self.wait(lambda: self.query() == "0 1 2 3")
        self.assertTrue(0 <= self.box("#query")["top"] < 300)

    def test_a_short_walk_is_whole_in_its_frame_and_a_link_shows_its_query(self):
        for width in (1280, 390):
            for query in ["2 3 2 100", "1 2 10 14", "1 1 89 144", "0 1 24 24", "3 5 999999999 1000000000"]:
                self.open("#" + query.replace(" ", "+"), width)
                self.assertTrue(0 <= self.box("#query")["top"] < 300, query)
                arrows = self.browser.find_elements(By.CSS_SELECTOR, "path[data-step]")
                self.assertEqual(len(arrows), len(self.browser.find_elements(By.CSS_SELECTOR, "#rows tr")))
                frame = self.part("#picture").rect
                labels = self.browser.find_elements(By.CSS_SELECTOR, "#picture text")
                for box in (part.rect for part in arrows + labels):
                    for start, size in [("x", "width"), ("y", "height")]:
                        self.assertTrue(0 <= box[start] - frame[start] <= frame[size] - box[size], (query, box))
                self.screenshot(f"walk-{query.replace(' ', '-')}-{width}")

    def test_every_point_that_the_start_reaches_is_marked(self):
        self.open("#1+2+20+14")
        answers = minmoves("batch", text="".join(f"1 2 {x} {y}\n" for x in range(25) for y in range(25))).stdout.split()
        dots = self.browser.find_elements(By.CSS_SELECTOR, '#picture circle[r="3"]')
        self.assertEqual(len(dots), len(answers) - answers.count("-1"))

    def test_the_current_step_is_in_view_and_has_one_number(self):
        for width in (1280, 390):
            self.open(LONGEST, width)
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'end'})", self.part("#following"))
            self.assertFalse(self.part("#previous").is_enabled())
            for move in range(1, 44):
                self.browser.execute_script("arguments[0].click()", self.part("#next"))
                self.assertIn(f"step {move} of 43", self.position())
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
            self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), width)

    def test_next_stays_under_the_pointer_and_a_held_key_stops_at_the_end(self):
        for width in (1280, 390):
            self.open("#1+2+10+14", width)
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'end'})", self.part("#next"))
            place = self.box("#next")
            for move in (1, 2):
                self.click_at(place["x"] + 10, place["y"] + 10)
                self.assertIn(f"step {move} of 4", self.position())
                self.assertEqual((self.box("#next"), self.query()), (place, "1 2 10 14"))
            self.press(*[Keys.ENTER] * 4)
            self.assertIn("step 4 of 4", self.position())

    def test_loading_keeps_what_was_typed_and_names_its_failure(self):
        self.spoil("walk.wasm", "held")
        self.open(waits=False)
        self.part("#query").send_keys("0 1 2 3")
        self.wait(lambda: "has not arrived" in self.part("#error").text)
        Files.release.set()
        self.wait(lambda: self.part("#answer").text == "3")
        self.assertEqual(self.query(), "0 1 2 3")
        self.spoil("walk.wasm", "missing")
        self.open()
        self.assertIn("walk.wasm could not be fetched (status 404)", self.part("#error").text)

    def test_the_first_view_is_small(self):
        Files.served.clear()
        self.open()
        size = sum((SITE / (path[1:] or "index.html")).stat().st_size for path in Files.served)
        self.assertLess(size, 300_000)
        print(f"The first view has {size} bytes.")

    def test_no_file_is_too_large_for_a_host_and_each_library_has_its_licence(self):
        self.assertLess(max(file.stat().st_size for file in SITE.rglob("*")), 25_000_000)
        self.open()
        self.browser.find_element(By.LINK_TEXT, "Licences").click()
        licences = self.part("body").get_attribute("textContent")
        texts = dict(re.findall(r"^======== ([^\n]+) ========$(.*?)(?=^======== |\Z)", licences, re.M | re.S))
        lockfile = json.loads((ROOT / "web/package-lock.json").read_text())["packages"]
        packages = [path.split("node_modules/")[-1] for path, entry in lockfile.items() if path and "dev" not in entry]
        self.assertIn("lodash", packages)
        within_those = "Emscripten libffi expat zstd stackframe nanotar @yowasp/runtime".split()
        for name in packages + within_those:
            self.assertGreater(len(texts.get(name, "")), 500, name)
        self.assertIn("Stefan Krah", texts["CPython, and the software that it incorporates"])  # libmpdec's author
        for name in ["hiwire", "HACL*"]:
            self.assertIn("https://", texts[name])
