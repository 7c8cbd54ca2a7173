"""The lowerings of the ops that move data, against PyTorch."""

import pytest
from support.commands import ROUNDS
from support.lowered import (
    Case,
    RunTime,
    Static,
    agree_in_iree,
    agree_in_numpy,
    dynamic,
    sample,
    static,
)
from support.movement_calls import MAKERS, calls
from support.pytorch_oracle import torch

pytestmark = [pytest.mark.oracle, pytest.mark.filterwarnings("ignore::UserWarning")]

CHECKED = "convert-torch-to-linalg{check-indices=true}"
END = 2**63 - 1


def ints(*sizes, low=0, high=3):
    return sample(*sizes, dtype="int64", low=low, high=high)


def mask(*sizes):
    return sample(*sizes, dtype="bool")


def slices():
    x = sample(3, 5)
    return [
        dynamic("slice.Tensor", x, 1, 1, END, 2),
        dynamic("slice.Tensor", x, 1, 7, END, 1),
        dynamic("slice.Tensor", x, 1, RunTime(-4), RunTime(END), RunTime(3)),
        static("slice.Tensor", x, 1, 5, 9, 1),
        dynamic("select.int", x, 1, RunTime(-2)),
        dynamic("chunk", x, 2, 1),
        dynamic("slice_scatter", x, sample(3, 2), 1, 1, None, 2),
        dynamic("cat", [x, sample(3, 0), ints(3, 1)], 1),
        dynamic("roll", x, [RunTime(-7), 3], [1, 0]),
        dynamic("flip", x, [1]),
        dynamic("unfold", x, 1, 2, 2),
        dynamic("repeat", x, [2, 1, 2]),
        dynamic("pixel_shuffle", sample(1, 8, 2, 3), 2),
        dynamic("constant_pad_nd", x, [2, -1, 0, 1], 1.5),
        dynamic("constant_pad_nd", sample(0, 2), [0, 0, 1, 1], 1.5),
        dynamic("pad", x, [2, 1], "reflect"),
        dynamic("pad", sample(1, 3, 5), [2, 1, 0, 3], "circular"),
        dynamic("triu", x, RunTime(1)),
        dynamic("diag_embed", x, 1),
    ]


def reads():
    x = sample(3, 4)
    return [
        dynamic("embedding", Static(x), ints(2, 5)),
        dynamic("index_select", x, 1, ints(0)),
        dynamic("gather", x, 1, ints(2, 6)),
        dynamic("index.Tensor", sample(3, 2, 4), [ints(2, 1, low=-3), None, ints(5)]),
        dynamic("index.Tensor", x, [mask(3)]),
        dynamic("nonzero", ints(3, 4)),
        dynamic("nonzero", ints(2, 0)),
        static("masked_select", x, mask(4)),
        dynamic("masked_select", x, mask(3, 4) & False),
        dynamic("masked_scatter", x, mask(3, 4), sample(20)),
        dynamic("_unique2", ints(3, 4), True, True, True),
        dynamic("unique_dim", ints(9, 2, high=2), 0, True, True, True),
        dynamic("one_hot", ints(4), -1),
    ]


def writes():
    x = sample(3, 4)
    return [
        static("scatter.src", x, 1, ints(2, 3), sample(3, 3)),
        dynamic("scatter_add", x, 0, ints(70, 4), sample(70, 4)),
        static("scatter_reduce.two", x, 1, ints(3, 5), sample(3, 5), "mean", False),
        dynamic("index_put", x, [ints(5), ints(5)], sample(5), True),
        dynamic("index_put", x, [mask(3, 4)], sample()),
    ]


@pytest.mark.parametrize("cases", [slices, reads, writes])
def test_iree_gives_pytorchs_numbers(cases):
    agree_in_iree(cases())


def has_results(case):
    try:
        return len(case.programs("probe")[0].expected) > 0
    except (RuntimeError, IndexError, ValueError, TypeError, AssertionError):
        return False


@pytest.mark.parametrize("kind", MAKERS)
def test_generated_operands(kind):
    cases = list(filter(has_results, (Case(kind, *operands) for operands in calls(kind, 12))))
    assert cases
    agree_in_numpy(cases[: 2 * ROUNDS])


def test_integers_known_only_at_run_time():
    x, empty = sample(3, 4), sample(0, 4)
    agree_in_numpy(
        [
            *(
                Case("aten.slice.Tensor", x, 1, RunTime(start), RunTime(end), RunTime(step))
                for start, end, step in [(-END - 1, END, 2**40), (END, -END - 1, 1)]
            ),
            Case("aten.narrow", x, 1, RunTime(-3), RunTime(2)),
            Case("aten.narrow.Tensor", x, 1, torch.tensor(1), 2),
            Case("aten.view", x, [RunTime(-1), RunTime(6)]),
            Case("aten.expand", sample(3, 1), [RunTime(-1), RunTime(2)]),
            Case("aten.roll", empty, [RunTime(2)], [0]),
            Case("aten.repeat", x, [RunTime(0), RunTime(2)]),
            Case("aten.split_with_sizes", x, [RunTime(0), RunTime(3)], 0),
            Case("aten.constant_pad_nd", x, [RunTime(-1), RunTime(2)], RunTime(0.5)),
            Case("aten.pad", x, [RunTime(2), RunTime(-1)], "reflect"),
            Case("aten.tril", x, RunTime(-END)),
            Case("aten.diagonal", x, RunTime(-1)),
            Case("aten.one_hot", ints(4), RunTime(5)),
            Case("aten.one_hot", ints(4), RunTime(-1)),
            Case("aten.scatter.value", x, 0, ints(2, 4), RunTime(0.5)),
        ]
    )


def test_what_pytorch_refuses_fails():
    x = sample(3, 4)
    agree_in_numpy(
        [
            Case("aten.select.int", x, 0, 3, refused=x[0]),
            Case("aten.narrow", x, 0, 2, 2, refused=x),
            Case("aten.cat", [x, sample(2, 4)], 1, refused=x),
            Case("aten.chunk", x, RunTime(0), 0, refused=[x]),
            Case("aten.pad", x, [4, 0], "reflect", refused=x),
            Case("aten.gather", x, 0, ints(2, 5), refused=x),
            Case("aten.index_select", sample(0, 4), 0, ints(2), refused=x),
            Case("aten.index.Tensor", x, [mask(2)], refused=x),
            Case("aten.index_put", x, [ints(3) >= 0], sample(2, 4), refused=x),
            Case("aten.masked_scatter", x, mask(3, 4) | True, sample(11), refused=x),
            Case("aten.repeat_interleave.Tensor", torch.tensor([2, -1]), refused=ints(1)),
        ]
    )


def test_an_index_out_of_range_is_clamped_or_asserted():
    x, wrong, nearest = sample(3), torch.tensor([7, 1, -9]), torch.tensor([2, 1, 0])
    for kind, operands in [
        ("aten.gather", lambda index: (x, 0, index)),
        ("aten.index.Tensor", lambda index: (x, [index])),
        ("aten.scatter_add", lambda index: (x, 0, index, x)),
        ("aten.index_put", lambda index: (x, [index], x)),
    ]:
        good, bad = Case(kind, *operands(nearest)), Case(kind, *operands(wrong), refused=x)
        agree_in_numpy([good, bad], CHECKED)
        (program,) = bad.programs("clamped")
        agree_in_numpy([program._replace(expected=[good.reference().numpy()])])


class Onnx(Case):
    """Operands that PyTorch refuses, with the result that they have in ONNX."""

    def giving(self, result):
        self.reference = lambda: result
        return self


def test_negative_steps_and_indices_mean_what_they_do_in_onnx():
    x = sample(2, 5)
    agree_in_numpy(
        [
            Onnx("aten.slice.Tensor", x, 1, -1, -END, -2).giving(x[:, [4, 2, 0]]),
            Onnx("aten.slice.Tensor", x, 1, END, 1, RunTime(-2)).giving(x[:, [4, 2]]),
            Onnx("aten.slice.Tensor", x[:0], 0, -1, -END, -1).giving(x[:0]),
            Onnx("aten.index_select", x, 1, torch.tensor([-1, -5])).giving(x[:, [4, 0]]),
        ]
    )
