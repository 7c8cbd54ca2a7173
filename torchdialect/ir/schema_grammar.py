"""The grammar of PyTorch's schema strings. Importing it loads lark, which a plain run avoids."""

from __future__ import annotations

from ast import literal_eval
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from torchdialect.ir.argument import REQUIRED, Argument
from torchdialect.symbolic.dtypes import ALL

_GRAMMAR = r"""
start: NAME "::" NAME "(" arguments ")" "->" returns
arguments: (_argument ("," _argument)*)?
_argument: argument | STAR | DOTS
argument: type NAME ["=" default]
returns: lone_result | DOTS | "(" (result ("," result)*)? ")"
result: type [NAME]
lone_result: named_type [NAME] -> result
?type: named_type | group _suffix* -> tuple_type
named_type: NAME group? _suffix*
_suffix: ALIAS | LIST | OPTIONAL
group: "(" type ("," type)* ")"
default: NUMBER | STRING | NAME | "[" (default ("," default)*)? "]" -> items

ALIAS.2: /\([a-z*]\d*(\|[a-z]\d*)*!?( -> [a-z*|]+)?\)|!|\(\$\d+!?\)/
LIST: /\[\d*\]/
OPTIONAL: "?"
STAR: "*"
DOTS: "..."
NAME: /[A-Za-z_][\w.]*/
NUMBER: /-?\d+\.?\d*([eE][-+]?\d+)?/
STRING: /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/
%ignore /\s+/
"""

_PLAIN_TYPES = {"SymInt": "int", "SymBool": "bool", "SymFloat": "float", "DeviceIndex": "int"}
_NAMED_DEFAULTS = {
    **{dtype.torch: dtype.code for dtype in ALL},
    **{"None": None, "True": True, "False": False, "long": 4, "float": 6},
    **{"Mean": 1, "contiguous_format": 0, "strided": 0},
}


def parse_parts(text: str) -> tuple[str, list[Argument], list[Argument], list[str]]:
    """The kind, arguments, results and tags in a schema string."""
    try:
        namespace, name, given, returned = _parser().parse(text).children
    except UnexpectedInput as problem:
        where = f"column {problem.column}" if problem.column > 0 else "its end"
        example = "aten::view(Tensor self, int[] size) -> Tensor"
        raise ValueError(f"cannot read the schema {text!r} at {where}; one is: {example}") from None
    arguments, keyword_only = [], False
    for each in given.children:
        if isinstance(each, Tree):
            arguments.append(_argument(*each.children)._replace(keyword_only=keyword_only))
        keyword_only |= each == "*"
    returns = [_argument(*each.children) for each in returned.children if isinstance(each, Tree)]
    variadic = "..." in given.children + returned.children
    return (
        f"{namespace}.{name}".removesuffix(".default"),
        arguments,
        returns,
        ["variadic"] * variadic,
    )


@cache
def _parser() -> Any:
    return Lark(_GRAMMAR, parser="lalr")


def _argument(type: Any, name: Any, default: Any = None) -> Argument:
    tokens = [each for each in type.children if isinstance(each, Token)]
    aliases = [token for token in tokens if token.type == "ALIAS"]
    lengths = [int(token[1:-1]) for token in tokens if token.type == "LIST" and token != "[]"]
    value = REQUIRED if default is None else _default(default)
    if lengths and isinstance(value, int):
        value = [value] * lengths[0]
    return Argument(
        str(name or ""),
        _type_text(type),
        value,
        writes=any("!" in alias for alias in aliases),
        length=lengths[0] if lengths else None,
        aliases=bool(aliases),
    )


def _type_text(node: Any) -> str:
    if isinstance(node, Token):
        return {"ALIAS": "", "LIST": "[]"}.get(node.type, _PLAIN_TYPES.get(node, str(node)))
    parts = map(_type_text, node.children)
    return f"({', '.join(parts)})" if node.data == "group" else "".join(parts)


def _default(node: Any) -> Any:
    if node.data == "items":
        return [_default(each) for each in node.children]
    (token,) = node.children
    if token.type == "NAME":
        return _NAMED_DEFAULTS.get(token, str(token))
    try:
        return literal_eval(token)
    except SyntaxError:
        raise ValueError(f"cannot read the default value {token}") from None
