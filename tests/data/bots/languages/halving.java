import java.util.Scanner;

public class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] low = {0, 0};
        int[] high = {in.nextInt() - 1, in.nextInt() - 1};
        in.nextInt();
        int[] at = {in.nextInt(), in.nextInt()};
        while (true) {
            String hint = in.next();
            for (int axis = 0; axis < 2; axis++) {
                if (hint.indexOf("LU".charAt(axis)) >= 0) high[axis] = at[axis] - 1;
                if (hint.indexOf("RD".charAt(axis)) >= 0) low[axis] = at[axis] + 1;
                at[axis] = (low[axis] + high[axis]) / 2;
            }
            System.out.println(at[0] + " " + at[1]);
        }
    }
}
