use std::io::stdin;

fn main() {
    let mut lines = stdin().lines().map(Result::unwrap);
    let mut numbers =
        || -> Vec<i32> { lines.next().unwrap().split(' ').map(|n| n.parse().unwrap()).collect() };
    let mut low = [0, 0];
    let mut high: Vec<_> = numbers().iter().map(|side| side - 1).collect();
    numbers();
    let mut at = numbers();
    for hint in lines {
        for axis in 0..2 {
            if hint.contains(['L', 'U'][axis]) {
                high[axis] = at[axis] - 1;
            }
            if hint.contains(['R', 'D'][axis]) {
                low[axis] = at[axis] + 1;
            }
            at[axis] = (low[axis] + high[axis]) / 2;
        }
        println!("{} {}", at[0], at[1]);
    }
}
