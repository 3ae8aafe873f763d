"""Encoders as ONNX folders: a tiny made-up one, and a real BERT model exported without PyTorch."""

import json
import shutil

import numpy as np
from onnx import TensorProto, helper, numpy_helper, save
from safetensors.numpy import load_file

from tests.support import TOPICS

SYNONYMS = {"Owls": "raptor", "Ships": "vessel", "Bread": "loaf"}  # No article has these.


def tiny_encoder(folder):
    """A topic's words, and its synonym, have nearly one vector."""
    random = np.random.default_rng(0)
    vectors = {"[UNK]": random.normal(size=16) / 10}
    for topic, words in TOPICS.items():
        centre = random.normal(size=16)
        for word in [topic.lower(), SYNONYMS[topic], *words.split()]:
            vectors[word] = centre + random.normal(size=16) / 4
    table = numpy_helper.from_array(np.array(list(vectors.values()), np.float32), "table")
    _save(folder, [helper.make_node("Gather", ["table", "input_ids"], ["states"])], [table], 16)
    vocabulary = {word: number for number, word in enumerate(vectors)}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "Whitespace"},
        "model": {
            "type": "WordPiece",
            "vocab": vocabulary,
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
        },
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


def _save(folder, nodes, constants, width):
    inputs = [helper.make_tensor_value_info("input_ids", TensorProto.INT64, ["batch", "length"])]
    outputs = [
        helper.make_tensor_value_info(nodes[-1].output[0], TensorProto.FLOAT, ["batch", "length", width])
    ]
    graph = helper.make_graph(nodes, "encoder", inputs, outputs, constants)
    folder.mkdir(parents=True, exist_ok=True)
    save(
        helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=10),
        folder / "model.onnx",
    )


def export_bert(source, folder):
    """Texts in one batch must be of one length: there is no attention mask."""
    config = json.loads((source / "config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    heads = config["num_attention_heads"]
    width = config["hidden_size"]
    nodes = []
    constants = []

    def node(kind, *inputs, **attributes):
        names = []
        for each in inputs:
            if not isinstance(each, str):
                constants.append(numpy_helper.from_array(np.asarray(each), f"constant{len(constants)}"))
                each = constants[-1].name
            names.append(each)
        nodes.append(helper.make_node(kind, names, [f"value{len(nodes)}"], **attributes))
        return nodes[-1].output[0]

    def dense(value, name):
        return node("Add", node("MatMul", value, weights[f"{name}.weight"].T), weights[f"{name}.bias"])

    def normalized(value, name):
        scale, bias = (weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return node("LayerNormalization", value, scale, bias, epsilon=config["layer_norm_eps"])

    def by_head(value, name, order):
        return node("Transpose", node("Reshape", dense(value, name), [0, 0, heads, -1]), perm=order)

    places = (
        weights["embeddings.position_embeddings.weight"]
        + weights["embeddings.token_type_embeddings.weight"][0]
    )
    places = node("Slice", places, [0], node("Shape", "input_ids", start=1))
    words = node("Gather", weights["embeddings.word_embeddings.weight"], "input_ids")
    state = normalized(node("Add", words, places), "embeddings")
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        query = by_head(state, f"{layer}.attention.self.query", [0, 2, 1, 3])
        key = by_head(state, f"{layer}.attention.self.key", [0, 2, 3, 1])
        value = by_head(state, f"{layer}.attention.self.value", [0, 2, 1, 3])
        shares = node("Softmax", node("Mul", node("MatMul", query, key), np.float32((heads / width) ** 0.5)))
        mixed = node(
            "Reshape", node("Transpose", node("MatMul", shares, value), perm=[0, 2, 1, 3]), [0, 0, width]
        )
        output = f"{layer}.attention.output"
        state = normalized(node("Add", dense(mixed, f"{output}.dense"), state), output)
        inner = node("Gelu", dense(state, f"{layer}.intermediate.dense"))
        state = normalized(node("Add", dense(inner, f"{layer}.output.dense"), state), f"{layer}.output")
    _save(folder, nodes, constants, width)
    shutil.copyfile(source / "tokenizer.json", folder / "tokenizer.json")
    return folder
