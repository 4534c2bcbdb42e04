"""`network.Network` as an ONNX graph, with the adapters merged in and the large matrices in int8.

It is built from the weights at load, in about a second and without torch. Exporting it from torch
would take a scoring process past a gigabyte.
"""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from safetensors import safe_open
from safetensors.numpy import load_file

from arabscore.acoustic.audio import Samples
from arabscore.acoustic.folder import WEIGHTS_FILE, Description, encoder_file
from arabscore.acoustic.spectrum import MELS

INPUT = "mel"
_MICROSOFT = "com.microsoft"
_BLOCK = 128

_Weights = Callable[[str], Samples]


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: str | NDArray[Any], domain: str = "", **attributes: Any) -> str:
        """Adds a node, with its arrays as constants, and gives its output's name."""
        output = f"{kind}_{len(self.nodes)}"
        names = [
            value if isinstance(value, str) else f"{output}_{place}" for place, value in enumerate(inputs)
        ]
        for name, value in zip(names, inputs, strict=True):
            if not isinstance(value, str):
                self.constants.append(numpy_helper.from_array(value, name))
        self.nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def linear(self, x: str, weight: Samples, bias: Samples) -> str:
        return self.op("Add", self.op("MatMul", x, weight.T), bias)

    def int8_linear(self, x: str, weight: Samples, bias: Samples) -> str:
        """A scale for each output of the weight, and one for the whole activation."""
        scales = np.maximum(np.abs(weight).max(axis=1), 1e-12) / 127
        quantised = np.round(weight / scales[:, None]).astype(np.int8)
        return self.op("DynamicQuantizeMatMul", x, quantised.T, scales, "", bias, domain=_MICROSOFT)

    def blockwise_int8_linear(self, x: str, weight: Samples, bias: Samples) -> str:
        """Weight and activation get a scale for every `_BLOCK` channels, at twice the time. For the
        input of a layer's last matrix, where one scale would let a few huge channels crush the rest.
        """
        outputs, inputs = weight.shape
        blocks = weight.reshape(outputs, -1, _BLOCK)
        scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / 127
        quantised = (np.round(blocks / scales[..., None]) + 128).astype(np.uint8)
        return self.op(
            "MatMulNBits", x, quantised, scales, "", "", bias,
            domain=_MICROSOFT, K=inputs, N=outputs, bits=8, block_size=_BLOCK, accuracy_level=4,
        )  # fmt: skip

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain=_MICROSOFT)

    def convolve(self, x: str, weight: Samples, bias: Samples, stride: int = 1) -> str:
        return self.gelu(self.op("Conv", x, weight, bias, pads=[1, 1], strides=[stride]))

    def turn(self, x: str) -> str:
        return self.op("Transpose", x, perm=[0, 2, 1])


def build_graph(folder: Path, description: Description) -> bytes:
    config = json.loads(encoder_file(description.encoder, "config.json").read_text(encoding="utf-8"))
    stored = load_file(folder / WEIGHTS_FILE)
    checkpoint_path = encoder_file(description.encoder, "model.safetensors")
    graph = _Graph()

    def trained(name: str) -> Samples:
        return stored[name].astype(np.float32)

    def pretrained(name: str) -> Samples:
        with safe_open(checkpoint_path, "np") as checkpoint:  # opened anew, so that no page stays mapped
            return np.array(checkpoint.get_tensor(f"model.encoder.{name}"), dtype=np.float32)

    x = graph.convolve(graph.turn(INPUT), pretrained("conv1.weight"), pretrained("conv1.bias"))
    x = graph.turn(graph.convolve(x, pretrained("conv2.weight"), pretrained("conv2.bias"), stride=2))
    frames = graph.op("Shape", x, start=1, end=2)
    x = graph.op("Add", x, graph.op("Slice", pretrained("embed_positions.weight"), np.array([0]), frames))
    tapped = []
    for index in range(max(description.taps)):
        x = _layer(graph, x, f"layers.{index}", config["encoder_attention_heads"], pretrained, trained)
        if index + 1 in description.taps:
            tapped.append(graph.op("LayerNormalization", x, np.ones(config["d_model"], np.float32)))
    output = _head(graph, tapped, trained)

    whole = helper.make_graph(
        graph.nodes,
        "arabscore",
        [helper.make_tensor_value_info(INPUT, TensorProto.FLOAT, [1, "frames", MELS])],
        [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
        graph.constants,
    )
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid(_MICROSOFT, 1)]
    return bytes(helper.make_model(whole, opset_imports=opsets, ir_version=9).SerializeToString())


def _layer(graph: _Graph, x: str, prefix: str, heads: int, pretrained: _Weights, trained: _Weights) -> str:
    def pair(name: str) -> tuple[Samples, Samples]:
        return pretrained(f"{prefix}.{name}.weight"), pretrained(f"{prefix}.{name}.bias")

    def adapted(name: str, weight: Samples) -> Samples:
        return weight + trained(f"{prefix}.{name}.up") @ trained(f"{prefix}.{name}.down")

    def merged(adapter: str, name: str) -> tuple[Samples, Samples]:
        weight, bias = pair(name)
        return adapted(adapter, weight), bias

    (query, query_bias), (value, value_bias) = pair("self_attn.q_proj"), pair("self_attn.v_proj")
    weights = adapted(
        "attend", np.concatenate([query, pretrained(f"{prefix}.self_attn.k_proj.weight"), value])
    )
    normed = graph.op("LayerNormalization", x, *pair("self_attn_layer_norm"))
    biases = (query_bias, np.zeros_like(query_bias), value_bias)
    projected = [
        graph.int8_linear(normed, *parts) for parts in zip(np.split(weights, 3), biases, strict=True)
    ]
    attended = graph.op("MultiHeadAttention", *projected, domain=_MICROSOFT, num_heads=heads)
    x = graph.op("Add", x, graph.int8_linear(attended, *merged("mix", "self_attn.out_proj")))
    normed = graph.op("LayerNormalization", x, *pair("final_layer_norm"))
    expanded = graph.gelu(graph.int8_linear(normed, *merged("expand", "fc1")))
    return graph.op("Add", x, graph.blockwise_int8_linear(expanded, *merged("contract", "fc2")))


def _head(graph: _Graph, tapped: Sequence[str], trained: _Weights) -> str:
    def pair(name: str) -> tuple[Samples, Samples]:
        return trained(f"head.{name}.weight"), trained(f"head.{name}.bias")

    x = graph.turn(graph.gelu(graph.linear(graph.op("Concat", *tapped, axis=2), *pair("project"))))
    for block in range(2):
        x = graph.op("Add", x, graph.convolve(x, *pair(f"blocks.{block}")))
    return graph.op("LogSoftmax", graph.linear(graph.turn(x), *pair("output")), axis=-1)
