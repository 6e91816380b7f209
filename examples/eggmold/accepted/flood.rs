//! Flood-fills the whole grid in every round.
use std::io::Read;

fn play_round(amount: &mut [usize], size: usize, low: usize, high: usize) -> bool {
    let mut seen = vec![false; amount.len()];
    let mut moved = false;
    for start in 0..amount.len() {
        if std::mem::replace(&mut seen[start], true) {
            continue;
        }
        let mut group = vec![start];
        let mut next = 0;
        while let Some(&cell) = group.get(next) {
            next += 1;
            let sides = [
                (cell >= size).then(|| cell - size),
                (cell + size < amount.len()).then(|| cell + size),
                (cell % size > 0).then(|| cell - 1),
                (cell % size + 1 < size).then(|| cell + 1),
            ];
            for other in sides.into_iter().flatten() {
                if !seen[other] && (low..=high).contains(&amount[cell].abs_diff(amount[other])) {
                    seen[other] = true;
                    group.push(other);
                }
            }
        }
        let mean = group.iter().map(|&cell| amount[cell]).sum::<usize>() / group.len();
        group.iter().for_each(|&cell| amount[cell] = mean);
        moved |= group.len() > 1;
    }
    moved
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words = text.split_whitespace();
    let mut numbers: Vec<usize> = words.map(|word| word.parse().unwrap()).collect();
    let (header, amount) = numbers.split_at_mut(3);
    let mut rounds = 0;
    while play_round(amount, header[0], header[1], header[2]) {
        rounds += 1;
    }
    println!("{}", rounds);
}
