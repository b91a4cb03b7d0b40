"""Measures the product's start beside a tuned SWT shell. Run it through releng/bench-start."""

import argparse
import contextlib
import ctypes
import mmap
import os
import re
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).resolve().parent
COMMANDS = [["games"], ["plugins", "list"], ["reversi", "perft", "1"]]
BARE_SHELL = "org.asobiba.bench.BareShell"
SHELL = "Tuned shell"
# On the virtual display, this is inside the shell and inside Home's first tile.
FIRST_TILE = ("590", "500")
# The sampled row that crosses Home's heading.
HEADING_ROW = 9
PATIENCE_SECONDS = 60
SETTLING_SECONDS = 5
# The arguments and keys that lead to each state.
AT_REST = {
    "on Home": ([], []),
    "paused": (["play", "akeome"], ["space", "ctrl+p"]),
    "waiting for a move": (["play", "memory-duel"], ["space"]),
    "waiting while Solo's stopwatch runs": (["play", "memory-solo"], ["space"]),
}


class Screen:
    """The pixels of Xvfb, which keeps them in a file in XWD format."""

    def __init__(self, file):
        with open(file, "rb") as opened:
            self.pixels = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">20I", self.pixels[:80])
        height, self.row_bytes = header[5], header[12]
        first = header[0] + 12 * header[19]
        self.rows = [first + y * self.row_bytes for y in range(0, height, 40)]
        self.empty = self.sample()

    def sample(self):
        return [self.pixels[row : row + self.row_bytes] for row in self.rows]

    def wait_for(self, picture):
        self.wait_until(lambda: self.sample() == picture)

    @staticmethod
    def wait_until(seen):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not seen():
            if time.monotonic() > deadline:
                sys.exit("The screen never showed the expected picture.")
            time.sleep(0.003)

    def settled(self):
        """The picture that stays once a window has opened."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        picture = self.empty
        while picture == self.empty or picture != self.sample():
            if time.monotonic() > deadline:
                sys.exit("No window opened and came to rest.")
            picture = self.sample()
            time.sleep(2)
        return picture


@contextlib.contextmanager
def window(screen, command, **variables):
    process = subprocess.Popen(command, env={**os.environ, **variables})
    try:
        yield process
    finally:
        process.kill()
        process.wait()
        screen.wait_for(screen.empty)


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def click():
    """Clicks where the pointer is. Starting xdotool for it would add to the time."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    for pressed in True, False:
        xtest.XTestFakeButtonEvent(display, 1, pressed, ctypes.c_ulong(0))
    x11.XCloseDisplay(display)


def time_click(screen, command, picture, home):
    """Clicks as soon as the window's heading shows. Gives the seconds until then, until the answer, and CPU seconds."""
    forget_games(home)
    began = time.monotonic()
    with window(screen, command, ASOBIBA_HOME=str(home)) as process:
        screen.wait_until(lambda: screen.sample()[HEADING_ROW] == picture[HEADING_ROW])
        shown = time.monotonic() - began
        click()
        # The heading goes only when the game's board takes Home's place, so a pressed look does not count.
        screen.wait_until(lambda: screen.sample()[HEADING_ROW] != picture[HEADING_ROW])
        return shown, time.monotonic() - began, cpu_seconds(process)


def time_picture(screen, command, picture, home):
    """Seconds until every pixel is as it stays, and megabytes two seconds later."""
    forget_games(home)
    began = time.monotonic()
    with window(screen, command, ASOBIBA_HOME=str(home)) as process:
        screen.wait_for(picture)
        seconds = time.monotonic() - began
        time.sleep(2)
        return seconds, resident_megabytes(process)


def forget_games(home):
    """Home would offer to continue the game that the last click started."""
    for entry in home.glob("*"):
        if entry.name != "cache":
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def tuned_shell(screen, product, scratch):
    """On the product's Java, with its options, its copy of SWT, and a class archive made from a run of the shell."""
    bundled = product / "runtime/bin/java"
    jdk = Path(os.environ["JAVA_HOME"]) if os.environ.get("JAVA_HOME") else Path(shutil.which("java")).resolve().parents[1]
    swt = next(product.glob("plugins/org.eclipse.swt.gtk.*.jar"))
    source = HERE / (BARE_SHELL.replace(".", "/") + ".java")
    subprocess.run([jdk / "bin/javac", "--release", "17", "-cp", swt, "-d", scratch / "shell", source], check=True)
    subprocess.run([jdk / "bin/jar", "cf", scratch / "shell.jar", "-C", scratch / "shell", "."], check=True)
    java = [
        bundled if bundled.exists() else jdk / "bin/java",
        f"-XX:VMOptionsFile={product}/configuration/java.options",
        f"-Dswt.library.path={scratch}",
        f"-Djava.class.path={scratch}/shell.jar:{swt}",
    ]
    classes, archive = scratch / "shell.txt", f"-XX:SharedArchiveFile={scratch}/shell.jsa"
    with window(screen, [*java, f"-XX:DumpLoadedClassList={classes}", BARE_SHELL]) as process:
        screen.settled()
        click()
        screen.settled()
        process.terminate()
        process.wait()
    subprocess.run([*java, "-Xshare:dump", "-XX:+AOTClassLinking", f"-XX:SharedClassListFile={classes}", archive], check=True)
    return [*java, "-Xshare:on", archive, BARE_SHELL]


def compare_windows(screen, commands, scratch, runs):
    """Gives the seconds that the shell takes to start."""
    pictures, rows = {}, defaultdict(list)
    for name, command in commands.items():
        with window(screen, command, ASOBIBA_HOME=str(scratch / name)):
            pictures[name] = screen.settled()
    for _ in range(runs):
        for name, command in commands.items():
            given = screen, command, pictures[name], scratch / name
            rows[name].append([*time_click(*given), *time_picture(*given)])
    medians = {name: list(map(statistics.median, zip(*rows[name]))) for name in commands}
    shell = medians[SHELL]
    print(f"{'':12}" + "".join(f"{title:>22}" for title in ("shown, s", "click answered, s", "CPU s", "all painted, s", "MB")))
    for name, figures in medians.items():
        print(f"{name:12}" + "".join(f"{f'{ours:.2f} ({ours / base:.2f}x)':>22}" for ours, base in zip(figures, shell)))
    return shell[1]


def measure_idle(screen, product, scratch, seconds):
    for number, (name, (arguments, keys)) in enumerate(AT_REST.items()):
        with window(screen, [product / "asobiba", *arguments], ASOBIBA_HOME=str(scratch / f"rest-{number}")) as process:
            screen.settled()
            if keys:
                subprocess.run(["xdotool", "key", "--delay", "500", *keys], check=True)
            time.sleep(SETTLING_SECONDS)
            before = cpu_seconds(process)
            time.sleep(seconds)
            print(f"CPU over {seconds} s, {name}: {100 * (cpu_seconds(process) - before) / seconds:.2f}% of one core")


def time_command(name, command, homes, shell_seconds):
    times = []
    for home in homes:
        began = time.monotonic()
        subprocess.run(command, env={**os.environ, "ASOBIBA_HOME": str(home)}, stdout=subprocess.DEVNULL, check=True)
        times.append(time.monotonic() - began)
    median = statistics.median(times)
    print(f"{name:30}{median:.2f} s ({min(times):.2f} to {max(times):.2f}; {median / shell_seconds:.1f} times the shell)")


def main():
    parser = argparse.ArgumentParser(prog="releng/bench-start", description=__doc__)
    parser.add_argument("--screen", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--product", type=Path, help="an installation to measure instead of the built product")
    parser.add_argument("--runs", type=int, default=9, help="launches of each kind (default 9)")
    parser.add_argument("--idle", type=int, default=30, help="seconds to watch each state of rest (default 30)")
    parser.add_argument("--baseline", type=Path, help="another installation, such as a release, to measure beside it")
    options = parser.parse_args()
    screen, product = Screen(options.screen), options.product.resolve()
    subprocess.run(["xdotool", "mousemove", *FIRST_TILE], check=True)
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        os.environ["GDK_GL"] = "disable"
        products = {"Asobiba": product, **({"Baseline": options.baseline.resolve()} if options.baseline else {})}
        commands = {SHELL: tuned_shell(screen, product, scratch)}
        commands.update({name: [folder / "asobiba"] for name, folder in products.items()})
        print(f"Medians of {options.runs} runs; load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        shell_seconds = compare_windows(screen, commands, scratch, options.runs)
        for name, folder in products.items():
            for words in COMMANDS:
                homes = [scratch / name] * options.runs
                time_command(f"{name}: {' '.join(words)}", [folder / "asobiba", *words], homes, shell_seconds)
        new_homes = [scratch / f"new-{run}" for run in range(options.runs)]
        time_command("games, in a new data folder", [product / "asobiba", "games"], new_homes, shell_seconds)
        subprocess.run(["xdotool", "mousemove", "0", "0"], check=True)
        if options.idle:
            measure_idle(screen, product, scratch, options.idle)


if __name__ == "__main__":
    main()
