// The same bot as mirror.cpp.
import java.util.Scanner;

class Player {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] size = {in.nextInt(), in.nextInt()};
        in.nextInt();
        int[] at = {in.nextInt(), in.nextInt()};
        int[] low = {0, 0};
        int[] high = {size[0] - 1, size[1] - 1};
        int[] was = at.clone();
        while (true) {
            String hint = in.next();
            int axis = was[0] != at[0] ? 0 : 1;
            int sum = was[axis] + at[axis];
            if (was[axis] != at[axis] && was[1 - axis] == at[1 - axis]) {
                if (hint.equals("SAME")) low[axis] = high[axis] = sum / 2;
                else if (hint.equals("WARMER") == at[axis] > was[axis]) low[axis] = Math.max(low[axis], sum / 2 + 1);
                else high[axis] = Math.min(high[axis], (sum - 1) / 2);
            }
            was = at.clone();
            axis = low[0] < high[0] ? 0 : 1;
            int image = low[axis] + high[axis] - at[axis];
            if (low[axis] == high[axis]) at = low.clone();
            else if (image < 0 || image >= size[axis]) at[axis] = (low[axis] + high[axis]) / 2;
            else at[axis] = image == at[axis] ? image + 1 : image;
            System.err.println(hint + " " + low[axis] + ".." + high[axis]);
            System.out.println(at[0] + " " + at[1]);
        }
    }
}
