//! Serialization of the types that have invariants. Reading goes through their constructors.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Extent, Layout, Position, Size, Spec, Tile, View};

impl Serialize for Spec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.size().width(), self.size().height(), self.mines()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Spec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (width, height, mines) = <(u16, u16, usize)>::deserialize(deserializer)?;
        let size = Size::new(width.into(), height.into());
        size.and_then(|size| Self::new(size, mines)).map_err(D::Error::custom)
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.spec(), self.bitmap()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (spec, mines) = <(Spec, Vec<bool>)>::deserialize(deserializer)?;
        let count = mines.iter().filter(|&&mine| mine).count();
        if (mines.len(), count) != (spec.size().area(), spec.mines()) {
            return Err(D::Error::custom("the mines do not fit the board"));
        }
        Ok(Self::from_bitmap(spec, mines))
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.spec(), self.tiles()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (spec, tiles) = <(Spec, Vec<Tile>)>::deserialize(deserializer)?;
        if tiles.len() != spec.size().area() {
            return Err(D::Error::custom("the tiles do not fit the board"));
        }
        let mut view = Self::new(spec);
        spec.size().cells().zip(tiles).for_each(|(cell, tile)| view.set(cell, tile));
        Ok(view)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.shown(), self.extent()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (view, extent) = <(View, Extent)>::deserialize(deserializer)?;
        Self::from(view).with_extent(extent).map_err(D::Error::custom)
    }
}
