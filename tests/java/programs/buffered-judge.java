import java.io.*;
import java.util.StringTokenizer;

public class Main {
    private static boolean[] cols, down, up;
    private static long answer = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        cols = new boolean[n];
        down = new boolean[2 * n - 1];
        up = new boolean[2 * n - 1];
        dfs(0, n);
        bw.write(answer + "\n");
        bw.flush();
    }

    private static void dfs(int r, int n) {
        if (r == n) {
            answer++;
            return;
        }
        for (int c = 0; c < n; c++) {
            if (cols[c] || down[r + c] || up[r - c + n - 1]) continue;
            cols[c] = down[r + c] = up[r - c + n - 1] = true;
            dfs(r + 1, n);
            cols[c] = down[r + c] = up[r - c + n - 1] = false;
        }
    }
}
