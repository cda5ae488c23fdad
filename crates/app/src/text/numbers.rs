//! How figures are written.

use super::{Lang, t};

/// A share from 0 to 1 as a percentage, with at most `decimals` places. Only a certainty reads as
/// 0% or 100%. Every percentage that a player sees is written here.
pub fn percent(share: f64, decimals: u32) -> String {
    let per_point = 10_u32.pow(decimals);
    let whole = 100 * per_point;
    let (bound, units) = match (share * f64::from(whole)).round() as u32 {
        0 if share > 0.0 => ("<", 1),
        units if units == whole && share < 1.0 => (">", whole - 1),
        units => ("", units),
    };
    match (units / per_point, units % per_point) {
        (points, 0) => format!("{bound}{points}%"),
        (points, rest) => format!("{bound}{points}.{rest:0places$}%", places = decimals as usize),
    }
}

/// A chance, as sentences give it.
pub fn chance(chance: f64) -> String {
    percent(chance, 1)
}

/// An uncertain chance in the little room that a cell has: from 1% to 99%.
pub fn cell_chance(chance: f64) -> String {
    percent(chance.clamp(0.01, 0.99), 0)
}

pub fn seconds(ms: u64, lang: Lang) -> String {
    t!(lang, "seconds", seconds = format!("{}.{:03}", ms / 1000, ms % 1000))
}

/// To a tenth of a second, for a time that is not a record.
pub fn rough_seconds(ms: u64, lang: Lang) -> String {
    let tenths = (ms + 50) / 100;
    t!(lang, "seconds", seconds = format!("{}.{}", tenths / 10, tenths % 10))
}

/// A ratio such as 3BV/s, or a dash where there is none.
pub fn ratio(value: Option<f64>) -> String {
    let hundredths = value.map(|value| (value * 100.0).round() as u64);
    hundredths.map_or_else(|| "-".into(), |units| format!("{}.{:02}", units / 100, units % 100))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_claims_a_certainty() {
        let shown = [0.0, 1e-9, 0.125, 0.5, 0.99999, 1.0].map(chance);
        assert_eq!(shown, ["0%", "<0.1%", "12.5%", "50%", ">99.9%", "100%"]);
        assert_eq!([1e-9, 0.206, 0.9999].map(cell_chance), ["1%", "21%", "99%"]);
        assert_eq!([0.4105, 0.414].map(|share| percent(share, 2)), ["41.05%", "41.40%"]);
    }
}
