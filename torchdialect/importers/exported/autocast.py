"""The casts of `torch.autocast`. A graph has the types that they lead to, but not the casts."""

from __future__ import annotations

from torchdialect.importers.exported.graphs import GraphNode, GraphValue, values_in
from torchdialect.symbolic import DType
from torchdialect.symbolic.dtypes import BF16, C64, F16, F32

# These narrow all their operands. Others, such as the norms, take mixed dtypes as they are.
_NARROWING = """
    _convolution _native_multi_head_attention addbmm addmm addmv addr baddbmm bmm chain_matmul
    conv1d conv2d conv3d conv_tbc conv_transpose1d conv_transpose2d conv_transpose3d convolution
    einsum gru gru_cell linalg_multi_dot linalg_vecdot linear lstm lstm_cell matmul mm mv prelu
    rnn_relu_cell rnn_tanh_cell scaled_dot_product_attention
"""


def autocast_dtypes(node: GraphNode) -> dict[GraphValue, DType]:
    """The operands that autocast converts. The result's dtype says to what, on any device."""
    dtype = next((x.dtype for x in values_in(node.results)), None)
    dtype = F32 if dtype is C64 else dtype
    if dtype is None or dtype not in (F32, F16, BF16) or node.named.get("dtype") is not None:
        return {}
    floats = [x for x in node.inputs() if x.dtype in (F32, F16, BF16)]
    is_mixed = any(x.dtype is dtype for x in floats)
    if dtype is not F32 and is_mixed and node.kind.split(".")[1] not in _NARROWING.split():
        return {}
    return {x: dtype for x in floats if x.dtype is not dtype}
