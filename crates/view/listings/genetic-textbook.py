import random

N = 8  # @option:size
POPULATION = 16  # @option:population
MUTATION = 0.8  # @option:mutation
PAIRS = N * (N - 1) // 2

def attacks(row, col, r, c):
    return r == row or abs(r - row) == abs(c - col)

def fitness(queens):
    return sum(not attacks(queens[col], col, queens[c], c)
               for col in range(N) for c in range(col))

def solve():
    members = [random.choices(range(N), k=N)  # @start
               for _ in range(POPULATION)]
    for _ in range(500):
        weights = [fitness(queens) for queens in members]
        if PAIRS in weights:
            return members[weights.index(PAIRS)]  # @solution
        if not any(weights):
            weights = None
        children = []
        while len(children) < POPULATION:
            a, b = random.choices(members, weights, k=2)  # @select
            cut = random.randrange(1, N)
            child = a[:cut] + b[cut:]  # @crossover
            if fitness(child) < PAIRS and random.random() < MUTATION:
                col = random.randrange(N)
                child[col] = (child[col] + random.randrange(1, N)) % N  # @move
            children.append(child)
        members = children  # @generation
    return None  # @give-up

print(solve())
