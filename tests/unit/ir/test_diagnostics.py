"""How a diagnostic finds its place and is shown."""

from support.syntax_samples import function, ops_of
from xdsl.context import Context

from torchdialect.diagnostics import Position, error, note, report, warning
from torchdialect.ir import constant
from torchdialect.syntax import parse

TEXT = function('\t%n = torch.constant.none loc("forward"("model.py":12:4))', "%x: !torch.int")


def test_an_error_shows_its_line_its_notes_and_the_line_of_the_model():
    op = ops_of(parse(TEXT, "in.mlir").clone())[0]
    argument = ops_of(parse(TEXT, "in.mlir"))[0].parent.args[0]
    diagnostic = error(constant(1, like=op), "bad", [note(argument, "from here")])
    assert diagnostic.render().splitlines() == [
        "in.mlir:2:7: error: bad",
        TEXT.splitlines()[1],
        "\t     ^",
        "in.mlir:1:14: note: from here",
        TEXT.splitlines()[0],
        "             ^",
        "model.py:12:4: note: the op comes from here",
    ]


def test_only_our_own_colours_reach_a_terminal():
    diagnostic = error(Position("a", 1, 2, "\x1b[2Jx"), "no \x1b[31m")
    assert "\x1b" not in diagnostic.render()
    assert "\x1b[1;31merror:" in diagnostic.render(color=True)


def test_a_long_line_is_cut_around_the_caret():
    line = "a" * 100_000 + "X" + "b" * 100_000
    _, excerpt, caret = error(Position("a", 1, 100_001, line), "bad").render().splitlines()
    assert len(excerpt) < 1000
    assert excerpt[caret.index("^")] == "X"


def test_a_warning_is_reported_once_even_to_a_plain_context():
    context = Context()
    for message in ("one", "two", "one"):
        report(context, warning(None, message))
    assert list(map(str, context.diagnostics)) == ["warning: one", "warning: two"]
