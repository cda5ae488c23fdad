//! The rules as the page holds them. The stored settings depend on every name here.

use saolei_core::{Size, Spec};
use saolei_records::Rules;
use saolei_records::keyword::Keyword;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::convert::{Context, Result, keyword};

#[derive(Clone, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesRow {
    pub width: usize,
    pub height: usize,
    pub mines: usize,
    pub mode: String,
    pub first_click: String,
    #[tsify(optional)]
    pub difficulty: Option<String>,
}

impl From<Rules> for RulesRow {
    fn from(rules: Rules) -> Self {
        Self {
            width: rules.spec.size().width().into(),
            height: rules.spec.size().height().into(),
            mines: rules.spec.mines(),
            mode: rules.mode().keyword().into(),
            first_click: rules.first_click().keyword().into(),
            difficulty: rules.difficulty().map(|grade| grade.keyword().into()),
        }
    }
}

impl RulesRow {
    pub fn spec(&self) -> std::result::Result<Spec, saolei_core::SpecError> {
        Spec::new(Size::new(self.width, self.height)?, self.mines)
    }

    pub fn rules(&self) -> Result<Rules> {
        let spec = self.spec().context("a board")?;
        let grade = self.difficulty.as_deref().map(keyword).transpose()?;
        Ok(Rules::new(spec, keyword(&self.first_click)?, keyword(&self.mode)?).graded(grade))
    }
}
