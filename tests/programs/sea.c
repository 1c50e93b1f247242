#include <stdio.h>
#include <string.h>
/*TOP*/
int row[10000], col[10000], speed[10000], dir[10000], size[10000], owner[100][100];

int swim(int *at, int forward, int steps, int length) {
    int lap = 2 * (length - 1), phase = ((forward ? *at : lap - *at) + steps) % lap;
    *at = phase < length ? phase : lap - phase;
    return phase < length;
}

int main(void) {
    /*FIRST*/
    int R, C, M, total = 0;
    scanf("%d %d %d", &R, &C, &M);
    for (int i = 0; i < M; i++) {
        scanf("%d %d %d %d %d", &row[i], &col[i], &speed[i], &dir[i], &size[i]);
        row[i]--, col[i]--;
    }
    for (int x = 0; x < C; x++) {
        int top = -1;
        for (int i = 0; i < M; i++)
            if (size[i] && col[i] == x && (top < 0 || row[i] < row[top])) top = i;
        if (top >= 0) total += size[top], size[top] = 0;
        memset(owner, -1, sizeof owner);
        for (int i = 0; i < M; i++) {
            if (!size[i]) continue;
            if (dir[i] < 3) dir[i] = swim(&row[i], dir[i] == 2, speed[i], R) ? 2 : 1;
            else dir[i] = swim(&col[i], dir[i] == 3, speed[i], C) ? 3 : 4;
            int *other = &owner[row[i]][col[i]];
            if (*other >= 0 && size[*other] > size[i]) size[i] = 0;
            else {
                if (*other >= 0) size[*other] = 0;
                *other = i;
            }
        }
    }
    printf("%d\n", total);
    /*LAST*/
    return 0;
}
