"""What we print is what torch-mlir prints. test_syntax_oracle.py checks that claim itself."""

import pytest
from support.syntax_samples import (
    MODEL,
    STRUCTURAL_OPS,
    function,
    ops_of,
    reprint,
    reprint_attribute,
)

from torchdialect.ir.structure import STRUCTURE
from torchdialect.syntax import parse, to_chunks, to_text


@pytest.mark.parametrize("text", [MODEL, STRUCTURAL_OPS], ids=["model", "structural"])
@pytest.mark.parametrize("form", [{}, {"generic": True}, {"debuginfo": True}])
def test_every_form_reads_back_as_the_same_module(text, form):
    assert reprint(reprint(text, **form)) == text


def test_the_sample_holds_every_structural_op():
    generic = reprint(STRUCTURAL_OPS, generic=True)
    assert [kind for kind in STRUCTURE if f'{kind}"(' not in generic] == ["global_slot.init"]


def test_an_inner_region_is_numbered_after_its_parent_and_siblings_share_numbers():
    branch = "{ %a = torch.constant.int 1\n %n = torch.aten.neg.int %a : !torch.int -> !torch.int\n"
    branch += "torch.prim.If.yield %n : !torch.int }"
    body = f"%x = torch.prim.If %c -> (!torch.int) {branch} else {branch}\n"
    text = reprint(function(body + "%late = torch.constant.int 1", "%c: !torch.bool"))
    assert text.count("%1 = torch.aten.neg.int %int1_0 ") == 2
    assert "    %int1 = torch.constant.int 1\n    return" in text


@pytest.mark.parametrize(
    ("given", "printed"),
    [
        (
            f'dense<"0x{"ab01" * 60}"> : tensor<120xi8>',
            f'dense<"0x{"AB01" * 60}"> : tensor<120xi8>',
        ),
        (
            "affine_map<()[a, b] -> (b * a, 2 * a + a)>",
            "affine_map<()[s0, s1] -> (s0 * s1, s0 * 3)>",
        ),
        (
            "affine_map<(i) -> (i - i floordiv 4 * 4, -1 + i)>",
            "affine_map<(d0) -> (d0 mod 4, d0 - 1)>",
        ),
    ],
    ids=lambda text: text[:40],
)
def test_attributes(given, printed):
    assert reprint_attribute(given) == printed


def test_large_weights_are_neither_decoded_nor_joined():
    digits = "00ff7f01c0ffee00" * 100_000
    literal = f'%0 = torch.vtensor.literal(dense<"0x{digits}"> : tensor<200000xf32>)'
    module = parse(function(f"{literal} : !torch.vtensor<[200000],f32>"))
    chunks = list(to_chunks(module))
    assert digits.upper() in "".join(chunks)
    assert max(map(len, chunks)) < len(digits) // 4
    assert "data" not in vars(ops_of(module)[0].properties["value"].data.blob)


def test_eliding_spares_splats_and_small_tensors():
    values = [
        "dense<[1, 2, 3]> : tensor<3xi8>",
        "dense<[1, 2]> : tensor<2xi8>",
        "dense<1> : tensor<9xi8>",
    ]
    text = reprint(f'"test.op"() {{a = [{", ".join(values)}]}} : () -> ()', elide_elements=2)
    assert f"[dense_resource<__elided__> : tensor<3xi8>, {values[1]}, {values[2]}]" in text


def test_eliding_resources_drops_only_their_data():
    assert reprint(MODEL, elide_resources=20) == MODEL
    assert reprint(MODEL, elide_resources=19) == MODEL.partition("{-#")[0] + "{-#\n\n#-}\n\n"


def test_locations_keep_their_structure_and_come_from_the_input_when_absent():
    text = function(
        '%a = torch.constant.none loc(callsite("f"(#here) at fused[#here, "g.py":2:1 to :9]))\n'
        "%b = torch.constant.none loc(unknown)\n%c = torch.constant.none"
    )
    printed = reprint(text + '#here = loc("model.py":7:3)', debuginfo=True)
    aliases = dict(line.split(" = ") for line in printed.splitlines() if line.startswith("#"))

    def spelled(name):
        line = next(line for line in printed.splitlines() if f"{name} = " in line)
        text = line.rpartition(" ")[2]
        for alias in reversed(aliases):
            for end in " ,)]":
                text = text.replace(alias + end, aliases[alias][4:-1] + end)
        return text

    here = '"model.py":7:3'
    assert spelled("%none") == f'loc(callsite("f"({here}) at fused[{here}, "g.py":2:1 to :9]))'
    assert spelled("%none_0") == "loc(unknown)"
    assert spelled("%none_1") == 'loc("<input>":4:6)'


def test_a_comment_cannot_break_out_of_its_line():
    class Comments:
        def above(self, op):
            return ["needs\nnothing"] if op.name == "func.func" else []

        def after(self, op):
            return "a\rb" if op.name == "torch.constant.none" else None

    text = to_text(parse(MODEL), comments=Comments())
    assert "  // needs\\0Anothing\n  func.func" in text
    assert "torch.constant.none  // a\\0Db\n" in text
    assert reprint(text) == MODEL


def test_blocks_are_printed_with_their_predecessors():
    text = reprint(function('"test.br"()[^next] : () -> ()\n^next(%x: i1):'))
    assert '"test.br"()[^bb1] : () -> ()\n  ^bb1(%0: i1):  // pred: ^bb0\n' in text
