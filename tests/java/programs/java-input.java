import java.io.*;
import java.util.*;

public class Input {
    public static void main(String[] args) throws IOException {
        Scanner text = new Scanner("3 words\n  4.5 x\n\nlast");
        System.out.println(text.nextInt() + "|" + text.nextLine() + "|" + text.hasNextInt() + text.nextDouble());
        try {
            text.nextInt();
        } catch (InputMismatchException e) {
            System.out.println("not a number: " + text.next());
        }
        while (text.hasNextLine()) System.out.println("[" + text.nextLine() + "]");
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(reader.read() + reader.readLine() + reader.readLine());
        PrintWriter writer = new PrintWriter(System.out);
        writer.println("second");
        System.out.println("first");
        System.err.println("never seen");
        writer.flush();
        writer.printf("never flushed%n");
    }
}
