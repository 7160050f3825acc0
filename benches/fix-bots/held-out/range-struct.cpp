#include <algorithm>
#include <iostream>
#include <string>

struct Range {
    int from;
    int to;
    int middle() const { return from + (to - from) / 2; }
};

int main() {
    int W, H, N, cx, cy;
    std::cin >> W >> H >> N >> cx >> cy;
    Range horizontal{0, W - 1};
    Range vertical{0, H - 1};
    std::string hint;
    while (std::cin >> hint) {
        for (char c : hint) {
            switch (c) {
            case 'U': vertical.to = std::min(vertical.to, cy - 1); break;
            case 'D': vertical.from = std::max(vertical.from, cy + 1); break;
            case 'L': horizontal.to = std::min(horizontal.to, cx - 1); break;
            case 'R': horizontal.from = std::max(horizontal.from, cx + 1); break;
            }
        }
        cx = horizontal.middle();
        cy = vertical.middle();
        std::cout << cx << ' ' << cy << std::endl;
    }
}
