import java.util.*;

public class Genetic {
    static final int N = 6;
    static final Random RANDOM = new Random(3);

    static class Individual implements Comparable<Individual> {
        final int[] genes;
        int clashes;

        Individual(int[] genes) {
            this.genes = genes;
            for (int i = 0; i < N; i++)
                for (int j = 0; j < i; j++)
                    if (genes[i] == genes[j] || Math.abs(genes[i] - genes[j]) == i - j) clashes++;
        }

        public int compareTo(Individual other) {
            return Integer.compare(clashes, other.clashes);
        }
    }

    public static void main(String[] args) {
        List<Individual> population = new ArrayList<>();
        while (population.size() < 20) population.add(new Individual(new int[N]));
        while (population.get(0).clashes != 0) {
            List<Individual> children = new ArrayList<>(population.subList(0, 2));
            while (children.size() < 20) {
                int[] a = population.get(RANDOM.nextInt(10)).genes.clone();
                int[] b = population.get(RANDOM.nextInt(20)).genes;
                for (int i = RANDOM.nextInt(N); i < N; i++) a[i] = b[i];
                do {
                    a[RANDOM.nextInt(N)] = RANDOM.nextInt(N);
                } while (RANDOM.nextDouble() < .6);
                children.add(new Individual(a));
            }
            Collections.sort(children);
            population = children;
        }
        System.out.println(Arrays.toString(population.get(0).genes));
    }
}
