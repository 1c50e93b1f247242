import sys
#TOP
def solve(read):
    R, C, M = map(int, read().split())
    sea = {}
    for _ in range(M):
        r, c, s, d, z = map(int, read().split())
        sea[r - 1, c - 1] = (z, s, d)
    total = 0
    for x in range(C):
        top = min((r for r, c in sea if c == x), default=None)
        if top is not None:
            total += sea.pop((top, x))[0]
        moved = {}
        for (r, c), (z, s, d) in sea.items():
            at, length = (r, R) if d < 3 else (c, C)
            lap = 2 * length - 2
            phase = ((at if d in (2, 3) else lap - at) + s) % lap
            at, forward = min(phase, lap - phase), phase < length
            cell, d = ((at, c), 1 + forward) if d < 3 else ((r, at), 4 - forward)
            moved[cell] = max(moved.get(cell, (0,)), (z, s, d))
        sea = moved
    return total
#FIRST
print(solve(sys.stdin.readline))
#LAST
