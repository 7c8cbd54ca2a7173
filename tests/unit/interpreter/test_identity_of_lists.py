"""A list is one object wherever it goes. The expected values are Python's."""

import pytest

from torchdialect import parse
from torchpasses import execute

INTS, NESTED = "!torch.list<int>", "!torch.list<list<int>>"
HOLDER = f"%holder = torch.prim.ListConstruct %items : ({INTS}) -> {NESTED}"
PICK = f"%other = torch.aten.__getitem__.t %last, %zero : {NESTED}, !torch.int -> {INTS}"


@pytest.mark.parametrize(
    ("way", "is_same"),
    [
        (f"{HOLDER} %last = torch.aten.list.t %holder : {NESTED} -> {NESTED} {PICK}", True),
        (f"%other = call @pass_on(%items) : ({INTS}) -> {INTS}", True),
        (f"%other = torch.aten.list.t %items : {INTS} -> {INTS}", False),
    ],
)
def test_an_append_reaches_the_list_but_not_a_copy(way, is_same):
    text = f"""
      func.func private @pass_on(%items: {INTS}) -> {INTS} {{ return %items : {INTS} }}
      func.func @main(%items: {INTS}) -> ({INTS}, !torch.bool) {{
        %zero = torch.constant.int 0
        {way}
        %longer = torch.aten.append.t %other, %zero : {INTS}, !torch.int -> {INTS}
        %same = torch.aten.__is__ %other, %items : {INTS}, {INTS} -> !torch.bool
        return %items, %same : {INTS}, !torch.bool
      }}"""
    items, same = execute(parse(text), [7])
    assert (items.tolist(), same) == ([7, 0] if is_same else [7], is_same)
