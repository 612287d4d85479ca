//! Old item names, and the varieties that their data values pick.

use super::is_among;
use crate::host::catalog::ItemType;
use crate::tsv;

/// Today's items for an old name, each with its data value; none for any other name.
pub(crate) fn item_varieties(id: &str) -> impl Iterator<Item = (i32, ItemType)> + use<> {
    let row = tsv::rows(include_str!("items.tsv"))
        .find_map(|mut row| is_among(id, row.text()).then(|| row.text()));
    row.unwrap_or_default().split_ascii_whitespace().scan(-1, |data, variety| {
        let (number, id) = variety.split_once('=').unwrap_or(("", variety));
        *data = if number.is_empty() { *data + 1 } else { tsv::number(number) };
        Some((*data, ItemType::vanilla(id)?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variety_is_an_item_of_today() {
        for mut row in tsv::rows(include_str!("items.tsv")) {
            let (names, varieties) = (row.text(), row.text().split(' ').count());
            names.split(' ').for_each(|name| assert_eq!(item_varieties(name).count(), varieties));
        }
    }
}
