"""The ladder graph in networkx, by the usual method. As a script, prints its number of edges."""

import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from typing import Any

import networkx


def ladder_graph(words: list[str]) -> Any:
    buckets = defaultdict(list)
    for word in words:
        for i in range(len(word)):
            buckets[word[:i] + "_" + word[i + 1 :]].append(word)
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for bucket in buckets.values() for pair in combinations(bucket, 2))
    return graph


if __name__ == "__main__":
    print(ladder_graph(Path(sys.argv[1]).read_text().split()).number_of_edges())
