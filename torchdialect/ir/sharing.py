"""Which ops give a tensor that shares the memory of an operand.

A schema marks most of them, but not those that return their operand when there is nothing to do,
and it does not tell a view from an op that copies when it must.
"""

from __future__ import annotations

from enum import Enum
from functools import cache

from torchdialect.ir.schema import Schema


class Sharing(Enum):
    NEVER = "never"
    ALWAYS = "a view of its first operand"
    IF_IT_CAN = "its first operand or a view of that, or else a copy"
    PERHAPS = "it may share with any operand"


_PACKETS = {
    Sharing.ALWAYS: "_unsafe_view unsafe_split unsafe_split_with_sizes unsafe_chunk lift"
    " atleast_1d atleast_2d atleast_3d",
    Sharing.IF_IT_CAN: "reshape reshape_as flatten ravel contiguous to type_as cpu cuda positive"
    " resolve_conj resolve_neg dropout feature_dropout alpha_dropout feature_alpha_dropout"
    " _cast_Float _cast_Long",
    Sharing.PERHAPS: "broadcast_tensors meshgrid einsum sum_to_size cartesian_prod",
}


@cache
def sharing_of(schema: Schema) -> Sharing:
    """Of an op that writes to nothing."""
    name = schema.kind.split(".")[1] if schema.kind.startswith("aten.") else None
    sharing = next((each for each, names in _PACKETS.items() if name in names.split()), None)
    if sharing is None and all(each.type.startswith(_OF_TENSORS) for each in schema.returns):
        is_marked = any(each.aliases for each in (*schema.returns, *schema.arguments))
        sharing = Sharing.ALWAYS if is_marked else Sharing.NEVER
    if sharing is Sharing.NEVER:
        return sharing
    takes_a_tensor = schema.arguments and schema.arguments[0].type == "Tensor"
    return sharing if sharing and takes_a_tensor else Sharing.PERHAPS


_OF_TENSORS = ("Tensor", "int", "float", "bool", "Scalar")
"""An op with any other result, such as a `t`, may hand out the tensors that it is given."""
