"""An operand that is not proved to have the one value that works is checked when the op runs."""

import pytest
from support.lowered import Case, RunTime, agree_in_numpy, lower, program_of, sample

import torchdialect
from torchdialect.semantics.values import Tensor
from torchdialect.symbolic import Shape, dtypes
from torchpasses import execute


def test_widths_of_the_batch_that_come_from_data():
    x, out = Tensor(dtypes.F32, (1, 1, 3), (1.0, 2.0, 3.0)), Shape(dtypes.F32, (1, 1, 5))
    operands = [x, [1, 1, 0, 0, 0, RunTime(0)], "reflect", None]
    program = program_of("pad", "aten.pad", operands, out, dynamic=False)
    module = torchdialect.parse(lower(program.text))
    assert execute(module, x, 0)[0].tolist() == [[[2, 1, 2, 3, 2]]]
    with pytest.raises(torchdialect.DiagnosticError, match="cannot pad"):
        execute(module, x, 1)


def test_vectors_that_are_empty_only_at_run_time_join_along_any_dimension():
    refused = Shape(dtypes.F32, [0])
    empty, full = [sample(0), sample(0)], [sample(0), sample(2)]
    agree_in_numpy([Case("aten.cat", empty, 1), Case("aten.cat", full, 1, refused=refused)])


def test_a_divisor_that_wraps_to_zero_is_refused():
    x, out = sample(3, dtype="uint8", low=1), Shape(dtypes.U8, [3])
    agree_in_numpy([Case("aten.remainder.Scalar", x, RunTime(256), refused=out)])
