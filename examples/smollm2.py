"""SmolLM2 generates text in IREE: one compile serves the prompt and each token after it.

    pip install -e '.[oracles]'
    python examples/smollm2.py "Why is the sky blue?"

The model is the stock one of `transformers`. Its cache stays on the device, written in place.
"""

import argparse
from collections.abc import Callable, Iterator

import iree.runtime
import numpy as np
import torch
from in_iree import compiled
from transformers import AutoModelForCausalLM, AutoTokenizer, StaticCache

import torchdialect

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUESTION = "Why is the sky blue?"
CONTEXT = 256
Step = Callable[[list[int], int], int]


class NextToken(torch.nn.Module):
    """The likeliest token after `tokens`, which follow `seen` tokens that are in the cache."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: torch.Tensor, seen: torch.Tensor, *cached: torch.Tensor):
        cache = StaticCache(self.model.config, max_cache_len=CONTEXT)
        for layer, keys, values in zip(cache.layers, cached[::2], cached[1::2], strict=True):
            layer.lazy_initialization(keys, values)
            layer.keys, layer.values, layer.cumulative_length = keys, values, seen.clone()
        return self.model(tokens, past_key_values=cache, logits_to_keep=1).logits.argmax()


def empty_cache(config) -> list[torch.Tensor]:
    sizes = (1, config.num_key_value_heads, CONTEXT, config.head_dim)
    return [torch.zeros(sizes) for _ in range(2 * config.num_hidden_layers)]


def export(model: torch.nn.Module) -> torch.export.ExportedProgram:
    tokens, cache = torch.zeros((1, 8), dtype=torch.int64), empty_cache(model.config)
    sizes = torch.export.ShapesCollection()
    sizes[tokens] = {1: torch.export.Dim.DYNAMIC(max=CONTEXT)}
    inputs = (tokens, torch.tensor(0), *cache)
    return torch.export.export(NextToken(model), inputs, dynamic_shapes=sizes)


def stepper(main, device: iree.runtime.HalDevice, config) -> Step:
    cache = [iree.runtime.asdevicearray(device, each.numpy()) for each in empty_cache(config)]

    def step(tokens: list[int], seen: int) -> int:
        # The written arguments come back after the result, in the memory that they had.
        token, *_ = main(np.array([tokens]), np.array(seen), *cache)
        return token.to_host().item()

    return step


def generate(step: Step, prompt: list[int], count: int, end: int | None = None) -> Iterator[int]:
    tokens, seen = prompt, 0
    for _ in range(count):
        tokens, seen = [step(tokens, seen)], seen + len(tokens)
        yield tokens[0]
        if tokens == [end]:
            return


def chat_prompt(tokenizer, question: str) -> list[int]:
    chat = [{"role": "user", "content": question}]
    return tokenizer.apply_chat_template(chat, add_generation_prompt=True)["input_ids"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("question", nargs="?", default=QUESTION)
    parser.add_argument("--tokens", type=int, default=40, help="the most to generate")
    parser.add_argument("--model", default=MODEL, help="a name on the hub, or a folder")
    options = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(options.model)
    prompt = chat_prompt(tokenizer, options.question)
    if not 0 < options.tokens <= CONTEXT - len(prompt):
        parser.error(f"the cache holds {CONTEXT} tokens, and the prompt has {len(prompt)}")
    model = AutoModelForCausalLM.from_pretrained(options.model, dtype=torch.float32)

    runtime = iree.runtime.Config("local-task")
    function = compiled(torchdialect.from_exported(export(model)), runtime)
    step = stepper(function, runtime.device, model.config)
    answer = list(generate(step, prompt, options.tokens, tokenizer.eos_token_id))
    print(tokenizer.decode(answer, skip_special_tokens=True))

    greedy = model.generate(torch.tensor([prompt]), do_sample=False, max_new_tokens=options.tokens)
    np.testing.assert_array_equal(answer, greedy[0, len(prompt) :])
    print(f"These {len(answer)} tokens are PyTorch's.")


if __name__ == "__main__":
    main()
