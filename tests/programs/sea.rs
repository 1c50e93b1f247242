fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut sharks: Vec<Vec<usize>> = numbers[3..].chunks(5).map(Vec::from).collect();
    sharks.sort_by_key(|shark| !shark[4]);
    let mut total = 0;
    for x in 1..=numbers[1] {
        if let Some(top) = (0..sharks.len()).filter(|&at| sharks[at][1] == x).min_by_key(|&at| sharks[at][0]) {
            total += sharks.remove(top)[4];
        }
        let mut taken = [[false; 101]; 101];
        sharks.retain_mut(|shark| {
            let axis = usize::from(shark[3] > 2);
            let lap = 2 * numbers[axis] - 2;
            let phase = (if shark[3] & 2 != 0 { shark[axis] - 1 } else { lap + 1 - shark[axis] } + shark[2]) % lap;
            shark[axis] = phase.min(lap - phase) + 1;
            shark[3] = if phase < numbers[axis] { 2 + axis } else { 1 + 3 * axis };
            !std::mem::replace(&mut taken[shark[0]][shark[1]], true)
        });
    }
    println!("{total}");
}
