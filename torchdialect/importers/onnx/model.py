"""Reading an `.onnx` file into a module whose `@main` has a `torch.operator` for each node."""

from __future__ import annotations

from collections.abc import Sequence

import onnx
from google.protobuf.message import DecodeError
from onnx import ModelProto, ValueInfoProto
from xdsl.dialects.builtin import DictionaryAttr, ModuleOp, StringAttr
from xdsl.dialects.func import FuncOp, ReturnOp
from xdsl.ir import Attribute, Block, Region, SSAValue
from xdsl.ir.affine import AffineExpr

from torchdialect import ir
from torchdialect.importers.files import bad_file
from torchdialect.importers.names import identifiers
from torchdialect.importers.onnx import spelling
from torchdialect.importers.onnx.checking import normalized, opsets_of
from torchdialect.importers.onnx.graphs import GraphImporter, Scope, inputs_of, signed, type_of
from torchdialect.importers.onnx.tensors import ModelFiles
from torchdialect.importers.onnx.wire import without_weights
from torchdialect.ir.module import TorchModule
from torchdialect.syntax import TorchContext

_ONNX_FAILURES = (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, RuntimeError)


def read_model(path: str, context: TorchContext, infer_types: bool) -> ModuleOp:
    files = ModelFiles(path)
    importer = GraphImporter(context.resources, files)
    try:
        model = normalized(ModelProto.FromString(without_weights(files.own, files.path.name)))
        if infer_types:
            model = onnx.shape_inference.infer_shapes(model, data_prop=True)
        module = TorchModule([_main(model, importer)])
    except DecodeError as failure:
        raise bad_file(path, f"this is not an ONNX model, or is cut short: {failure}") from None
    except (ValueError, TypeError, *_ONNX_FAILURES) as failure:
        raise bad_file(path, str(failure)) from None
    vars(module).update(context=context, origin=(importer.listing, 0))
    return module


def _main(model: ModelProto, importer: GraphImporter) -> FuncOp:
    graph = model.graph
    inputs = inputs_of(graph)
    block = Block(arg_types=[type_of(each.type) for each in inputs])
    _bind_named_sizes(block, inputs)
    scope = Scope(dict(zip((each.name for each in inputs), block.args, strict=True)))
    results = importer.fill(block, graph, scope)
    ir.append(block, ReturnOp(*results))
    types = block.arg_types, [result.type for result in results]
    given, made = (identifiers([each.name for each in side]) for side in (inputs, graph.output))
    main = FuncOp("main", types, Region(block), arg_attrs=given, res_attrs=made)
    main.attributes.update(_metadata(model))
    return main


def _bind_named_sizes(block: Block, inputs: Sequence[ValueInfoProto]) -> None:
    """Dimensions of one name are one symbol. One that has none is named for where it is."""
    symbols: dict[str, SSAValue] = {}
    for argument, each in zip(block.args, inputs, strict=True):
        dims, type = each.type.tensor_type.shape.dim, argument.type
        if not (isinstance(type, ir.TensorType) and any(dim.dim_param.strip("?") for dim in dims)):
            continue
        sizes = [
            (dim.dim_param.strip("?") or f"{each.name}_dim{at}") if size is None else size
            for at, (dim, size) in enumerate(zip(dims, type.sizes or (), strict=True))
        ]
        names = list(dict.fromkeys(size for size in sizes if isinstance(size, str)))
        for name in names:
            if name not in symbols:
                ir.append(block, op := ir.symbolic_int(name, 0, 2**63 - 1))
                symbols[name] = op.results[0]
        exprs = [
            AffineExpr.symbol(names.index(x)) if isinstance(x, str) else AffineExpr.constant(x)
            for x in sizes
        ]
        ir.append(block, ir.bind_symbolic_shape(argument, [symbols[x] for x in names], exprs))


def _metadata(model: ModelProto) -> dict[str, Attribute]:
    opsets = {domain: signed(version) for domain, version in opsets_of(model).items()}
    found: dict[str, Attribute] = {
        f"{spelling.META_PREFIX}ir_version": signed(model.ir_version),
        f"{spelling.META_PREFIX}producer_name": StringAttr(model.producer_name),
        f"{spelling.META_PREFIX}producer_version": StringAttr(model.producer_version),
    }
    if "" in opsets:
        found[spelling.OPSET] = opsets.pop("")
    if opsets:
        found[spelling.OTHER_OPSETS] = DictionaryAttr(opsets)
    return found
