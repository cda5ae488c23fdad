//! How far a win rate can be trusted.

/// Wilson's 95% interval, which stays sound for few games and for rates near 0 or 1.
pub fn interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (won, all) = (wins as f64, games as f64);
    let reach = Z * (won * (all - won) / all.max(1.0) + Z * Z / 4.0).sqrt();
    let bound = |reach: f64| (won + Z * Z / 2.0 + reach) / (all + Z * Z);
    [if wins == 0 { 0.0 } else { bound(-reach) }, if wins == games { 1.0 } else { bound(reach) }]
}

#[cfg(test)]
mod tests {
    use super::interval;

    #[test]
    fn the_interval_is_wilsons_also_at_the_edges() {
        for (wins, games, expected) in
            [(81, 263, [0.2553, 0.3662]), (0, 20, [0.0, 0.1611]), (29, 29, [0.8830, 1.0])]
        {
            assert_eq!(interval(wins, games).map(|bound| (bound * 1e4).round() / 1e4), expected);
        }
        assert_eq!(interval(0, 0), [0.0, 1.0]);
    }
}
