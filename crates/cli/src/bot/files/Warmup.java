import java.io.*;
import java.util.*;
import java.util.stream.*;

/** Loads the classes that bots commonly use, so that the JVM can keep them ready in an archive. */
class Warmup {
    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(new ByteArrayInputStream("4 8 DR\n".getBytes()));
        List<Integer> numbers = new ArrayList<>(List.of(scanner.nextInt(), scanner.nextInt()));
        String line = scanner.next() + scanner.nextLine();
        new BufferedReader(new InputStreamReader(System.in)).readLine();
        numbers.sort(Comparator.comparing(number -> -number));
        String joined = numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
        System.out.printf("%s %d %.1f%n", joined, line.split("\\s+").length, Math.sqrt(2));
    }
}
