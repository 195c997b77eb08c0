"""Runs DEAP's eaSimple from a given population, and prints the best CPU times with lists
and with arrays as individuals, and the last mean cost."""
import array
import random
import sys
import time

from deap import algorithms, base, benchmarks, creator, tools


def read(path):
    with open(path, "rb") as file:
        return array.array("d", file.read())


length, genes = int(sys.argv[1]), read(sys.argv[2])
generations, tournament, crossover_rate, mutation_rate, sigma = read(sys.argv[3])
bits = set(genes) <= {0, 1}
if bits:
    genes = [int(bit) for bit in genes]

creator.create("Cost", base.Fitness, weights=(-1.0,))
creator.create("Listed", list, fitness=creator.Cost)
creator.create("Packed", array.array, typecode="b" if bits else "d", fitness=creator.Cost)
toolbox = base.Toolbox()
toolbox.register("select", tools.selTournament, tournsize=int(tournament))
toolbox.register("mate", tools.cxOnePoint)
if bits:
    toolbox.register("evaluate", lambda individual: (length - sum(individual),))
    toolbox.register("mutate", tools.mutFlipBit, indpb=mutation_rate)
else:
    toolbox.register("evaluate", benchmarks.rastrigin)
    toolbox.register("mutate", tools.mutGaussian, mu=0, sigma=sigma, indpb=mutation_rate)

for kind in (creator.Listed, creator.Packed):
    seconds = float("inf")
    for _ in range(3):
        random.seed(1)
        population = [kind(genes[i : i + length]) for i in range(0, len(genes), length)]
        began = time.process_time()
        algorithms.eaSimple(population, toolbox, crossover_rate, 1.0, int(generations), verbose=False)
        seconds = min(seconds, time.process_time() - began)
    print(seconds)
print(sum(individual.fitness.values[0] for individual in population) / len(population))
