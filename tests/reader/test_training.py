"""The training code, on a toy model. `make test-training` installs what it needs."""

from dataclasses import replace

import numpy as np
import pytest

torch = pytest.importorskip("torch")
torch.set_num_threads(1)

from training.corpus import Graded, read_written  # noqa: E402
from training.overlap import refuse_overlap, texts_of  # noqa: E402
from training.reader import bases, export, finetune  # noqa: E402
from training.reader.batches import batch  # noqa: E402
from training.reader.network import ADAPTER_SCALE, Network  # noqa: E402
from tutor.matching.reader.encoding import Encoder  # noqa: E402
from tutor.matching.reader.install import store  # noqa: E402
from tutor.matching.reader.model import Reader  # noqa: E402
from tutor.matching.reader.weights import merged  # noqa: E402
from tutor.matching.verdict import Label  # noqa: E402

QUESTION = "What do owls eat?"
PAIRS = [
    ("they eat mice", "Owls eat mice."),
    ("they eat mice", "Owls hunt at night."),
    ("never mice", "Owls eat mice."),
]
LABELS = [Label.CORRECT, Label.IRRELEVANT, Label.CONTRADICTORY]
ITEMS = [Graded("toy", QUESTION, answer, (claim,), label) for (answer, claim), label in zip(PAIRS, LABELS, strict=True)]
ROUND = [replace(item, question=f"{QUESTION} {n % 9}") for n in range(90) for item in ITEMS]


@pytest.fixture
def train(toy_base, tmp_path, monkeypatch):
    monkeypatch.setattr(finetune, "STEP_WORDS", 20)
    tensors, tokenizer = bases.load(toy_base)

    def run(adapted, name="round"):
        torch.manual_seed(0)
        network = Network(tensors, adapted)
        finetune.finetune(network, Encoder(tokenizer), ROUND, (0.02, 0.005), tmp_path / f"{name}.safetensors")
        return network, network(batch([ITEMS], Encoder(tokenizer))).detach().numpy()

    return run


@pytest.mark.parametrize("adapted", [True, False])
def test_a_toy_learns_and_the_tutor_reads_it_as_training_did(train, toy_base, tmp_path, adapted):
    network, logits = train(adapted)
    assert [list(Label)[row[: len(Label)].argmax()] for row in logits] == LABELS
    tensors, tokenizer = bases.load(toy_base)
    learned = {
        name: one.detach().numpy() * (ADAPTER_SCALE if ".up" in name else 1) for name, one in network.learned.items()
    }
    store(merged(iter(tensors.items()), learned), tokenizer.to_str().encode(), tmp_path / "weights")
    export.write_graphs(tmp_path, tmp_path / "weights", layers=2)
    readings = Reader(tmp_path, tmp_path / "weights", layers=2).read(QUESTION, PAIRS)
    assert np.allclose([one.logits.ravel() for one in readings], logits, atol=0.3)


def test_a_stopped_run_goes_on_to_the_same_weights(train, monkeypatch):
    _, unbroken = train(True, "unbroken")
    save = finetune._save

    def stop_at_the_fifth(path, network, optimizer, step, opinions):
        save(path, network, optimizer, step, opinions)
        if step == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(finetune, "SAVE_SECONDS", 0)
    monkeypatch.setattr(finetune, "_save", stop_at_the_fifth)
    with pytest.raises(KeyboardInterrupt):
        train(True)
    assert np.allclose(train(True)[1], unbroken)


def test_training_refuses_text_that_is_near_a_test_question():
    block = read_written()[0]
    refuse_overlap(texts_of(block), ["Why does the lighthouse keeper paint the door?"])
    with pytest.raises(SystemExit, match="is near"):
        refuse_overlap(texts_of(block), [block.question.upper().replace("?", " then?")])
