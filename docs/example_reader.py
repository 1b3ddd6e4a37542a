"""Reads wordquery's stores with only lmdb and msgpack, as docs/format.md specifies them.

python example_reader.py artifacts/english ruby gold raise pixel
"""

import re
import sys
from bisect import bisect_left
from collections import deque
from pathlib import Path
from typing import Any

import lmdb
import msgpack


class Reader:
    def __init__(self, folder: Path) -> None:
        manifest = msgpack.unpackb((folder / "manifest.msgpack").read_bytes())
        if manifest["format"] > 3:
            raise ValueError("this reader knows only formats 1 to 3")
        self.transactions = {}
        for stage, store in manifest["stores"].items():
            path = folder / store["file"]
            if path.stat().st_size != store["size"]:
                raise ValueError(f"{path} is truncated")
            environment = lmdb.open(str(path), subdir=False, readonly=True, lock=False)
            self.transactions[stage] = environment.begin()
        self.alphabet: list[str] = list(self.meta("lexicon")["alphabet"])
        self.long_tiles: list[str] = self.meta("lexicon").get("rules", {}).get("tiles", [])

    def tiles(self, word: str) -> list[str]:
        """Split a word in its plain form. This leaves out the rules `clusters` and `played`."""
        longest_first = sorted(self.long_tiles, key=len, reverse=True)
        return re.findall("|".join([*longest_first, "."]), word)

    def array(self, stage: str, key: str) -> bytes:
        value = self.transactions[stage].get(key.encode())
        if value is None:
            raise KeyError(key)
        return value

    def numbers(self, stage: str, key: str) -> memoryview:
        return memoryview(self.array(stage, key)).cast("I")

    def meta(self, stage: str) -> Any:
        return msgpack.unpackb(self.array(stage, "meta"))

    def words(self, length: int, for_wordle: bool = False) -> list[str]:
        counts = self.meta("lexicon").get("wordle_counts", [])
        is_apart = for_wordle and length < len(counts) and counts[length] > 0
        key = f"wordle/words/{length}" if is_apart else f"words/{length}"
        tiles = [self.alphabet[code] for code in self.array("lexicon", key)]
        return ["".join(tiles[start : start + length]) for start in range(0, len(tiles), length)]

    def lookup(self, text: str) -> str:
        nodes, size = self.numbers("trie", "nodes"), 1 + self.meta("trie")["masks"]
        at = 0
        for tile in self.tiles(text):
            code = self.alphabet.index(tile) if tile in self.alphabet else -1
            children = int.from_bytes(nodes[at + 1 : at + size], "little")
            if code < 0 or not children >> code & 1:
                return "none"
            at = size * ((nodes[at] & 0x7FFFFFFF) + (children % (1 << code)).bit_count())
        return "word" if nodes[at] >> 31 else "prefix"

    def ladder(self, start: str, end: str) -> list[str] | None:
        length = len(self.tiles(start))
        words = self.words(length)
        offsets = self.numbers("ladder", f"change/{length}/offsets")
        targets = self.numbers("ladder", f"change/{length}/targets")
        queue, seen = deque([[words.index(start)]]), {words.index(start)}
        while queue:
            path = queue.popleft()
            if words[path[-1]] == end:
                return [words[number] for number in path]
            for number in targets[offsets[path[-1]] : offsets[path[-1] + 1]]:
                if number not in seen:
                    seen.add(number)
                    queue.append([*path, number])
        return None

    def feedback(self, guess: str, secret: str) -> str:
        length = len(self.tiles(guess))
        words = self.words(length, for_wordle=True)
        row = words.index(secret)
        if length in self.meta("wordle")["answers"]:
            row = bisect_left(self.numbers("wordle", f"answers/{length}"), row)
        width = 1 if length <= 5 else 2 if length <= 10 else 4
        at = (row * len(words) + words.index(guess)) * width
        pattern = int.from_bytes(
            self.array("wordle", f"matrix/{length}")[at : at + width], "little"
        )
        return "".join("byg"[pattern // 3**i % 3] for i in range(length))


if __name__ == "__main__":
    reader = Reader(Path(sys.argv[1]))
    start, end, guess, secret = sys.argv[2:]
    print(reader.lookup(start), reader.lookup(start[:-1]), reader.lookup(start + "qq"))
    print(*reader.ladder(start, end) or ["no ladder"])
    print(reader.feedback(guess, secret))
