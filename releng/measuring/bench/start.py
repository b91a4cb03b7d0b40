"""Measures the product's start beside a bare SWT shell. Run it through releng/bench-start."""

import argparse
import contextlib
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
import zipfile
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).resolve().parent
CLASS_LIST = HERE / "../../../bundles/org.asobiba.launcher/src/org/asobiba/launcher/window-classes.txt"
COMMANDS = [["games"], ["plugins", "list"], ["reversi", "perft", "1"]]
BARE_SHELL = "org.asobiba.bench.BareShell"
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
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.sample() != picture:
            if time.monotonic() > deadline:
                sys.exit("The screen never showed the expected picture.")
            time.sleep(0.005)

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


def launch(screen, command, picture):
    """Seconds and CPU seconds until the screen shows the picture, and megabytes two seconds later."""
    began = time.monotonic()
    with window(screen, command) as process:
        screen.wait_for(picture)
        seconds, cpu = time.monotonic() - began, cpu_seconds(process)
        time.sleep(2)
        return seconds, cpu, resident_megabytes(process)


def bare_shells(product, scratch):
    """The baseline as one would first run it, and again with the tuning that so small a program can take."""
    bundled = product / "runtime/bin/java"
    jdk = Path(os.environ["JAVA_HOME"]) if os.environ.get("JAVA_HOME") else Path(shutil.which("java")).resolve().parents[1]
    java = [bundled if bundled.exists() else jdk / "bin/java", "--enable-native-access=ALL-UNNAMED"]
    swt = next(product.glob("plugins/org.eclipse.swt.gtk.*.jar"))
    source = HERE / (BARE_SHELL.replace(".", "/") + ".java")
    subprocess.run([jdk / "bin/javac", "--release", "17", "-cp", swt, "-d", scratch, source], check=True)
    unsigned = scratch / "swt.jar"
    with zipfile.ZipFile(swt) as signed, zipfile.ZipFile(unsigned, "w") as copy:
        for name in signed.namelist():
            if not name.endswith((".SF", ".RSA")):
                copy.writestr(name, signed.read(name))
    return {
        "Bare shell": [*java, "-cp", f"{scratch}:{swt}", BARE_SHELL],
        "Bare shell, tuned": [*java, "-XX:+UseSerialGC", "-cp", f"{scratch}:{unsigned}", BARE_SHELL],
    }


def compare_windows(screen, product, scratch, runs):
    commands = {**bare_shells(product, scratch), "Asobiba": [product / "asobiba"]}
    pictures, figures = {}, defaultdict(list)
    for name, command in commands.items():
        with window(screen, command):
            pictures[name] = screen.settled()
    for _ in range(runs):
        for name, command in commands.items():
            figures[name].append(launch(screen, command, pictures[name]))
    medians = {name: [statistics.median(column) for column in zip(*rows)] for name, rows in figures.items()}
    for name, (seconds, cpu, memory) in medians.items():
        times = [row[0] for row in figures[name]]
        print(f"{name:30}{seconds:5.2f} s ({min(times):.2f} to {max(times):.2f}) {cpu:5.2f} CPU s {memory:5.0f} MB")
    ours = medians.pop("Asobiba")
    for name, (seconds, _, memory) in medians.items():
        print(f"Against {name.lower()}: {ours[0] / seconds:.2f} times the time, {ours[2] / memory:.2f} times the memory")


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


def time_command(name, command, homes):
    times, cpus = [], []
    for home in homes:
        began, before = time.monotonic(), os.times()
        subprocess.run(command, env={**os.environ, "ASOBIBA_HOME": str(home)}, stdout=subprocess.DEVNULL, check=True)
        times.append(time.monotonic() - began)
        cpus.append(sum(os.times()[2:4]) - sum(before[2:4]))
    print(f"{name:30}{statistics.median(times):5.2f} s ({min(times):.2f} to {max(times):.2f}) {statistics.median(cpus):5.2f} CPU s")


def wait_until_loaded(screen, log):
    deadline, size = time.monotonic() + PATIENCE_SECONDS, 0
    while screen.sample() == screen.empty or size != (size := log.stat().st_size):
        if time.monotonic() > deadline:
            sys.exit("No window opened and came to rest.")
        time.sleep(2)


def record_classes(screen, product, scratch):
    """Lists the outside classes that Home and each game load. The launcher archives them with our own."""
    launcher = product / "asobiba"
    games = [line.split()[0] for line in subprocess.check_output([launcher, "games"], text=True).splitlines()]
    packages = defaultdict(set)
    for arguments in [[], *(["play", game] for game in games)]:
        log = scratch / "classes.log"
        with window(screen, [launcher, *arguments], ASOBIBA_JAVA_OPTS=f"-Xlog:class+load:file={log}:none:filecount=0"):
            wait_until_loaded(screen, log)
        # Java's own archive has the classes whose source is plain "shared objects file".
        for package, name in re.findall(r"^(\S+)\.([\w$]+) source: (?:file:|jrt:|.*\(top\))", log.read_text(), re.M):
            if not package.startswith(("org.asobiba", "picocli")):
                packages[package].add(name)
    lines = [" ".join([package, *sorted(names)]) for package, names in sorted(packages.items())]
    CLASS_LIST.write_text("# Written by releng/bench-start --record-classes.\n" + "\n".join(lines) + "\n")


def main():
    parser = argparse.ArgumentParser(prog="releng/bench-start", description=__doc__)
    parser.add_argument("--screen", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--product", type=Path, help="an installation to measure instead of the built product")
    parser.add_argument("--runs", type=int, default=9, help="launches of each kind (default 9)")
    parser.add_argument("--idle", type=int, default=30, help="seconds to watch each state of rest (default 30)")
    parser.add_argument("--record-classes", action="store_true", help="rewrite window-classes.txt instead")
    options = parser.parse_args()
    screen, product = Screen(options.screen), options.product.resolve()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        home = scratch / "home"
        os.environ["ASOBIBA_HOME"] = str(home)
        if options.record_classes:
            return record_classes(screen, product, scratch)
        print(f"Medians of {options.runs} runs; load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        compare_windows(screen, product, scratch, options.runs)
        for words in COMMANDS:
            time_command(" ".join(words), [product / "asobiba", *words], [home] * options.runs)
        new_homes = [scratch / f"new-{run}" for run in range(options.runs)]
        time_command("games, in a new data folder", [product / "asobiba", "games"], new_homes)
        if options.idle:
            measure_idle(screen, product, scratch, options.idle)


if __name__ == "__main__":
    main()
