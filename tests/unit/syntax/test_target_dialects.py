"""The lowered form is read back as it is printed, and printed as MLIR prints it."""

import pytest
from support.commands import process, torch_mlir, torch_opt
from support.lowered_samples import EVERY_FORM, NAMED_OPS, named_op

import torchdialect
from torchdialect.ir import walk
from torchdialect.targets import structure
from torchdialect.targets.structured import LAYOUTS


def test_a_window_reads_at_its_stride_and_dilation():
    module = torchdialect.parse(named_op("linalg.conv_1d_ncw_fcw", "ncW,fcW->nfw"))
    _, _, maps, reductions = structure(next(op for op in walk(module) if "conv" in op.name))
    batch, filter, position, channel, tap = point = (10, 20, 30, 40, 50)
    assert [tuple(each.eval(point, [])) for each in maps] == [
        (batch, channel, 2 * position + 3 * tap),
        (filter, channel, tap),
        (batch, filter, position),
    ]
    assert reductions == [False, False, False, True, True]


@pytest.mark.oracle
def test_we_print_what_mlir_prints():
    for text in (EVERY_FORM, NAMED_OPS):
        assert torch_opt(text) == torch_mlir(text).out


@pytest.mark.oracle
def test_named_ops_have_the_loops_and_bodies_that_mlir_gives_them():
    def meanings(text):
        for op in walk(torchdialect.parse(text)):
            if op.regions and op.name.startswith("linalg."):
                _, _, maps, reductions = structure(op)
                loops = [100**loop for loop in range(len(reductions))]
                reads = [each.eval(loops, []) for each in maps]
                # MLIR may order the loops otherwise, so they are named by their first use.
                yield _renamed(reads, reductions), [inner.name for inner in op.regions[0].ops]

    general = process("iree-opt", "--linalg-generalize-named-ops", stdin=NAMED_OPS.encode()).out
    assert general.count("linalg.generic") == len(LAYOUTS)
    assert list(meanings(NAMED_OPS)) == list(meanings(general))


def _renamed(reads, reductions):
    def factors(position):
        return [(loop, position // 100**loop % 100) for loop in range(len(reductions))]

    order = [loop for row in reads[::-1] for at in row for loop, k in factors(at) if k]
    return [
        [{(order.index(loop), k, reductions[loop]) for loop, k in factors(at) if k} for at in row]
        for row in reads
    ]
