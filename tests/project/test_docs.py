"""Runs the commands and the code of the README and of docs/, a page at a time.

A page runs in a scratch directory that holds a copy of examples/. By the word after the fence:
- `python` blocks run in order in one namespace; an `output` block says what the last one printed.
- `console` blocks run each `$ command` (`$ ! command` must fail). The lines below a command must
  appear in its output in that order, and `...` stands for anything.
- a block with `file=NAME` is written to that file; if it exists, the two must be the same.
"""

import contextlib
import io
import re
import shutil
import sys
import types
from pathlib import Path

import pytest
from support.commands import ROOT, shell

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
FENCE = re.compile(r"^```(\w*)([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def appears_in(shown, actual):
    """Whether each piece between `...` and line ends comes in `actual`, in order."""
    actual, at = " ".join(actual.split()), 0
    for piece in re.split(r"\.\.\.|\n", shown):
        piece = " ".join(piece.split())
        if (at := actual.find(piece, at)) < 0:
            return False
        at += len(piece)
    return True


def run_console(block):
    for entry in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
        line, _, shown = entry.partition("\n")
        status, out, err = shell(line.removeprefix("! "))
        assert status == int(line.startswith("! ")), f"{line}\n{err}"
        assert appears_in(shown, err + out) or appears_in(shown, out + err), f"{line}\n{err}{out}"


@pages
def test_the_page_runs(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    module, printed = types.ModuleType("page"), io.StringIO()
    monkeypatch.setitem(sys.modules, "page", module)
    for language, rest, block in FENCE.findall(page.read_text(encoding="utf-8")):
        if name := re.search(r"file=(\S+)", rest):
            if name[1].startswith("examples/"):
                assert Path(name[1]).read_text(encoding="utf-8") == block
            Path(name[1]).write_text(block, encoding="utf-8")
        elif language == "python":
            if re.search(r"^import torch$", block, re.MULTILINE):
                pytest.importorskip("torch")
            with contextlib.redirect_stdout(printed := io.StringIO()):
                exec(compile(block, page.name, "exec"), vars(module))
        elif language == "output":
            assert appears_in(block, printed.getvalue()), printed.getvalue()
        elif language == "console":
            run_console(block)


def test_the_comparison_can_fail():
    assert appears_in("a  b\n...\nc ... e", "a b x c d e")
    assert not appears_in("b\na", "a b")
    assert not appears_in("a b", "a x b")


def anchors(page):
    titles = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pages
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    for path, anchor in re.findall(r"\]\((?!\w+://)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_flag_and_pass_is_documented():
    from torchcli.opt_flags import FLAGS
    from torchpasses.pipeline.registry import Registry

    for page, names in [
        ("command-line.md", [flag.name for flag in FLAGS]),
        ("passes.md", Registry().names()),
    ]:
        text = (ROOT / "docs" / page).read_text(encoding="utf-8")
        assert [name for name in names if not re.search(rf"`--?{name}[`=\[ ]", text)] == []


def ops_claimed(page):
    """Each op of the table, with the title of its section."""
    return {
        (name, overload): section.partition("\n")[0]
        for section in page.split("\n## ")[1:]
        for name, overloads in re.findall(r"`([\w.]+)`\**(?: \((.*?)\))?", section)
        for overload in (overloads or "default").split(", ")
    }


def test_the_table_of_ops_claims_nothing_false():
    """It may lack a new op, so that adding one takes no further step."""
    import write_op_table

    written = ops_claimed(write_op_table.PAGE.read_text(encoding="utf-8"))
    assert written["view", "default"] == write_op_table.EVERYTHING
    stale = written.items() - ops_claimed(write_op_table.page()).items()
    assert not stale, "run `python tools/write_op_table.py`"
