"""Prints the CPU seconds, inertia and iterations of scikit-learn's k-means.

The time is the best of three runs of each of its two algorithms.
"""
import sys
import time

import numpy as np
from sklearn.cluster import KMeans

data, start = (np.fromfile(path, "<f8").reshape(-1, int(sys.argv[1])) for path in sys.argv[2:4])
runs = []
for algorithm in ["lloyd", "elkan"] * 3:
    model = KMeans(len(start), init=start, n_init=1, tol=0, max_iter=100_000, algorithm=algorithm)
    began = time.process_time()
    model.fit(data)
    runs.append((time.process_time() - began, model.inertia_, model.n_iter_))
print(*min(runs))
