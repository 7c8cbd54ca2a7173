"""Small valid programs that are hard on a pass: long chains, and values that double."""

INT, BOOL, STR = "!torch.int", "!torch.bool", "!torch.str"
VECTOR, MATRIX = "!torch.vtensor<[?],f32>", "!torch.vtensor<[?,?],f32>"
TENSORS = "!torch.list<vtensor>"


def function(arguments, lines, result, type, name="@main"):
    constants = [f"%c{n} = torch.constant.int {n}" for n in (-1, 0, 1, 2, 7)]
    body = "\n".join([*constants, *lines, f"return {result} : {type}"])
    return f"func.func {name}({', '.join(arguments)}) -> {type} {{\n{body}\n}}\n"


def call(result, kind, operands, type):
    """`operands` are pairs of a name and a type."""
    names, types = (", ".join(each) for each in zip(*operands, strict=True))
    if kind.endswith("Construct"):
        types = f"({types})"
    return f"{result} = torch.{kind} {names} : {types} -> {type}"


def on_ints(result, kind, a, b, type=INT):
    return call(result, kind, [(a, INT), (b, INT)], type)


def assertion(name, kind, a, b):
    return on_ints(name, kind, a, b, BOOL) + f'\ntorch.runtime.assert {name}, "no"'


def tensors(n, type=VECTOR):
    return [f"%a{i}: {type}" for i in range(n)]


def sizes(n):
    return [
        call(f"%s{i}", "aten.size.int", [(f"%a{i}", VECTOR), ("%c0", INT)], INT) for i in range(n)
    ]


def listed(name, items, item_type, type):
    return call(name, "prim.ListConstruct", [(item, item_type) for item in items], type)


def broadcasts(n):
    lines = [
        call(f"%x{i + 1}", "aten.mul.Tensor", [(f"%x{i}", VECTOR), (f"%a{i}", VECTOR)], VECTOR)
        for i in range(n)
    ]
    return function([f"%x0: {VECTOR}", *tensors(n)], lines, f"%x{n}", VECTOR)


def residual_blocks(n):
    lines = []
    for i in range(n):
        lines.append(f'%u{i} = torch.operator "torch.mylib.f"(%x{i}) : ({MATRIX}) -> {MATRIX}')
        operands = [(f"%u{i}", MATRIX), (f"%x{i}", MATRIX)]
        lines.append(call(f"%x{i + 1}", "aten.mul.Tensor", operands, MATRIX))
    return function([f"%x0: {MATRIX}"], lines, f"%x{n}", MATRIX)


def clamps(n):
    """`max(s2, min(s1, s0 + 1))`, and so on."""
    kinds = ("prim.min.int", "prim.max.int")
    lines = [on_ints(f"%x{i + 1}", kinds[i % 2], f"%x{i}", f"%s{i + 1}") for i in range(n)]
    start = on_ints("%x0", "aten.add.int", "%s0", "%c1")
    return function(tensors(n + 1), [*sizes(n + 1), start, *lines], f"%x{n}", INT)


def equalities(n):
    """The last pair comes first, and then the first size is 7."""
    pairs = [assertion(f"%e{i}", "aten.eq.int", f"%s{i}", f"%s{i + 1}") for i in range(n - 1)]
    lines = [*sizes(n), *pairs[::-1], assertion("%first", "aten.eq.int", "%s0", "%c7")]
    last = on_ints("%last", "aten.add.int", f"%s{n - 1}", "%c1")
    return function(tensors(n), [*lines, last], "%last", INT)


def greatest_size(n):
    items = listed("%all", [f"%s{i}" for i in range(n)], INT, "!torch.list<int>")
    greatest = call("%r", "prim.max.self_int", [("%all", "!torch.list<int>")], INT)
    return function(tensors(n), [*sizes(n), items, greatest], "%r", INT)


def wide_cat(n):
    """Its size is in use, and in a check."""
    lines = [
        listed("%all", [f"%a{i}" for i in range(n)], VECTOR, TENSORS),
        call("%cat", "aten.cat", [("%all", TENSORS), ("%c0", INT)], VECTOR),
        call("%r", "aten.mul.Tensor", [("%cat", VECTOR), ("%other", VECTOR)], VECTOR),
    ]
    return function([*tensors(n), f"%other: {VECTOR}"], lines, "%r", VECTOR)


def pieces(n):
    lines = [listed("%all", [f"%a{i}" for i in range(n)], VECTOR, TENSORS)]
    for i in range(n):
        lines += [
            f"%k{i} = torch.constant.int {i}",
            call(f"%p{i}", "aten.__getitem__.t", [("%all", TENSORS), (f"%k{i}", INT)], VECTOR),
            call(f"%s{i}", "aten.size.int", [(f"%p{i}", VECTOR), ("%c0", INT)], INT),
            assertion(f"%e{i}", "aten.ge.int", f"%s{i}", "%c2"),
        ]
    return function(tensors(n), lines, "%c0", INT)


def lookups(n):
    type = "!torch.dict<str, int>"
    keys = f"{', '.join(f'%k{i}' for i in range(n))} : {', '.join([STR] * n)}"
    values = f"{', '.join(f'%x{i}' for i in range(n))} : {', '.join([INT] * n)}"
    lines = [f'%k{i} = torch.constant.str "k{i}"' for i in range(n)]
    lines.append(f"%d = torch.prim.DictConstruct keys({keys}) values({values}) -> {type}")
    for i in range(n):
        lines.append(
            call(f"%v{i}", "aten.__getitem__.Dict_str", [("%d", type), (f"%k{i}", STR)], INT)
        )
        lines.append(f"torch.prim.Print(%v{i}) : {INT}")
    return function([f"%x{i}: {INT}" for i in range(n)], lines, "%c0", INT)


def calls(n, times=1):
    """Each function calls the next one, `times` times over."""
    functions = []
    for i in range(n + 1):
        count = times if i < n else 0
        lines = [call("%y0", "aten.tanh", [("%x", VECTOR)], VECTOR)]
        lines += [
            f"%y{k + 1} = func.call @f{i + 1}(%y{k}) : ({VECTOR}) -> {VECTOR}" for k in range(count)
        ]
        name = f"private @f{i}" if i else "@main"
        functions.append(function([f"%x: {VECTOR}"], lines, f"%y{count}", VECTOR, name))
    return "".join(functions)


def doubling(n, kind, type, first):
    lines = [call(f"%x{i + 1}", kind, [(f"%x{i}", type)] * 2, type) for i in range(n)]
    return function([], [first, *lines], f"%x{n}", type)


def doubling_string(n):
    return doubling(n, "aten.add.str", STR, '%x0 = torch.constant.str "ab"')


def doubling_list(n):
    type = "!torch.list<int>"
    return doubling(n, "aten.add.t", type, listed("%x0", ["%c1"], INT, type))


def doubling_nest(n):
    type = "!torch.list<any>"
    return doubling(n, "prim.ListConstruct", type, listed("%x0", ["%c1"], INT, type))
