#include <iostream>
#include <string>

using namespace std;

int main() {
    int w, h, n, x, y;
    cin >> w >> h >> n >> x >> y;
    int x1 = 0, y1 = 0, x2 = w - 1, y2 = h - 1;
    while (1) {
        string dir;
        cin >> dir;
        if (dir.find('U') != string::npos) y2 = y - 1;
        if (dir.find('D') != string::npos) y1 = y + 1;
        if (dir.find('L') != string::npos) x2 = x - 1;
        if (dir.find('R') != string::npos) x1 = x + 1;
        x = (x1 + x2) / 2;
        y = (y1 + y2) / 2;
        cout << x << " " << y << endl;
    }
}
