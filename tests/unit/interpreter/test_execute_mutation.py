"""In-place ops run as their functional twins. The expected values are PyTorch's."""

import numpy as np
import pytest

from torchdialect import parse
from torchdialect.diagnostics import DiagnosticError
from torchpasses import execute


def after(body):
    """What `%t` holds once the body has run on [[1, 2, 3]]."""
    text = f"""
      func.func @f(%x: !torch.vtensor) -> !torch.vtensor {{
        %zero = torch.constant.int 0
        %three = torch.constant.int 3
        %t = torch.copy.to_tensor %x : !torch.tensor
        {body}
        %y = torch.copy.to_vtensor %t : !torch.vtensor
        return %y : !torch.vtensor
      }}"""
    return execute(parse(text), np.array([[1, 2, 3]], np.float32))[0].tolist()


def operator(name, *operands):
    names = ", ".join(["%t", *operands])
    types = ", ".join(["!torch.tensor", *["!torch.int"] * len(operands)])
    return f'%r = torch.operator "aten.{name}"({names}) : ({types}) -> !torch.tensor'


def test_the_tensor_is_the_base_of_an_in_place_power():
    assert after(operator("pow_.Scalar", "%three")) == [[1, 8, 27]]


def test_an_in_place_view_changes_the_sizes():
    assert after(operator("t_")) == [[1], [2], [3]]
    assert after(operator("squeeze_.dim", "%zero")) == [1, 2, 3]


def test_any_other_write_must_keep_the_sizes():
    body = """
      %column = torch.aten.t %x : !torch.vtensor -> !torch.vtensor
      %other = torch.copy.to_tensor %column : !torch.tensor
      %r = torch.aten.mul_.Tensor %t, %other : !torch.tensor, !torch.tensor -> !torch.tensor"""
    with pytest.raises(DiagnosticError, match=r"f32\[3,3\] cannot be written to f32\[1,3\]"):
        after(body)


@pytest.mark.parametrize(
    "pick",
    [
        """%all = torch.prim.ListConstruct %t : (!torch.tensor) -> !torch.list<tensor>
           %item = torch.aten.__getitem__.t %all, %zero
             : !torch.list<tensor>, !torch.int -> !torch.tensor""",
        """%all = torch.prim.TupleConstruct %t : !torch.tensor -> !torch.tuple<tensor>
           %item = torch.prim.TupleIndex %all, %zero
             : !torch.tuple<tensor>, !torch.int -> !torch.tensor""",
    ],
)
def test_a_write_to_an_item_of_a_container_reaches_the_tensor(pick):
    negation = "%r = torch.aten.neg_ %item : !torch.tensor -> !torch.tensor"
    assert after(f"{pick}\n{negation}") == [[-1, -2, -3]]
