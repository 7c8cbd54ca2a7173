"""The view family with symbolic sizes: right at every size, and never more than two ops."""

import itertools
import math
import random

import numpy as np
import pytest
from support.lowered import Case, RunTime, Static, agree_in_iree, agree_in_numpy, lower, sample

import torchdialect
import torchpasses
from torchpasses.interpreter.execution import execute


def random_view(rng):
    """A view whose two sides group the same factors differently. A name is a run-time size."""

    def grouped(factors):
        groups = [[]] if factors else []
        for factor in factors:
            groups += [[]] * (rng.random() < 0.55)
            groups[-1] = [*groups[-1], factor]
        return groups + [[]] * (rng.random() < 0.2)

    factors = rng.choices(["a", "b", "c", 1, 2, 3], k=rng.randrange(5))
    old = grouped(factors)
    if rng.random() < 0.3:
        rng.shuffle(factors)
    return old, grouped(factors)


def view_function(old, new):
    """`x` has the old sizes, which the bindings tie to the sizes of three vectors."""
    vector = "!torch.vtensor<[?],f32>"

    def tensor(groups):
        sizes = ("?" if {*"abc"} & {*group} else str(math.prod(group)) for group in groups)
        return f"!torch.vtensor<[{','.join(sizes)}],f32>"

    lines = [f"%{n} = torch.constant.int {n}" for n in range(4)]
    for name in "abc":
        lines += [
            f'%s{name} = torch.symbolic_int "{name}" {{min_val = 0, max_val = 9}} : !torch.int',
            f"torch.bind_symbolic_shape %v{name}, [%s{name}], affine_map<()[s] -> (s)> : {vector}",
            f"%{name} = torch.aten.size.int %v{name}, %0 : {vector}, !torch.int -> !torch.int",
        ]
    bound = ", ".join(" * ".join(map(str, [*group, 1])) for group in old)
    lines.append(
        f"torch.bind_symbolic_shape %x, [%sa, %sb, %sc], "
        f"affine_map<()[a, b, c] -> ({bound})> : {tensor(old)}"
    )
    sizes = []
    for group in new:
        sizes.append("%1")
        for factor in group:
            product = f"torch.aten.mul.int {sizes[-1]}, %{factor}"
            sizes[-1] = f"%p{len(lines)}"
            lines.append(f"{sizes[-1]} = {product} : !torch.int, !torch.int -> !torch.int")
    types = ", ".join(["!torch.int"] * len(sizes))
    body = "\n".join(lines)
    return f"""
        func.func @main(%va: {vector}, %vb: {vector}, %vc: {vector}, %x: {tensor(old)})
            -> {tensor(new)} {{
          {body}
          %sizes = torch.prim.ListConstruct {", ".join(sizes)} : ({types}) -> !torch.list<int>
          %y = torch.aten.view %x, %sizes : {tensor(old)}, !torch.list<int> -> {tensor(new)}
          return %y : {tensor(new)}
        }}"""


@pytest.mark.parametrize("seed", range(60))
def test_any_regrouping_is_at_most_a_collapse_and_an_expand(seed):
    old, new = random_view(random.Random(seed))
    text = lower(view_function(old, new))
    assert text.count("tensor.collapse_shape") <= 1 and text.count("tensor.expand_shape") <= 1
    assert "torch.aten.view" not in text  # No check is left: the bindings prove the view.
    module = torchdialect.parse(text)
    for values in itertools.product((0, 1, 5), (1, 2), (0, 3)):
        named = dict(zip("abc", values, strict=True))
        before, after = (
            [math.prod(named.get(factor, factor) for factor in group) for group in groups]
            for groups in (old, new)
        )
        x = np.arange(math.prod(before), dtype="f4").reshape(before)
        (y,) = execute(module, *(np.zeros(n, "f4") for n in values), x)
        assert y.shape == tuple(after)
        np.testing.assert_array_equal(y.ravel(), x.ravel())


def view_cases():
    x = sample(2, 3, 4)
    return [
        Case("aten.view", x, [6, 4]),
        Case("aten.view", x, [4, -1, 2]),
        Case("aten.view", x, [RunTime(-1), RunTime(4)]),
        Case("aten.view", sample(2, 3), [-1, 4], refused=sample(1, 4)),
        Case("aten.view", sample(), [1, 1]),
        Case("aten.view", sample(1, 1), []),
        Case("aten.view", sample(0, 3), [0, 7]),
        Case("aten.reshape", sample(2, 0, 3), [RunTime(2), RunTime(5), RunTime(0)]),
        Case("aten.flatten.using_ints", x, 1, -1),
        Case("aten.unflatten.int", x, 2, [RunTime(2), -1]),
        Case("aten.squeeze.dim", sample(2, 1, 3), 1),
        Case("aten.unsqueeze", x, -1),
        Case("aten.permute", x, [2, 0, 1]),
        Case("aten.transpose.int", Static(sample(2, 1, 3)), 0, 1),
        Case("aten.t", sample(2, 3, dtype="bool")),
        Case("aten.expand", sample(3, 1), [2, 3, 4]),
        Case("aten.expand", sample(3, 1), [RunTime(-1), RunTime(0)]),
        Case("aten.expand", sample(3, 2), [3, 4], refused=sample(3, 4)),
    ]


@pytest.mark.oracle
@pytest.mark.parametrize("agree", [agree_in_numpy, agree_in_iree])
def test_views_agree_with_pytorch(agree):
    agree(view_cases())


def test_sizes_that_come_after_an_unknown_op_are_worked_out_by_the_run():
    scalar, cube = "!torch.vtensor<[],si64>", "!torch.vtensor<[?,?,?],f32>"
    module = torchdialect.parse(f"""
    func.func @main(%x: {cube}, %s: {scalar}, %t: {scalar}, %never: !torch.bool) -> {cube} {{
      torch.prim.If %never -> () {{
        %u = torch.operator "my.op"() : () -> !torch.int
        torch.prim.If.yield
      }} else {{
        torch.prim.If.yield
      }}
      %two = torch.constant.int 2
      %a = torch.aten.item %s : {scalar} -> !torch.int
      %b = torch.aten.item %t : {scalar} -> !torch.int
      %sizes = torch.prim.ListConstruct %a, %two, %b
          : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
      %y = torch.aten.view %x, %sizes : {cube}, !torch.list<int> -> {cube}
      return %y : {cube}
    }}""")
    torchpasses.run(module, "torch-to-linalg-pipeline{partial=true}")
    assert "torch.aten.view" not in torchdialect.to_text(module)
    x = np.arange(12, dtype="f").reshape(1, 4, 3)
    for given, a, b in [(x, 2, 3), (x, -1, 2), (x, 6, -1), (x[:0], 0, 5), (x[:0], -1, 5)]:
        (y,) = execute(module, given, np.array(a), np.array(b), False)
        np.testing.assert_array_equal(y, given.reshape(a, 2, b), strict=True)
    for given, a, b in [(x, 2, 2), (x, -1, -1), (x, -2, -3), (x, -1, 4), (x[:0], -1, 0)]:
        with pytest.raises(torchdialect.DiagnosticError, match="cannot view"):
            execute(module, given, np.array(a), np.array(b), False)
