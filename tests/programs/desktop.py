"""A real X server with a window manager, and a demo's window on it."""
import os
import re
import subprocess
from pathlib import Path

from PIL import ImageGrab

from kinema import patch, table, wait_for, words


class Desktop:
    def __init__(self, size="1400x1000"):
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-noreset"],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.display = ":" + pipe.readline().strip()
        assert self.display != ":", "Xvfb did not start"
        self.env = {**os.environ, "DISPLAY": self.display}
        self.env.pop("KINEMA_BUILD", None)  # a clone's ./run must use its own
        self.manager = subprocess.Popen(["openbox"], env=self.env, stderr=subprocess.DEVNULL)
        wait_for(self.manager_obeys, "the window manager")

    def manager_obeys(self):
        """Openbox announces itself before it listens, and a window opened then may never show."""
        self.call("wmctrl", "-n", 7)
        return len(self.call("wmctrl", "-d").splitlines()) == 7

    def manager_forgot_closed_windows(self):
        """Until then a new window may get a closed one's id from X, and its size from Openbox."""
        listed = re.findall(r"0x\w+", self.call("xprop", "-root", "_NET_CLIENT_LIST"))
        return all("Width" in self.call("xwininfo", "-id", window) for window in listed)

    def call(self, *command):
        return subprocess.run(
            list(map(str, command)), env=self.env, capture_output=True, text=True, timeout=60
        ).stdout

    def close(self):
        self.manager.kill()
        self.server.terminate()
        self.manager.wait()
        self.server.wait()


class Window:
    """The demo's rows go to live.csv and its recording to live.ini."""

    def __init__(self, desktop, command, *more, recorded=True, title=None):
        outputs = ("--csv", "-", "--record", "live.ini") if recorded else ()
        self.desktop = desktop
        self.demo = Path(words(command)[0]).name.removeprefix("kinema-")
        wait_for(desktop.manager_forgot_closed_windows, "closed windows to go")
        with open("live.csv", "w") as out, open("live.err", "w") as err:
            self.process = subprocess.Popen(
                words(command, *outputs, *more),
                env=desktop.env,
                stdout=out,
                stderr=err,
            )
        title = title or f"^kinema: {self.demo}$"
        self.id = wait_for(
            lambda: self.xdo("search", "--onlyvisible", "--name", title).strip(), "the window"
        )
        wait_for(self.take_focus, "the focus")
        wait_for(lambda: not recorded or self.rows(), "the first row")

    def xdo(self, *arguments):
        return self.desktop.call("xdotool", *arguments)

    def take_focus(self):
        self.xdo("windowfocus", self.id)
        return self.xdo("getwindowfocus").strip() == self.id

    def key(self, *keys):
        self.xdo("key", *keys)

    def move(self, x, y):
        self.xdo("mousemove", "--window", self.id, round(x), round(y))

    def press(self, x, y):
        self.move(x, y)
        self.xdo("mousedown", 1)

    def release(self):
        self.xdo("mouseup", 1)

    def drag(self, start, end):
        self.press(*start)
        self.move(*end)
        self.release()

    def resize(self, width, height):
        self.xdo("windowsize", self.id, width, height)
        wait_for(lambda: self.grab().size == (width, height), "the new size")

    def grab(self):
        info = dict(
            map(str.strip, line.split(":", 1))
            for line in self.desktop.call("xwininfo", "-id", self.id).splitlines()
            if ":" in line
        )
        x, y = int(info["Absolute upper-left X"]), int(info["Absolute upper-left Y"])
        box = (x, y, x + int(info["Width"]), y + int(info["Height"]))
        return ImageGrab.grab(box, xdisplay=self.desktop.display).convert("RGB")

    def wait_for_picture(self):
        return wait_for(
            lambda: len((image := self.grab()).getcolors(10**6)) > 50 and image, "a picture"
        )

    def wait_for_patch(self, colour, x, y):
        def found():
            seen = patch(self.grab(), colour)
            return seen if seen and abs(seen.x - x) <= 1.5 and abs(seen.y - y) <= 1.5 else None

        return wait_for(found, f"{colour} at {x}, {y}")

    def rows(self):
        text = Path("live.csv").read_text()
        return table(text[: text.rfind("\n") + 1])

    def wait_for_row(self, condition, what):
        """The first row that fits."""
        return wait_for(lambda: next(filter(condition, self.rows()), None), what)

    def wait_for_steps(self, count):
        goal = len(self.rows()) + count
        wait_for(lambda: len(self.rows()) >= goal, f"{count} more steps")

    def close(self):
        self.release()
        self.process.kill()
        self.process.wait()

    def quit(self):
        self.key("q")
        return self.wait()

    def wait(self):
        assert self.process.wait(60) == 0, Path("live.err").read_text()
        return Path("live.ini").read_text()
