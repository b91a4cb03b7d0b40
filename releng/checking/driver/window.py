"""The product's window as a process: started by its own launcher, read through the probe, and worked by real input."""

import contextlib
import io
import json
import os
import queue
import re
import subprocess
import tempfile
import threading
import time
import zipfile
from pathlib import Path

import xserver

MANIFEST = """Manifest-Version: 1.0
Bundle-ManifestVersion: 2
Bundle-SymbolicName: org.asobiba.probe
Bundle-Name: Probe
Bundle-Version: 1.0.0
Bundle-Activator: org.asobiba.probe.Probe
Require-Bundle: org.eclipse.swt
Import-Package: org.osgi.framework
Asobiba-Plugin: lights-out
"""
# A pack must bring a game, so the probe joins the one that the product's tests install.
PACK = Path(__file__).parents[1] / "org.asobiba.product.tests/src_test/org/asobiba/product/lights-out-64842f1.zip"
SECONDS_WITHOUT_KEYBOARD = 2
SECONDS_FOR_HEAD_START = 300


class Failure(Exception):
    """The product did not do what was expected."""


class Ended(Failure):
    """The process has ended, or answers no more."""


class Product:
    """An installation, and a pack with the probe, compiled against it."""

    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        jars = [jar for name in ("org.eclipse.swt.gtk.*.jar", "org.eclipse.osgi_*.jar") for jar in self.folder.rglob(name)]
        if not jars:
            raise SystemExit(f"{folder} is no installation of Asobiba")
        javac = Path(os.environ["JAVA_HOME"], "bin/javac") if "JAVA_HOME" in os.environ else Path("javac")
        bundle, pack = io.BytesIO(), io.BytesIO(PACK.read_bytes())
        with tempfile.TemporaryDirectory() as classes, zipfile.ZipFile(bundle, "w") as jar:
            subprocess.run([javac if javac.exists() else "javac", "-J-XX:TieredStopAtLevel=1", "--release", "17", "-proc:none",
                            "-XDstringConcat=inline", "-cp", os.pathsep.join(map(str, jars)), "-d", classes,
                            *Path(__file__).parent.rglob("*.java")], check=True)
            jar.writestr("META-INF/MANIFEST.MF", MANIFEST)
            for file in Path(classes).rglob("*.class"):
                jar.write(file, file.relative_to(classes))
        with zipfile.ZipFile(pack, "a") as archive:
            archive.writestr("plugins/probe.jar", bundle.getvalue())
        self.pack = pack.getvalue()

    def command(self, home, *arguments, **options):
        """Starts the launcher, in English, with this data folder."""
        environment = {name: value for name, value in os.environ.items() if not re.fullmatch("LC_.*|LANGUAGE", name)}
        environment.update(ASOBIBA_HOME=str(home), LANG="C.UTF-8")
        return subprocess.Popen([self.folder / "asobiba", *arguments], env=environment, encoding="utf-8",
                                errors="replace", **options)


def _session_is_running(session):
    for file in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, _, _, its_session, *_ = file.read_text(errors="replace").rpartition(")")[2].split()
            if int(its_session) == session and state != "Z":
                return True
    return False


class Window:
    """One process. Leaving its `with` block kills it."""

    def __init__(self, product, home, *arguments, patience=120):
        self.product, self.home, self.patience = product, home, patience
        # Each line that the product or GTK printed, with its time.
        self.printed = []
        # The title of each shell that had to be given the keyboard.
        self.activated = []
        self._answers = queue.SimpleQueue()
        pack = home / "plugins/lights-out.zip"
        if not pack.exists():
            pack.parent.mkdir(parents=True, exist_ok=True)
            pack.write_bytes(product.pack)
        self.process = product.command(home, *arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                       stderr=subprocess.PIPE, start_new_session=True)
        self._readers = [threading.Thread(target=self._read, args=[stream], daemon=True)
                         for stream in (self.process.stdout, self.process.stderr)]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        for reader in self._readers:
            reader.join(1)

    def _read(self, stream):
        with stream:
            for line in stream:
                if line.startswith("probe {"):
                    self._answers.put(json.loads(line.removeprefix("probe ")))
                elif line.strip():
                    self.printed.append((time.monotonic(), line.rstrip()))
        self._answers.put(None)

    def ask(self, question):
        try:
            os.write(self.process.stdin.fileno(), f"{question}\n".encode())
            reply = self._answers.get(timeout=max(60, self.patience))
        except BrokenPipeError:
            reply = None
        except queue.Empty:
            raise Ended(f"the window did not answer “{question}”") from None
        if reply is None:
            raise Ended(f"the process ended, after printing {[line for _, line in self.printed[-10:]]}")
        if "failure" in reply:
            raise Failure(f"{question}: {reply['failure']}")
        return reply["answer"]

    def until(self, what, test):
        """Gives the first value of the test that is true."""
        deadline = time.monotonic() + self.patience
        while not (value := test()):
            if time.monotonic() > deadline:
                raise Failure(f"waited in vain for {what}. On show: {self.shown()}")
            time.sleep(0.004)
        return value

    def front(self):
        """The innermost dialog or else the window, once it has the keyboard."""
        since = None

        def active():
            nonlocal since
            front = self.ask("front")
            if front and not front["active"]:
                since = since or time.monotonic()
                if time.monotonic() > since + SECONDS_WITHOUT_KEYBOARD:
                    since = None
                    self._activate(front["title"])
            return front.get("active") and front

        return self.until("the keyboard", active)

    def _activate(self, title):
        """When two dialogs close together, Openbox now and then leaves the keyboard with neither. A player would click."""
        self.activated.append(title)
        subprocess.run(["xdotool", "search", "--all", "--onlyvisible", "--pid", str(self.process.pid), "--name", f"^{title}$",
                        "windowactivate"], capture_output=True)

    def shown(self):
        front = self.ask("front")
        return " | ".join([front.get("title", ""), *(control["words"] for control in front.get("controls", []))])

    def look(self, pattern, kind=None):
        """The first enabled control in front whose words begin as the regular expression says, if there is one."""
        return next((control for control in self.front()["controls"]
                     if control["enabled"] and kind in (None, control["kind"]) and re.match(pattern, control["words"], re.S)), None)

    def find(self, pattern, kind=None):
        return self.until(f"“{pattern}”", lambda: self.look(pattern, kind))

    def point_at(self, pattern):
        """Moves the pointer to a button, and follows it if it is still being laid out."""
        box = None
        while box != (box := self.find(pattern, "Button")["box"]):
            xserver.move(*xserver.middle(box))

    def click(self, pattern):
        self.point_at(pattern)
        xserver.click()

    def choose(self, pattern):
        """Chooses an item of the menu that is opening."""
        def step():
            lit = self.ask("menu").get("lit")
            if lit is not None and not re.match(pattern, lit):
                xserver.keys("Down")
                self.until("the next item", lambda: self.ask("menu").get("lit") != lit)
            return lit and re.match(pattern, lit)

        self.until(f"“{pattern}” in a menu", step)
        xserver.keys("Return")

    def dialog(self, title):
        self.until(f"the dialog “{title}”", lambda: (front := self.front())["dialog"] and re.match(title, front["title"]))

    def no_dialog(self):
        self.until("the dialog to close", lambda: not self.front()["dialog"])

    def board(self):
        """The board in front, once there is one."""
        return self.until("a board", lambda: self.ask("board"))

    def write(self, text):
        """Types each letter as soon as the window has taken the one before."""
        for letter in text:
            xserver.keys(letter)
            self.ask("nothing")

    def quit(self):
        """Ends as a player would, which also lets Equinox store its caches."""
        xserver.keys("ctrl+q")
        self.until("the process to end", lambda: self.process.poll() is not None)
        # A product whose head start is out of date now makes one, in the data folder.
        deadline = time.monotonic() + SECONDS_FOR_HEAD_START
        while _session_is_running(self.process.pid) and time.monotonic() < deadline:
            time.sleep(0.2)
        if self.process.returncode:
            raise Failure(f"quit with code {self.process.returncode}")

    def resident_megabytes(self):
        return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1]) / 1024
