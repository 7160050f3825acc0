using System;
using System.Linq;

class Player {
    static int[] Numbers() => Console.ReadLine().Split(' ').Select(int.Parse).ToArray();

    static void Main() {
        int[] low = {0, 0};
        int[] high = Numbers().Select(side => side - 1).ToArray();
        Numbers();
        int[] at = Numbers();
        while (true) {
            string hint = Console.ReadLine();
            for (int axis = 0; axis < 2; axis++) {
                if (hint.Contains("LU"[axis])) high[axis] = at[axis] - 1;
                if (hint.Contains("RD"[axis])) low[axis] = at[axis] + 1;
                at[axis] = (low[axis] + high[axis]) / 2;
            }
            Console.WriteLine($"{at[0]} {at[1]}");
        }
    }
}
