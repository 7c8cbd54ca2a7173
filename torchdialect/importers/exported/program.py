"""A whole program as a module: `@main`, its weights, and a global slot for each that it writes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from xdsl.dialects.builtin import ArrayAttr, ModuleOp, SymbolRefAttr
from xdsl.dialects.func import FuncOp, ReturnOp
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from torchdialect import ir
from torchdialect._numpy import np
from torchdialect.diagnostics import report
from torchdialect.importers.exported import signature
from torchdialect.importers.exported.blocks import BlockWriter, mutable_type
from torchdialect.importers.exported.encoding import Json, typed, variant
from torchdialect.importers.exported.graphs import Given, GraphReader, GraphValue, values_in
from torchdialect.importers.exported.guards import Guards
from torchdialect.importers.exported.nodes import NodeImporter
from torchdialect.importers.exported.stored import Finder, StoredTensor
from torchdialect.importers.exported.symbols import SizeSymbols
from torchdialect.importers.files import bad_file
from torchdialect.importers.names import identifiers
from torchdialect.ir.module import TorchModule
from torchdialect.ir.weights import weight
from torchdialect.syntax import TorchContext
from torchdialect.syntax.verifier import verify

# What following JSON of another form raises.
_MALFORMED = (LookupError, TypeError, AttributeError, OverflowError, RecursionError)


def import_program(
    file: str, read: Callable[[], tuple[Json, Finder]], context: TorchContext
) -> ModuleOp:
    try:
        module = _Program(file, *read(), context).module()
    except ValueError as failure:
        raise bad_file(file, str(failure)) from None
    except _MALFORMED as failure:
        cause = f"it lacks {failure}" if isinstance(failure, KeyError) else failure
        raise bad_file(file, f"the program is malformed: {cause}") from failure
    verify(module)
    return module


class _Program:
    def __init__(self, file: str, program: Json, find: Finder, context: TorchContext) -> None:
        self._context, self._json = context, program["graph_module"]
        self._body, self._initializer = Block(), Block()
        self._b = BlockWriter(self._body, file)
        self._slots: dict[str, SSAValue] = {}
        """The initial value of each."""
        self._inputs: dict[str, GraphValue] = {}
        """The arguments and the weights, by their names in the model."""
        self._weights: dict[StoredTensor, GraphValue] = {}
        self._arguments: list[GraphValue] = []
        self._given: list[Given] = []
        """The arguments, and the constants that the program was traced for."""
        self._guards: Json = program.get("guards_code", [])

        reader = GraphReader(self._json["graph"])
        pairs = zip(self._json["signature"]["input_specs"], reader.declare_inputs(), strict=True)
        self._graph = reader.read([self._input(spec, given, find) for spec, given in pairs])
        self._symbols = SizeSymbols(self._b, program["range_constraints"], self._arguments)
        self._nodes = NodeImporter(self._b, self._graph, self._schema, self._symbols)

    def module(self) -> ModuleOp:
        main = self._main()
        self._b.finish_listing()
        module = TorchModule([*self._state(), main])
        vars(module).update(context=self._context, origin=(self._b.listing, 0))
        return module

    def _schema(self, kind: str) -> ir.Schema | None:
        return ir.find_schema(kind) or self._context.schemas.get(kind)

    def _input(self, spec: Json, given: Given, find: Finder) -> Given:
        """What stands for an input. Tied weights are one value, and a constant is no argument."""
        if "user_input" in spec or "constant_input" in spec:
            self._given.append(given)
        if not isinstance(given, GraphValue) or "token" in spec:
            return None
        if (name := signature.weight_name(spec)) is not None:
            stored = find(name)
            if (stored.dtype, stored.sizes) != (given.dtype, given.sizes):
                saved = ir.vtensor(stored.sizes, stored.dtype)
                raise ValueError(f"the weight '{name}' is a {saved}, not a {given.type}")
            given = self._weights.setdefault(stored, GraphValue(name, given.type, (), given.meta))
            self._inputs[name] = given
        elif variant(spec)[0] == "user_input":
            self._arguments.append(given)
            self._inputs[given.name] = given
        return given

    def _main(self) -> FuncOp:
        b, specs = self._b, self._json["signature"]["output_specs"]
        # A functionalized graph gives the new value of each input that the model writes.
        updates = {
            self._inputs[name]: at
            for at, spec in enumerate(specs)
            if (name := signature.target_name(spec)) is not None
        }
        written = self._nodes.mutable.union(updates)
        made = self._define_arguments(written) | self._define_weights(written)
        self._check_guards()
        outputs = self._nodes.run()
        names = signature.result_names(self._json)
        results = [b.value(outputs[at]) for at in names]
        for target, at in updates.items():
            b.op("overwrite.tensor.contents", [b.cast(outputs[at], target.type), made[target]])
        b.add(ReturnOp(*results))
        return FuncOp(
            "main",
            (self._body.arg_types, [each.type for each in results]),
            Region(self._body),
            arg_attrs=identifiers([each.name for each in self._arguments]),
            res_attrs=identifiers(self._result_names(names)),
        )

    def _check_guards(self) -> None:
        b, guards = self._b, Guards(self._b, self._given)
        for code in self._guards:
            b.locate("guard", f"{typed(str, code):.200}")
            guards.enforce(code, lambda message: report(self._context, b.warning(message)))

    def _result_names(self, names: dict[int, str | None]) -> Sequence[str]:
        outputs = self._graph.outputs
        return [name or getattr(outputs[at], "name", f"output_{at}") for at, name in names.items()]

    def _define_arguments(self, written: set[GraphValue]) -> dict[GraphValue, SSAValue]:
        made: dict[GraphValue, SSAValue] = {}
        for value in self._arguments:
            self._b.locate(value.name, "input")
            type = mutable_type(value.type) if value in written else value.type
            made[value] = self._body.insert_arg(type, len(made))
            self._nodes.define(value, made[value])
            self._symbols.bind_input(value, self._b.value(self._nodes.read(value)))
        return made

    def _define_weights(self, written: set[GraphValue]) -> dict[GraphValue, SSAValue]:
        used = {x for node in self._graph.nodes for x in node.inputs()}
        used.update(written, values_in(self._graph.outputs))
        weights = {stored: value for stored, value in self._weights.items() if value in used}
        sharers = Counter(stored.storage.key for stored in weights)
        made: dict[GraphValue, SSAValue] = {}
        for stored, value in weights.items():
            self._b.locate(value.name, "weight")
            if value not in written:
                (made[value],) = self._b.add(self._literal(value.name, stored)).results
            elif sharers[stored.storage.key] == 1:
                made[value] = self._slot(value.name, stored)
            else:
                raise ValueError(f"'{value.name}' is written, and shares its storage with another")
            self._nodes.define(value, made[value])
        return made

    def _literal(self, name: str, stored: StoredTensor) -> Operation:
        return weight(self._context.resources, name, stored.sizes, stored.dtype, stored.read)

    def _slot(self, name: str, stored: StoredTensor) -> SSAValue:
        types = [ir.tensor(stored.sizes, stored.dtype)]
        if np.frombuffer(stored.read(), np.uint8).any():
            initial = self._literal(name, stored)
        else:  # State stays in the text, and an empty cache can be large.
            initial = ir.literal(stored.sizes, stored.dtype, 0)
        with self._b.inside(self._initializer):
            (self._slots[name],) = self._b.op("tensor.literal", (), types, initial.properties)
        return self._b.op("global_slot.get", (), types, {"slot": SymbolRefAttr(name)})[0]

    def _state(self) -> list[Operation]:
        if not self._slots:
            return []
        names = {"slotSymNames": ArrayAttr(map(SymbolRefAttr, self._slots))}
        end = ir.create("initialize.global_slots", self._slots.values(), (), names)
        ir.append(self._initializer, end)
        slots: list[dict[str, Attribute | str]] = [
            {"sym_name": name, "sym_visibility": "private", "typeBound": initial.type}
            for name, initial in self._slots.items()
        ]
        return [
            ir.create(
                "global_slot.module_initializer", (), (), regions=[Region(self._initializer)]
            ),
            *(ir.create("global_slot", (), (), attributes) for attributes in slots),
        ]
