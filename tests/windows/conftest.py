import sys
import tempfile
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[1] / "programs"))
pytest.register_assert_rewrite("kinema", "desktop", "wine")

from desktop import Desktop, Window
from wine import Wine


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)


@pytest.fixture(scope="session")
def wine():
    desktop = Desktop("1400x1400")
    with tempfile.TemporaryDirectory() as folder:  # Wine's own files take most of a gigabyte
        started = Wine(Path(folder).resolve(), desktop)
        yield started
        started.close()
    desktop.close()


@pytest.fixture
def open_window(wine):
    windows = []

    def opened(command, *more, **options):
        windows.append(Window(wine.desktop, command, *more, **options))
        return windows[-1]

    yield opened
    for window in windows:
        window.close()
