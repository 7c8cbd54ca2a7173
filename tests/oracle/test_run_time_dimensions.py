"""Ops whose dimension is an argument of the lowered function, against numpy."""

import numpy as np
import pytest
from support.lowered import Program, agree_in_iree, agree_in_numpy, lower
from support.upstream import BUFFERIZE, after

from torchdialect import DiagnosticError

X = np.random.default_rng(0).standard_normal((2, 3, 4)).astype("float32")
ANY = "!torch.vtensor<[?,?,?],f32>"
SUM = "sum.dim_IntList %x, %dims, %true, %none : {x}, !torch.list<int>, !torch.bool, !torch.none"
SWAP = "transpose.int %x, %dim, %other : {x}, !torch.int, !torch.int"
SCAN = "cumsum %x, %dim, %none : {x}, !torch.int, !torch.none"


def program(call, dim, expected, *, sizes="?,3,4", result=ANY, name="main"):
    x = f"!torch.vtensor<[{sizes}],f32>"
    text = f"""
    func.func @{name}(%x: {x}, %dim: !torch.int, %other: !torch.int) -> {result} {{
      %true = torch.constant.bool true
      %none = torch.constant.none
      %dims = torch.prim.ListConstruct %dim : (!torch.int) -> !torch.list<int>
      %y = torch.aten.{call.format(x=x)} -> {result}
      return %y : {result}
    }}"""
    inputs = [X, np.asarray(dim), np.asarray(1)]
    return Program(name, text, inputs, None if expected is None else [expected])


@pytest.mark.parametrize("dim", [-3, 1, 2])
def test_each_dimension_gives_its_result(dim):
    agree_in_numpy([program(SUM, dim, X.sum(dim, keepdims=True))])
    agree_in_numpy([program(SWAP, dim, X.swapaxes(dim, 1))])
    agree_in_numpy([program(SCAN, dim, X.cumsum(dim))])


@pytest.mark.parametrize("dim", [-4, 3])
def test_a_dimension_out_of_range_fails_the_run(dim):
    agree_in_numpy([program(SUM, dim, None)])


def test_the_type_of_the_result_rules_dimensions_out():
    result = "!torch.vtensor<[2,?,?],f32>"
    agree_in_numpy([program(SUM, 2, X.sum(2, keepdims=True), result=result)])
    agree_in_numpy([program(SUM, 0, None, result=result)])


def test_too_many_cases_are_refused():
    ones = ",".join("1" * 12)
    result = f"!torch.vtensor<[{ones}],f32>"
    with pytest.raises(DiagnosticError, match="more than 512 ways"):
        lower(program(SWAP, 0, None, sizes=ones, result=result).text)


@pytest.mark.oracle
def test_in_iree():
    sums = [program(SUM, dim, X.sum(dim, keepdims=True), name=f"sum{dim}") for dim in (0, 2)]
    after(BUFFERIZE, lower(sums[0].text))
    agree_in_iree(sums)
