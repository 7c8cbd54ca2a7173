"""A view that only merges or splits neighbouring dimensions needs none of the other sizes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, cast

from torchdialect.semantics.evaluator import Evaluator
from torchdialect.symbolic import Cond, Facts, Shape, ShapeError, Size, Undecided, same
from torchpasses.analysis import Step


class Candidate(NamedTuple):
    kind: str
    operands: list[Any]
    """Those after the tensor."""
    kept: range | None = None
    """The items of the view's size list that make up the last operand, if they do."""


def local_reshape(facts: Facts, step: Step) -> Candidate | None:
    """A `flatten`, `unflatten` or the like that can replace a view with computed sizes."""
    (x, sizes), (out,) = step.operands, step.results
    if not (isinstance(sizes, list) and isinstance(x, Shape) and isinstance(out, Shape)):
        return None
    if not (x.is_ranked and out.is_ranked):
        return None
    if all(isinstance(size, int) for size in sizes) or len(sizes) != out.rank:
        return None
    with facts.scope():
        facts.restore(step.after)
        candidates = list(
            _candidates(x, out, cast(list[Size], sizes), lambda a, b: facts.proves(a == b))
        )
        return next((each for each in candidates if _is_equivalent(facts, step, each)), None)


def _candidates(
    x: Shape,
    out: Shape,
    sizes: Sequence[Size],
    equal: Callable[[Size, Size], bool],
) -> Iterator[Candidate]:
    old, new = x.sym_sizes, out.sym_sizes
    shared = min(len(old), len(new))
    prefix = next((i for i in range(shared) if not equal(old[i], new[i])), shared)
    suffix = next((i for i in range(shared) if not equal(old[~i], new[~i])), shared)
    extra = abs(len(old) - len(new))
    if extra == 1 and prefix + suffix >= shared:
        for dim in range(shared - suffix, prefix + 1):
            if same(max(old, new, key=len)[dim], 1):
                yield Candidate(
                    "aten.squeeze.dim" if len(old) > shared else "aten.unsqueeze", [dim]
                )
    if not extra:
        return
    for dim in range(max(shared - 1 - suffix, 0), min(prefix + 1, shared)):
        if len(old) > len(new):
            yield Candidate("aten.flatten.using_ints", [dim, dim + extra])
            continue
        group = range(dim, dim + extra + 1)
        inferred = [new[i] if isinstance(new[i], int) else -1 for i in group]
        if inferred.count(-1) <= 1:
            yield Candidate("aten.unflatten.int", [dim, inferred])
        if sum(not isinstance(sizes[i], int) for i in group) < sum(
            not isinstance(size, int) for size in sizes
        ):
            yield Candidate("aten.unflatten.int", [dim, [sizes[i] for i in group]], group)


def _is_equivalent(facts: Facts, step: Step, candidate: Candidate) -> bool:
    """Whether the new op gives the same sizes wherever the view succeeds, and checks as much."""
    x, out, (kind, operands, _) = step.operands[0], cast(Shape, step.results[0]), candidate
    try:
        facts.restore(step.after)
        result = Evaluator(facts, limit=0).call(kind, x, *operands)
        pairs = zip(result.sym_sizes, out.sym_sizes, strict=True)
        if facts.required or not all(facts.proves(a == b) for a, b in pairs):
            return False
        facts.restore(step.before)
        Evaluator(facts, limit=0).call(kind, x, *operands)
        return checks_no_more(facts, step)
    except (ShapeError, Undecided):
        return False
    finally:
        facts.required.clear()


def checks_no_more(facts: Facts, step: Step) -> bool:
    """Whether the facts cover all that a view needs, but for its refusal of some empty tensors."""
    with facts.scope():
        for need in step.required:
            if not _is_sign(need.condition) and not facts.proves(need.condition):
                return False
            facts.assume(need.condition)
    return True


def _is_sign(condition: Cond) -> bool:
    if not condition.is_comparison:
        return condition.relation == "and" and all(map(_is_sign, condition.args))
    (size,) = condition.args
    is_of_sizes = all(symbol.is_size for symbol in size.symbols)
    is_positive = condition.relation == ">=" and size.constant == -1 and len(size.terms) == 2
    return is_of_sizes and (is_positive or (condition.relation == "!=" and len(size.terms) == 1))
