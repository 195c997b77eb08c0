"""Prints scikit-learn's silhouette of each row, with the rows assigned to the nearest of the given centres."""
import sys

import numpy as np
from sklearn.metrics import pairwise_distances_argmin, silhouette_samples

data, centres = (np.fromfile(path, "<f8").reshape(-1, int(sys.argv[1])) for path in sys.argv[2:4])
print(*silhouette_samples(data, pairwise_distances_argmin(data, centres)))
