"""A server for the built page, and a browser on it. If SCREENSHOTS names a folder, pictures go there."""
import functools
import http.server
import os
import shutil
import subprocess
import tempfile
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

SITE = Path(os.environ["SITE"])
ROOT = Path(__file__).resolve().parents[2]
SOLUTIONS = ROOT / "solutions"
LANGUAGES = {".py": "Python", ".cpp": "C++", ".c": "C", ".js": "JavaScript", ".ts": "TypeScript"}
# This only guards against a page that is stuck. A check that restarts Python after every hang
# takes minutes on a slow and busy machine.
LONGEST_CHECK_SECONDS = 600


def shipped(name):
    return (SOLUTIONS / name).read_text()


def minmoves(*arguments, text=""):
    return subprocess.run(["minmoves", *map(str, arguments)], input=text, text=True, capture_output=True)


class Files(http.server.SimpleHTTPRequestHandler):
    served = []
    faults = {}  # what goes wrong with the files whose path has some text: "missing", "cut" or "held"
    release = threading.Event()

    def fault(self):
        return next((fault for text, fault in self.faults.items() if text in self.path), None)

    def do_GET(self):
        self.served.append(self.path)
        self.send_error(404) if self.fault() == "missing" else super().do_GET()

    def copyfile(self, source, destination):
        fault = self.fault()
        destination.write(source.read(1000))
        if fault == "held":
            self.release.wait(60)
        if fault != "cut":
            super().copyfile(source, destination)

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
        cls.browser = cls.start_browser()
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.set_script_timeout(LONGEST_CHECK_SECONDS)

    @staticmethod
    def start_browser():
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        flags = """headless disable-gpu disable-quic no-first-run disable-background-networking
            disable-component-update disable-sync"""
        for flag in flags.split() + ["no-sandbox"] * (os.geteuid() == 0):
            options.add_argument("--" + flag)
        return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)

    def setUp(self):
        Files.faults = {}
        Files.release.clear()
        self.addCleanup(Files.release.set)
        self.browser.get(self.address + "licences.txt")
        self.browser.execute_script("localStorage.clear()")

    def shorten_the_time_limit(self, shortens=True):
        """A test of a hang need not wait for the whole limit. A right answer takes microseconds."""
        method = "setItem" if shortens else "removeItem"
        self.browser.execute_script(f"localStorage.{method}('minmoves.query_ms', 400)")

    def assertIn(self, part, whole, message=None):
        self.assertNotEqual(part, "", "every text holds the empty one")
        super().assertIn(part, whole, message)

    def wait(self, condition):
        return WebDriverWait(self.browser, 20, 0.05).until(lambda _: condition())

    def wait_for_report(self, condition):
        """The condition is JavaScript on `report`. Asking from here all the while would slow the check down."""
        self.browser.execute_async_script(f"""const [done] = arguments, report = document.querySelector("#report");
            const look = () => ({condition}) ? done() : setTimeout(look, 20); look()""")

    def set_screen(self, width, height):
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def open(self, fragment="", width=1280, waits=True, height=None):
        self.set_screen(width, height or (844 if width < 500 else 900))
        self.browser.get("about:blank")
        self.browser.get(self.address + fragment)
        if waits:
            self.wait(lambda: self.part("#answer").text or self.part("#error").text)

    def spoil(self, file, fault):
        self.browser.execute_cdp_cmd("Network.clearBrowserCache", {})
        Files.faults = {file: fault}

    def part(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def box(self, selector):
        return self.browser.execute_script("return arguments[0].getBoundingClientRect().toJSON()", self.part(selector))

    def query(self):
        return self.part("#query").get_attribute("value")

    def type(self, text, events=("input", "change")):
        script = "const [box, text, all] = arguments; box.value = text; all.map((e) => box.dispatchEvent(new Event(e)))"
        self.browser.execute_script(script, self.part("#query"), text, events)

    def click_at(self, x, y):
        actions = ActionChains(self.browser)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def click_grid(self, x, y):
        self.click_at(self.box(f'[data-x="{x}"]')["x"], self.box(f'[data-y="{y}"]')["y"])

    def button(self, name):
        return self.wait(lambda: [b for b in self.browser.find_elements(By.TAG_NAME, "button") if b.text == name])[0]

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def control(self, key):
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def choose(self, language):
        Select(self.part("#language")).select_by_visible_text(language)

    def enter_editor(self):
        self.part("#code, .cm-editor").click()
        self.wait(lambda: self.browser.find_elements(By.CSS_SELECTOR, ".cm-content"))

    def lines(self, selector=".cm-line"):
        """Of the editor, without the values that stand beside one."""
        return self.browser.execute_script("""return [...document.querySelectorAll(arguments[0])].map((line) => {
            const copy = line.cloneNode(true);
            copy.querySelector(".step-values")?.remove();
            return copy.textContent;
        })""", selector)

    def code(self):
        plain = self.browser.execute_script("return document.querySelector('#code')?.value")
        return "\n".join(self.lines()) if plain is None else plain

    def marked(self):
        return [line.strip() for line in self.lines(".cm-line:has(.cm-lintRange-error)")]

    def paste(self, language, code, over_all=True):
        self.choose(language)
        self.enter_editor()
        self.control("a" if over_all else Keys.END)
        self.paste_here(code)

    def paste_here(self, code):
        """Firefox empties the clipboard of a ClipboardEvent that a script makes."""
        script = """const clipboardData = {getData: () => arguments[0]};
            document.activeElement.dispatchEvent(Object.assign(new Event("paste", {bubbles: true}), {clipboardData}))"""
        self.browser.execute_script(script, code)

    def check(self, language=None, code=None):
        """The verdict of the report, the line that it blames, its whole text, and how long it took."""
        if code:
            self.paste(language, code)
        began = time.monotonic()
        self.part("#check").click()
        self.wait_for_check()
        lines = self.browser.find_elements(By.CSS_SELECTOR, "#report .line")
        return {"verdict": self.part("#report h3").text, "text": self.part("#report").text,
                "line": lines[0].text.split()[-1] if lines else None, "seconds": time.monotonic() - began}

    def wait_for_check(self):
        self.wait_for_report('report.querySelector("h3") && document.querySelector("#stop").disabled')

    def position(self):
        return self.part("#position").text

    def steps(self):
        """What the page says at each step of the solution's run. It is left at the last one."""
        texts = self.browser.execute_script("""const slider = document.querySelector("#slider");
            return Array.from({length: slider.max}, (_, step) => {
              slider.value = step + 1;
              slider.dispatchEvent(new Event("input"));
              return document.querySelector("#position").textContent;
            })""")
        return [text for text in texts if text.startswith("Your code")]

    def stepped_line(self):
        return self.lines(".step-line")[0].strip()

    def is_on_screen(self, selector):
        box = self.box(selector)
        return box["top"] >= 0 and box["bottom"] <= self.browser.execute_script("return innerHeight")

    def file_with(self, text):
        file = self.enterContext(tempfile.NamedTemporaryFile("w"))
        print(text, file=file, flush=True)
        return file.name

    def screenshot(self, name):
        for scheme in ("light", "dark") if "SCREENSHOTS" in os.environ else ():
            features = [{"name": "prefers-color-scheme", "value": scheme}]
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
            self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{name}-{scheme}.png")
