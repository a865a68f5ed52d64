use nqueens_core::{Event, OptionError, Options, Search};

fn main() -> Result<(), OptionError> {
    let search = Search::new(&Options::new(8)?)?;
    println!("{}", search.filter(|event| matches!(event, Event::Solution { .. })).count());
    Ok(())
}
