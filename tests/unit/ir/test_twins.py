"""What the schemas say of ops that write: their functional twins, and whether they resize."""

import pytest

from torchdialect.ir.schema import Schema, find_schema
from torchdialect.ir.twins import functional_twin, is_in_place


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("add_.Tensor", "add.Tensor"),
        ("add.out", "add.Tensor"),
        ("add.Scalar_out", "add.Scalar"),
        ("pow_.Scalar", "pow.Tensor_Scalar"),
        ("pow_.Tensor", "pow.Tensor_Tensor"),
        ("floor_divide_.Tensor", "floor_divide"),
        ("transpose_", "transpose.int"),
        ("__iand__.Tensor", "__and__.Tensor"),
        ("normal_", "normal_functional"),
        ("max.dim_max", "max.dim"),
    ],
)
def test_a_twin_is_found_by_its_arguments(name, twin):
    assert functional_twin(find_schema(f"aten.{name}")).kind == f"aten.{twin}"


@pytest.mark.parametrize("name", ["add.Tensor", "fill_diagonal_", "polygamma_", "append.t"])
def test_an_op_may_have_no_twin(name):
    assert functional_twin(find_schema(f"aten.{name}")) is None


def test_an_op_whose_only_operand_is_its_out_is_not_in_place():
    assert is_in_place(Schema.parse("my::fill_(Tensor(a!) self) -> Tensor(a!)"))
    assert not is_in_place(Schema.parse("my::fill.out(*, Tensor(a!) out) -> Tensor(a!)"))


@pytest.mark.parametrize("name", ["t_", "resize_", "set_data", "addbmm_", "add.out"])
def test_these_may_resize(name):
    assert find_schema(f"aten.{name}").may_resize


@pytest.mark.parametrize("name", ["t", "add_.Tensor", "copy_", "detach_", "append.t"])
def test_these_never_resize(name):
    assert not find_schema(f"aten.{name}").may_resize


def test_a_write_that_we_know_nothing_of_may_resize():
    assert Schema.parse("my::grow_(Tensor(a!) self) -> Tensor(a!)").may_resize
