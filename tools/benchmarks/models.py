"""Stock language models of `transformers`, exported."""

import smollm2
import torch
from torch.export import Dim, ExportedProgram, ShapesCollection
from transformers import AutoModelForCausalLM, DynamicCache, LlamaConfig, LlamaForCausalLM

from benchmarks.bench import Bench


def narrow_llama(layers: int) -> torch.nn.Module:
    """With small random weights, so that only its ops take time to compile."""
    sizes = {"hidden_size": 32, "intermediate_size": 48, "vocab_size": 64}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    return LlamaForCausalLM(LlamaConfig(num_hidden_layers=layers, **sizes, **heads)).eval()


def pretrained(bench: Bench) -> torch.nn.Module:
    """SmolLM2, with fewer layers at a smaller scale."""
    layers = min(30, bench.scaled(30))
    options = {"dtype": torch.float32, "num_hidden_layers": layers}
    return AutoModelForCausalLM.from_pretrained(smollm2.MODEL, **options)


def without_cache(model: torch.nn.Module) -> ExportedProgram:
    tokens, sizes = torch.zeros((1, 8), dtype=torch.int64), ShapesCollection()
    sizes[tokens] = {1: Dim.DYNAMIC}
    return torch.export.export(_Logits(model), (tokens,), dynamic_shapes=sizes)


def with_growing_cache(model: torch.nn.Module) -> ExportedProgram:
    config = model.config
    tokens, sizes = torch.zeros((1, 8), dtype=torch.int64), ShapesCollection()
    shape = (1, config.num_key_value_heads, 5, config.head_dim)
    past = [torch.zeros(shape) for _ in range(2 * config.num_hidden_layers)]
    sizes[tokens] = {1: Dim.DYNAMIC}
    for each in past:
        sizes[each] = {2: Dim.DYNAMIC}
    return torch.export.export(_Logits(model), (tokens, *past), dynamic_shapes=sizes)


class _Logits(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: torch.Tensor, *past: torch.Tensor) -> tuple[torch.Tensor, ...]:
        if not past:
            return (self.model(tokens, use_cache=False).logits,)
        cache = DynamicCache(zip(past[::2], past[1::2], strict=True))
        logits = self.model(tokens, past_key_values=cache).logits
        return logits, *(each for layer in cache.layers for each in (layer.keys, layer.values))
