"""Small `.pt2` files, and changing their members. `python -m support.archives` writes them anew."""

import json
import re
import zipfile
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "unit" / "importers" / "archives"
PROGRAM = "models/model.json"
WEIGHTS = "data/weights/model_weights_config.json"


def members_of(path):
    """The bytes of each member, by its name without the archive's folder; parsed, if JSON."""
    with zipfile.ZipFile(path) as archive:
        found = {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}
    return {name: json.loads(x) if name.endswith(".json") else x for name, x in found.items()}


def write_archive(path, members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            data = data if isinstance(data, bytes) else json.dumps(data)
            archive.writestr(zipfile.ZipInfo(f"model/{name}"), data, compression)
    return path


def _models():
    import torch
    from torch._higher_order_ops import scan

    class Layer(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.weight = torch.nn.Parameter(torch.arange(80.0).view(4, 20).t())
            self.bias = torch.nn.Parameter(torch.arange(80.0))

        def forward(self, x):
            y = torch.nn.functional.linear(x, self.weight)
            return {"scores": y + self.bias[:20], "rest": [y.flatten()]}

    class Stateful(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("total", torch.ones(4), persistent=False)

        def forward(self, x):
            self.total += scan(lambda total, row: (total + row, row * 2), x[0] * 0, x)[0]
            with torch.no_grad():
                x[:, 0] = x.shape[0] // 2
            return torch.cond(x.sum() > 0, torch.sin, torch.cos, (self.total * 1,)), x[x > 1]

    for name, model in (("layer", Layer()), ("stateful", Stateful())):
        shapes = [{0: torch.export.Dim("rows", min=2, max=9)}]
        yield name, torch.export.export(model, (torch.ones(3, 4),), dynamic_shapes=shapes)


def _write_all():
    import torch

    for name, program in _models():
        torch.export.save(program, path := FOLDER / f"{name}.pt2")
        members = members_of(path)
        text = re.sub(r'File \\"[^"]*/', r'File \\"', json.dumps(members[PROGRAM]))
        write_archive(path, members | {PROGRAM: text.encode()}, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    _write_all()
