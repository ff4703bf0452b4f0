"""A cache of parses that fills in batches, since most of spaCy's time on a short text is the cost of the call."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from threading import Lock
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from spacy.tokens import Doc

MAX_TOKENS = 40_000

Key = TypeVar("Key", bound=Hashable)


class ParseCache(Generic[Key]):
    """Keeps the parses last used, up to a number of tokens. Safe to share between threads."""

    def __init__(self, make: Callable[[list[Key]], list["Doc"]]) -> None:
        self._make = make
        self._lock = Lock()
        self._docs: OrderedDict[Key, Doc] = OrderedDict()
        self._tokens = 0

    def get(self, keys: Sequence[Key]) -> list["Doc"]:
        with self._lock:
            found = {key: self._docs[key] for key in keys if key in self._docs}
        if new := [key for key in dict.fromkeys(keys) if key not in found]:
            found |= zip(new, self._make(new), strict=True)  # unlocked, or one long text would hold up every thread
        with self._lock:
            for key, doc in found.items():
                self._tokens += 0 if key in self._docs else len(doc) + 1
                self._docs.setdefault(key, doc)
                self._docs.move_to_end(key)
            docs = [self._docs[key] for key in keys]
            while self._tokens > MAX_TOKENS:
                self._tokens -= len(self._docs.popitem(last=False)[1]) + 1
            return docs
