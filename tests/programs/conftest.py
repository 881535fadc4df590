import pytest

pytest.register_assert_rewrite("kinema", "desktop")

from desktop import Desktop, Window


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, and never opens a window on the real display."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)


@pytest.fixture(scope="session")
def desktop():
    started = Desktop()
    yield started
    started.close()


@pytest.fixture
def open_window(desktop):
    windows = []

    def opened(command, *more, **options):
        windows.append(Window(desktop, command, *more, **options))
        return windows[-1]

    yield opened
    for window in windows:
        window.close()
