"""Work that is shared between layers gives what doing it for each would."""

import pytest

import torchdialect
import torchpasses
from torchpasses.analysis import analyze
from torchpasses.analysis.forward import Forward
from torchpasses.conversion.stencils import Stencils

T = "!torch.vtensor<[?,4,4],f32>"
W = "!torch.vtensor<[4,4],f32>"
ONE = "!torch.vtensor<[],f32>"
SIGNATURE = f"(%x0: {T}, %w: {W}, %k0: {T}, %k1: {T}, %k2: {T}, %k3: {T}, %k4: {T})"

LAYERS = {
    "an operand twice, or two": f"""
        %a@ = torch.aten.mul.Tensor %x@, %x@ : {T}, {T} -> {T}
        %b@ = torch.aten.mul.Tensor %x@, %a@ : {T}, {T} -> {T}
        %y@ = torch.aten.tanh %b@ : {T} -> {T}""",
    "a splat, or a tensor of its type": f"""
        %a@ = torch.aten.ones_like %x@, %none, %none, %none, %none, %none
            : {T}, !torch.none, !torch.none, !torch.none, !torch.none, !torch.none -> {T}
        %b@ = torch.aten.maximum %x@, %a@ : {T}, {T} -> {T}
        %y@ = torch.aten.maximum %x@, %b@ : {T}, {T} -> {T}""",
    "a reshape that is there already": f"""
        %a@ = torch.aten.matmul %x@, %w : {T}, {W} -> {T}
        %b@ = torch.aten.matmul %x@, %w : {T}, {W} -> {T}
        %c@ = torch.aten.matmul %a@, %w : {T}, {W} -> {T}
        %y@ = torch.aten.maximum %b@, %c@ : {T}, {T} -> {T}""",
    "a float from data": f"""
        %t@ = torch.aten.max %x@ : {T} -> {ONE}
        %f@ = torch.aten.item %t@ : {ONE} -> !torch.float
        %y@ = torch.aten.mul.Scalar %x@, %f@ : {T}, !torch.float -> {T}""",
    "new facts in each": f"""
        %a@ = torch.aten.bmm %x@, %k@ : {T}, {T} -> {T}
        %y@ = torch.aten.softmax.int %a@, %int1, %none : {T}, !torch.int, !torch.none -> {T}""",
}


def model(layer):
    body = "".join(layer.replace("%y@", f"%x{n + 1}").replace("@", str(n)) for n in range(5))
    return torchdialect.parse(f"""func.func @main{SIGNATURE} -> {T} {{
        %none = torch.constant.none
        %int1 = torch.constant.int 1 {body}
        return %x5 : {T}\n}}""")


def lowered(layer, validate=False):
    module = model(layer)
    torchpasses.run(module, "convert-torch-to-linalg", validate=validate)
    return torchdialect.to_text(module)


@pytest.mark.parametrize("name", LAYERS)
def test_a_copy_is_what_the_rule_would_give(name, monkeypatch):
    copies, copy = [], Stencils._copy
    monkeypatch.setattr(Stencils, "_copy", lambda *given: copies.append(1) or copy(*given))
    shared = lowered(LAYERS[name], validate=True)
    assert copies
    monkeypatch.setattr(Stencils, "lower", lambda self, *given: self._lower_anew(*given))
    monkeypatch.setattr(Forward, "_still_holds", lambda *_: False)
    assert shared == lowered(LAYERS[name])


def test_a_step_outlives_facts_about_other_sizes():
    module = model(LAYERS["new facts in each"])
    steps = analyze(module).steps
    ops = [op for op in module.walk() if op.name == "torch.aten.softmax.int"]
    assert len({id(steps[op].before) for op in ops}) == 5
    assert len({id(steps[op].results) for op in ops}) == 1
