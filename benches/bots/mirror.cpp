// An Episode 2 bot of the usual kind: it halves the columns with mirror jumps, and then the rows.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int main() {
    int size[2], turns, at[2];
    cin >> size[0] >> size[1] >> turns >> at[0] >> at[1];
    int low[2] = {0, 0}, high[2] = {size[0] - 1, size[1] - 1}, was[2] = {at[0], at[1]};
    for (string hint; cin >> hint;) {
        int axis = was[0] != at[0] ? 0 : 1;
        int sum = was[axis] + at[axis];
        if (was[axis] != at[axis] && was[1 - axis] == at[1 - axis]) {
            if (hint == "SAME") low[axis] = high[axis] = sum / 2;
            else if ((hint == "WARMER") == (at[axis] > was[axis])) low[axis] = max(low[axis], sum / 2 + 1);
            else high[axis] = min(high[axis], (sum - 1) / 2);
        }
        copy(at, at + 2, was);
        axis = low[0] < high[0] ? 0 : 1;
        int image = low[axis] + high[axis] - at[axis];
        if (low[axis] == high[axis]) copy(low, low + 2, at);
        else if (image < 0 || image >= size[axis]) at[axis] = (low[axis] + high[axis]) / 2;
        else at[axis] = image + (image == at[axis]);
        cerr << hint << " " << low[axis] << ".." << high[axis] << endl;
        cout << at[0] << " " << at[1] << endl;
    }
}
