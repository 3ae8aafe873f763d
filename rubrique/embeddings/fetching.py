"""Get an encoder's files from a folder or from Hugging Face. Only builds do."""

import shutil
from pathlib import Path

from rubrique.embeddings.encoder import NETWORK_FILE, POOLING_FILE
from rubrique.embeddings.pieces import TOKENIZER_FILE
from rubrique.errors import ModelError

# docs/encoder.md says why these.
_ENGLISH = "Xenova/all-MiniLM-L6-v2@751bff37182d3f1213fa05d7196b954e230abad9"
_MULTILINGUAL = (
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
)
# Where each file may be. Networks of 8-bit weights come first: they are smaller, and twice as fast.
_NETWORKS = ("model_quantized.onnx", "model_quint8_avx2.onnx", "model_int8.onnx", "model.onnx")
_PLACES = {
    NETWORK_FILE: [folder + name for name in _NETWORKS for folder in ("onnx/", "")],
    TOKENIZER_FILE: [TOKENIZER_FILE],
    POOLING_FILE: ["1_Pooling/config.json"],
}


def chosen_encoder(setting: str, language: str) -> str | None:
    """What the setting `encoder` means for a taxonomy in that language."""
    default = _ENGLISH if language.partition("-")[0] in ("en", "simple") else _MULTILINGUAL
    return {"auto": default, "none": None}.get(setting.casefold(), setting)


def find_encoder(encoder: str) -> tuple[str, dict[str, Path]]:
    """Its name for a manifest, with its revision, and its files by the names that `Encoder` reads."""
    if (folder := Path(encoder).expanduser()).is_dir():
        name = folder.resolve().name
    else:
        repository, _, revision = encoder.partition("@")
        folder = _download(repository, revision or None)
        name = f"{repository}@{folder.name}"
    files = {}
    for file, places in _PLACES.items():
        if found := [folder / place for place in places if (folder / place).exists()]:
            files[file] = found[0]
        elif file != POOLING_FILE:
            raise ModelError(f"It has no {file}.")
    return name, files


def _download(repository: str, revision: str | None) -> Path:
    """Only the first network that it has is fetched: one repository may hold gigabytes of them."""
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    for network in _PLACES[NETWORK_FILE]:
        wanted = [network, *_PLACES[TOKENIZER_FILE], *_PLACES[POOLING_FILE]]
        try:
            with disable_progress_bars():
                folder = Path(snapshot_download(repository, revision=revision, allow_patterns=wanted))
        except Exception as error:  # Those of the file system, the HTTP client and the library itself.
            cause = str(error).strip().partition("\n")[0]
            raise ModelError(f"It is no folder, and Hugging Face did not give it: {cause}") from error
        if (folder / network).exists():
            break
    return folder


def copy_encoder(files: dict[str, Path], folder: Path) -> None:
    folder.mkdir(parents=True)
    for name, path in files.items():
        shutil.copyfile(path, folder / name)
