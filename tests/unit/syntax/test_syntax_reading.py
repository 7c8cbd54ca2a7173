"""Files as people have them, bad input, and the reader's limits."""

import io
import zipfile

import pytest
from support.syntax_samples import MODEL, failure, function, ops_of, reprint

from torchdialect.ir import literal_of, source_name, walk
from torchdialect.ir.assembly.limits import MAX_NESTING, MAX_RANK
from torchdialect.syntax import decode, decoding, parse, to_text

VARIANTS = {
    "crlf": MODEL.replace("\n", "\r\n").encode(),
    "crlf as text": MODEL.replace("\n", "\r\n"),
    "byte-order mark": MODEL.encode("utf-8-sig"),
    "byte-order mark as text": "\ufeff" + MODEL,
    "utf-16": MODEL.encode("utf-16"),
    "latin-1 comment": b"// caf\xe9\n" + MODEL.encode(),
    "no final newline": MODEL.rstrip(),
    "one line": " ".join(MODEL.split()),
    "tabs": MODEL.replace("  ", "\t"),
    "no module": MODEL.replace("module {", "").replace("  }\n}", "  }"),
    "dump": "// -----// IR Dump After CSE (cse) //----- //\n" + MODEL,
    "old func": MODEL.replace("func.func", "func"),
    "older func": MODEL.replace("func.func", "builtin.func").replace("return", "std.return"),
    "spaces in types": MODEL.replace("4],f32", " 4], f32"),
    "old list": MODEL.replace("list<int>", "list<!torch.int>"),
    "lower-case hex": MODEL.replace("C03F", "c03f"),
    "type alias": "!i = !torch.int\n" + MODEL.replace("(!torch.int,", "(!i,"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_reads_as_the_clean_file(variant):
    assert reprint(VARIANTS[variant]) == MODEL


@pytest.mark.parametrize("text", ["", "\n", "// nothing", b"\xef\xbb\xbf"])
def test_an_empty_file_is_an_empty_module(text):
    assert reprint(text) == "module {\n}\n\n"


def test_a_large_file_with_wide_characters_stays_one_byte_a_character(monkeypatch):
    data = ("\ufeff// 模型\r\n" + MODEL.replace("@main", '@"größe"')).encode()
    expected = reprint(data)
    monkeypatch.setattr(decoding, "_CHUNK", 7)
    assert decode(data).isascii()
    assert reprint(data) == expected
    assert '@"gr\\C3\\B6\\C3\\9Fe"' in expected


@pytest.mark.parametrize(
    "value", ["dense_resource<__elided__>", 'opaque<"elided_large_const", "0xDEADBEEF">']
)
def test_elided_weights_are_read_but_not_available(value):
    module = parse(MODEL.replace("dense_resource<w>", value))
    assert not literal_of(ops_of(module)[2]).available
    assert "dense_resource<__elided__> : tensor<f32>" in to_text(module)


def _archive():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("data.pkl", "")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"ML\xefR\x0dMLIR", ["MLIR bytecode", "torch-mlir-opt in.mlir"]),
        (b"\x08\x08\x12\x07pytorch", ["ONNX", "ends in .onnx"]),
        (_archive(), ["checkpoint", "torch.export.save"]),
        (b"\x80\x02\x8a\x0a", ["checkpoint"]),
        (b'\x40\0\0\0\0\0\0\0{"w"', ["safetensors"]),
        (b"version https://git-lfs.github.com/spec/v1", ["git lfs pull"]),
        (b"\x7fELF\0\0", ["binary file"]),
    ],
)
def test_another_kind_of_file_is_named(data, words):
    message = failure(data).message
    assert [word for word in words if word not in message] == []


INT = "%i: !torch.int"
NEG = "torch.aten.neg.int %i : !torch.int -> !torch.int"


@pytest.mark.parametrize(
    ("body", "place"),
    [
        (f"%0 = {NEG.replace('%i', '%j')}", "2:25"),
        (f"%0 = {NEG}\n%0 = {NEG}", "3:1"),
        (f"%0 = {NEG.replace('neg', 'negg')}", "2:6"),
        (f"%0 = {NEG.replace('neg', 'add')}", "2:6"),
        ("%0 = torch.aten.neg.int %i : !torch.float -> !torch.int", "2:25"),
        ("%0 = torch.prim.Uninitialized : !torch.vtenser", "2:33"),
        ("%0 = torch.prim.Uninitialized : !torch.vtensor<[1],i64>", "2:52"),
        ("%0 = torch.constant.float 1", "2:27"),
        ('%0 = torch.constant.str "' + "a" * 200, "2:25"),
        ("%0 = torch.constant.none {a = 300 : i8}", "2:31"),
        ("%0 = torch.constant.none {a = dense<[1]> : tensor<2xi8>}", "2:37"),
        ("%0 = torch.constant.none loc(#lost)", "2:30"),
        ("%größe = torch.constant.none", "2:4"),
    ],
)
def test_an_error_points_at_the_column_of_its_cause(body, place):
    """The messages are in filecheck/diagnostics, where only lines are compared."""
    assert str(failure(function(body, INT)).position) == f"in.mlir:{place}"


def test_a_chunk_keeps_the_line_numbers_of_its_file():
    assert failure("\n?", first_line=40).position.line == 41


def test_values_remember_their_names():
    unpack = "%p:2 = torch.prim.ListUnpack %l : !torch.list<int> -> !torch.int, !torch.int"
    negations = [f"%{name} = {NEG}" for name in ("a", "b")]
    module = parse(function("\n".join([unpack, *negations]), f"{INT}, %l: !torch.list<int>"))
    ops = ops_of(module)
    values = [*ops[0].parent.args, *(result for op in ops for result in op.results)]
    assert list(map(source_name, values)) == ["%i", "%l", "%p#0", "%p#1", "%a", "%b"]


def _nested_branches(depth, generic=False):
    end = "torch.prim.If.yield"
    start, stop = "torch.prim.If %c -> () {\n", f"{end} }} else {{ {end} }}\n"
    if generic:
        start, stop = '"torch.prim.If"(%c) ({\n', f"{end} }}, {{ {end} }}) : (!torch.bool) -> ()\n"
    return function(start * depth + stop * depth, "%c: !torch.bool")


@pytest.mark.parametrize("generic", [False, True])
def test_nesting_up_to_the_limit_works(generic):
    depth = MAX_NESTING - 2
    assert reprint(_nested_branches(depth, generic), generic=generic).count("If.yield") == 2 * depth


def _attribute(text):
    return f"%0 = torch.constant.none {{a = {text}}}"


def _doubling(template, first):
    lines = [f"#a{i + 1} = {template.replace('X', f'#a{i}')}" for i in range(50)]
    return "\n".join([f"#a0 = {first}", *lines, _attribute("#a50")])


PAST_A_LIMIT = {
    "regions": _nested_branches(5000),
    "types": _attribute("!torch." + "list<" * 5000),
    "arrays": _attribute("[" * 5000),
    "elements": _attribute("dense<" + "[" * 5000),
    "locations": _attribute("loc(" + '"a"(' * 5000),
    "parentheses": _attribute("affine_map<() -> " + "(" * 5000),
    "operators": _attribute("affine_map<()[s] -> (s" + " * s" * 5000),
    "rank": _attribute(f"!torch.vtensor<{[1] * (MAX_RANK + 1)},f32>"),
    "aliases": _doubling("[X, X]", "1"),
    "location aliases": _doubling("loc(callsite(X at X))", 'loc("a")'),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(name):
    assert "past the limit" in failure(PAST_A_LIMIT[name]).message


def test_a_long_chain_needs_no_recursion():
    line = "%{} = torch.aten.neg.int %{} : !torch.int -> !torch.int"
    module = parse(
        function("\n".join(line.format(i + 1, i) for i in range(100_000)), "%0: !torch.int")
    )
    assert sum(1 for _ in walk(module)) == 100_003
    assert line.format(99_999, 99_998) in to_text(module)
