"""Putting ops in their place, and going between SSA values and the values of rules."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from xdsl.builder import Builder
from xdsl.dialects.builtin import LocationAttr
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue
from xdsl.pattern_rewriter import PatternRewriter
from xdsl.rewriter import InsertPoint

from torchdialect import ir
from torchdialect.semantics.custom import CustomOp
from torchdialect.semantics.emitter.handles import HeldList, HeldTensor, HeldUnknown
from torchdialect.semantics.emitter.knowledge import Knowledge
from torchdialect.semantics.evaluator import Evaluator
from torchdialect.semantics.record import RECORDS, Record
from torchdialect.semantics.size_plans import SizePlanner, is_live
from torchdialect.semantics.values import Unknown, Value
from torchdialect.symbolic import Cond, Expr, Shape, ShapeError, Undecided, as_int

ANY_TENSOR = ir.vtensor(None, None)
_TYPES: dict[str, Attribute] = {
    **dict.fromkeys(("int", "ScalarType", "Layout", "MemoryFormat"), ir.INT),
    **{"float": ir.FLOAT, "bool": ir.BOOL, "str": ir.STR, "Device": ir.DEVICE},
    **{"Scalar": ir.NUMBER, "Tensor": ANY_TENSOR},
}
_PLAIN_CONSTANTS = {
    f"constant.{name}" for name in ("int", "float", "bool", "str", "none", "device")
}


def type_named(name: str) -> Attribute | None:
    """The IR's type for one of a schema, unless that is generic."""
    for suffix, wrapped in (("?", ir.optional_of), ("[]", ir.list_of)):
        if name.endswith(suffix):
            inner = type_named(name.removesuffix(suffix))
            return inner and wrapped(inner)
    return _TYPES.get(name)


class Cursor:
    """A place in the IR, and the values that are at hand there."""

    def __init__(
        self,
        point: InsertPoint,
        builder: Builder | None,
        rules: Evaluator,
    ) -> None:
        self.point = point
        self.rules = rules
        """Runs the rules on what is known of operands, and makes nothing."""
        context = getattr(point.block.get_toplevel_object(), "context", None)
        self._custom_ops: Mapping[str, ir.Schema] = context.schemas if context else {}
        self.like: Operation | None = point.insert_before
        self.location: LocationAttr | None = None
        self.facts = rules.facts
        self.planner = SizePlanner(self.facts)
        self.knowledge = Knowledge(rules, self.planner, self.record)
        self.made: list[Operation] = []
        """The ops made so far, in order."""
        self._builder = builder
        self._unpacks: set[Operation] = set()
        self._constants: ChainMap[tuple[str, str], SSAValue] = ChainMap()

    # Ops

    def schema(self, kind: str) -> ir.Schema | None:
        return ir.find_schema(kind) or self._custom_ops.get(kind)

    def record(self, kind: str) -> Record | None:
        custom = self._custom_ops.get(kind)
        return custom.record if isinstance(custom, CustomOp) else RECORDS.get(kind)

    def insert(self, op: Operation) -> Operation:
        if self.location is not None:
            op.location = self.location
        if self._builder is not None:
            self._builder.insert(op, self.point)
        elif self.point.insert_before is None:
            ir.append(self.point.block, op)
        else:
            ir.insert_before(op, self.point.insert_before)
        self.made.append(op)
        return op

    def create(
        self,
        kind: str,
        operands: Sequence[SSAValue],
        types: Sequence[Attribute],
        attributes: Mapping[str, Attribute | int | float | str] | None = None,
        regions: Sequence[Region] = (),
    ) -> Operation:
        return self.insert(ir.create(kind, operands, types, attributes, regions, self.like))

    def result(self, kind: str, operands: Sequence[SSAValue], type: Attribute) -> SSAValue:
        return self.create(kind, operands, [type]).results[0]

    def erase(self, op: Operation) -> None:
        if isinstance(self._builder, PatternRewriter):
            self._builder.erase(op)
        else:
            ir.erase(op)

    def undo(self, count: int) -> None:
        """Erase all but the first `count` ops that were made."""
        while len(self.made) > count:
            if (op := self.made.pop()).parent is not None:
                self.erase(op)

    @contextmanager
    def inside(self, block: Block) -> Iterator[None]:
        """Append to a nested block. Its values and its facts do not leave it."""
        outer = self.point, self._constants
        self.point, self._constants = InsertPoint.at_end(block), self._constants.new_child()
        try:
            with self.planner.region(), self.facts.scope():
                yield
        finally:
            self.point, self._constants = outer

    def cast(self, value: SSAValue, type: Attribute) -> SSAValue:
        if value.type == type:
            return value
        is_tensor = isinstance(value.type, ir.TensorType) and isinstance(type, ir.TensorType)
        return self.result("tensor_static_info_cast" if is_tensor else "derefine", [value], type)

    # From the values of rules

    def constant(self, value: bool | int | float | str | None, is_device: bool = False) -> SSAValue:
        key = _constant_key(value, is_device)
        made = self._constants.get(key)
        if made is None or not is_live(made):
            if is_device and value is not None:
                op = self.create("constant.device", (), [ir.DEVICE], {"value": value})
            else:
                op = self.insert(ir.constant(value, self.like))
            made = self._constants[key] = op.results[0]
        return made

    def value(self, x: Value, type: Attribute | None = None) -> SSAValue:
        """The SSA value that holds `x`, of `type` where a scalar or a list leaves a choice."""
        if isinstance(type, ir.OptionalType):
            type = type.element
        if isinstance(x, HeldTensor):
            return x.value
        if isinstance(x, HeldList) and x.value is not None:
            return x.value
        if isinstance(x, list):
            return self._list(x, type.element if isinstance(type, ir.ListType) else None)
        if isinstance(x, tuple):
            items = [self.value(item) for item in x]
            return self.result("prim.TupleConstruct", items, ir.tuple_of(*(i.type for i in items)))
        if isinstance(x, bool | Cond) and type in (ir.INT, ir.FLOAT, ir.NUMBER):
            x = int(x) if isinstance(x, bool) else as_int(x)  # To torch-mlir no bool is a number.
        if isinstance(x, HeldUnknown | Expr | Cond):
            return self._run_time_scalar(x, type)
        if isinstance(x, int | float):
            if type is ir.FLOAT or type is ir.BOOL:
                return self.constant(float(x) if type is ir.FLOAT else bool(x))
            return self.constant(x)
        if x is None or isinstance(x, str):
            return self.constant(x, is_device=type is ir.DEVICE and x is not None)
        raise Undecided(f"no value in the IR holds {x!r}")

    def _run_time_scalar(self, x: HeldUnknown | Expr | Cond, type: Attribute | None) -> SSAValue:
        value = x.value if isinstance(x, HeldUnknown) else self._computed(x)
        if type is ir.FLOAT and value.type in (ir.INT, ir.NUMBER):
            return self.result("aten.Float.Scalar", [value], ir.FLOAT)
        if type is ir.INT and value.type is ir.NUMBER:
            return self.result("aten.Int.Scalar", [value], ir.INT)
        return value

    def _computed(self, x: Expr | Cond) -> SSAValue:
        plan = self.planner.plan(x) or self.planner.plan(self.facts.simplify(x))
        if plan is None:
            raise Undecided(f"{x} cannot be computed from the values at hand")
        return self.planner.emit(plan, self.constant, self.result)

    def _list(self, items: Sequence[Value], element: Attribute | None) -> SSAValue:
        values = [self.value(item, element) for item in items]
        source = values[0].owner if values else None
        if isinstance(source, Operation) and source.name == "torch.prim.ListUnpack":
            whole = source.operands[0]
            fits = element is None or whole.type is ir.list_of(element)
            if fits and source in self._unpacks and list(source.results) == values:
                return whole
        types = list(dict.fromkeys(_widest(value.type) for value in values))
        if element is None or not all(ir.is_subtype(each, element) for each in types):
            element = _common(types)
        return self.result("prim.ListConstruct", values, ir.list_of(element))

    # To the values of rules

    def hold(self, value: SSAValue) -> Value:
        return self.tied(value, self.knowledge.of(value))

    def tied(self, value: SSAValue, known: Value) -> Value:
        """`known`, with each tensor and each unknown in it tied to its SSA value."""
        op = value.owner
        if isinstance(op, ir.TorchOp) and op.kind == "derefine":
            return self.tied(op.operands[0], known)
        if isinstance(known, Unknown):
            return HeldUnknown(value, known.kind)
        if isinstance(known, tuple):
            return tuple(self._tied_items(value, known))
        if isinstance(known, list):
            items = HeldList(self._tied_items(value, known))
            items.value = value
            return items
        if isinstance(known, Shape):
            if not isinstance(value.type, ir.TensorType):
                value = self.result("prim.unchecked_cast", [value], tensor_type(known))
            self.planner.offer(value, known)
            return HeldTensor(value, known)
        if isinstance(known, Expr | Cond):
            if value.type is ir.NUMBER and isinstance(known, Expr) and not self.planner.plan(known):
                value = self.result("aten.Int.Scalar", [value], ir.INT)
            self.planner.offer(value, known)
        elif isinstance(op, ir.TorchOp) and op.kind in _PLAIN_CONSTANTS:
            self._constants[_constant_key(known, value.type is ir.DEVICE)] = value
        return known

    def _tied_items(self, whole: SSAValue, items: Sequence[Value]) -> Sequence[Value]:
        op, is_list = whole.owner, isinstance(items, list)
        if isinstance(op, ir.TorchOp) and op.kind in ("prim.ListConstruct", "prim.TupleConstruct"):
            return list(map(self.tied, op.operands, items))
        if all(isinstance(x, int | float | str) or self._is_computable(x) for x in items):
            return items
        assert isinstance(whole.type, ir.ListType | ir.TupleType)
        slots = [whole.type.elements[0 if is_list else at] for at in range(len(items))]
        types = [
            tensor_type(item, slot) if isinstance(item, Shape) else slot
            for item, slot in zip(items, slots, strict=True)
        ]
        unpack = self.create("prim.ListUnpack" if is_list else "prim.TupleUnpack", [whole], types)
        self._unpacks.add(unpack)
        for result, item in zip(unpack.results, items, strict=True):
            self.knowledge.learn(result, item)
        return list(map(self.tied, unpack.results, items))

    def _is_computable(self, x: Value) -> bool:
        return isinstance(x, Expr | Cond) and self.planner.plan(x) is not None


def tensor_type(shape: Shape, like: Attribute = ANY_TENSOR) -> ir.TensorType:
    """The type that says all that a type can of `shape`; a mutable one if `like` is."""
    make = ir.tensor if isinstance(like, ir.NonValueTensorType) else ir.vtensor
    if not shape.is_ranked:
        return make(None, shape.scalar_type)
    return make([n if isinstance(n, int) else None for n in shape.sym_sizes], shape.scalar_type)


def _constant_key(value: Value, is_device: bool) -> tuple[str, str]:
    return "device" if is_device else type(value).__name__, repr(value)


def _widest(type: Attribute) -> Attribute:
    return type.like(None, None) if isinstance(type, ir.TensorType) else type


def _common(types: list[Attribute]) -> Attribute:
    """The element type of a list whose items have these types. An empty one is of sizes."""
    if ir.NONE in types and len(types) == 2:
        return ir.optional_of(types[1 - types.index(ir.NONE)])
    if len(types) < 2:
        return types[0] if types else ir.INT
    if all(ir.is_subtype(each, ir.NUMBER) for each in types):
        return ir.NUMBER
    raise ShapeError("no list holds items of the types {}", types)
