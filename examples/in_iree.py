"""What the examples share: lowering a model, compiling it for this processor, and loading it."""

import subprocess
import tempfile
from pathlib import Path

import iree.runtime

import torchdialect
import torchpasses

IREE_FLAGS = [
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
]


def compile_module(module, folder: Path) -> None:
    """Writes model.vmfb, and the weights beside it."""
    torchpasses.run(module, "torch-to-linalg-pipeline{target=iree}")
    torchpasses.extract_weights(module).save(folder / "weights.safetensors")
    command = ["iree-compile", "-", *IREE_FLAGS, "-o", folder / "model.vmfb"]
    subprocess.run(command, input=torchdialect.to_text(module), text=True, check=True)


def load_main(folder: Path, config: iree.runtime.Config):
    weights = iree.runtime.ParameterIndex()
    weights.load(str(folder / "weights.safetensors"))
    instance = config.vm_instance
    *_, model = iree.runtime.load_vm_modules(
        iree.runtime.create_io_parameters_module(instance, weights.create_provider("model")),
        iree.runtime.create_hal_module(instance, config.device),
        iree.runtime.VmModule.copy_buffer(instance, (folder / "model.vmfb").read_bytes()),
        config=config,
    )
    return model.main


def compiled(module, config: iree.runtime.Config | None = None):
    """The module's `@main` in IREE. It takes arrays, and gives one or a tuple of them."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        compile_module(module, Path(folder))
        return load_main(Path(folder), config or iree.runtime.Config("local-task"))
