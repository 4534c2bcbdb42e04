"""Our network: the first layers of a Whisper encoder with low-rank adapters, under a CTC head.

The encoder is written out because the stock one insists on 30 s of input, ten times a usual note.
"""

import json
from collections.abc import Callable
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torch.nn import functional as F

from arabscore.acoustic.folder import WEIGHTS_FILE, Description, encoder_file
from arabscore.errors import ModelError

_HEAD_WIDTH = 256

_Pretrained = Callable[[str], Tensor]


class _Frozen(nn.Module):
    """A pretrained weight and bias. They stay out of `state_dict`, which holds only what we train."""

    weight: Tensor
    bias: Tensor

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.register_buffer("weight", weight, persistent=False)
        self.register_buffer("bias", bias, persistent=False)


class _Norm(_Frozen):
    def forward(self, x: Tensor) -> Tensor:
        return F.layer_norm(x, self.weight.shape, self.weight, self.bias)


class _AdaptedLinear(_Frozen):
    def __init__(self, weight: Tensor, bias: Tensor, rank: int) -> None:
        super().__init__(weight, bias)
        outputs, inputs = weight.shape
        self.down = nn.Parameter(torch.randn(rank, inputs) / (3 * inputs) ** 0.5, requires_grad=rank > 0)
        self.up = nn.Parameter(torch.zeros(outputs, rank), requires_grad=rank > 0)

    def forward(self, x: Tensor) -> Tensor:
        rows = x.flatten(0, -2).to(self.weight.dtype)
        output = F.linear(rows, self.weight, self.bias)
        if len(self.down):
            output = torch.addmm(output, F.linear(rows, self.down), self.up.T)
        return output.reshape(*x.shape[:-1], -1)


class _Layer(nn.Module):
    def __init__(self, pretrained: _Pretrained, prefix: str, heads: int, rank: int) -> None:
        super().__init__()

        def pair(name: str) -> tuple[Tensor, Tensor]:
            return pretrained(f"{prefix}.{name}.weight"), pretrained(f"{prefix}.{name}.bias")

        (query, query_bias), (value, value_bias) = pair("self_attn.q_proj"), pair("self_attn.v_proj")
        key = pretrained(f"{prefix}.self_attn.k_proj.weight")
        bias = torch.cat([query_bias, torch.zeros_like(query_bias), value_bias])
        self.heads = heads
        self.attention_norm = _Norm(*pair("self_attn_layer_norm"))
        self.attend = _AdaptedLinear(torch.cat([query, key, value]), bias, rank)
        self.mix = _AdaptedLinear(*pair("self_attn.out_proj"), rank)
        self.feed_norm = _Norm(*pair("final_layer_norm"))
        self.expand = _AdaptedLinear(*pair("fc1"), rank)
        self.contract = _AdaptedLinear(*pair("fc2"), rank)
        self.dropout = nn.Dropout1d(0.1 if rank else 0)

    def forward(self, x: Tensor) -> Tensor:
        projected: Tensor = self.attend(self.attention_norm(x)).unflatten(2, (3, self.heads, -1))
        query, key, value = projected.permute(2, 0, 3, 1, 4)
        # Written out, because on a CPU torch's fused attention trains three times slower in bfloat16.
        attended = ((query * query.shape[-1] ** -0.5 @ key.mT).softmax(-1) @ value).transpose(1, 2).flatten(2)
        x = x + self.dropout(self.mix(attended).mT).mT
        fed: Tensor = self.contract(F.gelu(self.expand(self.feed_norm(x))))
        return torch.add(x, self.dropout(fed.mT).mT)


class _Head(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.channel_dropout = nn.Dropout1d(0.15)
        self.project = nn.Linear(inputs, _HEAD_WIDTH)
        self.blocks = nn.ModuleList(nn.Conv1d(_HEAD_WIDTH, _HEAD_WIDTH, 3, padding=1) for _ in range(2))
        self.output = nn.Linear(_HEAD_WIDTH, outputs)
        self.output.bias.data[0] = 5  # most frames are blank, which otherwise takes the first steps to learn

    def forward(self, features: Tensor) -> Tensor:
        x = F.gelu(self.project(self.channel_dropout(features.mT).mT)).mT
        for block in self.blocks:
            x = x + F.gelu(block(F.dropout(x, 0.1, self.training)))
        logits: Tensor = self.output(x.mT)
        return logits.float().log_softmax(-1)


class Network(nn.Module):
    """Log-mel (batch, 10 ms frames, mels) to log-posteriors (batch, 20 ms frames, symbols)."""

    positions: Tensor

    def __init__(self, description: Description) -> None:
        super().__init__()
        config = json.loads(encoder_file(description.encoder, "config.json").read_text(encoding="utf-8"))
        if max(description.taps) > config.get("encoder_layers", 0):
            raise ModelError(
                f"{description.encoder} is not a Whisper model of {max(description.taps)} layers."
            )
        self.taps = description.taps
        with safe_open(encoder_file(description.encoder, "model.safetensors"), "pt") as checkpoint:

            def pretrained(name: str) -> Tensor:
                tensor: Tensor = checkpoint.get_tensor(f"model.encoder.{name}")
                return tensor.float()

            self.conv1 = _Frozen(pretrained("conv1.weight"), pretrained("conv1.bias"))
            self.conv2 = _Frozen(pretrained("conv2.weight"), pretrained("conv2.bias"))
            self.register_buffer("positions", pretrained("embed_positions.weight"), persistent=False)
            self.layers = nn.ModuleList(
                _Layer(
                    pretrained,
                    f"layers.{index}",
                    config["encoder_attention_heads"],
                    description.adapter_ranks[index],
                )
                for index in range(max(self.taps))
            )
        self.head = _Head(config["d_model"] * len(self.taps), len(description.symbols))

    def forward(self, mel: Tensor) -> Tensor:
        log_posteriors: Tensor = self.head(self.encode(mel))
        return log_posteriors

    def encode(self, mel: Tensor) -> Tensor:
        x = F.gelu(F.conv1d(mel.mT, self.conv1.weight, self.conv1.bias, padding=1))
        x = F.gelu(F.conv1d(x, self.conv2.weight, self.conv2.bias, stride=2, padding=1)).mT
        x = x + self.positions[: x.shape[1]]
        tapped = []
        for number, layer in enumerate(self.layers, start=1):
            x = layer(x)
            if number in self.taps:
                tapped.append(F.layer_norm(x, x.shape[-1:]))
        return torch.cat(tapped, dim=-1)

    def prepare_for_training(self, device: torch.device) -> None:
        """Rounds the large frozen matrices once, instead of at each step."""
        self.to(device)
        for module in self.modules():
            if isinstance(module, _AdaptedLinear) and _has_bfloat16(device):
                module.weight, module.bias = module.weight.bfloat16(), module.bias.bfloat16()

    def load_weights(self, folder: Path) -> None:
        try:
            self.load_state_dict(load_file(folder / WEIGHTS_FILE))
        except (OSError, SafetensorError, RuntimeError) as error:
            raise ModelError(f"{folder / WEIGHTS_FILE} is missing, damaged or another model's.") from error


def save_weights(weights: dict[str, Tensor], folder: Path) -> None:
    halved = {name: tensor.half().cpu().contiguous() for name, tensor in weights.items()}
    (folder / WEIGHTS_FILE).write_bytes(
        save(halved)
    )  # `save_file` would leave it readable by its owner alone


def half_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device))


def _has_bfloat16(device: torch.device) -> bool:
    """In hardware. Emulated, it is slower than float32."""
    return device.type == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
