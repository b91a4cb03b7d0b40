"""Runs Orca, and reads what it says from its debug log."""
import contextlib
import re
import sys
import time

from desktop import HOME, PATIENCE_SECONDS, press, running, wait_for, write

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|None|$)")

CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
"""

SPEECH_DISPATCHER = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
"""


class Speech:
    def __init__(self, log):
        self.log = log
        self.partial = ""
        self.unread = ""
        self.said = []

    def listen(self):
        *lines, self.partial = (self.partial + self.log.read()).split("\n")
        for line in lines:
            if found := SPEECH.search(line):
                self.said.append(found[1].strip())
                self.unread += found[1].strip() + "\n"

    def forget(self):
        self.listen()
        self.unread = ""

    def until(self, pattern):
        """Waits for words, and gives all that was said since the last call, up to the end of their utterance."""
        end = time.monotonic() + PATIENCE_SECONDS
        while not (found := re.search(f"(?:{pattern}).*\n", self.unread)):
            if time.monotonic() > end:
                sys.exit(f"FAILED: Orca never said /{pattern}/. Its last words:\n" + "\n".join(self.said[-15:]))
            time.sleep(0.02)
            self.listen()
        heard, self.unread = self.unread[:found.end()], self.unread[found.end():]
        return heard

    def after(self, keys, pattern):
        press(*keys.split())
        return self.until(pattern)


@contextlib.contextmanager
def orca():
    write(HOME / ".local/share/orca/orca-customizations.py", CUSTOMIZATIONS)
    write(HOME / ".config/speech-dispatcher/speechd.conf", SPEECH_DISPATCHER)
    write(HOME / ".libao", "default_driver=null\n")
    log = HOME / "orca.log"
    socket = HOME / "speech"
    with running("speech-dispatcher", "--run-single", "--timeout", "0", "--socket-path", str(socket)):
        wait_for("Speech Dispatcher", socket.exists)
        with running("orca", "--debug-file", str(log), SPEECHD_ADDRESS=f"unix_socket:{socket}"):
            wait_for("Orca, which does not start while this user runs another", log.exists)
            with log.open(errors="replace") as lines:
                speech = Speech(lines)
                speech.until("Screen reader on")
                yield speech
