//! A test knows a form as the player sees it: without its hidden rows.

use super::wording::flatten;
use crate::host::{Datum, Form, FormAnswer, FormRow};

pub(super) fn without_hidden_rows(form: &Form) -> Form {
    Form { rows: form.rows.iter().filter(|row| row.is_visible).cloned().collect(), ..form.clone() }
}

/// Turns an answer to the visible rows into one to the whole form. No player can use a disabled row.
pub(super) fn for_all_rows(form: &Form, answer: FormAnswer) -> Result<FormAnswer, String> {
    let require_enabled = |row: &FormRow| match row.is_disabled {
        true => Err(format!("{:?} is disabled", flatten(&row.label))),
        false => Ok(()),
    };
    match answer {
        FormAnswer::Button(pressed) => {
            let mut visible = (0..).zip(form.buttons()).filter(|(_, row)| row.is_visible);
            let Some((index, row)) = visible.nth(pressed as usize) else { return Ok(answer) };
            require_enabled(row).map(|()| FormAnswer::Button(index))
        }
        FormAnswer::Values(values) => {
            let mut values = values.into_iter();
            let value = |row: &FormRow| match row.is_visible.then(|| values.next()).flatten() {
                None | Some(Datum::Undefined) => Ok(Datum::Undefined),
                Some(value) => require_enabled(row).map(|()| value),
            };
            form.rows.iter().map(value).collect::<Result<_, _>>().map(FormAnswer::Values)
        }
        FormAnswer::Closed | FormAnswer::Busy => Ok(answer),
    }
}
