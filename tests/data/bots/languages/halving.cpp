#include <iostream>
#include <string>
using namespace std;

int main() {
    int low[2] = {0, 0}, high[2], at[2], turns;
    cin >> high[0] >> high[1] >> turns >> at[0] >> at[1];
    high[0]--, high[1]--;
    for (string hint; cin >> hint;) {
        for (int axis : {0, 1}) {
            if (hint.find("LU"[axis]) != string::npos) high[axis] = at[axis] - 1;
            if (hint.find("RD"[axis]) != string::npos) low[axis] = at[axis] + 1;
            at[axis] = (low[axis] + high[axis]) / 2;
        }
        cout << at[0] << " " << at[1] << "\n";
    }
}
