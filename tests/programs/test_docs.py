"""The docs against the programs."""
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kinema import BIN, DEMOS, ROOT, run

PAGES = [ROOT / "README.md", ROOT / "NOTICE.md", *sorted((ROOT / "docs").rglob("*.md"))]

# Every command in the docs is run here, unless its first word is one of these.
RUN_ELSEWHERE = {
    "": "test_install.py",
    "list": "test_install.py",
    "new": "test_install.py",
    "springs": "test_install.py, which builds the tutorial",
    "minimal/bounce": "test_install.py and test_minimal.py",
    "minimal/orbit": "test_minimal.py runs the program",
    "minimal/pendulum": "test_minimal.py runs the program",
    "minimal": "tests/windows/, as kinema-minimal-bounce",
    "package": "test_install.py runs CPack",
    "watch": "test_watch.py and test_watch_pictures.py, with programs of their own",
    "explain": "test_explain.py and its neighbours, with tables and programs of their own",
    "compare": "test_pictures.py runs its script",
    "test": "CI, as are test-web and test-windows",
    "windows": "test-windows, in CI",
    "web": "test-web, in CI",
    "bench": "by hand, since it takes a quiet machine; CI builds its programs",
    "docs": "by hand, since it rewrites the docs; the first test here runs its tables.py",
}


def test_the_tables_are_the_programs_own():
    subprocess.run([sys.executable, ROOT / "tools/tables.py", BIN, "--check"], check=True)
    for demo in DEMOS:
        assert (
            f"<!-- {demo}: Settings -->\n| setting" in (ROOT / f"docs/demos/{demo}.md").read_text()
        )


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.S)


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere_and_tables_are_whole(page):
    for link in re.findall(r'(?:\]\(|src="|href=")([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), link
    for table in re.findall(r"(?:^\|.*\n)+", prose(page), re.M):
        assert len({len(re.findall(r"(?<!\\)\|", row)) for row in table.splitlines()}) == 1, table


def test_the_guide_to_the_code_names_real_functions():
    guide = (ROOT / "docs/architecture.md").read_text()
    stops = re.findall(r"\| `(\w+)` \| \[.*?\]\((.*?)\) \|", guide)
    assert len(stops) > 10
    for function, path in stops:
        assert re.search(
            rf"^\w.*[ *]{function}\(", (ROOT / "docs" / path).read_text(), re.M
        ), function


def commands(page):
    """Each as its first word, its flags, and the exit status that a comment beside it gives."""
    text = re.sub(r"`[^`]+`", lambda span: " ".join(span[0].split()), prose(page))
    found = re.findall(r"`((?:\./run|kinema-\w+ )[^`]*)`", text)
    for block in re.findall(r"```.*?```", page.read_text(), re.S):
        found += re.findall(r"^(?:\$ )?((?:\./run|kinema-).*)", block, re.M)
    for line in found:
        parts = re.match(r"(?:\./run ?|kinema-)([\w/]*)([^#]*)(?:# status (\d))?", line)
        yield parts[1], parts[2].strip(), int(parts[3] or 0)


def make_the_readers_file(demo, flags):
    """A file that the page says is the reader's own gets made by the same run."""
    own = re.search(r"--(check|compare) (mine\.\w+|YOURNAME\.csv)", flags)
    if own:
        output = "--steps 300 --csv" if own[1] == "check" else "--screenshot"
        run(f"{demo} {flags[: own.start()]} {output} {own[2]}")


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_every_command_runs(page):
    for word, flags, status in commands(page):
        if word in RUN_ELSEWHERE:
            continue
        assert word in DEMOS
        make_the_readers_file(word, flags)
        is_headless = re.search(r"--(time|steps|check|compare|convergence)\b", flags)
        run(f"{word} {flags}", *([] if is_headless else ["--steps", 1]), status=status)


def test_no_command_is_missed_and_no_excuse_is_stale():
    found = [word for page in PAGES for word, _, _ in commands(page)]
    written = sum(len(re.findall(r"\./run\b", page.read_text())) for page in PAGES)
    assert len(found) >= written > 80 and set(RUN_ELSEWHERE) < set(found)


def test_the_example_of_a_diagnosis_is_real():
    page = (ROOT / "docs/checking.md").read_text()
    run("pendulum --integrator euler --steps 300 --csv mine.csv")
    assert run("pendulum --classic --check mine.csv", status=1).stdout in page
    Path("mine.csv").write_text(re.search(r"```\n(step,.*?)```", page, re.S)[1])
    run("pendulum --integrator euler --check mine.csv")


def test_the_manual_page_has_every_flag():
    helps = run("bounce --help").stdout.split("Flags:")[1]
    helps += run("watch --help").stdout + run("explain --help").stdout
    flags = re.findall(r"^  (--[a-z-]+)", helps, re.M)
    manual = (ROOT / "docs/kinema.6").read_text().replace("\\-", "-")
    assert len(flags) > 20 and [flag for flag in flags if flag not in manual] == []
