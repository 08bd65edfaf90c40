"""The page in a second browser."""
import os
import shutil

from selenium import webdriver
from selenium.webdriver.firefox.service import Service

from browser import Page, shipped


class Firefox(Page):
    @staticmethod
    def start_browser():
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("--headless")
        return webdriver.Firefox(service=Service(shutil.which("geckodriver"), log_path=os.devnull), options=options)

    def test_a_query_and_a_check_in_each_kind_of_language(self):
        # Firefox empties the clipboard of a paste that a script makes, so the code comes as drafts.
        for name in ("wrong/diagonal_is_a_dead_end.py", "solution.js", "solution.cpp"):
            key = "minmoves.draft." + name.split(".")[-1]
            self.browser.execute_script("localStorage.setItem(...arguments)", key, shipped(name))
        self.browser.get(self.address + "#1+2+10+14")
        self.wait(lambda: self.part("#answer").text == "4")
        self.assertEqual((self.check()["verdict"], self.query()), ("wrong-answer", "0 1 1 1"))
        self.assertIn("returned -1", self.steps()[-1].text)
        for language in ("JavaScript", "C++"):
            self.choose(language)
            report = self.check()
            self.assertEqual(report["verdict"], "accepted", report)
