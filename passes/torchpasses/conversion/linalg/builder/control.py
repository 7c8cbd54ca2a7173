"""Sequential loops and branches inside one lowering, as `scf` ops.

They carry scalars and tensors, each of which keeps its dtype and sizes throughout.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeAlias

from xdsl.ir import Region, SSAValue

from torchdialect.semantics.primitives import Element, State, Step
from torchdialect.symbolic.dtypes import BOOL
from torchdialect.targets.build import INDEX, scalar_type
from torchpasses.conversion.linalg.builder.buffers import Buffers
from torchpasses.conversion.linalg.builder.values import LoweredTensor, Number, as_number

Carried: TypeAlias = Sequence[Element | LoweredTensor]
Following: TypeAlias = Sequence[Number | LoweredTensor]
"""The next values, each of which is converted to the type of the one that it replaces."""
Results: TypeAlias = list[Any]
"""An `Element` or a `LoweredTensor` for each that was given, which only the caller can tell."""


class Control(Buffers):
    def loop(self, count: Number, initial: Carried, body: Callable[..., Following]) -> Results:
        """`for i in range(count): carried = body(i, *carried)`."""
        bounds = [self.size(bound).value for bound in (0, count, 1)]
        types = [each.value.type for each in initial]
        counter, *carried = self.open([scalar_type(INDEX), *types])
        position = Element(self, counter, INDEX)
        position.natural = True
        region = self._trip(partial(body, position), self._like(initial, carried))
        op = self.emit("scf.for", [*bounds, *self._values(initial, initial)], types, None, [region])
        if any(inner.name == "func.call" for inner in region.walk()):
            self.keep(op)  # It moves the random generator, even if nothing uses what it gives.
        return self._like(initial, op.results)

    def loop_while(
        self, initial: Carried, test: Callable[..., Number], body: Callable[..., Following]
    ) -> Results:
        """`while test(*carried): carried = body(*carried)`."""
        types = [each.value.type for each in initial]
        carried = self.open(types)
        goes_on = self.cast(test(*self._like(initial, carried)), BOOL)
        before = self.close("scf.condition", [goes_on.value, *carried])
        after = self._trip(body, self._like(initial, self.open(types)))
        op = self.emit("scf.while", self._values(initial, initial), types, None, [before, after])
        return self._like(initial, op.results)

    def iterate(self, state: State, test: Callable[..., Element], step: Step) -> State:
        return self.loop_while(state, test, step)

    def branch(
        self, condition: Number, then: Callable[[], Carried], otherwise: Callable[[], Following]
    ) -> Results:
        """Runs one side only, unlike `where`. `then` gives `Element`s and `LoweredTensor`s."""
        test = self.cast(condition, BOOL)
        self.open()
        results = then()
        regions = [self.close("scf.yield", self._values(results, results))]
        self.open()
        regions.append(self.close("scf.yield", self._values(otherwise(), results)))
        types = [each.value.type for each in results]
        return self._like(results, self.emit("scf.if", [test.value], types, None, regions).results)

    def _trip(self, body: Callable[..., Following], carried: Carried) -> Region:
        following = self._like(carried, self._values(body(*carried), carried))
        results: Results = self.in_their_buffers(carried, following)
        return self.close("scf.yield", [each.value for each in results])

    def _like(self, models: Carried, values: Sequence[SSAValue]) -> Results:
        return [
            LoweredTensor(value, model.sym_sizes, model.dtype)
            if isinstance(model, LoweredTensor)
            else Element(self, value, model.dtype)
            for model, value in zip(models, values, strict=True)
        ]

    def _values(self, carried: Following, models: Carried) -> list[SSAValue]:
        return [
            self.resized(self.convert(each, model.dtype), model.sym_sizes).value
            if isinstance(each, LoweredTensor) and isinstance(model, LoweredTensor)
            else self.cast(as_number(each), model.dtype).value
            for each, model in zip(carried, models, strict=True)
        ]
