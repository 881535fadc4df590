"""The docs against the programs."""
import re
import subprocess
import sys

import pytest

from kinema import BIN, DEMOS, ROOT, run

PAGES = [ROOT / "README.md", ROOT / "NOTICE.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_tables_are_the_programs_own():
    subprocess.run([sys.executable, ROOT / "tools/tables.py", BIN, "--check"], check=True)
    for demo in DEMOS:
        assert (
            f"<!-- {demo}: Settings -->\n| setting" in (ROOT / f"docs/demos/{demo}.md").read_text()
        )


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere_and_demo_commands_run(page):
    text = page.read_text()
    prose = re.sub(r"```.*?```", "", text, flags=re.S)
    for link in re.findall(r'(?:\]\(|src="|href=")([^)"]+)', prose):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), link
    for command in re.findall(rf"\./run ((?:{'|'.join(DEMOS)}) --[^`#\n]*)", text):
        if not re.search(r"--(check|compare|time|steps|window)|\.png|\.ini", command):
            run(command, "--steps", 1)


def test_the_manual_page_has_every_flag():
    flags = re.findall(r"^  (--[a-z-]+)", run("bounce --help").stdout.split("Flags:")[1], re.M)
    manual = (ROOT / "docs/kinema.6").read_text().replace("\\-", "-")
    assert len(flags) > 20 and [flag for flag in flags if flag not in manual] == []
