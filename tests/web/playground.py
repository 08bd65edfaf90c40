"""Drives the playground built in argv[1] in Chromium, and compares it with minmoves on the PATH.

A second argument names a folder for screenshots.
"""
import functools
import http.server
import os
import re
import shutil
import subprocess
import sys
import threading
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

SITE = Path(sys.argv[1])


def minmoves(*arguments, text=""):
    return subprocess.run(["minmoves", *arguments], input=text, text=True, capture_output=True)


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Playground(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietFiles, directory=SITE))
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

    def open(self, fragment="", width=1280):
        screen = {"width": width, "height": 1100, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.browser.get("about:blank")
        self.browser.get(self.address + fragment)
        WebDriverWait(self.browser, 20, 0.05).until(lambda _: self.part("#answer").text or self.part("#error").text)

    def part(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def type(self, text):
        script = "const [box, text] = arguments; box.value = text; box.dispatchEvent(new Event('input'))"
        self.browser.execute_script(script, self.part("#query"), text)

    def test_answers_and_tables_are_the_commands(self):
        self.open()
        suite = [line.rsplit(" ", 1)[0] for line in minmoves("generate").stdout.splitlines()[::8]]
        large = ["1 1 2^63 1", "1 1 9007199254740993 1", "9007199254740993 1 18014398509481986 1", f"0 0 1 {2**64 - 1}"]
        for query in suite + large:
            self.type(query)
            self.assertEqual(self.part("#answer").text, minmoves(query).stdout.strip(), query)
            rows = [line for line in minmoves("explain", query).stdout.splitlines() if re.match(r"\d|…", line)]
            self.assertEqual(self.part("#rows").get_attribute("innerText").split(), " ".join(rows).split())

    def test_bad_input_gets_the_commands_message_as_text(self):
        self.open()
        for query in ["1 2 5", "1 2 1.5 4", "1 2 5 <b>4</b>"]:
            self.type(query)
            self.assertEqual("minmoves: " + self.part("#error").text, minmoves(query).stderr.strip())
            self.assertFalse(self.part("#answer").is_displayed())
        self.type("1 1 2^64 1")
        self.assertIn("the limit is 18446744073709551615", self.part("#error").text)

    def test_a_click_sets_the_target_and_the_address_shares_it(self):
        self.open("#1+2+1+2")
        x, y = self.part('[data-x="5"]').rect["x"], self.part('[data-y="4"]').rect["y"]
        actions = ActionChains(self.browser)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()
        self.open("#" + self.browser.current_url.split("#")[1])
        self.assertEqual((self.part("#query").get_attribute("value"), self.part("#answer").text), ("1 2 5 4", "2"))
        in_view = "".join(f"1 2 {x} {y}\n" for x in range(17) for y in range(17))
        answers = minmoves("batch", text=in_view).stdout.split()
        reachable = len(answers) - answers.count("-1")
        dots = self.browser.find_elements(By.CSS_SELECTOR, 'circle[r="3"]')
        self.assertEqual(len(dots), reachable + 1)  # and one in the key

    def test_the_keyboard_alone_enters_a_query_and_follows_its_route(self):
        self.open()
        ActionChains(self.browser).send_keys(Keys.TAB, "0 1 2 3", Keys.TAB, Keys.RIGHT * 3, Keys.LEFT).perform()
        self.assertEqual(self.part("#position").text, "Move 2 of 3: R from (1, 1) to (2, 1).")
        self.part("#next").send_keys(Keys.ENTER)
        self.assertEqual(self.part("path.current").get_attribute("data-step"), "1")

    def test_it_fits_both_widths_with_no_label_on_another(self):
        views = [(1280, "1+2+10+14"), (360, "2+3+2+100"), (360, "1+0+433494437+701408733"), (1280, "0+1+2^63+2^63")]
        for width, query in views:
            self.open("#" + query, width)
            self.part("#next").click()
            self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), width)
            boxes = self.browser.execute_script(
                "return [...document.querySelectorAll('svg text')].map((t) => t.getBoundingClientRect().toJSON())")
            for i, a in enumerate(boxes):
                for b in boxes[:i]:
                    apart = any(p["right"] <= q["left"] or p["bottom"] <= q["top"] for p, q in [(a, b), (b, a)])
                    self.assertTrue(apart, (query, a, b))
            if sys.argv[2:]:
                self.browser.save_screenshot(f"{sys.argv[2]}/{width}-{query}.png")

    def test_it_is_small_and_asks_no_other_host(self):
        self.open()
        self.assertLess(sum(file.stat().st_size for file in SITE.iterdir()), 300_000)
        for name in self.browser.execute_script("return performance.getEntriesByType('resource').map((r) => r.name)"):
            self.assertTrue(name.startswith(self.address), name)


unittest.main(argv=sys.argv[:1])
