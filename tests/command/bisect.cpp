// An Episode 1 bot. With few headers it compiles quickly.
#include <cstdio>
#include <cstring>

int main() {
    int width, height, turns, x, y;
    scanf("%d %d %d %d %d", &width, &height, &turns, &x, &y);
    int left = 0, right = width - 1, top = 0, bottom = height - 1;
    for (char hint[9]; scanf("%8s", hint) == 1;) {
        if (strchr(hint, 'U')) bottom = y - 1;
        if (strchr(hint, 'D')) top = y + 1;
        if (strchr(hint, 'L')) right = x - 1;
        if (strchr(hint, 'R')) left = x + 1;
        x = (left + right) / 2;
        y = (top + bottom) / 2;
        fprintf(stderr, "heard %s\n", hint);
        printf("%d %d\n", x, y);
    }
}
