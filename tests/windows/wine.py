"""A Windows with the zip unpacked on it, as far as Wine is one."""
import shlex
import shutil
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path

from kinema import BUILD, ROOT

ZIP = BUILD / "kinema-windows.zip"
CC = "x86_64-w64-mingw32-gcc-win32"
# As in windows/toolchain.cmake. They make Debian's compiler act as that of MSYS2 does.
UCRT = ["-D_UCRT", "-D__MSVCRT_VERSION__=0xE00", f"-L{BUILD}/windows/other libraries/ucrt"]
STRICT = "-std=c11 -Wall -Wextra -Wpedantic -Wconversion -Werror".split()
OPENGL_1_1 = {"MESA_GL_VERSION_OVERRIDE": "1.1", "MESA_EXTENSION_MAX_YEAR": "1995"}


class Wine:
    def __init__(self, folder, desktop):
        self.desktop = desktop
        self.scripts = folder
        self.drive_c = folder / "prefix/drive_c"
        self.variables = {
            "DISPLAY": desktop.display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }
        self.env = {**desktop.env, **self.variables}
        self.stage = folder / "stage.exe"
        source = ROOT / "tests/windows/stage.c"
        subprocess.run([CC, *STRICT, source, "-o", self.stage], check=True)
        self.call("wineboot", "--init")
        self.keeper = self.start_holding(folder / "anything")
        self.home = self.drive_c / "Mes démos (物理)"
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(self.home)

    def call(self, *words):
        quiet = subprocess.DEVNULL
        subprocess.run(["wine", *words], env=self.env, stdout=quiet, stderr=quiet, check=True)

    def path(self, path):
        """What Windows calls it."""
        path = Path(path).resolve()
        is_on_c = path.is_relative_to(self.drive_c)
        named = f"C:/{path.relative_to(self.drive_c)}" if is_on_c else f"Z:{path}"
        return named.replace("/", "\\")

    def program(self, name, way="run", **variables):
        """A script that starts a program of the zip, or another, in a way that stage.c has."""
        program = name if isinstance(name, Path) else self.home / f"kinema-{name}.exe"
        script = self.scripts / way / program.stem
        script.parent.mkdir(exist_ok=True)
        settings = [f"{name}={value}" for name, value in {**self.variables, **variables}.items()]
        words = ["env", *settings, "wine", str(self.stage), way, self.path(program)]
        script.write_text(f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n')
        script.chmod(0o755)
        return str(script)

    @property
    def cmd(self):
        return self.program(self.drive_c / "windows/system32/cmd.exe")

    def start_holding(self, path):
        holder = subprocess.Popen(
            ["wine", self.stage, "hold", self.path(path)],
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert holder.stdout.readline().strip() == b"held"
        return holder

    @contextmanager
    def spreadsheet_on(self, path):
        holder = self.start_holding(path)
        yield
        holder.stdin.close()
        holder.wait()

    @contextmanager
    def setting(self, key, name, kind, value):
        """One of the Control Panel's."""
        place = [f"HKCU\\Control Panel\\{key}", "/v", name, "/f"]
        self.call("reg", "add", *place, "/t", kind, "/d", value)
        try:
            yield
        finally:
            self.call("reg", "delete", *place)

    def build(self, source):
        """Runs build.bat for its words to gcc, and gives those to the compiler that we have."""
        copy = Path(shutil.copy(source, ".")).resolve()
        shutil.copy(self.stage, "gcc.exe")
        script = self.path(self.home / "your-own-demo/build.bat")
        subprocess.run([self.cmd, "/c", "call", script, copy.name], check=True)
        words = Path("words.txt").read_text("utf-16-le").split("\0")[:-1]
        local = [word.replace("C:", str(self.drive_c)).replace("Z:", "") for word in words]
        subprocess.run([CC, *UCRT, "-Werror", *(w.replace("\\", "/") for w in local)], check=True)
        return self.program(copy.with_suffix(".exe"))

    def close(self):
        subprocess.run(["wineserver", "--kill"], env=self.env)
        subprocess.run(["wineserver", "--wait"], env=self.env)
        self.keeper.wait()
