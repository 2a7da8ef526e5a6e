import java.io.*;

public class Queens
{
    private final int[] x;

    Queens(int n) { x = new int[n + 1]; }

    boolean fits(int k, int i)
    {
        for (int j = 1; j < k; j++)
            if (x[j] == i || Math.abs(x[j] - i) == k - j) return false;
        return true;
    }

    void solveNQueens(int k)
    {
        int n = x.length - 1;
        for (int i = 1; i <= n; i++)
        {
            if (!fits(k, i)) continue;
            x[k] = i;
            if (k < n) { solveNQueens(k + 1); continue; }
            for (int r = 1; r <= n; r++)
            {
                for (int c = 1; c <= n; c++) System.out.print(x[r] == c ? "Q " : "* ");
                System.out.println();
            }
            System.out.println();
        }
    }

    public static void main(String args[]) throws IOException
    {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Enter the number of queens ");
        new Queens(Integer.parseInt(in.readLine().trim())).solveNQueens(1);
    }
}
